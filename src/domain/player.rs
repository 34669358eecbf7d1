//! A player, as every request needs to know them.

use serde::{Deserialize, Serialize};

use super::clue::Mode;
use super::day::Day;
use super::game::Game;
use super::standing::Standing;

/// A streak of this length is worth a password.
pub const STREAK_WORTH_KEEPING: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub i64);

#[derive(Clone, Debug, Default)]
pub struct Player {
    pub id: PlayerId,
    pub name: Option<String>,
    pub has_password: bool,
    /// The mode of the last word game begun.
    pub mode: Mode,
    /// Off the public boards by their own choice, or by the host's.
    pub private: bool,
    pub hidden: bool,
    /// Their name holds an offensive word, and the host has not allowed it.
    pub held: bool,
    pub invited: bool,
    /// The game and day whose result invited them to set a password.
    pub nudged: Option<(u8, Day)>,
    /// By game id, for each game with a result.
    pub standings: Vec<(u8, Standing)>,
}

impl Player {
    pub fn standing(&self, game: &Game) -> Option<&Standing> {
        self.standings.iter().find(|(id, _)| *id == game.id).map(|(_, standing)| standing)
    }

    pub fn is_listed(&self) -> bool {
        self.name.is_some() && !self.private && !self.hidden && !self.held
    }

    /// Whether a members-only site lets them in.
    pub fn is_member(&self) -> bool {
        self.invited || self.name.is_some()
    }
}
