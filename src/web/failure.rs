//! The one place where an error becomes a status, words and a page. No cause from inside reaches the visitor.

use actix_web::http::header::{self, HeaderValue};
use actix_web::http::{ConnectionType, StatusCode};
use actix_web::{HttpRequest, HttpResponse, ResponseError, web};
use askama::Template;

use super::page::{Page, render};
use super::{State, api};
use crate::domain::refusal::Refusal;
use crate::error::Error;

pub type Reply = Result<HttpResponse, Failure>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    App(#[from] Error),
    #[error("cross-site request")]
    CrossSite,
    #[error("members only")]
    MembersOnly,
    #[error("no valid API token")]
    NoToken,
    #[error("malformed request")]
    Malformed,
    #[error("wrong method")]
    WrongMethod,
    #[error("request too large")]
    TooLarge,
    #[error("request too slow")]
    TooSlow,
    #[error("the browser keeps no cookie")]
    NoCookie,
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::App(refusal.into())
    }
}

impl Failure {
    /// The status, and the name under which the locales have a title and an explanation.
    fn kind(&self) -> (StatusCode, &'static str) {
        match self {
            Self::App(Error::Refused(Refusal::LinkSpent)) => (StatusCode::GONE, "refused"),
            Self::App(Error::Refused(Refusal::GameNotOver)) => (StatusCode::FORBIDDEN, "refused"),
            Self::App(Error::Refused(_)) => (StatusCode::UNPROCESSABLE_ENTITY, "refused"),
            Self::App(Error::NotFound) => (StatusCode::NOT_FOUND, "not-found"),
            Self::App(Error::Forbidden) => (StatusCode::FORBIDDEN, "forbidden"),
            Self::App(Error::RateLimited { .. }) => (StatusCode::TOO_MANY_REQUESTS, "rate"),
            Self::App(Error::Overloaded) => (StatusCode::SERVICE_UNAVAILABLE, "busy"),
            Self::App(Error::Unavailable(_)) => (StatusCode::SERVICE_UNAVAILABLE, "unavailable"),
            Self::App(Error::Raced) => (StatusCode::CONFLICT, "raced"),
            Self::App(Error::Internal(_)) => (StatusCode::INTERNAL_SERVER_ERROR, "internal"),
            Self::CrossSite => (StatusCode::FORBIDDEN, "cross-site"),
            Self::MembersOnly => (StatusCode::FORBIDDEN, "members-only"),
            Self::NoToken => (StatusCode::UNAUTHORIZED, "no-token"),
            Self::Malformed => (StatusCode::BAD_REQUEST, "malformed"),
            Self::WrongMethod => (StatusCode::METHOD_NOT_ALLOWED, "malformed"),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "too-large"),
            Self::TooSlow => (StatusCode::REQUEST_TIMEOUT, "too-slow"),
            Self::NoCookie => (StatusCode::BAD_REQUEST, "no-cookie"),
        }
    }

    /// Names the cause to programs, which rely on it never changing.
    fn code(&self) -> &'static str {
        match self {
            Self::App(Error::Refused(refusal)) => refusal.code(),
            Self::App(Error::RateLimited { .. }) => "rate-limited",
            Self::WrongMethod => "wrong-method",
            _ => self.kind().1,
        }
    }

    fn retry_after(&self) -> Option<u64> {
        match self {
            Self::App(Error::RateLimited { retry_after }) => Some(retry_after.as_secs_f64().ceil() as u64),
            Self::App(Error::Overloaded | Error::Unavailable(_)) => Some(5),
            _ => None,
        }
    }

    pub fn explanation(&self, page: &Page) -> String {
        match self {
            Self::App(Error::Refused(refusal)) => page.language.refusal(refusal),
            Self::App(Error::RateLimited { .. }) => page.count("error-rate", self.retry_after()),
            _ => page.choice("error", self.kind().1).to_owned(),
        }
    }

    /// Gives `response` this failure's status and headers.
    fn stamp(&self, mut response: HttpResponse) -> HttpResponse {
        *response.status_mut() = self.status_code();
        if let Some(seconds) = self.retry_after() {
            response.headers_mut().insert(header::RETRY_AFTER, seconds.into());
        }
        if let Self::NoToken = self {
            response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        if let Self::TooLarge | Self::TooSlow = self {
            response.head_mut().set_connection_type(ConnectionType::Close);
        }
        response
    }
}

impl ResponseError for Failure {
    fn status_code(&self) -> StatusCode {
        self.kind().0
    }

    /// Empty for now: `explain` has the request, and so the visitor's language.
    fn error_response(&self) -> HttpResponse {
        HttpResponse::new(self.status_code())
    }
}

/// After a form's use case failed. If trying again can help, `form` shows the form once more with the reason, so that
/// nothing typed is lost.
pub async fn retry(page: &Page, error: Error, form: impl AsyncFnOnce(String) -> Reply) -> Reply {
    let worth_it =
        matches!(error, Error::Refused(_) | Error::RateLimited { .. } | Error::Overloaded | Error::Unavailable(_));
    let failure = Failure::App(error);
    if worth_it { Ok(failure.stamp(form(failure.explanation(page)).await?)) } else { Err(failure) }
}

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage<'a> {
    p: &'a Page,
    status: &'a str,
    title: &'a str,
    explanation: &'a str,
    offer_sign_in: bool,
}

/// Replaces a failed response, whether it is a handler's or actix's own, with one that says what happened.
pub fn explain(state: &web::Data<State>, request: &HttpRequest, response: HttpResponse) -> HttpResponse {
    let failure = match (response.error(), response.status()) {
        (Some(error), _) => error.as_error::<Failure>().cloned().unwrap_or(Failure::Malformed),
        (None, StatusCode::NOT_FOUND) => Error::NotFound.into(),
        (None, StatusCode::METHOD_NOT_ALLOWED) => Failure::WrongMethod,
        _ => return response,
    };
    if let Failure::App(error @ (Error::Internal(_) | Error::Unavailable(_))) = &failure {
        tracing::error!(%error, route = request.match_pattern(), "request failed");
    }
    let page = Page::new(state.clone(), request);
    let (status, kind) = failure.kind();
    let (title, explanation) = (page.choice("title", kind), &failure.explanation(&page));
    let mut explained = if request.path().starts_with("/api/") {
        api::problem(status, failure.code(), title, explanation)
    } else {
        let offer_sign_in = matches!(failure, Failure::MembersOnly);
        let error_page = ErrorPage { p: &page, status: status.as_str(), title, explanation, offer_sign_in };
        render(status, &error_page).unwrap_or_else(|_| HttpResponse::new(status))
    };
    if let Some(allowed) = response.headers().get(header::ALLOW) {
        explained.headers_mut().insert(header::ALLOW, allowed.clone());
    }
    failure.stamp(explained)
}
