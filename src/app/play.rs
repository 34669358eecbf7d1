//! Showing a game and taking a turn in it: daily, archive, practice and challenge alike.

use std::sync::Arc;

use super::visitor::Visitor;
use super::{App, limits};
use crate::domain::clue::Mode;
use crate::domain::day::Day;
use crate::domain::game::Game;
use crate::domain::order::{Order, Pin};
use crate::domain::play::{Play, Puzzle, Slot};
use crate::domain::player::{PlayerId, STREAK_WORTH_KEEPING};
use crate::domain::refusal::Refusal;
use crate::domain::word::Word;
use crate::error::{Error, Result};
use crate::store::PlayerEdit;

#[derive(Clone, Copy)]
pub enum Move<'a> {
    Guess {
        typed: &'a str,
        mode: Option<Mode>,
    },
    GiveUp,
    /// Starts the next practice game.
    Again,
}

impl Move<'_> {
    /// Whether `play` is already as this move would leave it.
    fn is_applied(self, play: &Play) -> bool {
        let game = play.puzzle.game;
        match self {
            Self::Guess { typed, .. } => game.read(typed).is_ok_and(|word| play.guesses.contains(&game.fold(word))),
            Self::GiveUp => play.is_over(),
            Self::Again => !play.is_over(),
        }
    }
}

impl App {
    /// The visitor's stored game, if they have begun it.
    pub async fn begun(&self, visitor: &Visitor, puzzle: Puzzle) -> Result<Option<Arc<Play>>> {
        match visitor.id() {
            Some(player) => self.store.play(player, puzzle).await,
            None => Ok(None),
        }
    }

    /// The visitor's game, or an empty one that is not stored.
    pub async fn board(&self, visitor: &Visitor, puzzle: Puzzle) -> Result<Arc<Play>> {
        if puzzle.slot.day().is_some_and(|day| day > self.today().day) {
            return Err(Error::NotFound);
        }
        match self.begun(visitor, puzzle).await? {
            Some(play) => Ok(play),
            None => Ok(Arc::new(Play::new(puzzle, self.answer(puzzle).await?, default_mode(visitor)))),
        }
    }

    /// Makes a move, and returns once it is on disk. `turn` is the one that the player was looking at.
    pub async fn take_turn(
        &self,
        visitor: &mut Visitor,
        puzzle: Puzzle,
        turn: Option<u32>,
        step: Move<'_>,
    ) -> Result<Arc<Play>> {
        // Losing a race means reading the game again; the next round then finds this move stale, or makes it.
        for _ in 0..3 {
            let play = self.board(visitor, puzzle).await?;
            let stale = turn.is_some_and(|turn| turn != play.turn);
            let next = match step {
                Move::Again if !puzzle.is_practice() => return Err(Error::NotFound),
                Move::Guess { typed, mode } if !stale => {
                    play.guess(self.lexicon(puzzle.game), typed, mode, self.today())?
                }
                _ if step.is_applied(&play) => return Ok(play),
                // An old form may give up, except in practice, where it may be another game's.
                Move::GiveUp if !(stale && puzzle.is_practice()) => play.give_up(self.today())?,
                Move::Again if !stale => play.again(self.answer(puzzle).await?, default_mode(visitor)),
                _ => return Err(if play.is_over() { Refusal::GameOver } else { Refusal::Stale }.into()),
            };
            // A player has only so many daily and practice games, but the archive and challenges are many.
            if play.turn == 0 && !next.daily && !puzzle.is_practice() {
                self.limit_address(limits::RECORDS, visitor)?;
            }
            let next = Arc::new(next);
            let player = match self.store.save(self.who(visitor)?, next.clone()).await {
                Err(Error::Raced) => {
                    // The browser's other tab may have made its player.
                    self.enrol(visitor).await?;
                    continue;
                }
                saved => saved?,
            };
            // The move is committed, so a failure from here on must not be reported as its failure.
            if let Err(error) = self.note_habits(player, &next).await {
                tracing::warn!(%error, "could not store a player's preference");
            }
            return Ok(next);
        }
        Err(Refusal::Stale.into())
    }

    /// Yesterday's puzzle, while it is still open and the visitor has a game or a streak that depends on it.
    pub async fn unfinished_yesterday(&self, visitor: &Visitor, game: &'static Game) -> Result<Option<Puzzle>> {
        let today = self.today();
        if today.earliest_open == today.day {
            return Ok(None);
        }
        let yesterday = Puzzle::daily(game, today.earliest_open);
        let matters = match self.begun(visitor, yesterday).await? {
            Some(play) => !play.is_over(),
            None => self.streak(visitor, game).await? > 0,
        };
        Ok(matters.then_some(yesterday))
    }

    pub async fn streak(&self, visitor: &Visitor, game: &Game) -> Result<u32> {
        let now = self.reckoning().await?;
        Ok(visitor.standing(game).map_or(0, |standing| standing.streak(now)))
    }

    pub(super) async fn daily_answer(&self, game: &'static Game, day: Day) -> Result<Word> {
        let choose = async |nearby: Vec<Pin>| {
            let kit = self.kit(game).clone();
            let seed = self.site.seed.clone();
            // A long list takes long to shuffle.
            let choosing = tokio::task::spawn_blocking(move || kit.lexicon.order(&seed).pin(day, &nearby));
            let pin = choosing.await.map_err(Error::internal)?;
            Ok(Pin { answer: self.lexicon(game).spelling(pin.answer), ..pin })
        };
        self.store.answer(game, day, Order::reach(&self.lexicon(game).answers), choose).await
    }

    /// Sets a day's answer. Returns false, changing nothing, if someone has played it.
    pub async fn schedule(&self, game: &'static Game, day: Day, answer: Word) -> Result<bool> {
        let order = self.lexicon(game).order(&self.site.seed).id();
        self.store.schedule(game, Pin { day, answer, order: Some(order) }).await
    }

    async fn answer(&self, puzzle: Puzzle) -> Result<Word> {
        match puzzle.slot {
            Slot::Day(day) => self.daily_answer(puzzle.game, day).await,
            Slot::Practice => self.lexicon(puzzle.game).practice_answer(&mut rand::rng()).ok_or(Error::NotFound),
            Slot::Challenge(_) => Ok(self.challenge(puzzle).await?.ok_or(Error::NotFound)?.answer),
        }
    }

    /// Remembers the chosen mode, and the one result that invites the player to secure their streak.
    async fn note_habits(&self, id: PlayerId, play: &Play) -> Result<()> {
        let Some(player) = self.store.player(id).await? else { return Ok(()) };
        let game = play.puzzle.game;
        if play.guesses.len() == 1 && !game.is_code() && play.mode != player.mode {
            self.store.edit_player(id, PlayerEdit::Mode(play.mode)).await?;
        }
        let worth_keeping = player.standing(game).is_some_and(|standing| standing.run.length >= STREAK_WORTH_KEEPING);
        if let Some(day) = play.points.and(play.puzzle.slot.day())
            && worth_keeping
            && !player.has_password
            && player.nudged.is_none()
        {
            self.store.edit_player(id, PlayerEdit::Nudged(game.id, day)).await?;
        }
        Ok(())
    }
}

fn default_mode(visitor: &Visitor) -> Mode {
    visitor.player.as_ref().map(|player| player.mode).unwrap_or_default()
}
