//! A league's closed months, which stay as they were.
//!
//! A month's table is counted from its members' games. A merge, a new name or a deletion would change that count, so
//! each first seals the player's lines, and from then on the sealed lines stand in for their games. If a fast clock
//! sealed a month that was still open, the games played after that are added to the line.

use foldhash::HashSet;
use serde::Deserialize;

use super::Store;
use super::rows::{self, gather, json};
use super::transaction::Tx;
use crate::domain::day::{Day, Today};
use crate::domain::game::Game;
use crate::domain::player::PlayerId;
use crate::error::Result;

/// One member's line in one month's table.
#[derive(Deserialize)]
pub struct FinalScore {
    pub month: Day,
    pub points: u32,
    /// None once the player is deleted.
    pub player: Option<PlayerId>,
    /// The name that they had, for a sealed line. Otherwise it is the one that they have.
    pub name: Option<String>,
}

/// Months as JSON pairs of their first and last days.
fn spans(months: impl Iterator<Item = Day>) -> Result<String> {
    json(&Vec::from_iter(months.map(|month| (month, month.month_end()))))
}

impl Store {
    /// The lines with points, of those who were members when each month ended.
    pub async fn final_scores(&self, league: i64, game: &Game, months: &[Day]) -> Result<Vec<FinalScore>> {
        // Member by member, so that each one's pages are read once for all the months.
        let lines = sqlx::query(
            "WITH spans AS MATERIALIZED (SELECT value->>0 AS first, value->>1 AS last FROM jsonb_each(?3)),
                  stays AS (SELECT player, joined, NULL AS departed FROM members WHERE league = +?1
                            UNION ALL SELECT player, joined, departed FROM former_members WHERE league = +?1)
             SELECT group_concat(line) FROM (
                 SELECT json_array(month, sealed.points + (
                     SELECT coalesce(sum(points), 0) FROM plays
                     WHERE plays.player = sealed.player AND game = +?2 AND kind = 0 AND number > last_day AND number <= last
                 ), player, name) AS line
                 FROM spans CROSS JOIN final_scores AS sealed ON league = +?1 AND game = +?2 AND month = first
                 UNION ALL
                 SELECT json_array(first, (
                     SELECT coalesce(sum(points), 0) FROM plays
                     WHERE plays.player = stays.player AND game = +?2 AND kind = 0 AND number BETWEEN first AND last
                 ), player, NULL)
                 FROM stays CROSS JOIN spans WHERE joined <= last AND (departed IS NULL OR departed > last))",
        );
        let lines = lines.bind(league).bind(game.id).bind(spans(months.iter().copied())?);
        let lines: Vec<FinalScore> = gather(&self.readers, lines).await?;
        let (sealed, mut counted): (Vec<_>, Vec<_>) =
            lines.into_iter().partition(|line| line.name.is_some() || line.player.is_none());
        // A merge can leave one player with two stays that overlap.
        let mut known: HashSet<_> = sealed.iter().map(|line| (line.month, line.player)).collect();
        counted.retain(|line| known.insert((line.month, line.player)));
        Ok(sealed.into_iter().chain(counted).filter(|line| line.points > 0).collect())
    }
}

/// Seals each of the player's lines that is not sealed yet.
pub(super) async fn seal(tx: &mut Tx, player: PlayerId, today: Today) -> Result<()> {
    add_lines(tx, player, today, true).await
}

/// After a merge: the games and memberships that it brought together score nothing in months that had closed.
pub(super) async fn seal_as_empty(tx: &mut Tx, player: PlayerId, today: Today) -> Result<()> {
    add_lines(tx, player, today, false).await?;
    let cover = sqlx::query(
        "UPDATE final_scores AS sealed SET last_day = coalesce((
             SELECT max(number) FROM plays
             WHERE (plays.player, plays.game, kind) = (sealed.player, sealed.game, 0)
             AND points > 0 AND number BETWEEN sealed.last_day AND month + 30), last_day)
         WHERE player = ?",
    );
    cover.bind(player.0).execute(&mut tx.db).await?;
    Ok(())
}

async fn add_lines(tx: &mut Tx, player: PlayerId, today: Today, with_points: bool) -> Result<()> {
    let insert = sqlx::query(
        "WITH spans AS MATERIALIZED (SELECT value->>0 AS first, value->>1 AS last FROM jsonb_each(?2)),
              stays AS (SELECT league, joined, NULL AS departed FROM members WHERE player = +?1
                        UNION ALL SELECT league, joined, departed FROM former_members CROSS JOIN leagues ON id = league
                        WHERE player = +?1),
              months AS MATERIALIZED (SELECT DISTINCT league, first, last FROM stays CROSS JOIN spans
                        WHERE joined <= last AND (departed IS NULL OR departed > last))
         INSERT INTO final_scores (league, game, month, points, last_day, player, name, days)
         SELECT league, game, first, iif(?4, sum(points), 0), max(number), player,
                (SELECT name FROM players WHERE id = +?1),
                iif(?4, json_group_object(CAST(number AS TEXT), points), '{}')
         FROM months CROSS JOIN jsonb_each(?3) AS games
         CROSS JOIN plays ON player = +?1 AND game = games.value AND kind = 0 AND number BETWEEN first AND last
         WHERE points > 0 AND NOT EXISTS (
             SELECT 1 FROM final_scores AS sealed
             WHERE (sealed.player, sealed.league, sealed.game, sealed.month) = (plays.player, months.league, plays.game, first))
         GROUP BY league, game, first",
    );
    let closed = spans(today.last_closed_month().months_back_to(Day::FIRST))?;
    insert.bind(player.0).bind(closed).bind(rows::game_ids()?).bind(with_points).execute(&mut tx.db).await?;
    Ok(())
}

pub(super) async fn anonymise(tx: &mut Tx, player: PlayerId) -> Result<()> {
    let forget = sqlx::query("UPDATE final_scores SET player = NULL, name = NULL, days = NULL WHERE player = ?");
    forget.bind(player.0).execute(&mut tx.db).await?;
    Ok(())
}

/// A voided game is the one thing that changes a closed month.
pub(super) async fn void(tx: &mut Tx, player: PlayerId, game: &Game, day: Day) -> Result<()> {
    let take_back = sqlx::query(
        "UPDATE final_scores SET points = points - coalesce(days->>?4, 0), days = json_remove(days, ?4)
         WHERE player = ?1 AND game = ?2 AND month = ?3",
    );
    let path = format!("$.{}", day.0);
    take_back.bind(player.0).bind(game.id).bind(day.month_start().0).bind(path).execute(&mut tx.db).await?;
    Ok(())
}
