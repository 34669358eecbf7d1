//! Days: their pinned answers, how everyone did, and which are excused.

use std::sync::Arc;

use sqlx::SqliteExecutor;

use super::Store;
use super::rows::{self, gather};
use crate::domain::day::{Day, Excused};
use crate::domain::game::Game;
use crate::domain::history::Spread;
use crate::domain::play::Puzzle;
use crate::domain::word::Word;
use crate::error::Result;

pub(super) async fn excused(db: impl SqliteExecutor<'_>) -> Result<Arc<Excused>> {
    let days: Vec<Day> = gather(db, sqlx::query("SELECT group_concat(day) FROM excused_days")).await?;
    Ok(Arc::new(Excused(days.into_iter().collect())))
}

impl Store {
    pub async fn excused(&self) -> Result<Arc<Excused>> {
        self.cache.excused.get_or_insert_async(&(), excused(&self.readers)).await
    }

    /// The day's answer. The first call pins what `choose` gives, and the callers that come meanwhile wait for it.
    pub async fn answer(&self, game: &'static Game, day: Day, choose: impl FnOnce() -> Word) -> Result<Word> {
        let load = async {
            let pinned = sqlx::query_scalar("SELECT answer FROM puzzles WHERE game = +? AND day = +?");
            let pinned: Option<String> = pinned.bind(game.id).bind(day.0).fetch_optional(&self.readers).await?;
            if let Some(answer) = pinned {
                return rows::word(&answer);
            }
            let pin = "INSERT INTO puzzles VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET answer = answer RETURNING answer";
            let pin = sqlx::query_scalar::<_, String>(pin).bind(game.id).bind(day.0).bind(choose().to_string());
            self.writer.run(async move |tx| rows::word(&pin.fetch_one(&mut tx.db).await?)).await
        };
        self.cache.answers.get_or_insert_async(&Puzzle::daily(game, day), load).await
    }

    /// Sets a day's answer. Returns false, changing nothing, if someone has played it.
    pub async fn schedule(&self, game: &'static Game, day: Day, answer: Word) -> Result<bool> {
        let schedule = sqlx::query(
            "INSERT OR REPLACE INTO puzzles SELECT ?1, ?2, ?3
             WHERE NOT EXISTS (SELECT 1 FROM day_counts WHERE game = ?1 AND day = ?2 AND plays > 0)",
        );
        let schedule = schedule.bind(game.id).bind(day.0).bind(answer.to_string());
        self.writer
            .run(async move |tx| {
                tx.after_commit(move |cache| _ = cache.answers.remove(&Puzzle::daily(game, day)));
                Ok(schedule.execute(&mut tx.db).await?.rows_affected() == 1)
            })
            .await
    }

    /// Everyone's daily results on one day.
    pub async fn day_spread(&self, game: &Game, day: Day) -> Result<Spread> {
        let counts = "SELECT group_concat(json_array(points, plays)) FROM day_counts WHERE game = +? AND day = +? AND points >= 0";
        Ok(Spread::new(game, gather(&self.readers, sqlx::query(counts).bind(game.id).bind(day.0)).await?))
    }
}
