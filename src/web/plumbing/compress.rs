//! Gzip on the request's own thread. actix's `Compress` builds an encoder for each response and hands the work to
//! another thread, which costs more than the rest of a page.

use std::cell::RefCell;

use actix_web::body::{BodySize, BoxBody, MessageBody};
use actix_web::http::header::{self, AcceptEncoding, Encoding, Header, HeaderValue};
use actix_web::{HttpRequest, HttpResponse};
use libdeflater::{CompressionLvl, Compressor};

/// Below this, a response fits one packet anyway.
const WORTH_IT: u64 = 1_024;

thread_local! {
    static FAST: RefCell<Compressor> = RefCell::new(Compressor::new(CompressionLvl::new(1).unwrap_or_default()));
}

pub fn is_accepted(request: &HttpRequest) -> bool {
    let offered = [Encoding::gzip(), Encoding::identity()];
    request.headers().contains_key(header::ACCEPT_ENCODING)
        && AcceptEncoding::parse(request)
            .is_ok_and(|accepted| accepted.negotiate(offered.iter()) == Some(Encoding::gzip()))
}

pub fn deflate(compressor: &mut Compressor, bytes: &[u8]) -> Option<Vec<u8>> {
    let mut packed = vec![0; compressor.gzip_compress_bound(bytes.len())];
    let length = compressor.gzip_compress(bytes, &mut packed).ok()?;
    packed.truncate(length);
    Some(packed)
}

/// Leaves alone what has its own caching rules: assets, which come compressed.
pub fn gzip(request: &HttpRequest, response: HttpResponse) -> HttpResponse {
    let is_large = matches!(response.body().size(), BodySize::Sized(size) if size >= WORTH_IT);
    if !is_large || response.headers().contains_key(header::VARY) || !is_accepted(request) {
        return response;
    }
    response.map_body(|head, body| match body.try_into_bytes() {
        Ok(bytes) => match FAST.with_borrow_mut(|compressor| deflate(compressor, &bytes)) {
            Some(packed) => {
                head.headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
                head.headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
                BoxBody::new(packed)
            }
            None => BoxBody::new(bytes),
        },
        Err(stream) => stream,
    })
}
