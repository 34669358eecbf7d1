//! Folds the write-ahead log into the database file, beside the writer. Left to SQLite, the writer itself would stop
//! to do it, which under load is a fifth of its time.

use std::cell::Cell;
use std::time::Duration;

use sqlx::SqliteConnection;

use crate::error::Result;

const INTERVAL: Duration = Duration::from_millis(100);
/// 64 MiB, while commits keep coming. In a longer log, more of the pages are repeats, which are copied only once.
const PAGES_WORTH_FOLDING: i64 = 16_384;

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
            let (_, pages, folded): (i64, i64, i64) = state.fetch_one(&mut *db).await?;
            let is_quiet = std::mem::replace(&mut pages_before, pages) == pages;
            if folded < pages && (is_quiet || pages >= PAGES_WORTH_FOLDING) {
                fold(db).await?;
                // Again, for what was committed meanwhile.
                fold(db).await?;
                nearly_folded.set(true);
            }
            Ok::<_, crate::error::Error>(())
        };
        // Commits are safe in the log. If the disk is full, the writer will be the one to report it.
        _ = round.await;
    }
}
