//! Signing in, by password or one-time link: one transaction moves the browser and brings its guest games along.

use chrono::{DateTime, Utc};
use foldhash::HashMap;

use super::players::{self, PlayerEdit};
use super::sessions::{self, Device, Session};
use super::transaction::Tx;
use super::{Store, leagues, plays};
use crate::domain::name::Name;
use crate::domain::player::{Player, PlayerId};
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

impl Store {
    /// Stores one-time links, for the host or at the request of the session `by`. A player has one at a time.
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
                    let insert = sqlx::query("INSERT INTO passes VALUES (?, ?, ?, ?)").bind(&hash.0[..]).bind(player);
                    insert.bind(pass.recovery).bind(expires.timestamp()).execute(&mut tx.db).await?;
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

    /// Moves the browser from the token `old` to `new`. Past `most` browsers, the account's oldest is signed out.
    /// Returns whether `old` stays valid, as it does for a guest who is not merged.
    pub async fn sign_in(&self, proof: Proof, old: TokenHash, merging: bool, new: Device, most: u32) -> Result<bool> {
        self.writer
            .run(async move |tx| {
                let session = admit(tx, proof).await?;
                let previous = Vec::from_iter(sessions::owner(tx, old).await?);
                let previous = players::load(&mut tx.db, &previous).await?.pop();
                // A player with a password is somebody's account, never a guest to merge.
                let guest = previous.filter(|guest| guest.id != session.player && !guest.has_password);
                let is_kept = guest.is_some() && !merging;
                match guest {
                    Some(guest) if merging => merge(tx, guest, session.player).await?,
                    Some(_) => {}
                    None => sessions::end(tx, old).await?,
                }
                let surplus = sqlx::query_scalar(
                    "SELECT hash FROM sessions WHERE player = +? AND purpose = 1 ORDER BY created DESC LIMIT -1 OFFSET +?",
                );
                let surplus: Vec<Vec<u8>> = surplus.bind(session.player.0).bind(most - 1).fetch_all(&mut tx.db).await?;
                for hash in surplus.into_iter().filter_map(|hash| hash.try_into().ok()) {
                    sessions::end(tx, TokenHash(hash)).await?;
                }
                sessions::begin(tx, new, session).await?;
                Ok(is_kept)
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

async fn merge(tx: &mut Tx, Player { id: guest, name, hidden, .. }: Player, account: PlayerId) -> Result<()> {
    let own: HashMap<_, _> =
        plays::all_of(&mut tx.db, account).await?.into_iter().map(|play| (play.puzzle, play)).collect();
    let mut brought = plays::all_of(&mut tx.db, guest).await?;
    brought.retain(|play| own.get(&play.puzzle).is_none_or(|own| own.yields_to(play)));
    plays::overwrite(tx, account, &brought).await?;

    leagues::take_over(tx, guest, account).await?;
    let challenges = sqlx::query("UPDATE challenges SET maker = ? WHERE maker = ?").bind(account.0).bind(guest.0);
    challenges.execute(&mut tx.db).await?;
    players::delete(tx, guest).await?;

    if hidden {
        players::edit(tx, account, PlayerEdit::Hidden(true)).await?;
    }
    match (players::load_one(tx, account).await?.name, name) {
        (None, Some(name)) => players::edit(tx, account, PlayerEdit::Name(Name::parse(&name)?)).await,
        _ => Ok(()),
    }
}
