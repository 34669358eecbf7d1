//! The ways in which a use case can fail.

use std::time::Duration;

use crate::domain::refusal::Refusal;
use crate::i18n::Language;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    #[error("{}", Language::english().refusal(.0))]
    Refused(Refusal),
    /// Also what those who may not see something are told.
    #[error("not found")]
    NotFound,
    #[error("not allowed")]
    Forbidden,
    #[error("too many requests")]
    RateLimited { retry_after: Duration },
    /// A queue is full.
    #[error("too busy")]
    Overloaded,
    /// The database cannot be used just now: it is locked, full or read-only.
    #[error("the database is unavailable: {0}")]
    Unavailable(String),
    /// A concurrent change came first.
    #[error("another change came first")]
    Raced,
    #[error("{0}")]
    Internal(String),
}

impl Error {
    pub fn internal(cause: impl ToString) -> Self {
        Self::Internal(cause.to_string())
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}
