//! The public rankings. Their cost depends on how many scores differ, not on how many players there are.

use sqlx::FromRow;

use super::Store;
use super::failure::During;
use super::row::json;
use crate::domain::day::Day;
use crate::domain::game::GameId;
use crate::domain::player::PlayerId;
use crate::domain::ranking::{Entry, SHOWN, Shelf};
use crate::error::Result;

#[derive(Default)]
pub struct Leaders {
    /// Enough of each shelf's best to fill the ranking, in no order.
    pub entries: Vec<Entry>,
    pub players: u64,
    /// Players whose score beats the one asked about.
    pub ahead: u64,
}

/// A shelf with someone on it.
#[derive(FromRow)]
struct ShelfCount {
    measure: u8,
    day: Day,
    players: u64,
    ahead: u64,
}

#[derive(FromRow)]
struct Leader {
    player: PlayerId,
    name: String,
    score: u32,
}

impl Store {
    pub async fn leaders(&self, game: GameId, shelves: &[Shelf], score: u32) -> Result<Leaders> {
        let mut leaders = Leaders::default();
        for shelf in self.count_shelves(game, shelves, score).await? {
            leaders.players += shelf.players;
            leaders.ahead += shelf.ahead;
            for Leader { player, name, score } in self.top_of(game, &shelf).await? {
                // Someone who finishes a game between two reads is on both shelves.
                if leaders.entries.iter().all(|entry| entry.player != player) {
                    leaders.entries.push(Entry { player, name, score });
                }
            }
        }
        Ok(leaders)
    }

    async fn count_shelves(&self, game: GameId, shelves: &[Shelf], score: u32) -> Result<Vec<ShelfCount>> {
        let counts = sqlx::query_as(
            "SELECT measure, day, sum(players) AS players, sum(iif(score > ?3, players, 0)) AS ahead
             FROM jsonb_each(?2) AS shelf
             CROSS JOIN score_counts ON game = +?1 AND measure = shelf.value->>0 AND day = shelf.value->>1
             WHERE players > 0 GROUP BY measure, day",
        );
        let shelves = json(&Vec::from_iter(shelves.iter().map(|shelf| [shelf.measure as i32, shelf.day.0])))?;
        counts.bind(game).bind(shelves).bind(score).fetch_all(&self.readers).await.during("count a ranking")
    }

    async fn top_of(&self, game: GameId, shelf: &ShelfCount) -> Result<Vec<Leader>> {
        let top = sqlx::query_as(
            "SELECT player, name, score FROM scores CROSS JOIN players ON id = player
             WHERE game = +? AND measure = +? AND day = +? ORDER BY score DESC, player LIMIT +?",
        );
        let top = top.bind(game).bind(shelf.measure).bind(shelf.day).bind(SHOWN as u32);
        top.fetch_all(&self.readers).await.during("read a ranking's leaders")
    }
}
