//! What each browser was last told, for `repeats` to tell it again.

use std::sync::Arc;

use actix_web::http::header::HeaderValue;
use chrono::{DateTime, Utc};
use quick_cache::sync::Cache;
use tokio::sync::Mutex;

use super::cookies;
use crate::domain::token::TokenHash;

const BROWSERS: usize = 10_000;

/// A browser's latest accepted form, and its answer.
pub struct Receipt {
    pub form: blake3::Hash,
    pub at: DateTime<Utc>,
    pub location: HeaderValue,
    pub cookies: cookies::Queued,
}

pub struct Receipts(pub Cache<TokenHash, Arc<Mutex<Option<Receipt>>>>);

impl Default for Receipts {
    fn default() -> Self {
        Self(Cache::new(BROWSERS))
    }
}
