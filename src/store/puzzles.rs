//! Days: their pinned answers, how everyone did, and which are excused.

use std::sync::Arc;

use sqlx::SqliteExecutor;

use super::Store;
use super::rows::{self, gather};
use crate::domain::day::{Day, Excused, Today};
use crate::domain::game::Game;
use crate::domain::history::Spread;
use crate::domain::order::Pin;
use crate::domain::play::Puzzle;
use crate::domain::word::Word;
use crate::error::Result;

/// What `day_counts` has in place of points, for the games with no result.
pub(super) const ARCHIVE: i32 = -1;
pub(super) const UNFINISHED: i32 = -2;

pub(super) async fn excused(db: impl SqliteExecutor<'_>) -> Result<Arc<Excused>> {
    let days: Vec<Day> = gather(db, sqlx::query("SELECT group_concat(day) FROM excused_days")).await?;
    Ok(Arc::new(Excused(days.into_iter().collect())))
}

impl Store {
    pub async fn excused(&self) -> Result<Arc<Excused>> {
        self.cache.excused.get_or_insert_async(&(), excused(&self.readers)).await
    }

    /// The day's answer. The first call pins what `choose` gives, knowing the pins within `reach` days.
    pub async fn answer(
        &self,
        game: &'static Game,
        day: Day,
        reach: i32,
        choose: impl AsyncFnOnce(Vec<Pin>) -> Result<Pin>,
    ) -> Result<Word> {
        let load = async {
            if let Some(pin) = self.pins(game, day, day).await?.pop() {
                return Ok(pin.answer);
            }
            let _alone = self.pinning.lock().await;
            let Pin { answer, order, .. } = choose(self.pins(game, day - reach, day + reach).await?).await?;
            let pin = sqlx::query_scalar::<_, String>(
                "INSERT INTO puzzles (game, day, answer, source) VALUES (?, ?, ?, ?)
                 ON CONFLICT DO UPDATE SET answer = answer RETURNING answer",
            );
            let pin = pin.bind(game.id).bind(day.0).bind(answer.to_string()).bind(order);
            self.writer.run(async move |tx| rows::word(&pin.fetch_one(&mut tx.db).await?)).await
        };
        self.cache.answers.get_or_insert_async(&Puzzle::daily(game, day), load).await
    }

    async fn pins(&self, game: &Game, first: Day, last: Day) -> Result<Vec<Pin>> {
        let pins = sqlx::query(
            "SELECT group_concat(json_array(day, answer, source)) FROM puzzles WHERE game = +? AND day BETWEEN +? AND +?",
        );
        let pins: Vec<(Day, String, _)> = gather(&self.readers, pins.bind(game.id).bind(first.0).bind(last.0)).await?;
        pins.into_iter().map(|(day, answer, order)| Ok(Pin { day, answer: rows::word(&answer)?, order })).collect()
    }

    /// Sets a day's answer. Returns false, changing nothing, if someone has played it.
    pub async fn schedule(&self, game: &'static Game, Pin { day, answer, order }: Pin) -> Result<bool> {
        let schedule = sqlx::query(
            "INSERT OR REPLACE INTO puzzles (game, day, answer, source) SELECT ?1, ?2, ?3, ?4
             WHERE NOT EXISTS (SELECT 1 FROM day_counts WHERE game = ?1 AND day = ?2 AND plays > 0)",
        );
        let schedule = schedule.bind(game.id).bind(day.0).bind(answer.to_string()).bind(order);
        self.writer
            .run(async move |tx| {
                tx.after_commit(move |cache| _ = cache.answers.remove(&Puzzle::daily(game, day)));
                Ok(schedule.execute(&mut tx.db).await?.rows_affected() == 1)
            })
            .await
    }

    /// Everyone's daily results on one day. Once it has closed, an unfinished game is a loss.
    pub async fn day_spread(&self, game: &Game, day: Day, today: Today) -> Result<Spread> {
        let counts = sqlx::query(
            "SELECT group_concat(json_array(max(points, 0), plays)) FROM day_counts
             WHERE game = +? AND day = +? AND (points >= 0 OR points = +?)",
        );
        let abandoned = (!today.is_open(day)).then_some(UNFINISHED);
        Ok(Spread::new(game, gather(&self.readers, counts.bind(game.id).bind(day.0).bind(abandoned)).await?))
    }
}
