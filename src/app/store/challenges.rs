//! Puzzles that players make for each other.

use std::sync::Arc;

use sqlx::FromRow;

use super::failure::During;
use super::row::Row;
use super::tables::{ChallengeRow, PlayRow};
use super::{Store, Tx};
use crate::domain::challenge::Challenge;
use crate::domain::paging::{Attempt, Paged, Window};
use crate::domain::player::PlayerId;
use crate::domain::puzzle::ChallengeId;
use crate::error::Result;

impl Store {
    pub async fn challenge(&self, id: ChallengeId) -> Result<Option<Arc<Challenge>>> {
        let fill = async {
            let row = sqlx::query_as("SELECT * FROM challenges WHERE number = +?").bind(id);
            let row: Option<ChallengeRow> = row.fetch_optional(&self.readers).await.during("read a challenge")?;
            row.map(|row| row.challenge(&self.catalog()).map(Arc::new)).transpose()
        };
        self.cache.challenges.get_or_insert_async(&id, fill).await
    }

    /// Newest first.
    pub async fn challenges_by(&self, maker: PlayerId, most: u32) -> Result<Vec<Challenge>> {
        let rows = sqlx::query_as("SELECT * FROM challenges WHERE maker = +? ORDER BY created DESC LIMIT +?");
        let rows: Vec<ChallengeRow> =
            rows.bind(maker).bind(most).fetch_all(&self.readers).await.during("list challenges")?;
        let catalog = self.catalog();
        rows.into_iter().map(|row| row.challenge(&catalog)).collect()
    }

    pub async fn challenge_attempts(&self, id: ChallengeId, window: Window) -> Result<Paged<Attempt>> {
        #[derive(FromRow)]
        struct Named {
            total: u64,
            name: Option<String>,
            #[sqlx(flatten)]
            play: PlayRow,
        }
        let rows = sqlx::query_as(
            "SELECT (SELECT count(*) FROM plays WHERE kind = 2 AND number = +?1) AS total, name, plays.*
             FROM plays CROSS JOIN players ON id = player
             WHERE kind = 2 AND number = +?1 ORDER BY player LIMIT +?2 OFFSET +?3",
        );
        let rows = rows.bind(id).bind(window.most).bind(window.skip);
        let rows: Vec<Named> = rows.fetch_all(&self.readers).await.during("read a challenge's attempts")?;
        let total = rows.first().map_or(0, |row| row.total);
        let catalog = self.catalog();
        let attempt = |row: Named| Ok(Attempt { name: row.name, play: Arc::new(row.play.play(&catalog)?) });
        Ok(Paged { items: rows.into_iter().map(attempt).collect::<Result<_>>()?, total })
    }
}

impl Tx {
    pub async fn add_challenge(&mut self, challenge: Challenge) -> Result<()> {
        let id = challenge.id;
        ChallengeRow::new(challenge).insert(&mut self.db, "add a challenge").await?;
        self.after_commit(move |cache| _ = cache.challenges.remove(&id));
        Ok(())
    }

    pub async fn move_challenges(&mut self, from: PlayerId, to: PlayerId) -> Result<()> {
        let update = sqlx::query("UPDATE challenges SET maker = ? WHERE maker = ?").bind(to).bind(from);
        update.execute(&mut self.db).await.during("move challenges")?;
        self.after_commit(|cache| cache.challenges.clear());
        Ok(())
    }
}
