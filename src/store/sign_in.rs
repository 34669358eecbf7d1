//! Signing in, by password or one-time link: one transaction moves the browser and brings its guest games along.

use chrono::{DateTime, Utc};

use super::players::{self, PlayerEdit};
use super::sessions::{self, Device, Session};
use super::transaction::Tx;
use super::{Store, merge};
use crate::domain::day::Today;
use crate::domain::player::PlayerId;
use crate::domain::refusal::Refusal;
use crate::domain::token::TokenHash;
use crate::error::{Error, Result};

/// A one-time link: into an account or, with no player, onto a members-only site.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    pub player: Option<PlayerId>,
    /// From the host, for someone who is locked out.
    pub recovery: bool,
}

/// What shows that the browser may enter an account.
pub enum Proof {
    /// The hash that the password matched.
    Password(PlayerId, String),
    Link(TokenHash, DateTime<Utc>),
}

pub struct Entered {
    pub player: PlayerId,
    /// The browser's guest was not merged, so the old token is still theirs.
    pub guest_kept: bool,
}

impl Store {
    /// Stores one-time links, for the host or for the session `by`, with which they end. A player has one at a time.
    pub async fn add_passes(
        &self,
        hashes: Vec<TokenHash>,
        pass: Pass,
        by: Option<TokenHash>,
        now: DateTime<Utc>,
        expires: DateTime<Utc>,
    ) -> Result<()> {
        let player = pass.player.map(|player| player.0);
        self.writer
            .run(async move |tx| {
                if let Some(session) = by {
                    sessions::owner(tx, session).await?.ok_or(Error::Forbidden)?;
                }
                let tidy = sqlx::query(
                    "DELETE FROM passes WHERE expires BETWEEN 0 AND ?1; DELETE FROM passes WHERE player = ?2",
                );
                tidy.bind(now.timestamp()).bind(player).execute(&mut tx.db).await?;
                for hash in hashes {
                    sqlx::query("INSERT INTO passes (hash, player, recovery, expires, maker) VALUES (?, ?, ?, ?, ?)")
                        .bind(&hash.0[..])
                        .bind(player)
                        .bind(pass.recovery)
                        .bind(expires.timestamp())
                        .bind(by.map(|maker| maker.0.to_vec()))
                        .execute(&mut tx.db)
                        .await?;
                }
                Ok(())
            })
            .await
    }

    pub async fn pass(&self, hash: TokenHash, now: DateTime<Utc>) -> Result<Pass> {
        let pass = sqlx::query_as("SELECT player, recovery FROM passes WHERE hash = +? AND expires > ?");
        found(pass.bind(&hash.0[..]).bind(now.timestamp()).fetch_optional(&self.readers).await?)
    }

    /// Spends an invitation on the browser's player, making one if it has none.
    pub async fn accept_invitation(
        &self,
        hash: TokenHash,
        now: DateTime<Utc>,
        browser: Device,
        player: Option<PlayerId>,
    ) -> Result<()> {
        self.writer
            .run(async move |tx| {
                spend(tx, hash, now).await?;
                let ids = match player {
                    Some(player) => vec![player],
                    None => sessions::enrol(tx, &[&browser]).await?,
                };
                for id in ids {
                    players::edit(tx, id, PlayerEdit::Invited).await?;
                }
                Ok(())
            })
            .await
    }

    /// Moves the browser from the token `old` to `new`.
    pub async fn sign_in(
        &self,
        proof: Proof,
        old: TokenHash,
        new: Device,
        merging: bool,
        today: Today,
    ) -> Result<Entered> {
        self.writer
            .run(async move |tx| {
                let session = admit(tx, proof).await?;
                let previous = Vec::from_iter(sessions::owner(tx, old).await?);
                let mut guest_kept = false;
                match players::load(&mut tx.db, &previous).await?.pop() {
                    None => {}
                    Some(same) if same.id == session.player => sessions::replace(tx, old, new.hash).await?,
                    // A player with a password is somebody's account, never a guest to merge.
                    Some(account) if account.has_password => sessions::end(tx, old).await?,
                    Some(guest) if merging => {
                        sessions::replace(tx, old, new.hash).await?;
                        merge::merge(tx, guest, session.player, today).await?;
                    }
                    Some(_) => guest_kept = true,
                }
                sessions::make_room(tx, session.player).await?;
                sessions::begin(tx, new, session, None).await?;
                Ok(Entered { player: session.player, guest_kept })
            })
            .await
    }
}

fn found(row: Option<(Option<i64>, bool)>) -> Result<Pass> {
    let (player, recovery) = row.ok_or(Refusal::LinkSpent)?;
    Ok(Pass { player: player.map(PlayerId), recovery })
}

async fn spend(tx: &mut Tx, hash: TokenHash, now: DateTime<Utc>) -> Result<Pass> {
    let pass = sqlx::query_as("DELETE FROM passes WHERE hash = ? AND expires > ? RETURNING player, recovery");
    found(pass.bind(&hash.0[..]).bind(now.timestamp()).fetch_optional(&mut tx.db).await?)
}

async fn admit(tx: &mut Tx, proof: Proof) -> Result<Session> {
    match proof {
        Proof::Link(hash, now) => {
            let pass = spend(tx, hash, now).await?;
            Ok(Session { player: pass.player.ok_or(Refusal::LinkSpent)?, recovered: pass.recovery })
        }
        Proof::Password(player, hash) => {
            // The password may have changed while it was being checked.
            let current =
                sqlx::query("SELECT 1 FROM players WHERE id = +? AND password_hash = +?").bind(player.0).bind(hash);
            current.fetch_optional(&mut tx.db).await?.ok_or(Refusal::WrongSignIn)?;
            Ok(Session { player, recovered: false })
        }
    }
}
