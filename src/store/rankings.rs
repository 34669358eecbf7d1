//! The public boards. Their cost depends on how many scores differ, not on how many players there are.

use serde::Deserialize;

use super::Store;
use super::rows::{gather, json};
use crate::domain::game::Game;
use crate::domain::player::PlayerId;
use crate::domain::ranking::{Entry, SHOWN, Shelf};
use crate::error::Result;

#[derive(Default)]
pub struct Leaders {
    /// Enough of each shelf's best to fill the board, in no order.
    pub entries: Vec<Entry>,
    pub players: u64,
    /// Players whose score beats the one asked about.
    pub ahead: u64,
}

#[derive(Deserialize)]
struct ShelfRow(Vec<(PlayerId, String, u32)>, u64, u64);

impl Store {
    pub async fn leaders(&self, game: &Game, shelves: &[Shelf], score: u32) -> Result<Leaders> {
        let query = sqlx::query(
            "SELECT group_concat(json_array(
                 json((SELECT json_group_array(json_array(player, name, score)) FROM (
                     SELECT player, name, score FROM scores CROSS JOIN players ON id = player
                     WHERE game = +?1 AND measure = shelf.value->>0 AND day = shelf.value->>1
                     ORDER BY score DESC, player LIMIT +?4))),
                 (SELECT coalesce(sum(players), 0) FROM score_counts
                  WHERE game = +?1 AND measure = shelf.value->>0 AND day = shelf.value->>1),
                 (SELECT coalesce(sum(players), 0) FROM score_counts
                  WHERE game = +?1 AND measure = shelf.value->>0 AND day = shelf.value->>1 AND score > ?3)))
             FROM jsonb_each(?2) AS shelf",
        );
        let query = query.bind(game.id).bind(json(&shelves)?).bind(score).bind(SHOWN as u32);
        let mut leaders = Leaders::default();
        for ShelfRow(entries, players, ahead) in gather(&self.readers, query).await? {
            leaders.entries.extend(entries.into_iter().map(|(player, name, score)| Entry { player, name, score }));
            leaders.players += players;
            leaders.ahead += ahead;
        }
        Ok(leaders)
    }
}
