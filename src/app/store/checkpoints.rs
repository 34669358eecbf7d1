//! Folds the write-ahead log into the database file, beside the writer. Left to SQLite, the writer itself would stop
//! to do it, which under load is a fifth of its time.

use std::cell::Cell;
use std::time::{Duration, Instant};

use sqlx::{AssertSqlSafe, FromRow, Result, SqliteConnection};

const INTERVAL: Duration = Duration::from_millis(100);
/// 64 MiB, while commits keep coming. In a longer log, more of the pages are repeats, which are copied only once.
const PAGES_WORTH_FOLDING: i64 = 16_384;

#[derive(FromRow)]
struct LogState {
    #[sqlx(rename = "log")]
    pages: i64,
    #[sqlx(rename = "checkpointed")]
    folded: i64,
}

pub async fn fold(db: &mut SqliteConnection) -> Result<()> {
    sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(db).await?;
    Ok(())
}

/// The log starts over only if a transaction begins with all of it folded, and a busy writer never leaves such a
/// moment. So this does nearly all the work, then sets `nearly_folded` to ask the writer for the last few pages.
pub async fn keep_folding(db: &mut SqliteConnection, nearly_folded: &Cell<bool>) {
    let mut pages_before = 0;
    loop {
        tokio::time::sleep(INTERVAL).await;
        let round = async {
            let state = sqlx::query_as("PRAGMA wal_checkpoint(NOOP)");
            let LogState { pages, folded } = state.fetch_one(&mut *db).await?;
            let is_quiet = std::mem::replace(&mut pages_before, pages) == pages;
            if folded < pages && (is_quiet || pages >= PAGES_WORTH_FOLDING) {
                fold(db).await?;
                // Again, for what was committed meanwhile.
                fold(db).await?;
                nearly_folded.set(true);
            }
            Ok::<_, sqlx::Error>(())
        };
        // Commits are safe in the log. If the disk is full, the writer will be the one to report it.
        _ = round.await;
    }
}

/// How long the writer stops for readers to leave the log, and the least and the most time between two such stops.
const SCRUB_WAIT: Duration = Duration::from_millis(50);
const SCRUB_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_SCRUB_PAUSE: Duration = Duration::from_secs(60);

/// The log keeps each page as it was at every commit, so deleted text is gone only once the log is cut to nothing.
pub struct Scrubber {
    is_wanted: bool,
    not_before: Instant,
    pause: Duration,
}

impl Scrubber {
    pub fn new() -> Self {
        Self { is_wanted: false, not_before: Instant::now(), pause: SCRUB_PAUSE }
    }

    pub fn ask(&mut self) {
        self.is_wanted = true;
    }

    pub async fn run_if_due(&mut self, db: &mut SqliteConnection) {
        if Instant::now() >= self.not_before {
            self.run_if_wanted(db).await;
        }
    }

    pub async fn run_if_wanted(&mut self, db: &mut SqliteConnection) {
        if !self.is_wanted {
            return;
        }
        self.is_wanted = !truncate(db).await.unwrap_or(false);
        // A backup or a replicator may keep the log in use for long.
        self.pause = if self.is_wanted { LONGEST_SCRUB_PAUSE.min(self.pause * 2) } else { SCRUB_PAUSE };
        self.not_before = Instant::now() + self.pause;
    }
}

/// Returns false if the log was in use.
async fn truncate(db: &mut SqliteConnection) -> Result<bool> {
    let wait_for = |milliseconds: u128| sqlx::query(AssertSqlSafe(format!("PRAGMA busy_timeout = {milliseconds}")));
    let usual_wait: u32 = sqlx::query_scalar("PRAGMA busy_timeout").fetch_one(&mut *db).await?;
    wait_for(SCRUB_WAIT.as_millis()).execute(&mut *db).await?;
    let is_busy = sqlx::query_scalar::<_, bool>("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(&mut *db).await;
    wait_for(usual_wait.into()).execute(db).await?;
    Ok(!is_busy?)
}
