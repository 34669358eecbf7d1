//! Use cases. Pages, the API and the terminal all call these, and nothing below them directly.

mod accounts;
pub mod backups;
mod challenges;
pub mod clock;
mod coaching;
mod demo;
pub mod export;
pub mod leagues;
pub mod limits;
pub mod play;
mod rankings;
pub mod settings;
pub mod visitor;
mod workers;

use std::sync::Arc;

use chrono::{DateTime, Utc};

pub use self::accounts::{
    BAD_PASSWORD_LENGTH, DEVICE_LINK_MINUTES, INVITATION_DAYS, PASSWORD_LENGTH, RECOVERY_LINK_HOURS, SignedIn,
};
use self::clock::Clock;
use self::coaching::Kit;
use self::limits::Limits;
use self::settings::{Settings, Site};
use self::workers::Workers;
use crate::domain::day::Today;
use crate::domain::game::Game;
use crate::domain::lexicon::Lexicon;
use crate::domain::standing::Reckoning;
use crate::error::Result;
use crate::store::Store;
use crate::store::file::Access;

pub struct App {
    pub store: Store,
    pub site: Site,
    clock: Clock,
    /// In the order of `GAMES`.
    kits: Vec<Arc<Kit>>,
    limits: Limits,
    hashers: Workers,
    reviewers: Workers,
}

impl App {
    pub async fn open(settings: Settings, access: Access, clock: Clock) -> anyhow::Result<Self> {
        let store = Store::open(&settings.database, access).await?;
        let limits = Limits::new(settings.rate_limit);
        let (site, lexicons) = settings.resolve(&store, access).await?;
        let kits = lexicons.into_iter().map(|lexicon| Arc::new(Kit::new(lexicon))).collect();
        // A class signing in together can wait its turn; a review that would wait long is better refused.
        Ok(Self { store, site, clock, kits, limits, hashers: Workers::new(600), reviewers: Workers::new(100) })
    }

    pub fn now(&self) -> DateTime<Utc> {
        (self.clock)()
    }

    pub fn today(&self) -> Today {
        self.site.zone.today(self.now())
    }

    pub async fn reckoning(&self) -> Result<Reckoning> {
        Ok(Reckoning::new(self.today(), &*self.store.excused().await?))
    }

    pub fn lexicon(&self, game: &Game) -> &Lexicon {
        &self.kit(game).lexicon
    }

    fn kit(&self, game: &Game) -> &Arc<Kit> {
        &self.kits[game.index()]
    }
}
