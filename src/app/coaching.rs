//! Reviews of finished games, and hints in practice.

use std::sync::{Arc, OnceLock};

use super::visitor::Visitor;
use super::{App, limits};
use crate::domain::coach::{Advice, Coach, Review};
use crate::domain::history::Spread;
use crate::domain::lexicon::Lexicon;
use crate::domain::play::{Play, Puzzle};
use crate::domain::refusal::Refusal;
use crate::error::{Error, Result};

/// A game's words, and the coach for them, which is built when first asked for.
pub struct Kit {
    pub lexicon: Lexicon,
    coach: OnceLock<Coach>,
}

impl Kit {
    pub fn new(lexicon: Lexicon) -> Self {
        Self { lexicon, coach: OnceLock::new() }
    }
}

impl App {
    /// The visitor's finished game, its review and, for a dated puzzle, how everyone did.
    pub async fn review(&self, visitor: &Visitor, puzzle: Puzzle) -> Result<(Arc<Play>, Review, Option<Spread>)> {
        let play = self.board(visitor, puzzle).await?;
        let answer = puzzle.game.fold(play.revealed().ok_or(Refusal::GameNotOver)?);
        let reviewed = play.clone();
        let review = self
            .ask_coach(visitor, puzzle, move |coach| coach.review(reviewed.mode, &reviewed.guesses, answer))
            .await?;
        let everyone = match puzzle.slot.day() {
            Some(day) => Some(self.store.day_spread(puzzle.game, day, self.today()).await?),
            None => None,
        };
        Ok((play, review, everyone))
    }

    pub async fn hint(&self, visitor: &Visitor, play: &Play) -> Result<Option<Advice>> {
        if !play.puzzle.is_practice() {
            return Err(Error::NotFound);
        }
        let (mode, clues) = (play.mode, play.clues());
        self.ask_coach(visitor, play.puzzle, move |coach| coach.hint(mode, &clues)).await
    }

    async fn ask_coach<T: Send + 'static>(
        &self,
        visitor: &Visitor,
        puzzle: Puzzle,
        question: impl FnOnce(&Coach) -> T + Send + 'static,
    ) -> Result<T> {
        let asker = visitor.id().ok_or(visitor.token);
        self.limits.take(limits::REVIEWS, asker, self.now())?;
        self.limit_address(limits::REVIEWS_BY_ADDRESS, visitor)?;
        let kit = self.kit(puzzle.game).clone();
        let worker = self.reviewers.wait(asker, visitor.network).await?;
        worker.run(move || question(kit.coach.get_or_init(|| kit.lexicon.coach()))).await
    }
}
