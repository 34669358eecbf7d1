//! The ways in which a use case can fail.

use std::sync::Arc;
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
    /// A concurrent change came first.
    #[error("another change came first")]
    Raced,
    /// The database cannot be used just now: it is locked, full or read-only.
    #[error(transparent)]
    Unavailable(Fault),
    #[error(transparent)]
    Internal(Fault),
}

/// What was being done, and what stopped it. It is for the log and the host, never for a visitor.
#[derive(Clone, Debug, thiserror::Error)]
#[error("cannot {operation}")]
pub struct Fault {
    operation: &'static str,
    /// Shared, because one failed commit is the failure of every write in it.
    #[source]
    cause: Arc<dyn std::error::Error + Send + Sync>,
}

impl Fault {
    /// `operation` follows "cannot", as in "save a turn".
    pub fn new(operation: &'static str, cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self { operation, cause: cause.into().into() }
    }
}

impl Error {
    /// For `map_err`: `hash(password).map_err(Error::internal("hash a password"))`.
    pub fn internal<Cause>(operation: &'static str) -> impl Fn(Cause) -> Self
    where
        Cause: Into<Box<dyn std::error::Error + Send + Sync>>,
    {
        move |cause| Self::Internal(Fault::new(operation, cause))
    }

    /// The error and each of its causes, for the log.
    pub fn with_causes(&self) -> String {
        format!("{:#}", anyhow::Error::from(self.clone()))
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}
