//! SQL for the host's commands and for upkeep. Only here may a query read a whole table; no visitor can set one off.

mod check;
pub mod copies;
mod horizon;
pub mod restore;
pub mod upgrade;

use sqlx::SqliteExecutor;

pub use self::check::Report;
use super::rows::{PlayRow, PlayerRow, gather, json};
use super::{Store, plays, standings};
use crate::domain::day::Day;
use crate::domain::name::Name;
use crate::domain::play::Play;
use crate::domain::player::{Player, PlayerId};
use crate::error::Result;

/// Players handled at a time, so that memory stays small and a running server gets its turns to write.
const CHUNK: u32 = 500;

async fn players_after(db: impl SqliteExecutor<'_>, after: PlayerId) -> Result<Vec<Player>> {
    let players = "SELECT group_concat(json ORDER BY id) FROM (SELECT id, json FROM player_rows WHERE id > ? ORDER BY id LIMIT ?)";
    let players: Vec<PlayerRow> = gather(db, sqlx::query(players).bind(after.0).bind(CHUNK)).await?;
    Ok(players.into_iter().map(Player::from).collect())
}

/// A made-up player with their games, ready to store.
pub struct Simulated<'a> {
    pub player: Player,
    pub name: Name,
    pub joined: Day,
    pub plays: Vec<&'a Play>,
}

impl Store {
    pub async fn count_players(&self) -> Result<u64> {
        Ok(sqlx::query_scalar("SELECT count(*) FROM players").fetch_one(&self.readers).await?)
    }

    /// The last day with a game, up to `today`.
    pub async fn last_played(&self, today: Day) -> Result<Option<Day>> {
        let last = sqlx::query_scalar::<_, Option<i32>>("SELECT max(day) FROM day_counts WHERE plays > 0 AND day <= ?");
        Ok(last.bind(today.0).fetch_one(&self.readers).await?.map(Day))
    }

    /// The next few players by id; none at the end.
    pub async fn players_after(&self, after: PlayerId) -> Result<Vec<Player>> {
        players_after(&self.readers, after).await
    }

    /// The one player who plays in the terminal, kept off the boards.
    pub async fn terminal_player(&self, today: Day) -> Result<PlayerId> {
        let find = sqlx::query_scalar(
            "DELETE FROM site WHERE key = 'terminal_player' AND NOT EXISTS (SELECT 1 FROM players WHERE id = value);
             INSERT INTO players (joined, private) SELECT ?1, 1
             WHERE NOT EXISTS (SELECT 1 FROM site WHERE key = 'terminal_player');
             INSERT OR IGNORE INTO site VALUES ('terminal_player', last_insert_rowid());
             SELECT value FROM site WHERE key = 'terminal_player'",
        );
        self.writer.run(async move |tx| Ok(PlayerId(find.bind(today.0).fetch_one(&mut tx.db).await?))).await
    }

    /// Excuses `days`, then recounts the streaks that they may join. Safe to run again if it was cut short.
    pub async fn excuse(&self, days: Vec<Day>, progress: impl Fn(u64)) -> Result<()> {
        let first = days.iter().copied().min().unwrap_or_default();
        let excuse =
            sqlx::query("INSERT OR IGNORE INTO excused_days SELECT value FROM json_each(?)").bind(json(&days)?);
        self.writer
            .run(async move |tx| {
                tx.after_commit(|cache| cache.excused.clear());
                Ok(excuse.execute(&mut tx.db).await?)
            })
            .await?;
        let mut after = PlayerId(0);
        while let players = self.players_after(after).await?
            && let Some(last) = players.last()
        {
            after = last.id;
            let played_since = |player: &&Player| player.standings.iter().any(|(_, standing)| standing.run.day > first);
            let ids: Vec<PlayerId> = players.iter().filter(played_since).map(|player| player.id).collect();
            self.writer.run(async move |tx| standings::recount(tx, &ids).await).await?;
            progress(players.len() as u64);
        }
        Ok(())
    }

    /// Throws away every derived figure and counts it again from the games, in one transaction.
    pub async fn recount_all(&self) -> Result<()> {
        self.writer
            .run(async |tx| {
                let reset =
                    "DELETE FROM standings; DELETE FROM scores; DELETE FROM score_counts; DELETE FROM day_counts;
                             INSERT INTO day_counts SELECT game, number, coalesce(points, -1 - daily), count(*)
                             FROM plays WHERE kind = 0 GROUP BY 1, 2, 3";
                sqlx::query(reset).execute(&mut tx.db).await?;
                let mut after = PlayerId(0);
                while let players = players_after(&mut tx.db, after).await?
                    && let Some(last) = players.last()
                {
                    after = last.id;
                    standings::recount(tx, &players.iter().map(|player| player.id).collect::<Vec<_>>()).await?;
                }
                Ok(())
            })
            .await
    }

    /// Encodes the players at once; the returned future stores them, so the caller can prepare more meanwhile.
    pub fn add_simulated<'s>(
        &'s self,
        batch: Vec<Simulated<'_>>,
    ) -> Result<impl Future<Output = Result<()>> + use<'s>> {
        let players = batch.iter().map(|Simulated { player, name, joined, .. }| {
            (player.id, joined, &name.text, &name.key, &name.shape, player.nudged.unzip())
        });
        let players = json(&players.collect::<Vec<_>>())?;
        let rows = batch.iter().flat_map(|each| each.plays.iter().map(|play| PlayRow::new(each.player.id, play)));
        let rows: Vec<PlayRow> = rows.collect();
        let (rows, count) = (json(&rows)?, rows.len());
        let after: Vec<Player> = batch.into_iter().map(|each| each.player).collect();
        let insert = sqlx::query(
            "INSERT INTO players (id, joined, name, name_key, name_shape, nudged_game, nudged_day)
             SELECT value->>0, value->>1, value->>2, value->>3, value->>4, value->>'$[5][0]', value->>'$[5][1]'
             FROM jsonb_each(?)",
        );
        Ok(self.writer.run(async move |tx| {
            insert.bind(players).execute(&mut tx.db).await?;
            plays::upsert(tx, rows, count, false).await?;
            standings::refile(tx, &vec![Player::default(); after.len()], after).await
        }))
    }
}
