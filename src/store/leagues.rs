//! Leagues, their members, and their members' results.

use std::sync::Arc;

use sqlx::{FromRow, SqliteExecutor};

use super::Store;
use super::rows::gather;
use super::transaction::Tx;
use crate::domain::day::Day;
use crate::domain::player::{Player, PlayerId};
use crate::domain::refusal::{Holding, Refusal};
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
             UNION ALL SELECT league_name, 'former member', joined, departed FROM former_members WHERE player = +?1",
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
                let current = league(&mut tx.db, id, actor).await?;
                if matches!(edit, LeagueEdit::HandOver(heir) if current.is_owner(heir)) {
                    return Ok(());
                }
                if !current.is_owner(actor) {
                    return Err(Error::Forbidden);
                }
                if matches!(edit, LeagueEdit::Rename(_) | LeagueEdit::Delete) {
                    tx.leave_no_trace();
                }
                let statement = match edit {
                    LeagueEdit::Rename(name) => query("UPDATE leagues SET name = ? WHERE id = ?").bind(name),
                    LeagueEdit::Renew { invitation } => renew(invitation),
                    LeagueEdit::Remove { member, invitation } => match remove_member(tx, id, member, today).await {
                        // They are out already.
                        Err(Error::NotFound) => return Ok(()),
                        removed => removed.map(|()| renew(invitation))?,
                    },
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
    let insert = sqlx::query(
        "INSERT INTO members (league, player, joined, arrival)
         VALUES (?1, ?2, ?3, (SELECT coalesce(max(arrival), 0) + 1 FROM members WHERE league = ?1))
         ON CONFLICT DO NOTHING",
    );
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
        "INSERT OR REPLACE INTO former_members (league, player, joined, departed, league_name)
         SELECT league, player, joined, ?3, name FROM members JOIN leagues ON id = league WHERE league = ?1 AND player = ?2;
         DELETE FROM members WHERE league = ?1 AND player = ?2",
    );
    remove.bind(id).bind(player.0).bind(today.0).execute(&mut tx.db).await?;
    Ok(())
}

/// Before `owner` is deleted: each of their leagues goes to its longest-standing member, or is deleted if it has none.
pub(super) async fn pass_on(tx: &mut Tx, owner: PlayerId) -> Result<()> {
    let pass_on = sqlx::query(
        "UPDATE leagues SET owner = coalesce(
             (SELECT player FROM members WHERE league = id AND player != ?1 ORDER BY arrival, joined, player LIMIT 1), owner)
         WHERE owner = ?1;
         DELETE FROM leagues WHERE owner = ?1",
    );
    pass_on.bind(owner.0).execute(&mut tx.db).await?;
    Ok(())
}

/// Gives `account` the leagues of a guest who is about to be deleted. Where both are members, the earlier stay counts.
pub(super) async fn take_over(tx: &mut Tx, guest: PlayerId, account: PlayerId) -> Result<()> {
    let take_over = sqlx::query_scalar(
        "INSERT INTO members (league, player, joined, arrival)
         SELECT league, ?2, joined, arrival FROM members WHERE player = ?1
         ON CONFLICT DO UPDATE SET joined = min(joined, excluded.joined), arrival = min(arrival, excluded.arrival);
         UPDATE OR IGNORE former_members SET player = ?2 WHERE player = ?1;
         UPDATE leagues SET owner = ?2 WHERE owner = ?1;
         SELECT count(*) FROM members WHERE player = +?2",
    );
    let leagues: u32 = take_over.bind(guest.0).bind(account.0).fetch_one(&mut tx.db).await?;
    if leagues as usize > MAX_LEAGUES {
        return Err(Refusal::MergeOverLimit { of: Holding::Leagues, most: MAX_LEAGUES }.into());
    }
    Ok(())
}
