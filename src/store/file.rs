//! The database as a file: its settings, its lock, its migrations and its copies.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use sqlx::migrate::Migrator;
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

pub static MIGRATIONS: Migrator = sqlx::migrate!();
const APPLICATION_ID: i64 = i32::from_be_bytes(*b"Puzl") as i64;

/// Who opens the database, which decides how long it waits for another program's lock.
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

/// `path` with `suffix` added to its file name.
pub fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// The database holds the seed and password hashes, so only its owner may read it or its copies.
fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true).create(true);
    options
}

fn unwritable(path: &Path) -> String {
    format!("cannot write {}; give this user a writable folder, or name another with --database", path.display())
}

/// The lock file, and whether this process got it to itself.
pub(super) fn lock(database: &Path) -> Result<(File, bool)> {
    let lock = private_file().open(beside(database, ".lock")).with_context(|| unwritable(database))?;
    match lock.try_lock() {
        Ok(()) => Ok((lock, true)),
        Err(TryLockError::WouldBlock) => Ok((lock, false)),
        Err(TryLockError::Error(error)) => Err(error).context("cannot lock the database; keep it on a local disk"),
    }
}

/// Brings the file up to date and returns its real path, with a shared lock on it.
pub(super) async fn prepare(path: &Path) -> Result<(PathBuf, File)> {
    // Closing a file drops this process's SQLite locks on it, so one that may be in use is left for SQLite to open.
    if !path.exists() {
        private_file().open(path).with_context(|| unwritable(path))?;
    }
    let path = path.canonicalize()?;
    let (lock, alone) = lock(&path)?;
    if !alone {
        lock.lock_shared()?;
    }
    // Given a read-only file, SQLite would make its companions read-only too, and they would stay so.
    for file in ["", "-wal", "-shm"].map(|suffix| beside(&path, suffix)).iter().filter(|file| alone && file.exists()) {
        private_file()
            .open(file)
            .with_context(|| format!("cannot write {}; make it writable by this user", file.display()))?;
    }
    let version = version(&path).await?;
    if version < latest_version() {
        ensure!(alone, "{} needs an upgrade but is in use; stop the running server first", path.display());
        migrate(&path, version).await?;
    }
    if alone {
        lock.unlock()?;
        lock.lock_shared()?;
    }
    Ok((path, lock))
}

fn latest_version() -> i64 {
    MIGRATIONS.iter().map(|migration| migration.version).max().unwrap_or(0)
}

/// The last migration applied, or 0 for an empty file. A foreign or newer database is refused, and only read.
pub async fn version(path: &Path) -> Result<i64> {
    let foreign =
        || format!("{} is damaged, or not a Puzzled database; check the path, or restore a backup", path.display());
    let mut db = read_only(path).await.with_context(foreign)?;
    let identity = "SELECT application_id, (SELECT count(*) FROM sqlite_schema WHERE tbl_name != '_sqlx_migrations')
                    FROM pragma_application_id";
    let version = match sqlx::query_as::<_, (i64, i64)>(identity).fetch_one(&mut db).await.with_context(foreign)? {
        (APPLICATION_ID, _) => sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations")
            .fetch_one(&mut db)
            .await
            .with_context(foreign)?,
        (0, 0) => 0,
        _ => bail!(foreign()),
    };
    db.close().await?;
    ensure!(version <= latest_version(), "{} is from a newer release; upgrade Puzzled to open it", path.display());
    Ok(version)
}

async fn migrate(path: &Path, version: i64) -> Result<()> {
    if version > 0 {
        let backup = beside(path, ".backups").join(format!("before-upgrade-from-v{version}.db"));
        fs::create_dir_all(beside(path, ".backups")).with_context(|| unwritable(&backup))?;
        copy(path, &backup).await.context("cannot back up the database before upgrading it")?;
        tracing::info!(backup = %backup.display(), "backed up the database before upgrading it");
    }
    let mut db = options(path, Access::Command).connect().await.with_context(|| unwritable(path))?;
    MIGRATIONS.run(&mut db).await.context("cannot upgrade the database")?;
    Ok(db.close().await?)
}

/// Writes one consistent snapshot of `source`, which may be in use. `target` appears whole or not at all.
pub async fn copy(source: &Path, target: &Path) -> Result<()> {
    let partial = beside(target, ".partial");
    let file = private_file().truncate(true).open(&partial);
    let file = file.with_context(|| format!("cannot write {}; choose a folder that exists", target.display()))?;
    let written = async {
        let mut db = read_only(source).await?;
        // Absolute, or SQLite would read a name that starts with "file:" as a URI.
        let name = std::path::absolute(&partial)?.to_string_lossy().into_owned();
        sqlx::query("VACUUM INTO ?").bind(name).execute(&mut db).await?;
        db.close().await?;
        tokio::task::spawn_blocking(move || file.sync_all()).await??;
        rename(&partial, target)
    };
    written.await.inspect_err(|_| drop(fs::remove_file(&partial)))
}

/// A rename that survives a power cut.
pub(super) fn rename(from: &Path, to: &Path) -> Result<()> {
    fs::rename(from, to).with_context(|| format!("cannot write {}", to.display()))?;
    #[cfg(unix)]
    if let Some(folder) = std::path::absolute(to)?.parent() {
        File::open(folder)?.sync_all()?;
    }
    Ok(())
}
