//! Leagues, their members, and their members' results.

use std::sync::Arc;

use sqlx::{FromRow, SqliteExecutor};

use super::Store;
use super::rows::{gather, json};
use super::transaction::Tx;
use crate::domain::day::Day;
use crate::domain::game::Game;
use crate::domain::player::{Player, PlayerId};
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

    pub async fn leagues_of(&self, player: PlayerId) -> Result<Vec<League>> {
        let leagues =
            sqlx::query_as("SELECT leagues.* FROM members JOIN leagues ON id = league WHERE player = +? ORDER BY name");
        Ok(leagues.bind(player.0).fetch_all(&self.readers).await?)
    }

    /// Every league that a player is or was in: its name, their role, and the days on which they joined and left.
    pub async fn league_stays(&self, player: PlayerId) -> Result<Vec<(String, String, i32, Option<i32>)>> {
        let stays = sqlx::query_as(
            "SELECT name, iif(owner = player, 'owner', 'member'), joined, NULL FROM members JOIN leagues ON id = league WHERE player = +?1
             UNION ALL SELECT name, 'former member', joined, departed FROM former_members JOIN leagues ON id = league WHERE player = +?1",
        );
        Ok(stays.bind(player.0).fetch_all(&self.readers).await?)
    }

    pub async fn create_league(&self, owner: PlayerId, name: String, invitation: String, today: Day) -> Result<i64> {
        self.writer
            .run(async move |tx| {
                // A double click makes one league.
                let made = sqlx::query_scalar("SELECT id FROM leagues WHERE owner = +? AND name = +?")
                    .bind(owner.0)
                    .bind(&name);
                if let Some(id) = made.fetch_optional(&mut tx.db).await? {
                    return Ok(id);
                }
                let insert = sqlx::query("INSERT INTO leagues (name, owner, invitation, created) VALUES (?, ?, ?, ?)");
                let insert = insert.bind(name).bind(owner.0).bind(invitation).bind(today.0);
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

    pub async fn leave_league(&self, id: i64, player: PlayerId, today: Day) -> Result<()> {
        self.writer.run(async move |tx| remove_member(tx, id, player, today).await).await
    }

    pub async fn edit_league(&self, id: i64, actor: PlayerId, edit: LeagueEdit, today: Day) -> Result<()> {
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
                        remove_member(tx, id, member, today).await?;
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

    pub async fn members(&self, league: i64) -> Result<Vec<Arc<Player>>> {
        let members = sqlx::query("SELECT group_concat(player) FROM members WHERE league = +?").bind(league);
        self.players(&gather(&self.readers, members).await?).await
    }

    /// For each span of days, the points of those who scored in it and were members at its end.
    pub async fn member_points(
        &self,
        league: i64,
        game: &Game,
        spans: &[(Day, Day)],
    ) -> Result<Vec<(usize, PlayerId, u32)>> {
        // Member by member, so that each one's pages are read once for all the spans.
        let points = sqlx::query(
            "WITH spans AS MATERIALIZED (SELECT key, value->>0 AS first, value->>1 AS last FROM jsonb_each(?3)),
                  stays AS (SELECT player, joined, NULL AS departed FROM members WHERE league = +?1
                            UNION ALL SELECT player, joined, departed FROM former_members WHERE league = +?1)
             SELECT group_concat(json_array(spans.key, player, (
                 SELECT sum(points) FROM plays
                 WHERE plays.player = stays.player AND game = +?2 AND kind = 0 AND number BETWEEN first AND last)))
             FROM stays CROSS JOIN spans WHERE joined <= last AND (departed IS NULL OR departed > last)",
        );
        let rows: Vec<(_, _, Option<u32>)> =
            gather(&self.readers, points.bind(league).bind(game.id).bind(json(&spans)?)).await?;
        Ok(rows
            .into_iter()
            .filter_map(|(span, player, points)| Some((span, player, points.filter(|&points| points > 0)?)))
            .collect())
    }
}

async fn league(db: impl SqliteExecutor<'_>, id: i64, member: PlayerId) -> Result<League> {
    let league =
        sqlx::query_as("SELECT leagues.* FROM members JOIN leagues ON id = league WHERE league = +? AND player = +?");
    league.bind(id).bind(member.0).fetch_optional(db).await?.ok_or(Error::NotFound)
}

async fn league_inviting(db: impl SqliteExecutor<'_>, invitation: &str) -> Result<League> {
    let league = sqlx::query_as("SELECT * FROM leagues WHERE invitation = +?").bind(invitation);
    league.fetch_optional(db).await?.ok_or(Error::NotFound)
}

async fn add_member(tx: &mut Tx, league: i64, player: PlayerId, today: Day) -> Result<i64> {
    let insert = sqlx::query("INSERT INTO members VALUES (?, ?, ?) ON CONFLICT DO NOTHING");
    if insert.bind(league).bind(player.0).bind(today.0).execute(&mut tx.db).await?.rows_affected() == 0 {
        return Ok(league);
    }
    let counts =
        "SELECT (SELECT count(*) FROM members WHERE league = +?), (SELECT count(*) FROM members WHERE player = +?)";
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

async fn remove_member(tx: &mut Tx, id: i64, player: PlayerId, today: Day) -> Result<()> {
    if league(&mut tx.db, id, player).await?.is_owner(player) {
        return Err(Refusal::OwnerCannotLeave.into());
    }
    let remove = sqlx::query(
        "INSERT OR REPLACE INTO former_members SELECT *, ?3 FROM members WHERE league = ?1 AND player = ?2;
         DELETE FROM members WHERE league = ?1 AND player = ?2",
    );
    remove.bind(id).bind(player.0).bind(today.0).execute(&mut tx.db).await?;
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
