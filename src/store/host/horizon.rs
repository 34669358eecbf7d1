//! Keeps results that are dated after today out of streaks and rankings, until their day.
//!
//! There are such results only once a fast clock was corrected. While there are, `site` holds the horizon: the last day
//! that standings count. It follows today, and the players whose results it passes are recounted.

use super::CHUNK;
use crate::domain::day::Day;
use crate::domain::player::PlayerId;
use crate::error::Result;
use crate::store::transaction::Tx;
use crate::store::{Store, standings};

const LATEST_RESULT: &str = "SELECT max(day) FROM day_counts WHERE points >= 0 AND plays > 0 AND day > ?";
const HORIZON: &str = "SELECT value FROM site WHERE key = 'horizon'";

impl Store {
    /// Makes standings count up to `today` and no further. When it has to look, it returns the date of the latest
    /// result, if that is still to come.
    pub async fn count_through(&self, today: impl Fn() -> Day) -> Result<Option<Day>> {
        let is_counted = || self.cache.counted_through.peek(&()) == Some(today());
        if is_counted() {
            return Ok(None);
        }
        let _alone = self.moving_horizon.lock().await;
        if is_counted() {
            return Ok(None);
        }
        // Asked again, since midnight may have passed during the wait.
        let today = today();
        let horizon: Option<i32> = sqlx::query_scalar(HORIZON).fetch_optional(&self.readers).await?;
        let to_come: Option<i32> = sqlx::query_scalar(LATEST_RESULT).bind(today.0).fetch_one(&self.readers).await?;
        if horizon != to_come.and(Some(today.0)) {
            self.writer.run(async move |tx| move_horizon(tx, today).await).await?;
        }
        self.cache.counted_through.insert((), today);
        Ok(to_come.map(Day))
    }
}

async fn move_horizon(tx: &mut Tx, today: Day) -> Result<()> {
    let old: i32 = sqlx::query_scalar(HORIZON).fetch_optional(&mut tx.db).await?.unwrap_or(i32::MAX);
    let to_come: Option<i32> = sqlx::query_scalar(LATEST_RESULT).bind(today.0).fetch_one(&mut tx.db).await?;
    let update = sqlx::query(
        "DELETE FROM site WHERE key = 'horizon';
         INSERT INTO site SELECT 'horizon', ?1 WHERE ?2",
    );
    update.bind(today.0).bind(to_come.is_some()).execute(&mut tx.db).await?;

    // Starting from the few counts, so that a day with no result costs no pass over the games.
    let passed = sqlx::query_scalar(
        "SELECT DISTINCT player
         FROM (SELECT 1 FROM day_counts WHERE points >= 0 AND plays > 0 AND day > ?1 AND day <= ?2 LIMIT 1)
         CROSS JOIN plays WHERE points IS NOT NULL AND number > ?1 AND number <= ?2",
    );
    let passed: Vec<i64> = passed.bind(old.min(today.0)).bind(old.max(today.0)).fetch_all(&mut tx.db).await?;
    for players in passed.chunks(CHUNK as usize) {
        standings::recount(tx, &Vec::from_iter(players.iter().copied().map(PlayerId))).await?;
    }
    Ok(())
}
