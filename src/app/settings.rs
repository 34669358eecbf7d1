//! What the host chose, joined with what the database remembers.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::clock::Zone;
use super::visitor::new_token;
use crate::domain::game::{GAMES, Game};
use crate::domain::lexicon::{HostLists, Lexicon};
use crate::domain::share::Sharing;
use crate::store::Store;
use crate::store::file::Access;

#[derive(Clone, Default)]
pub struct Settings {
    pub database: PathBuf,
    pub timezone: Option<Zone>,
    pub seed: Option<String>,
    pub members_only: bool,
    pub rate_limit: bool,
    pub published: Published,
}

/// The server stores these at each start, so that a command run without them picks the same puzzles and links.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Published {
    pub name: Option<String>,
    pub public_url: Option<String>,
    pub lists: Vec<HostList>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct HostList {
    pub game: u8,
    pub role: ListRole,
    pub words: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ListRole {
    Answers,
    Extra,
    Blocked,
}

pub struct Site {
    /// Random. Browsers share cookies between ports, so it keeps two sites on one host apart.
    pub id: String,
    pub name: String,
    pub public_url: Option<String>,
    pub zone: Zone,
    pub members_only: bool,
    pub(super) seed: String,
}

impl Site {
    pub fn sharing(&self, high_contrast: bool) -> Sharing<'_> {
        Sharing { site_name: &self.name, public_url: self.public_url.as_deref(), high_contrast }
    }
}

impl Settings {
    pub(super) async fn resolve(self, store: &Store, access: Access) -> Result<(Site, Vec<Lexicon>)> {
        let serving = access == Access::Server;
        let mut published = self.published;
        if !serving && let Some(stored) = store.setting("published").await? {
            let stored: Published = serde_json::from_str(&stored)?;
            published.name = published.name.or(stored.name);
            published.public_url = published.public_url.or(stored.public_url);
            if published.lists.is_empty() {
                published.lists = stored.lists;
            }
        }
        let lexicons =
            GAMES.iter().map(|game| Lexicon::new(game, &published.lists_of(game))).collect::<Result<_, _>>()?;
        if serving {
            warn_of_changes(store, self.timezone.as_ref(), self.members_only).await?;
            store.keep_setting("published", serde_json::to_string(&published)?, true).await?;
        }

        // What is given wins. Only the server may change what is stored, once something is.
        let keep = async |key, given: Option<String>, first: String| -> Result<String> {
            let stored = store.keep_setting(key, given.clone().unwrap_or(first), serving && given.is_some()).await?;
            Ok(given.unwrap_or(stored))
        };
        let zone = keep("timezone", self.timezone.map(|zone| zone.name().into()), Zone::system().name().into()).await?;
        let site = Site {
            id: keep("id", None, format!("{:06x}", rand::random::<u32>() >> 8)).await?,
            name: published.name().to_owned(),
            public_url: published.public_url,
            zone: zone.parse().with_context(|| format!("the stored zone {zone} is unknown; set PUZZLED_TIMEZONE"))?,
            members_only: self.members_only,
            seed: keep("seed", self.seed, new_token().to_string()).await?,
        };
        Ok((site, lexicons))
    }
}

/// Each of these is easy to do by accident, with a variable missing or mistyped.
async fn warn_of_changes(store: &Store, zone: Option<&Zone>, members_only: bool) -> Result<()> {
    if let Some((stored, given)) =
        store.setting("timezone").await?.zip(zone).filter(|(stored, given)| stored != given.name())
    {
        tracing::warn!("the zone changes from {stored} to {}; if that skips a day, `puzzled excuse` it", given.name());
    }
    if !members_only && store.setting("members_only").await?.is_some_and(|was| was == "true") {
        tracing::warn!("this site was for members only, and is now open to everyone");
    }
    store.keep_setting("members_only", members_only.to_string(), true).await?;
    Ok(())
}

impl Published {
    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or("Puzzled")
    }

    pub fn lists_of(&self, game: &Game) -> HostLists {
        let words = |role| {
            let lists = self.lists.iter().filter(|list| list.game == game.id && list.role == role);
            lists.flat_map(|list| &list.words).filter_map(|word| word.parse().ok()).collect()
        };
        HostLists {
            answers: words(ListRole::Answers),
            extra: words(ListRole::Extra),
            blocked: words(ListRole::Blocked),
        }
    }
}
