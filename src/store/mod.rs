//! All SQL, a file per subject. Reads go through the cache or a small pool; writes go through the one writer.
//!
//! Reads compare with `+?`. Given a bare `?`, SQLite may plan for that very value, and parse the statement again for
//! every other one, which costs more than running it.

mod cache;
pub mod challenges;
mod checkpoints;
pub mod file;
pub mod final_scores;
pub mod host;
pub mod leagues;
mod locks;
mod merge;
pub mod names;
pub mod paging;
mod players;
mod plays;
mod puzzles;
mod rankings;
mod rows;
pub mod sessions;
pub mod sign_in;
mod site;
mod standings;
mod transaction;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use libsqlite3_sys as sqlite;
use sqlx::sqlite::SqlitePoolOptions;
use sqlx::{ConnectOptions, SqlitePool};
use tokio::sync::Mutex;

pub use self::players::PlayerEdit;
pub use self::plays::Who;
pub use self::writer::{NOTICE_DELAY, WriterStats};
use self::{cache::Cache, file::Access, locks::Locks, writer::Writer};
use crate::error::Error;

const READERS: u32 = 4;
const READER_WAIT: Duration = Duration::from_secs(3);

pub struct Store {
    path: PathBuf,
    readers: SqlitePool,
    writer: Writer,
    cache: Arc<Cache>,
    locks: Locks,
    /// Held while the horizon moves, so that the requests that meet a new day together move it once.
    moving_horizon: Mutex<()>,
    /// Held while an answer is chosen, so that each choice knows those before it.
    pinning: Mutex<()>,
}

impl Store {
    /// Opens the database, creating or migrating it if need be.
    pub async fn open(path: &Path, access: Access) -> anyhow::Result<Self> {
        let (path, locks) = file::prepare(path, access).await?;
        let options = file::options(&path, access);
        let cache = Arc::new(Cache::default());
        let writer = Writer::start(options.connect().await?, options.connect().await?, cache.clone())?;
        let readers = SqlitePoolOptions::new()
            .max_connections(READERS)
            .acquire_timeout(READER_WAIT)
            .test_before_acquire(false)
            .connect_lazy_with(options.pragma("query_only", "on").pragma("cache_size", "-2000"));
        Ok(Self { path, readers, writer, cache, locks, moving_horizon: Mutex::default(), pinning: Mutex::default() })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn writer_stats(&self) -> WriterStats {
        self.writer.stats()
    }

    /// Finishes the queued writes and folds the write-ahead log into the database file.
    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.stop().await;
        self.locks.release();
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        let sqlx::Error::Database(cause) = &error else {
            return match error {
                sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed => Self::Overloaded,
                _ => Self::internal(error),
            };
        };
        if cause.is_unique_violation() || cause.is_foreign_key_violation() {
            return Self::Raced;
        }
        // The low byte of an extended result code is its kind.
        match cause.code().and_then(|code| code.parse::<i32>().ok()).map(|code| code & 0xff) {
            Some(
                sqlite::SQLITE_BUSY
                | sqlite::SQLITE_CANTOPEN
                | sqlite::SQLITE_FULL
                | sqlite::SQLITE_IOERR
                | sqlite::SQLITE_NOMEM
                | sqlite::SQLITE_PROTOCOL
                | sqlite::SQLITE_READONLY,
            ) => Self::Unavailable(cause.message().to_owned()),
            _ => Self::internal(cause.message()),
        }
    }
}
