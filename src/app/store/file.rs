//! The database as a file: its settings, and getting it ready to open.

use std::fs::{self, File, OpenOptions};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, SqliteConnection};

use super::host::{copies, upgrade};
use super::locks::Locks;

/// The endings of the files that SQLite keeps beside a database.
pub(super) const COMPANIONS: [&str; 2] = ["-wal", "-shm"];

/// Who opens the database. There is one server at most, and it does not wait long for another program's lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Server,
    Command,
}

pub(super) fn options(path: &Path, access: Access) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .journal_mode(SqliteJournalMode::Wal)
        .synchronous(SqliteSynchronous::Full)
        // On macOS a plain sync stops at the drive's cache.
        .pragma("fullfsync", "on")
        .busy_timeout(Duration::from_secs(if access == Access::Server { 2 } else { 30 }))
        .pragma("cache_size", "-32000")
        .pragma("temp_store", "memory")
        // A deleted account must not linger in free pages.
        .pragma("secure_delete", "on")
        // See `checkpoints`. The log is cut back only after it has outgrown its usual size.
        .pragma("wal_autocheckpoint", "0")
        .pragma("journal_size_limit", (128 << 20).to_string())
        .disable_statement_logging()
}

pub(super) async fn read_only(path: &Path) -> sqlx::Result<SqliteConnection> {
    SqliteConnectOptions::new().filename(path).read_only(true).disable_statement_logging().connect().await
}

/// Opens and closes the database, which makes SQLite finish or undo what a killed program left in a journal or log.
pub(super) async fn recover(path: &Path) -> sqlx::Result<()> {
    let options = SqliteConnectOptions::new().filename(path).pragma("fullfsync", "on").disable_statement_logging();
    let mut db = options.connect().await?;
    let folded = sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut db).await;
    sqlx::Connection::close(db).await?;
    folded.map(drop)
}

/// `path` with `suffix` added to its file name.
pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes a new name in the folder of `path` survive a power cut.
pub(super) fn sync_folder_of(path: &Path) -> std::io::Result<()> {
    if cfg!(unix) { File::open(folder_of(path))?.sync_all() } else { Ok(()) }
}

/// The database holds the seed and password hashes, so only its owner may read it.
pub(super) fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create(true);
    options
}

pub(super) fn unwritable(path: &Path) -> String {
    format!("cannot write {}; give this user a writable folder, or name another with --database", path.display())
}

/// Brings the file up to date, and returns its real path with the locks that show it to be in use.
pub(super) async fn prepare(path: &Path, access: Access) -> Result<(PathBuf, Locks)> {
    // Closing a file drops this process's SQLite locks on it, so one that may be in use is left for SQLite to open.
    if !path.exists() {
        ensure_no_site_was_here(path)?;
        private_file().open(path).with_context(|| unwritable(path))?;
    }
    let path = path.canonicalize()?;
    let mut locks = Locks::take(&path, access)?;
    if locks.is_alone() {
        ensure_writable(&path)?;
        // Only a first start uses a journal, so this one was killed.
        if beside(&path, "-journal").exists() {
            recover(&path).await.with_context(|| upgrade::unreadable(&path))?;
        }
    }
    let version = if fs::metadata(&path)?.len() == 0 { 0 } else { upgrade::version(&path).await? };
    if version == 0 {
        ensure_no_site_was_here(&path)?;
    }
    if version < upgrade::latest_version() {
        ensure!(locks.is_alone(), "{} needs an upgrade but is in use; stop the running server first", path.display());
        upgrade::migrate(&path, version).await?;
    }
    locks.share()?;
    Ok((path, locks))
}

/// Given a read-only file, SQLite would make its companions read-only too, and they would stay so.
fn ensure_writable(database: &Path) -> Result<()> {
    for file in with_companions(database) {
        let opened = private_file().open(&file);
        opened.with_context(|| format!("cannot write {}; make it writable by this user", file.display()))?;
    }
    Ok(())
}

/// Those of the database and its companions that exist.
pub(super) fn with_companions(database: &Path) -> impl Iterator<Item = PathBuf> {
    [""].into_iter().chain(COMPANIONS).map(|suffix| beside(database, suffix)).filter(|file| file.exists())
}

fn ensure_no_site_was_here(database: &Path) -> Result<()> {
    let Some(newest) = copies::beside_database(database)?.into_iter().max_by_key(|copy| copy.modified) else {
        return Ok(());
    };
    bail!(
        "{} is missing or empty, but a site's backups are beside it; run `puzzled restore {}`, or move them away to \
         start a new site",
        database.display(),
        newest.path.display()
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_commit_is_synced_all_the_way_to_the_disk() {
        let folder = tempfile::tempdir().unwrap();
        let (path, _locks) = prepare(&folder.path().join("puzzled.db"), Access::Server).await.unwrap();
        let mut db = options(&path, Access::Server).connect().await.unwrap();
        for (pragma, wanted) in [("PRAGMA synchronous", 2), ("PRAGMA fullfsync", 1)] {
            assert_eq!(sqlx::query_scalar::<_, i64>(pragma).fetch_one(&mut db).await.unwrap(), wanted, "{pragma}");
        }
    }
}
