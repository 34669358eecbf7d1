//! Copies of the database: making one that can be trusted, and finding those that lie beside it.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, bail, ensure};
use sqlx::{Connection, SqliteConnection};
use tempfile::NamedTempFile;

use super::check::file_faults;
use super::upgrade::{self, MIGRATIONS};
use crate::app::store::file::{self, beside};
use crate::domain::day::Day;

const DAILY: &str = "daily-";
const BEFORE_UPGRADE: &str = "before-upgrade-";
pub(super) const REPLACED: &str = ".replaced-";
const PARTIAL: &str = ".partial";

/// A verified copy under a name of its own. It reaches its target whole, or is deleted when dropped.
pub struct Draft {
    file: NamedTempFile,
    target: PathBuf,
}

impl Draft {
    /// One consistent snapshot of `source`, which may be in use.
    pub async fn of(source: &Path, target: &Path) -> Result<Self> {
        ensure!(upgrade::version(source).await? > 0, "{} is empty", source.display());
        let prefix = beside(target.file_name().unwrap_or_default().as_ref(), ".");
        let file = tempfile::Builder::new().prefix(&prefix).suffix(PARTIAL).tempfile_in(file::folder_of(target));
        let file = file.with_context(|| format!("cannot write {}; choose a folder that exists", target.display()))?;

        let mut db = file::read_only(source).await?;
        // Absolute, or SQLite would read a name that starts with "file:" as a URI.
        let name = std::path::absolute(file.path())?.to_string_lossy().into_owned();
        let copied = sqlx::query("VACUUM INTO ?").bind(name).execute(&mut db).await;
        db.close().await?;
        copied.with_context(|| format!("cannot copy {} to {}", source.display(), target.display()))?;
        let file = tokio::task::spawn_blocking(|| file.as_file().sync_all().map(|()| file)).await??;

        let verified = verify(file.path()).await;
        verified.with_context(|| format!("{} is damaged, so its copy was not kept", source.display()))?;
        Ok(Self { file, target: target.to_owned() })
    }

    pub fn replace_target(self) -> Result<()> {
        self.file.persist(&self.target).with_context(|| format!("cannot write {}", self.target.display()))?;
        Ok(file::sync_folder_of(&self.target)?)
    }

    /// Fails if the target exists, even if it has only just appeared.
    pub fn create_target(self) -> Result<()> {
        let created = self.file.persist_noclobber(&self.target);
        created.with_context(|| format!("cannot write {}; choose a new name", self.target.display()))?;
        Ok(file::sync_folder_of(&self.target)?)
    }
}

/// Whether a site could run from this file.
pub async fn verify(path: &Path) -> Result<()> {
    let version = upgrade::version(path).await?;
    let mut fresh = SqliteConnection::connect("sqlite::memory:").await?;
    MIGRATIONS.run_to(version, &mut fresh).await?;
    let mut db = file::read_only(path).await?;
    let checks = async {
        if let Some(fault) = file_faults(&mut db).await?.first() {
            bail!(fault.replace('\n', " "));
        }
        // SQLite's own check passes a schema in which a flipped bit renamed a column.
        ensure!(schema(&mut fresh).await?.is_subset(&schema(&mut db).await?), "its schema was altered");
        Ok(())
    };
    let outcome = checks.await;
    tokio::try_join!(db.close(), fresh.close())?;
    outcome
}

async fn schema(db: &mut SqliteConnection) -> Result<BTreeSet<String>> {
    let parts = "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL AND name != '_sqlx_migrations'
                 UNION ALL SELECT concat_ws(' ', version, success, hex(checksum)) FROM _sqlx_migrations";
    Ok(sqlx::query_scalar(parts).fetch_all(db).await?.into_iter().collect())
}

pub fn is_out_of_room(error: &anyhow::Error) -> bool {
    error.chain().any(|cause| {
        let sqlite_code = cause.downcast_ref().and_then(sqlx::Error::as_database_error).and_then(|error| error.code());
        let io_kind = cause.downcast_ref().map(io::Error::kind);
        sqlite_code.is_some_and(|code| code.parse() == Ok(libsqlite3_sys::SQLITE_FULL))
            || matches!(io_kind, Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded))
    })
}

/// The id of the site that a database or a copy holds, if that can be read.
pub async fn site_of(path: &Path) -> Option<String> {
    let mut db = file::read_only(path).await.ok()?;
    let id = sqlx::query_scalar("SELECT value FROM site WHERE key = 'id'").fetch_one(&mut db).await;
    db.close().await.ok()?;
    id.ok()
}

fn backup_folder(database: &Path) -> PathBuf {
    beside(database, ".backups")
}

/// Where the site's backup called `name` goes: never over another site's.
pub(super) async fn place(database: &Path, name: &str, site: Option<&str>) -> Result<PathBuf> {
    let folder = backup_folder(database);
    fs::create_dir_all(&folder).with_context(|| file::unwritable(&folder))?;
    let usual = folder.join(format!("{name}.db"));
    Ok(match site_of(&usual).await {
        Some(other) if site != Some(&other) => folder.join(format!("{name}-{}.db", site.unwrap_or("new"))),
        _ => usual,
    })
}

pub async fn daily_place(database: &Path, day: Day, site: &str) -> Result<PathBuf> {
    place(database, &format!("{DAILY}{day}"), Some(site)).await
}

/// A copy that Puzzled made.
pub struct Copy {
    pub path: PathBuf,
    pub modified: SystemTime,
    /// Set for a daily backup.
    pub day: Option<Day>,
}

impl Copy {
    pub fn delete(&self) -> io::Result<()> {
        let companions = COMPANION_SUFFIXES.map(|suffix| beside(&self.path, suffix));
        companions.iter().filter(|file| file.exists()).try_for_each(fs::remove_file)?;
        fs::remove_file(&self.path)
    }
}

pub fn redate(copy: &Path, now: SystemTime) -> io::Result<()> {
    fs::File::options().write(true).open(copy)?.set_modified(now)
}

/// What opening a copy leaves beside it.
const COMPANION_SUFFIXES: [&str; 5] = ["-wal", "-shm", "-journal", ".lock", ".server.lock"];

fn name_of(path: &Path) -> &str {
    path.file_name().and_then(OsStr::to_str).unwrap_or_default()
}

fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    Ok(paths.into_iter().filter(|path| path.is_file()).collect())
}

/// The files that Puzzled named: backups, and what a restore leaves beside the database.
fn own_files(database: &Path) -> io::Result<Vec<PathBuf>> {
    let mut backups = files_in(&backup_folder(database))?;
    backups.retain(|file| [DAILY, BEFORE_UPGRADE].iter().any(|start| name_of(file).starts_with(start)));
    let mut restores = files_in(file::folder_of(database))?;
    restores.retain(|file| {
        let rest = name_of(file).strip_prefix(name_of(database)).unwrap_or_default();
        rest.starts_with(REPLACED) || (rest.starts_with('.') && rest.contains(PARTIAL))
    });
    Ok([backups, restores].concat())
}

/// Daily backups, those from before an upgrade, and databases that a restore replaced.
pub fn beside_database(database: &Path) -> io::Result<Vec<Copy>> {
    let mut copies = Vec::new();
    for path in own_files(database)? {
        let name = name_of(&path);
        let day = name.strip_prefix(DAILY).and_then(|rest| rest.get(.."YYYY-MM-DD".len())?.parse().ok());
        // Any other name is a companion, a draft, or the host's own doing, such as a copy that they compressed.
        let is_ours = match name.split_once(REPLACED) {
            Some((_, stamp)) => stamp.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-'),
            None => name.ends_with(".db") && (day.is_some() || name.starts_with(BEFORE_UPGRADE)),
        };
        if is_ours {
            copies.push(Copy { modified: path.metadata()?.modified()?, day, path });
        }
    }
    Ok(copies)
}

/// Deletes the drafts that a kill left behind.
pub fn delete_drafts(database: &Path) -> io::Result<()> {
    own_files(database)?.iter().filter(|file| name_of(file).contains(PARTIAL)).try_for_each(fs::remove_file)
}
