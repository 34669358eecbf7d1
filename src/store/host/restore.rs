//! Puts a backup in the database's place.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use sqlx::Connection;

use super::check::file_faults;
use crate::domain::day::Day;
use crate::store::file::{self, beside};

pub struct Restored {
    /// Where the database that was there went.
    pub kept: Option<PathBuf>,
    /// The last day with a game in the backup.
    pub last_played: Option<Day>,
}

/// `stamp` goes into the name under which the old database is kept.
pub async fn restore(backup: &Path, database: &Path, stamp: &str) -> Result<Restored> {
    ensure!(backup.is_file(), "there is no file {}; check the path", backup.display());
    let database = &database.canonicalize().unwrap_or_else(|_| database.to_owned());
    let (_lock, alone) = file::lock(database)?;
    ensure!(alone, "{} is in use; stop the server, then restore", database.display());
    let last_played = verify(backup).await?;

    let incoming = beside(database, ".incoming");
    file::copy(backup, &incoming).await?;
    let names = (1..).map(|attempt| beside(database, &format!(".replaced-{stamp}-{attempt}")));
    let kept = names.take(1_000).find(|name| !name.exists()).context("too many replaced databases; delete some")?;
    // The log goes with its database: it may hold that one's last commits, and would corrupt the new one.
    for suffix in ["-wal", "-shm", ""] {
        if beside(database, suffix).exists() {
            file::rename(&beside(database, suffix), &beside(&kept, suffix))?;
        }
    }
    file::rename(&incoming, database)?;
    Ok(Restored { kept: kept.exists().then_some(kept), last_played })
}

async fn verify(backup: &Path) -> Result<Option<Day>> {
    ensure!(file::version(backup).await? > 0, "{} is empty; choose another backup", backup.display());
    let damaged = || format!("{} is damaged; choose another backup", backup.display());
    let mut db = file::read_only(backup).await?;
    if let Some(fault) = file_faults(&mut db).await.with_context(damaged)?.first() {
        bail!("{} ({})", damaged(), fault.replace('\n', " "));
    }
    let last: Option<i32> =
        sqlx::query_scalar("SELECT max(day) FROM day_counts WHERE plays > 0").fetch_one(&mut db).await?;
    db.close().await?;
    Ok(last.map(Day))
}
