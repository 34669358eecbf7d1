//! The one place where an error gets its status and its words. No cause from inside reaches the visitor.

use actix_web::http::header::{self, HeaderValue};
use actix_web::http::{ConnectionType, StatusCode};
use actix_web::{HttpResponse, ResponseError};

use crate::domain::refusal::Refusal;
use crate::error::Error;
use crate::i18n::Language;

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

pub struct Kind {
    status: StatusCode,
    /// The name under which the locales have a title and an explanation.
    pub name: &'static str,
}

impl Failure {
    pub fn kind(&self) -> Kind {
        let (status, name) = match self {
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
        };
        Kind { status, name }
    }

    /// Names the cause to programs, which rely on it never changing.
    pub fn code(&self) -> &'static str {
        match self {
            Self::App(Error::Refused(refusal)) => refusal.code(),
            Self::App(Error::RateLimited { .. }) => "rate-limited",
            Self::WrongMethod => "wrong-method",
            _ => self.kind().name,
        }
    }

    fn retry_after(&self) -> Option<u64> {
        match self {
            Self::App(Error::RateLimited { retry_after }) => Some(retry_after.as_secs_f64().ceil() as u64),
            Self::App(Error::Overloaded | Error::Unavailable(_)) => Some(5),
            _ => None,
        }
    }

    pub fn explanation(&self, language: &Language) -> String {
        match self {
            Self::App(Error::Refused(refusal)) => language.refusal(refusal),
            Self::App(Error::RateLimited { .. }) => language.with("error-rate", [("n", self.retry_after().into())]),
            _ => language.choice("error", self.kind().name).to_owned(),
        }
    }

    /// Gives `response` this failure's status and headers.
    pub fn apply_to(&self, mut response: HttpResponse) -> HttpResponse {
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
        self.kind().status
    }

    /// Empty for now: `explain` has the request, and so the visitor's language.
    fn error_response(&self) -> HttpResponse {
        HttpResponse::new(self.status_code())
    }
}
