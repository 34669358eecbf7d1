//! A request from a browser: its page settings and its player.

use std::ops::Deref;

use actix_web::dev::Payload;
use actix_web::http::header;
use actix_web::{FromRequest, HttpRequest};
use futures_util::future::LocalBoxFuture;

use super::client_address::client_address;
use super::cookies;
use super::failure::Failure;
use super::page::{self, Page, header_text};
use crate::app::visitor::Visitor;
use crate::domain::token::{Purpose, Token};

/// On a members-only site, only members get one.
pub struct Visit {
    pub page: Page,
    pub visitor: Visitor,
    pub token: Token,
    /// The request came without a token, and was just given one.
    pub is_first: bool,
}

/// For the ways in to a members-only site.
pub struct AnyVisit(pub Visit);

impl Deref for Visit {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.page
    }
}

impl Page {
    /// The cookie also holds the day that it was sent, so it is renewed daily without a write.
    pub fn set_token(&self, token: Token) {
        let value = format_args!("{token}.{}", self.app().today().day.0);
        self.set_cookie(&self.state.session_cookie, value, cookies::LASTING);
    }

    /// The name of a further cookie of this site.
    pub fn cookie_name(&self, purpose: &str) -> String {
        format!("{}_{purpose}", self.state.session_cookie)
    }

    /// Reads the token in such a cookie, and removes the cookie.
    pub fn take_token(&self, purpose: &str) -> Option<Token> {
        let name = self.cookie_name(purpose);
        let token = cookies::get(&self.request, &name)?.parse().ok();
        self.set_cookie(name, "", cookies::EXPIRED);
        token
    }
}

/// Such as "Firefox, Android". The order matters, because browsers name each other.
fn device_label(agent: &str) -> String {
    const BROWSERS: [(&str, &str); 10] = [
        ("Edg", "Edge"),
        ("OPR", "Opera"),
        ("SamsungBrowser", "Samsung Internet"),
        ("Firefox", "Firefox"),
        ("FxiOS", "Firefox"),
        ("Chrom", "Chrome"),
        ("CriOS", "Chrome"),
        ("Safari", "Safari"),
        ("Lynx", "Lynx"),
        ("w3m", "w3m"),
    ];
    const SYSTEMS: [(&str, &str); 7] = [
        ("Android", "Android"),
        ("iPhone", "iPhone"),
        ("iPad", "iPad"),
        ("Windows", "Windows"),
        ("Macintosh", "Mac"),
        ("CrOS", "ChromeOS"),
        ("Linux", "Linux"),
    ];
    let found = [&BROWSERS[..], &SYSTEMS].map(|table| table.iter().find(|(sign, _)| agent.contains(sign)));
    found.iter().flatten().map(|(_, name)| *name).collect::<Vec<_>>().join(", ")
}

async fn visit(request: HttpRequest, members_only: bool) -> Result<Visit, Failure> {
    let page = Page::new(page::state(&request)?, &request);
    let app = page.app();
    let sent = cookies::get(&request, &page.state.session_cookie).and_then(|value| {
        let (token, day) = value.split_once('.')?;
        Some((token.parse::<Token>().ok()?, day.parse::<i32>().ok()))
    });
    let (token, day) = sent.unwrap_or_else(|| (app.issue_token(), None));
    if day != Some(app.today().day.0) {
        page.set_token(token);
    }
    let agent = if request.method().is_safe() { "" } else { header_text(&request, header::USER_AGENT) };
    let address = client_address(&request, &page.state.options.trusted_proxies);
    let visitor = app.visitor(token.hash(Purpose::Browser), address, device_label(agent)).await?;
    if members_only && !app.admits(&visitor) {
        return Err(Failure::MembersOnly);
    }
    Ok(Visit { page, visitor, token, is_first: sent.is_none() })
}

impl FromRequest for Visit {
    type Error = Failure;
    type Future = LocalBoxFuture<'static, Result<Self, Failure>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        Box::pin(visit(request.clone(), true))
    }
}

impl FromRequest for AnyVisit {
    type Error = Failure;
    type Future = LocalBoxFuture<'static, Result<Self, Failure>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async { visit(request, false).await.map(Self) })
    }
}
