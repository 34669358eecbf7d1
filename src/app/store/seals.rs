//! The lines of a league's closed months: see `domain::final_table`.

use sqlx::{FromRow, SqliteConnection};

use super::failure::{During, not_understood};
use super::row::{Row, json};
use super::tables::SealRow;
use super::{Store, Tx};
use crate::domain::day::Day;
use crate::domain::final_table::{Counted, Line, Seal, Seals, TableKey};
use crate::domain::game::GameId;
use crate::domain::league::{LeagueId, Stay};
use crate::domain::player::PlayerId;
use crate::error::{Error, Result};

/// Months as JSON pairs of their first and last days.
fn spans(months: &[Day]) -> Result<String> {
    json(&Vec::from_iter(months.iter().map(|&month| [month, month.month_end()])))
}

/// Both kinds of line, as they stood at one moment.
pub struct MonthLines {
    pub sealed: Vec<Line>,
    pub counted: Vec<Counted>,
}

impl Store {
    pub async fn month_lines(&self, league: LeagueId, game: GameId, months: &[Day]) -> Result<MonthLines> {
        let mut snapshot = self.readers.begin().await.during("begin to read a league's months")?;
        let sealed = sealed_lines(&mut snapshot, league, game, months).await?;
        let counted = counted_lines(&mut snapshot, league, game, months).await?;
        Ok(MonthLines { sealed, counted })
    }
}

impl Tx {
    pub async fn seals_of(&mut self, player: PlayerId) -> Result<Seals> {
        let rows = sqlx::query_as("SELECT * FROM final_scores WHERE player = +?").bind(player);
        let seal = |SealRow { league, game, month, last_day, name, days, .. }| {
            let (name, days) = name.zip(days).ok_or_else(|| not_understood("seal", "without a name or days"))?;
            let points = serde_json::from_str(&days).map_err(Error::internal("read a seal's days"))?;
            Ok(Seal { table: TableKey { league, game, month }, name, points, last_day })
        };
        rows.fetch_all(&mut self.db).await.during("read seals")?.into_iter().map(seal).collect::<Result<_>>().map(Seals)
    }

    /// A seal of a league that was deleted is left out.
    pub async fn change_seals(&mut self, player: PlayerId, Seals(before): &Seals, Seals(after): &Seals) -> Result<()> {
        // Most changes only add seals, or none.
        let to_insert = match after.strip_prefix(before.as_slice()) {
            Some(added) => added,
            None => {
                let delete = sqlx::query("DELETE FROM final_scores WHERE player = ?").bind(player);
                delete.execute(&mut self.db).await.during("clear seals")?;
                after
            }
        };
        for in_one_league in to_insert.chunk_by(|one, next| one.table.league == next.table.league) {
            let exists = sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM leagues WHERE id = +?)");
            let exists = exists.bind(in_one_league.first().map(|seal| seal.table.league));
            if exists.fetch_one(&mut self.db).await.during("find a seal's league")? {
                for seal in in_one_league {
                    seal_row(player, seal)?.insert(&mut self.db, "seal a line").await?;
                }
            }
        }
        Ok(())
    }

    pub async fn move_seals(&mut self, from: PlayerId, to: PlayerId) -> Result<()> {
        let update = sqlx::query("UPDATE final_scores SET player = ? WHERE player = ?").bind(to).bind(from);
        update.execute(&mut self.db).await.during("move seals").map(drop)
    }

    /// Keeps only the points.
    pub async fn anonymise_seals(&mut self, player: PlayerId) -> Result<()> {
        let forget = sqlx::query("UPDATE final_scores SET player = NULL, name = NULL, days = NULL WHERE player = ?");
        forget.bind(player).execute(&mut self.db).await.during("anonymise seals").map(drop)
    }
}

fn seal_row(player: PlayerId, seal: &Seal) -> Result<SealRow> {
    let TableKey { league, game, month } = seal.table;
    Ok(SealRow {
        league,
        game,
        month,
        points: seal.points.values().sum(),
        last_day: seal.last_day,
        player: Some(player),
        name: Some(seal.name.clone()),
        days: Some(json(&seal.points)?),
    })
}

/// Each with any points that were scored after its `last_day`.
async fn sealed_lines(db: &mut SqliteConnection, league: LeagueId, game: GameId, months: &[Day]) -> Result<Vec<Line>> {
    #[derive(FromRow)]
    struct Sealed {
        #[sqlx(flatten)]
        seal: SealRow,
        later_points: u32,
    }
    let rows = sqlx::query_as(
        "SELECT sealed.*, (
             SELECT coalesce(sum(points), 0) FROM plays
             WHERE plays.player = sealed.player AND game = +?2 AND kind = 0
             AND number > last_day AND number <= span.value->>1
         ) AS later_points
         FROM jsonb_each(?3) AS span
         CROSS JOIN final_scores AS sealed ON league = +?1 AND game = +?2 AND month = span.value->>0",
    );
    let rows = rows.bind(league).bind(game).bind(spans(months)?);
    let line = |Sealed { seal, later_points }| Line {
        month: seal.month,
        points: seal.points + later_points,
        player: seal.player,
        name: seal.name,
    };
    Ok(rows.fetch_all(db).await.during("read sealed lines")?.into_iter().map(line).collect())
}

/// The months' points of everyone who is or was in the league, where they have any.
async fn counted_lines(
    db: &mut SqliteConnection,
    league: LeagueId,
    game: GameId,
    months: &[Day],
) -> Result<Vec<Counted>> {
    #[derive(FromRow)]
    struct Total {
        player: PlayerId,
        joined: Day,
        departed: Option<Day>,
        month: Day,
        points: u32,
    }
    // Member by member, so that each one's pages are read once for all the months.
    let rows = sqlx::query_as(
        "WITH spans AS MATERIALIZED (SELECT value->>0 AS month, value->>1 AS last FROM jsonb_each(?3)),
              stays AS (SELECT player, joined, NULL AS departed FROM members WHERE league = +?1
                        UNION ALL SELECT player, joined, departed FROM former_members WHERE league = +?1),
              totals AS MATERIALIZED (
                  SELECT stays.*, month, (
                      SELECT sum(points) FROM plays
                      WHERE plays.player = stays.player AND game = +?2 AND kind = 0 AND number BETWEEN month AND last
                  ) AS points
                  FROM stays CROSS JOIN spans)
         SELECT * FROM totals WHERE points > 0",
    );
    let rows = rows.bind(league).bind(game).bind(spans(months)?);
    let counted = |Total { player, joined, departed, month, points }| Counted {
        line: Line { month, points, player: Some(player), name: None },
        stay: Stay { joined, left: departed },
    };
    Ok(rows.fetch_all(db).await.during("count a league's months")?.into_iter().map(counted).collect())
}
