//! The first two moves. They depend only on the lists and are the dearest to find, so each is found once and kept.

use std::sync::OnceLock;

use rayon::prelude::*;

use super::lexicon::Lexicon;
use super::position::Position;
use super::search::{Cost, Search, Width, choose};
use super::shortlist::shortlist;
use super::table::Id;
use crate::domain::clue::{Clue, Mode};

/// The ordinary search is already wide enough to open a list of up to this many answers.
const SHORT_LIST: usize = 100;

pub struct Book {
    pub start: Position,
    opener: OnceLock<Option<Id>>,
    /// By the code that the opener earned.
    replies: Vec<OnceLock<Option<Id>>>,
}

impl Book {
    pub fn new(start: Position) -> Self {
        Self { start, opener: OnceLock::new(), replies: vec![OnceLock::new(); 256] }
    }

    /// Found on the calling thread alone, so that a review leaves the other cores to the players.
    pub fn opener(&self, lexicon: &Lexicon) -> Option<Id> {
        *self.opener.get_or_init(|| {
            self.finalists(lexicon).into_iter().filter_map(|guess| self.trial(lexicon, guess)).min().map(|best| best.2)
        })
    }

    /// The same opener, found on all cores.
    pub fn opener_in_parallel(&self, lexicon: &Lexicon) -> Option<Id> {
        // Not inside `get_or_init`: a pool thread that waits there may pick up work that needs this very cell.
        self.opener.get().copied().unwrap_or_else(|| {
            let best = self.finalists(lexicon).into_par_iter().filter_map(|guess| self.trial(lexicon, guess)).min();
            *self.opener.get_or_init(|| best.map(|best| best.2))
        })
    }

    fn finalists(&self, lexicon: &Lexicon) -> Vec<Id> {
        if self.start.answers.len() <= SHORT_LIST || self.start.turns_left == 1 {
            return choose(lexicon, &self.start).into_iter().collect();
        }
        shortlist(lexicon, &self.start, self.width().top)
    }

    /// The stricter modes can trap a player among look-alike words, and it takes a wider search to steer clear.
    fn width(&self) -> Width {
        if self.start.mode == Mode::Normal { Width { top: 10, below: 1 } } else { Width { top: 24, below: 4 } }
    }

    /// Plays the whole list out after `guess`. The least result is the best opener.
    fn trial(&self, lexicon: &Lexicon, guess: Id) -> Option<(Cost, bool, Id)> {
        let cost = Search::new(lexicon, self.width()).cost_of_guess(&self.start, guess, Cost::MAX)?;
        Some((cost, !self.start.could_be(guess), guess))
    }

    /// The coach's guess in `position`, which is where `clues` lead from the start.
    pub fn choose(&self, lexicon: &Lexicon, clues: &[Clue], position: &Position) -> Option<Id> {
        match clues {
            [] => self.opener(lexicon),
            [clue] if lexicon.id(&clue.guess) == self.opener(lexicon) => {
                let code = lexicon.by_guess.pick(self.opener(lexicon)?, &position.answers).next()?;
                *self.replies[usize::from(code)].get_or_init(|| choose(lexicon, position))
            }
            _ => choose(lexicon, position),
        }
    }
}
