//! Everything that is kept in memory, all of it bounded.
//!
//! Readers fill it and only the writer changes it, after a commit and before the reply. A fill that was under way
//! when its key changed is discarded by `quick_cache`, so a slow read cannot bring an older value back.

use std::hash::Hash;
use std::sync::Arc;
use std::time::Duration;

use quick_cache::sync::{Cache as Bounded, GuardResult};

use super::challenges::Challenge;
use super::sessions::Session;
use crate::domain::day::Excused;
use crate::domain::play::{Play, Puzzle, Slot};
use crate::domain::player::{Player, PlayerId};
use crate::domain::token::TokenHash;
use crate::domain::word::Word;
use crate::error::Result;

const PLAYERS: usize = 50_000;

/// A `None` value remembers that the database has no such row.
pub struct Cache {
    pub sessions: Bounded<TokenHash, Option<Session>>,
    pub players: Bounded<PlayerId, Option<Arc<Player>>>,
    /// A player's games of one day are read together, since most pages show the state of each.
    pub plays: Bounded<(PlayerId, Slot), Arc<[Arc<Play>]>>,
    pub answers: Bounded<Puzzle, Word>,
    pub challenges: Bounded<i64, Option<Arc<Challenge>>>,
    pub excused: Bounded<(), Arc<Excused>>,
}

impl Default for Cache {
    fn default() -> Self {
        Self {
            sessions: Bounded::new(PLAYERS),
            players: Bounded::new(PLAYERS),
            plays: Bounded::new(PLAYERS),
            answers: Bounded::new(4_096),
            challenges: Bounded::new(4_096),
            excused: Bounded::new(64),
        }
    }
}

/// The values of `keys`, in order. One call of `load` gives those that are missing, also in order.
pub async fn get_or_load<K: Copy + Eq + Hash, V: Clone>(
    cache: &Bounded<K, V>,
    keys: impl Iterator<Item = K>,
    load: impl AsyncFnOnce(&[K]) -> Result<Vec<V>>,
) -> Result<Vec<V>> {
    let found: Vec<_> = keys.map(|key| (key, cache.get_value_or_guard(&key, Some(Duration::ZERO)))).collect();
    let missing = found.iter().filter(|(_, found)| !matches!(found, GuardResult::Value(_)));
    let missing: Vec<K> = missing.map(|(key, _)| *key).collect();
    let mut loaded = if missing.is_empty() { Vec::new() } else { load(&missing).await? }.into_iter();
    let values = found.into_iter().filter_map(|(_, found)| match found {
        GuardResult::Value(value) => Some(value),
        GuardResult::Guard(place) => loaded.next().inspect(|value| _ = place.insert(value.clone())),
        // Another request is filling this one.
        GuardResult::Timeout => loaded.next(),
    });
    Ok(values.collect())
}

impl Cache {
    pub fn put_play(&self, player: PlayerId, play: Arc<Play>) {
        let key = (player, play.puzzle.slot);
        let Some(known) = self.plays.peek(&key) else { return drop(self.plays.remove(&key)) };
        let others = known.iter().filter(|other| other.puzzle != play.puzzle).cloned();
        self.plays.insert(key, others.chain([play.clone()]).collect());
    }

    pub fn clear(&self) {
        self.sessions.clear();
        self.players.clear();
        self.plays.clear();
        self.answers.clear();
        self.challenges.clear();
        self.excused.clear();
    }
}
