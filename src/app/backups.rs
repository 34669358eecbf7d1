//! The server's own daily backups.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::App;
use crate::store::file;

/// How often the server looks whether a backup is due, and how long it leaves start-up alone.
const INTERVAL: Duration = Duration::from_secs(60);
/// A backup that fails, as on a full disk, is not retried so often that it makes things worse.
const RETRY: Duration = Duration::from_secs(3_600);

impl App {
    /// Takes the day's backup unless it exists, then deletes all but the newest `keep`.
    pub async fn back_up_daily(&self, keep: usize) -> anyhow::Result<Option<PathBuf>> {
        let folder = file::beside(self.store.path(), ".backups");
        // Dated so that it falls due when yesterday closes, with all of that day's results and after the midnight rush.
        let target = folder.join(format!("daily-{}.db", self.today().earliest_open));
        if keep == 0 || target.exists() {
            return Ok(None);
        }
        fs::create_dir_all(&folder)?;
        file::copy(self.store.path(), &target).await?;

        let names = fs::read_dir(&folder)?.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        let (mut daily, cut_short): (Vec<_>, Vec<_>) = names
            .filter(|name| name.starts_with("daily-") && name.contains(".db"))
            .partition(|name| name.ends_with(".db"));
        daily.sort_unstable_by(|one, other| other.cmp(one));
        for name in daily.iter().skip(keep).chain(cut_short.iter().filter(|name| name.contains(".partial"))) {
            fs::remove_file(folder.join(name))?;
        }
        Ok(Some(target))
    }
}

pub async fn keep_backing_up(app: Arc<App>, keep: usize) {
    loop {
        tokio::time::sleep(INTERVAL).await;
        match app.back_up_daily(keep).await {
            Ok(Some(backup)) => tracing::info!(backup = %backup.display(), "took the daily backup"),
            Ok(None) => {}
            Err(error) => {
                tracing::error!(error = format!("{error:#}"), "the daily backup failed");
                tokio::time::sleep(RETRY).await;
            }
        }
    }
}
