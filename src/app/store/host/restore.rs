//! Puts a backup in the database's place. Wherever it is killed, the place holds the old database or the new, whole.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use chrono::{DateTime, Utc};

use super::copies::{self, Draft, REPLACED};
use crate::app::store::failure::During;
use crate::app::store::file::{self, Access, COMPANIONS, beside};
use crate::app::store::locks::{Locks, exclude_other_programs};
use crate::error::Error;

/// Returns where the database that was there is kept, if there was one.
pub async fn restore(backup: &Path, database: &Path, now: DateTime<Utc>) -> Result<Option<PathBuf>> {
    ensure!(backup.is_file(), "there is no file {}; check the path", backup.display());
    let database = &database.canonicalize().unwrap_or_else(|_| database.to_owned());
    let locks = Locks::take(database, Access::Command)?;
    ensure!(locks.is_alone(), "{} is in use; stop the server, then restore", database.display());
    exclude_other_programs(database)?;
    copies::verify(backup).await.with_context(|| format!("{} is damaged; choose another backup", backup.display()))?;
    let draft = Draft::of(backup, database).await?;

    // With its log folded in, the old database is one file, which one rename replaces. A damaged one cannot be folded,
    // and that is no reason to keep it in place.
    if database.exists()
        && let Err(error @ Error::Unavailable(_)) = file::recover(database).await.during("fold the log")
    {
        return Err(error).context("cannot close the old database, so nothing was changed");
    }
    let excluded = exclude_other_programs(database)?;
    let kept = keep(database, now)?;
    // What is left of the log would corrupt the new database.
    for companion in COMPANIONS.map(|suffix| beside(database, suffix)).iter().filter(|file| file.exists()) {
        fs::remove_file(companion)?;
    }
    file::sync_folder_of(database)?;
    // Windows renames nothing over an open file, and so needs no lock.
    let _excluded = cfg!(unix).then_some(excluded);
    draft.replace_target()?;
    if let Some(kept) = &kept {
        // It is deleted by its age, which starts now.
        copies::redate(kept, now.into())?;
    }
    Ok(kept)
}

/// Gives the database and its log second names, leaving them where they are.
fn keep(database: &Path, now: DateTime<Utc>) -> Result<Option<PathBuf>> {
    if !database.exists() {
        return Ok(None);
    }
    let mut names = (1..=1_000).map(|attempt| beside(database, &format!("{REPLACED}{}-{attempt}", now.date_naive())));
    let kept = names.find(|name| !name.exists()).context("too many replaced databases; delete some")?;
    for suffix in ["", "-wal"].into_iter().filter(|suffix| beside(database, suffix).exists()) {
        let from = beside(database, suffix);
        let to = beside(&kept, suffix);
        // Not every file system has links.
        let linked = fs::hard_link(&from, &to).or_else(|_| fs::copy(&from, &to).map(drop));
        linked.with_context(|| format!("cannot write {}", to.display()))?;
    }
    file::sync_folder_of(&kept)?;
    Ok(Some(kept))
}
