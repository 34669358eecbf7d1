//! Setting a day's answer, and excusing days.

use anyhow::{Result, ensure};

use crate::app::App;
use crate::app::store::Tx;
use crate::domain::day::Day;
use crate::domain::game::Game;
use crate::domain::order::Pin;
use crate::domain::word::Word;
use crate::error::Error;

const MOST_EXCUSED: i32 = 366;

impl App {
    /// Sets the answer of a day that nobody has played, and returns it as it is spelled.
    pub async fn schedule(&self, game: &Game, day: Day, typed: &str) -> Result<Word> {
        let answer = game.dictionary.spelling(game.rules.read(typed).map_err(Error::from)?);
        let pin = Pin { day, answer, order: Some(game.order(&self.site.seed).id()) };
        let id = game.id;
        let pin_unless_played = async move |tx: &mut Tx| {
            let is_free = !tx.is_played(id, day).await?;
            if is_free {
                tx.repin(id, pin).await?;
            }
            Ok(is_free)
        };
        let is_pinned = self.store.write(pin_unless_played).await?;
        ensure!(
            is_pinned,
            "someone has already played {} on {day}, so its answer stays; choose a later day",
            game.title
        );
        Ok(answer)
    }

    /// Lets everyone miss these days. `progress` counts the players whose streaks have been looked at.
    pub async fn excuse(&self, first: Day, last: Day, progress: impl Fn(u64)) -> Result<()> {
        ensure!(
            (first..first + MOST_EXCUSED).contains(&last),
            "--through must be within the year that starts on {first}"
        );
        ensure!(last < self.today().day + MOST_EXCUSED, "{last} is over a year away; check the date");
        Ok(self.store.excuse(first, last, progress).await?)
    }

    /// The last day with a game, up to today.
    pub async fn last_played(&self) -> Result<Option<Day>> {
        Ok(self.store.last_played(self.today().day).await?)
    }
}
