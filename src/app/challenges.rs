//! Making a puzzle for a friend, and seeing how they did.

use std::sync::Arc;

use super::visitor::Visitor;
use super::{App, limits};
use crate::domain::game::Game;
use crate::domain::name;
use crate::domain::play::{Puzzle, Slot};
use crate::error::{Error, Result};
use crate::store::challenges::Challenge;
use crate::store::paging::{Attempts, Window};

const LISTED: u32 = 50;

impl App {
    pub async fn make_challenge(
        &self,
        visitor: &mut Visitor,
        game: &'static Game,
        answer: &str,
        hint: &str,
    ) -> Result<Slot> {
        let answer = self.lexicon(game).spelling(game.read(answer)?);
        let hint = (!hint.trim().is_empty()).then(|| name::tidy(hint, name::MAX_HINT)).transpose()?;
        let maker = self.enrol(visitor).await?;
        self.limits.take(limits::CHALLENGES, maker, self.now())?;
        self.limit_address(limits::CHALLENGES_BY_ADDRESS, visitor)?;
        let puzzle = Puzzle { game, slot: Slot::Challenge(rand::random_range(0..i64::MAX)) };
        self.store
            .add_challenge(Challenge { puzzle, maker: Some(maker), answer, hint, created: self.today().day })
            .await?;
        Ok(puzzle.slot)
    }

    /// The challenge behind `puzzle`, if it is one.
    pub async fn challenge(&self, puzzle: Puzzle) -> Result<Option<Arc<Challenge>>> {
        let Slot::Challenge(number) = puzzle.slot else { return Ok(None) };
        Ok(self.store.challenge(number).await?.filter(|challenge| challenge.puzzle == puzzle))
    }

    pub async fn maker_name(&self, challenge: &Challenge) -> Result<Option<String>> {
        let Some(maker) = challenge.maker else { return Ok(None) };
        Ok(self.store.player(maker).await?.and_then(|maker| maker.name.clone()))
    }

    pub async fn own_challenges(&self, visitor: &Visitor) -> Result<Vec<Challenge>> {
        match visitor.id() {
            Some(maker) => self.store.challenges_by(maker, LISTED).await,
            None => Ok(Vec::new()),
        }
    }

    /// For its maker alone.
    pub async fn challenge_results(
        &self,
        visitor: &Visitor,
        slot: Slot,
        window: Window,
    ) -> Result<(Arc<Challenge>, Attempts)> {
        let (Slot::Challenge(number), maker) = (slot, visitor.required()?.id) else { return Err(Error::NotFound) };
        let challenge = self.store.challenge(number).await?.filter(|challenge| challenge.maker == Some(maker));
        Ok((challenge.ok_or(Error::NotFound)?, self.store.challenge_attempts(number, window).await?))
    }
}
