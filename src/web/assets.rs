//! The files compiled into the binary, and the few that are made from settings.

use std::sync::LazyLock;

use actix_web::http::header;
use actix_web::{HttpRequest, HttpResponse};
use fast_qr::QRBuilder;
use fast_qr::convert::svg::SvgBuilder;
use libdeflater::{CompressionLvl, Compressor};

use super::compress;
use super::failure::Reply;
use super::page::Page;
use crate::error::{Error, Result};

macro_rules! stylesheet {
    ($($part:literal),+) => { concat!($(include_str!(concat!("../../assets/css/", $part, ".css"))),+) };
}
macro_rules! images {
    ($($name:literal),+) => { &[$(($name, include_bytes!(concat!("../../assets/", $name)))),+] };
}

const CSS: &str = stylesheet!("theme", "base", "board", "result", "pages", "motion");
const IMAGES: &[(&str, &[u8])] = images!("icon-180.png", "icon-192.png", "icon-512.png", "preview.png");

/// It changes with the contents, so browsers may keep the file for ever.
static STYLESHEET_URL: LazyLock<String> =
    LazyLock::new(|| format!("/assets/style-{:.12}.css", blake3::hash(CSS.as_bytes()).to_hex()));
static PACKED_CSS: LazyLock<Option<Vec<u8>>> =
    LazyLock::new(|| compress::deflate(&mut Compressor::new(CompressionLvl::best()), CSS.as_bytes()));

pub fn stylesheet_url() -> &'static str {
    &STYLESHEET_URL
}

pub async fn file(request: HttpRequest) -> Reply {
    if request.path() != stylesheet_url() {
        return image(request.match_info().query("file"));
    }
    let mut response = cached("text/css; charset=utf-8", "public, max-age=31536000, immutable");
    Ok(match PACKED_CSS.as_deref().filter(|_| compress::is_accepted(&request)) {
        Some(packed) => response.insert_header((header::CONTENT_ENCODING, "gzip")).body(packed),
        None => response.body(CSS),
    })
}

pub async fn favicon() -> Reply {
    image("icon-192.png")
}

fn image(name: &str) -> Reply {
    let (_, bytes) = IMAGES.iter().find(|(other, _)| *other == name).ok_or(Error::NotFound)?;
    Ok(cached("image/png", "public, max-age=604800").body(*bytes))
}

fn cached(content_type: &'static str, policy: &'static str) -> actix_web::HttpResponseBuilder {
    let mut response = HttpResponse::Ok();
    response.content_type(content_type).insert_header((header::CACHE_CONTROL, policy));
    response.insert_header((header::VARY, "accept-encoding"));
    response
}

pub async fn manifest(page: Page) -> HttpResponse {
    let icons = [(192, "any"), (512, "any"), (512, "maskable")].map(|(size, purpose)| {
        let (src, sizes) = (format!("/assets/icon-{size}.png"), format!("{size}x{size}"));
        serde_json::json!({ "src": src, "sizes": sizes, "type": "image/png", "purpose": purpose })
    });
    // An iPhone gives a standalone app its own cookies, which would part a guest from their streak.
    cached("application/manifest+json", "public, max-age=86400").json(serde_json::json!({
        "name": page.site_name(),
        "short_name": page.site_name(),
        "start_url": "/",
        "display": "minimal-ui",
        "background_color": "#faf7f0",
        "theme_color": "#faf7f0",
        "icons": icons,
    }))
}

/// Keeps crawlers out of the tree of tic-tac-toe games, and of links meant for one person.
pub async fn robots() -> HttpResponse {
    let rules = "User-agent: *\nDisallow: /tictactoe?\nDisallow: /link/\nDisallow: /*/hint\nDisallow: /*?month=\n";
    cached("text/plain; charset=utf-8", "public, max-age=86400").body(rules)
}

pub fn qr_code(link: &str) -> Result<String> {
    // Only an absurdly long `Host` header makes a link too long to draw.
    Ok(SvgBuilder::default().to_str(&QRBuilder::new(link).build().map_err(|_| Error::NotFound)?))
}
