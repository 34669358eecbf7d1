//! Everything that is kept in memory, all of it bounded.
//!
//! Readers fill it and only the writer changes it, after a commit and before the reply. A fill that was under way
//! when its key changed is discarded by `quick_cache`, so a slow read cannot bring an older value back.

use std::sync::Arc;

use quick_cache::sync::Cache as Bounded;

use super::challenges::Challenge;
use super::sessions::Session;
use crate::domain::day::Excused;
use crate::domain::play::{Play, Puzzle};
use crate::domain::player::{Player, PlayerId};
use crate::domain::token::TokenHash;
use crate::domain::word::Word;

const PLAYERS: usize = 50_000;

/// A `None` value remembers that the database has no such row.
pub struct Cache {
    pub sessions: Bounded<TokenHash, Option<Session>>,
    pub players: Bounded<PlayerId, Option<Arc<Player>>>,
    pub plays: Bounded<(PlayerId, Puzzle), Option<Arc<Play>>>,
    pub answers: Bounded<Puzzle, Word>,
    pub challenges: Bounded<i64, Option<Arc<Challenge>>>,
    pub excused: Bounded<(), Arc<Excused>>,
}

impl Default for Cache {
    fn default() -> Self {
        Self {
            sessions: Bounded::new(PLAYERS),
            players: Bounded::new(PLAYERS),
            plays: Bounded::new(2 * PLAYERS),
            answers: Bounded::new(4_096),
            challenges: Bounded::new(4_096),
            excused: Bounded::new(64),
        }
    }
}

impl Cache {
    pub fn clear(&self) {
        self.sessions.clear();
        self.players.clear();
        self.plays.clear();
        self.answers.clear();
        self.challenges.clear();
        self.excused.clear();
    }
}
