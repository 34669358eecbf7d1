//! Reading a request's headers.

use actix_web::HttpRequest;
use actix_web::http::header::{self, AcceptLanguage, AsHeaderName, Header};

use crate::i18n::Language;

pub fn header_text(request: &HttpRequest, name: impl AsHeaderName) -> &str {
    request.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

pub fn bearer_token(request: &HttpRequest) -> Option<&str> {
    let (scheme, token) = header_text(request, header::AUTHORIZATION).split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token.trim())
}

pub fn accepted_language(request: &HttpRequest) -> &'static Language {
    let accepted = AcceptLanguage::parse(request).map(|mut accepted| {
        accepted.retain(|language| language.quality > header::Quality::ZERO);
        accepted.ranked()
    });
    let found = accepted.iter().flatten().find_map(|language| Language::matching(language.item()?.as_str()));
    found.unwrap_or(Language::english())
}
