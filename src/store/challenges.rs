//! Puzzles that players make for each other.

use std::sync::Arc;

use super::Store;
use super::paging::{Attempts, Window};
use super::rows::{self, PlayRow, gather};
use crate::domain::day::Day;
use crate::domain::play::{Puzzle, Slot};
use crate::domain::player::PlayerId;
use crate::domain::word::Word;
use crate::error::Result;

#[derive(Clone, Debug)]
pub struct Challenge {
    pub puzzle: Puzzle,
    pub maker: Option<PlayerId>,
    pub answer: Word,
    pub hint: Option<String>,
    pub created: Day,
}

type ChallengeRow = (i64, Option<i64>, u8, String, Option<String>, i32);

fn challenge((number, maker, game, answer, hint, created): ChallengeRow) -> Result<Challenge> {
    let puzzle = Puzzle { game: rows::game(game)?, slot: Slot::Challenge(number) };
    Ok(Challenge { puzzle, maker: maker.map(PlayerId), answer: rows::word(&answer)?, hint, created: Day(created) })
}

impl Store {
    pub async fn add_challenge(&self, challenge: Challenge) -> Result<()> {
        let Challenge { puzzle, maker, answer, hint, created } = challenge;
        let (_, number) = rows::slot_key(puzzle.slot);
        let insert =
            sqlx::query("INSERT INTO challenges VALUES (?, ?, ?, ?, ?, ?)").bind(number).bind(maker.map(|id| id.0));
        let insert = insert.bind(puzzle.game.id).bind(answer.to_string()).bind(hint).bind(created.0);
        self.writer
            .run(async move |tx| {
                insert.execute(&mut tx.db).await?;
                tx.after_commit(move |cache| _ = cache.challenges.remove(&number));
                Ok(())
            })
            .await
    }

    pub async fn challenge(&self, number: i64) -> Result<Option<Arc<Challenge>>> {
        let fill = async {
            let row = sqlx::query_as("SELECT * FROM challenges WHERE number = +?").bind(number);
            Ok(row.fetch_optional(&self.readers).await?.map(challenge).transpose()?.map(Arc::new))
        };
        self.cache.challenges.get_or_insert_async(&number, fill).await
    }

    /// Newest first.
    pub async fn challenges_by(&self, maker: PlayerId, most: u32) -> Result<Vec<Challenge>> {
        let rows = sqlx::query_as("SELECT * FROM challenges WHERE maker = +? ORDER BY created DESC LIMIT +?");
        rows.bind(maker.0).bind(most).fetch_all(&self.readers).await?.into_iter().map(challenge).collect()
    }

    pub async fn challenge_attempts(&self, number: i64, Window { skip, most }: Window) -> Result<Attempts> {
        let attempts = sqlx::query(
            "SELECT group_concat(json_array(total, name, json(json))) FROM (
                 SELECT (SELECT count(*) FROM plays WHERE kind = 2 AND number = +?1) AS total, name, json
                 FROM play_rows CROSS JOIN players ON id = player
                 WHERE kind = 2 AND number = +?1 ORDER BY player LIMIT +?3 OFFSET +?2)",
        );
        let rows: Vec<(u64, Option<String>, PlayRow)> =
            gather(&self.readers, attempts.bind(number).bind(skip).bind(most)).await?;
        let total = rows.first().map_or(0, |row| row.0);
        let plays = rows.into_iter().map(|(_, name, row)| Ok((name, Arc::new(row.play()?))));
        Ok(Attempts { total, plays: plays.collect::<Result<_>>()? })
    }
}
