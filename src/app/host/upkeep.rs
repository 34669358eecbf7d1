//! Copying, restoring and checking the database, and where the site is served.

use std::net::SocketAddr;
use std::path::Path;

use anyhow::ensure;

use crate::app::App;
use crate::app::store::host::Report;
use crate::app::store::host::copies::Draft;
pub use crate::app::store::host::restore::restore;
use crate::error::Result;

const LISTEN: &str = "listen";

/// Copies the database to a new file, even while it is being served.
pub async fn back_up(database: &Path, target: &Path) -> anyhow::Result<()> {
    ensure!(!target.exists(), "{} already exists; choose a new name", target.display());
    Draft::of(database, target).await?.create_target()
}

impl App {
    /// Checks the file, and recounts streaks and rankings from the games. `progress` counts players.
    pub async fn check(&self, progress: impl Fn(u64)) -> Result<Report> {
        self.store.check(progress).await
    }

    /// Rebuilds streaks and rankings from the games.
    pub async fn repair(&self) -> Result<()> {
        self.store.recount_all().await
    }

    /// Commands print links, which need an address even when the host has set none.
    pub async fn note_listening(&self, address: SocketAddr) -> Result<()> {
        self.store.set_setting(LISTEN, address.to_string()).await
    }

    /// Where the server last listened.
    pub async fn listening_address(&self) -> Result<Option<String>> {
        self.store.setting(LISTEN).await
    }
}
