//! Who else is using the database. The locks end with their process, so a kill leaves none behind.

use std::fs::{File, TryLockError};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::file::{Access, beside, private_file, unwritable, with_companions};

pub struct Locks {
    /// Shared by every Puzzled process. An upgrade or a restore needs it alone.
    users: File,
    is_alone: bool,
    /// The server keeps settings and limits in memory, so a second one would be another site on the same data.
    server: Option<File>,
}

impl Locks {
    /// If no other Puzzled process has the database, this one keeps it to itself until `share`.
    pub fn take(database: &Path, access: Access) -> Result<Self> {
        let open = |suffix| private_file().open(beside(database, suffix)).with_context(|| unwritable(database));
        let server = (access == Access::Server).then(|| open(".server.lock")).transpose()?;
        if let Some(server) = &server {
            ensure!(try_lock(server)?, "a server is already running on {}; stop that one first", database.display());
        }
        let users = open(".lock")?;
        let is_alone = try_lock(&users)?;
        if !is_alone {
            users.lock_shared()?;
        }
        Ok(Self { users, is_alone, server })
    }

    pub fn is_alone(&self) -> bool {
        self.is_alone
    }

    pub fn share(&mut self) -> Result<()> {
        if std::mem::take(&mut self.is_alone) {
            self.users.unlock()?;
            self.users.lock_shared()?;
        }
        Ok(())
    }

    pub fn release(&self) {
        for lock in self.server.iter().chain([&self.users]) {
            _ = lock.unlock();
        }
    }
}

fn try_lock(file: &File) -> Result<bool> {
    match file.try_lock() {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(error)) => Err(error).context("cannot lock the database; keep it on a local disk"),
    }
}

/// Fails if any other program, such as Litestream, has the database open. Until the returned files are closed, none
/// can start to read it.
pub fn exclude_other_programs(database: &Path) -> Result<Vec<File>> {
    let in_use = format!("{} is open in another program", database.display());
    if let Some(program) = program_holding(database) {
        bail!("{in_use}, {program}; stop it, then restore");
    }
    // A program in another container is not listed, but SQLite holds a lock for as long as it is connected.
    let files = with_companions(database).map(|file| private_file().open(&file).with_context(|| unwritable(&file)));
    let files = files.collect::<Result<Vec<File>>>()?;
    #[cfg(unix)]
    for file in &files {
        let locked = rustix::fs::fcntl_lock(file, rustix::fs::FlockOperation::NonBlockingLockExclusive);
        locked.with_context(|| format!("{in_use}; stop it, then restore"))?;
    }
    Ok(files)
}

/// Linux lists every process's open files, even those that have been deleted.
fn program_holding(database: &Path) -> Option<String> {
    let database = std::path::absolute(database).ok()?;
    let names = ["", "-wal", " (deleted)", "-wal (deleted)"].map(|suffix| beside(&database, suffix));
    // Litestream goes on replicating a path whose file was moved away, and leaves only this folder to show it.
    let litestream_folder = database.with_file_name(format!(".{}-litestream", database.file_name()?.display()));
    let may_be_replicated = !database.exists() && litestream_folder.exists();

    let entries = |folder: &Path| std::fs::read_dir(folder).into_iter().flatten().flatten();
    entries(Path::new("/proc")).find_map(|process| {
        let id: u32 = process.file_name().to_str()?.parse().ok().filter(|&id| id != std::process::id())?;
        let name = std::fs::read_to_string(process.path().join("comm")).ok()?;
        let mut open_files = entries(&process.path().join("fd")).filter_map(|file| file.path().read_link().ok());
        let holds = open_files.any(|file| names.contains(&file)) || (may_be_replicated && name.trim() == "litestream");
        holds.then(|| format!("{} (process {id})", name.trim().escape_debug()))
    })
}
