//! Leagues, their members, and their members' results.

use sqlx::{FromRow, SqliteExecutor};

use super::Store;
use super::paging::{Attempts, Window};
use super::rows::{PlayerRow, gather};
use super::writer::Tx;
use crate::domain::day::Day;
use crate::domain::game::Game;
use crate::domain::player::{Player, PlayerId};
use crate::domain::ranking::Entry;
use crate::domain::refusal::Refusal;
use crate::error::{Error, Result};

pub const MAX_MEMBERS: usize = 2_000;
pub const MAX_LEAGUES: usize = 50;

#[derive(Clone, Debug, FromRow)]
pub struct League {
    pub id: i64,
    pub name: String,
    pub owner: i64,
    pub invitation: String,
    pub created: i32,
}

impl League {
    pub fn is_owner(&self, player: PlayerId) -> bool {
        self.owner == player.0
    }
}

/// What only the owner may do.
pub enum LeagueEdit {
    Rename(String),
    Renew {
        invitation: String,
    },
    /// The link is renewed too, or the member could walk back in.
    Remove {
        member: PlayerId,
        invitation: String,
    },
    HandOver(PlayerId),
    Delete,
}

impl Store {
    /// The league, if `viewer` is a member.
    pub async fn league(&self, id: i64, viewer: PlayerId) -> Result<League> {
        league(&self.readers, id, viewer).await
    }

    pub async fn league_inviting(&self, invitation: &str) -> Result<League> {
        league_inviting(&self.readers, invitation).await
    }

    /// A player's leagues, each with the day that they joined it.
    pub async fn leagues_of(&self, player: PlayerId) -> Result<Vec<(League, Day)>> {
        let rows = sqlx::query(
            "SELECT leagues.*, joined FROM members JOIN leagues ON id = league WHERE player = ? ORDER BY name",
        );
        let rows = rows.bind(player.0).fetch_all(&self.readers).await?;
        rows.iter().map(|row| Ok((League::from_row(row)?, Day(sqlx::Row::try_get(row, "joined")?)))).collect()
    }

    pub async fn create_league(&self, owner: PlayerId, name: String, invitation: String, today: Day) -> Result<i64> {
        let insert = sqlx::query("INSERT INTO leagues (name, owner, invitation, created) VALUES (?, ?, ?, ?)");
        let insert = insert.bind(name).bind(owner.0).bind(invitation).bind(today.0);
        self.writer
            .run(async move |tx| {
                let id = insert.execute(&mut tx.db).await?.last_insert_rowid();
                add_member(tx, id, owner, today).await
            })
            .await
    }

    pub async fn join_league(&self, invitation: String, player: PlayerId, today: Day) -> Result<i64> {
        self.writer
            .run(async move |tx| {
                let id = league_inviting(&mut tx.db, &invitation).await?.id;
                add_member(tx, id, player, today).await
            })
            .await
    }

    pub async fn leave_league(&self, id: i64, player: PlayerId) -> Result<()> {
        self.writer.run(async move |tx| remove_member(tx, id, player).await).await
    }

    pub async fn edit_league(&self, id: i64, actor: PlayerId, edit: LeagueEdit) -> Result<()> {
        use sqlx::query;
        let renew = |invitation| query("UPDATE leagues SET invitation = ? WHERE id = ?").bind(invitation);
        self.writer
            .run(async move |tx| {
                if !league(&mut tx.db, id, actor).await?.is_owner(actor) {
                    return Err(Error::Forbidden);
                }
                let statement = match edit {
                    LeagueEdit::Rename(name) => query("UPDATE leagues SET name = ? WHERE id = ?").bind(name),
                    LeagueEdit::Renew { invitation } => renew(invitation),
                    LeagueEdit::Remove { member, invitation } => {
                        remove_member(tx, id, member).await?;
                        renew(invitation)
                    }
                    LeagueEdit::HandOver(heir) => {
                        league(&mut tx.db, id, heir).await?;
                        query("UPDATE leagues SET owner = ? WHERE id = ?").bind(heir.0)
                    }
                    LeagueEdit::Delete => query("DELETE FROM leagues WHERE id = ?"),
                };
                statement.bind(id).execute(&mut tx.db).await?;
                Ok(())
            })
            .await
    }

    pub async fn members(&self, league: i64) -> Result<Vec<Player>> {
        let members = "SELECT group_concat(json) FROM members CROSS JOIN player_rows ON id = player WHERE league = ?";
        let members: Vec<PlayerRow> = gather(&self.readers, sqlx::query(members).bind(league)).await?;
        Ok(members.into_iter().map(Player::from).collect())
    }

    /// The points from `first` to `last` of each member who had joined by `last`.
    pub async fn member_points(&self, league: i64, game: &Game, first: Day, last: Day) -> Result<Vec<Entry>> {
        let points = sqlx::query(
            "SELECT group_concat(json_array(id, name, (
                 SELECT coalesce(sum(points), 0) FROM plays
                 WHERE plays.player = id AND game = ?2 AND kind = 0 AND number BETWEEN ?3 AND ?4)))
             FROM members CROSS JOIN players ON id = player WHERE league = ?1 AND members.joined <= ?4",
        );
        let rows = gather(&self.readers, points.bind(league).bind(game.id).bind(first.0).bind(last.0)).await?;
        Ok(rows.into_iter().map(|(player, name, score)| Entry { player, name, score }).collect())
    }

    /// Members' games of one day, best first.
    pub async fn member_attempts(
        &self,
        league: i64,
        game: &Game,
        day: Day,
        Window { skip, most }: Window,
    ) -> Result<Attempts> {
        let attempts = sqlx::query(
            "WITH played AS MATERIALIZED (
                 SELECT player, points FROM members CROSS JOIN plays USING (player)
                 WHERE league = ?1 AND game = ?2 AND kind = 0 AND number = ?3)
             SELECT group_concat(json_array((SELECT count(*) FROM played), name, json(json)) ORDER BY page.points DESC, id)
             FROM (SELECT * FROM played ORDER BY points DESC, player LIMIT ?5 OFFSET ?4) AS page
             CROSS JOIN play_rows ON play_rows.player = page.player AND game = ?2 AND kind = 0 AND number = ?3
             CROSS JOIN players ON id = page.player",
        );
        let attempts = attempts.bind(league).bind(game.id).bind(day.0).bind(skip).bind(most);
        Attempts::from_rows(gather(&self.readers, attempts).await?)
    }
}

async fn league(db: impl SqliteExecutor<'_>, id: i64, member: PlayerId) -> Result<League> {
    let league =
        sqlx::query_as("SELECT leagues.* FROM members JOIN leagues ON id = league WHERE league = ? AND player = ?");
    league.bind(id).bind(member.0).fetch_optional(db).await?.ok_or(Error::NotFound)
}

async fn league_inviting(db: impl SqliteExecutor<'_>, invitation: &str) -> Result<League> {
    let league = sqlx::query_as("SELECT * FROM leagues WHERE invitation = ?").bind(invitation);
    league.fetch_optional(db).await?.ok_or(Error::NotFound)
}

async fn add_member(tx: &mut Tx, league: i64, player: PlayerId, today: Day) -> Result<i64> {
    let insert = sqlx::query("INSERT INTO members VALUES (?, ?, ?) ON CONFLICT DO NOTHING");
    if insert.bind(league).bind(player.0).bind(today.0).execute(&mut tx.db).await?.rows_affected() == 0 {
        return Ok(league);
    }
    let counts =
        "SELECT (SELECT count(*) FROM members WHERE league = ?), (SELECT count(*) FROM members WHERE player = ?)";
    let (members, leagues): (u32, u32) =
        sqlx::query_as(counts).bind(league).bind(player.0).fetch_one(&mut tx.db).await?;
    if members as usize > MAX_MEMBERS {
        Err(Refusal::LeagueFull { most: MAX_MEMBERS }.into())
    } else if leagues as usize > MAX_LEAGUES {
        Err(Refusal::TooManyLeagues { most: MAX_LEAGUES }.into())
    } else {
        Ok(league)
    }
}

async fn remove_member(tx: &mut Tx, id: i64, player: PlayerId) -> Result<()> {
    if league(&mut tx.db, id, player).await?.is_owner(player) {
        return Err(Refusal::OwnerCannotLeave.into());
    }
    sqlx::query("DELETE FROM members WHERE league = ? AND player = ?")
        .bind(id)
        .bind(player.0)
        .execute(&mut tx.db)
        .await?;
    Ok(())
}

/// Before `owner` is deleted: each of their leagues goes to its longest-standing member, or is deleted if it has none.
pub(super) async fn pass_on(tx: &mut Tx, owner: PlayerId) -> Result<()> {
    let pass_on = sqlx::query(
        "UPDATE leagues SET owner = coalesce(
             (SELECT player FROM members WHERE league = id AND player != ?1 ORDER BY joined, player LIMIT 1), owner)
         WHERE owner = ?1;
         DELETE FROM leagues WHERE owner = ?1",
    );
    pass_on.bind(owner.0).execute(&mut tx.db).await?;
    Ok(())
}

/// Gives `account` the leagues of a guest who is about to be deleted.
pub(super) async fn take_over(tx: &mut Tx, guest: PlayerId, account: PlayerId) -> Result<()> {
    let take_over = sqlx::query(
        "UPDATE OR IGNORE members SET player = ?2 WHERE player = ?1;
         UPDATE leagues SET owner = ?2 WHERE owner = ?1",
    );
    take_over.bind(guest.0).bind(account.0).execute(&mut tx.db).await?;
    Ok(())
}
