//! Reading cookies, and queueing them for whichever response the request ends with.

use actix_web::cookie_0_18::time::Duration;
use actix_web::cookie_0_18::{Cookie, SameSite};
use actix_web::http::header::{self, HeaderMap};
use actix_web::{HttpMessage, HttpRequest};

/// The longest that browsers allow.
pub const LASTING: Duration = Duration::days(400);
/// Long enough to follow a redirect.
pub const BRIEF: Duration = Duration::minutes(1);
pub const EXPIRED: Duration = Duration::ZERO;

#[derive(Clone, Default)]
pub struct Queued(Vec<Cookie<'static>>);

pub fn get<'r>(request: &'r HttpRequest, name: &str) -> Option<&'r str> {
    // Not `to_str`: another program's non-ASCII cookie on this host must not hide the player's.
    let pairs = request.headers().get_all(header::COOKIE).flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    let cookies = pairs.filter_map(|pair| Cookie::parse(str::from_utf8(pair).ok()?).ok());
    cookies.filter(|cookie| cookie.name() == name).find_map(|cookie| cookie.value_raw())
}

pub fn set(request: &HttpRequest, name: String, value: String, life: Duration, secure: bool) {
    // `Strict` would hide the cookie from someone who follows a shared link, and hand them a new identity.
    let cookie = Cookie::build((name, value)).path("/").max_age(life).http_only(true).same_site(SameSite::Lax);
    let cookie = cookie.secure(secure).build();
    let mut extensions = request.extensions_mut();
    let Queued(queued) = extensions.get_or_insert_with(Queued::default);
    queued.retain(|other| other.name() != cookie.name());
    queued.push(cookie);
}

/// The cookies that the response is to set.
pub fn queued(request: &HttpRequest) -> Queued {
    request.extensions().get().cloned().unwrap_or_default()
}

impl Queued {
    pub fn value(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|cookie| cookie.name() == name).map(Cookie::value)
    }

    pub fn queue_for(self, request: &HttpRequest) {
        request.extensions_mut().insert(self);
    }
}

pub fn attach(request: &HttpRequest, headers: &mut HeaderMap) {
    let queued = request.extensions_mut().remove::<Queued>().unwrap_or_default();
    for value in queued.0.iter().filter_map(|cookie| cookie.to_string().try_into().ok()) {
        headers.append(header::SET_COOKIE, value);
    }
}
