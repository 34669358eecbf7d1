//! Use cases. Pages, the API and the terminal all call these, and nothing below them directly.

mod accounts;
pub mod backups;
mod challenges;
pub mod clock;
mod coaching;
mod demo;
pub mod devices;
pub mod export;
mod health;
pub mod leagues;
pub mod limits;
mod names;
pub mod passwords;
pub mod play;
mod rankings;
pub mod settings;
pub mod visitor;
mod workers;

use std::sync::Arc;

use chrono::{DateTime, Utc};

pub use self::accounts::{Credentials, INVITATION_DAYS, SignedIn};
use self::backups::Backups;
use self::clock::Clock;
use self::coaching::Kit;
use self::health::LastProbe;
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
    /// Keeps a warning that every request could give to one an hour.
    warnings: Limits,
    hashers: Workers,
    reviewers: Workers,
    backups: Backups,
    last_probe: LastProbe,
}

impl App {
    pub async fn open(settings: Settings, access: Access, clock: Clock) -> anyhow::Result<Self> {
        let store = Store::open(&settings.database, access).await?;
        let limits = Limits::new(settings.rate_limit);
        let backups = Backups::load(&store, settings.keep_backups).await?;
        let (site, lexicons) = settings.resolve(&store, access, clock()).await?;
        let app = Self {
            store,
            site,
            clock,
            kits: lexicons.into_iter().map(|lexicon| Arc::new(Kit::new(lexicon))).collect(),
            limits,
            warnings: Limits::new(true),
            // A class signing in together can wait its turn; a review that would wait long is better refused.
            hashers: Workers::new(600),
            reviewers: Workers::new(100),
            backups,
            last_probe: LastProbe::default(),
        };
        app.count_through_today().await?;
        Ok(app)
    }

    pub fn now(&self) -> DateTime<Utc> {
        (self.clock)()
    }

    pub fn today(&self) -> Today {
        self.site.calendar.today(self.now())
    }

    /// To be called before any standing is read, so that none counts a result that is dated after today.
    async fn count_through_today(&self) -> Result<()> {
        // A command in a zone further west must not take the server's today for the future.
        let stored_today = || self.site.stored_calendar.as_ref().map(|stored| stored.today(self.now()).day);
        let today = || self.today().day.max(stored_today().unwrap_or_default());
        if let Some(latest) = self.store.count_through(today).await? {
            self.warn_hourly(&format!(
                "the clock says {}, which is behind the results stored for {latest}; correct it if it is slow. If it \
                 was fast, those results wait for their day, and `puzzled excuse` covers the days that it skipped",
                today()
            ));
        }
        Ok(())
    }

    pub fn warn_hourly(&self, warning: &str) {
        if self.warnings.take(limits::WARNINGS, warning, self.now()).is_ok() {
            tracing::warn!("{warning}");
        }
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
