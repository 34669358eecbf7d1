//! Sessions: which browsers and API tokens belong to which player.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::Store;
use super::rows::{self, PlayRow, PlayerRow, gather, json};
use super::transaction::Tx;
use crate::domain::day::Day;
use crate::domain::play::Slot;
use crate::domain::player::{Player, PlayerId};
use crate::domain::refusal::{Holding, Refusal};
use crate::domain::token::{Purpose, TokenHash};
use crate::error::{Error, Result};

pub const MAX_BROWSERS: usize = 100;
pub const MAX_API_TOKENS: usize = 10;

#[derive(Clone, Copy, Debug)]
pub struct Session {
    pub player: PlayerId,
    /// Signed in by the host's link, so it may set a password without the old one.
    pub recovered: bool,
}

/// A browser or an API token, as its owner sees it listed.
#[derive(Clone, Debug)]
pub struct Device {
    pub hash: TokenHash,
    pub purpose: Purpose,
    pub label: String,
    pub created: Day,
}

impl Device {
    /// Names the device in a form. A hash is no use as a token.
    pub fn id(&self) -> String {
        URL_SAFE_NO_PAD.encode(self.hash.0)
    }
}

impl Store {
    /// A returning player's first request needs them and their games of `today` next, so one query brings all three.
    pub async fn session(&self, hash: TokenHash, today: Day) -> Result<Option<Session>> {
        let fill = async {
            let session = sqlx::query(
                "SELECT json_array(recovered, json(player_rows.json), json((
                     SELECT json_group_array(json(play_rows.json)) FROM jsonb_each(?2) AS games CROSS JOIN play_rows
                     ON play_rows.player = player_rows.id AND game = games.value AND kind = 0 AND number = +?3)))
                 FROM sessions CROSS JOIN player_rows ON player_rows.id = sessions.player WHERE hash = +?1",
            );
            let (session, stamp) =
                (session.bind(&hash.0[..]).bind(rows::game_ids()?).bind(today.0), self.cache.stamp());
            let found = gather::<(u8, PlayerRow, Vec<PlayRow>)>(&self.readers, session).await?.pop();
            let Some((recovered, player, plays)) = found else { return Ok(None) };
            let (player, plays) = (Player::from(player), plays.into_iter().map(|row| row.play().map(Arc::new)));
            let session = Session { player: player.id, recovered: recovered != 0 };
            self.cache.offer(stamp, player, Slot::Day(today), plays.collect::<Result<_>>()?);
            Ok(Some(session))
        };
        self.cache.sessions.get_or_insert_async(&hash, fill).await
    }

    /// Saves the first request with a token that was only just made from looking for it.
    pub fn note_unused_token(&self, hash: TokenHash) {
        self.cache.sessions.insert(hash, None);
    }

    /// The browser's player, made now unless a request from the same browser came first.
    pub async fn enrol(&self, browser: Device) -> Result<PlayerId> {
        let (hash, today) = (browser.hash, browser.created);
        match self.writer.run(async move |tx| enrol(tx, &[&browser]).await?.pop().ok_or(Error::Raced)).await {
            Err(Error::Raced) => Ok(self.session(hash, today).await?.ok_or(Error::Raced)?.player),
            enrolled => enrolled,
        }
    }

    pub async fn devices(&self, player: PlayerId) -> Result<Vec<Device>> {
        let rows =
            sqlx::query_as("SELECT hash, purpose, label, created FROM sessions WHERE player = +? ORDER BY created");
        let rows: Vec<(Vec<u8>, u8, String, i32)> = rows.bind(player.0).fetch_all(&self.readers).await?;
        let devices = rows.into_iter().filter_map(|(hash, purpose, label, created)| {
            let purpose = if purpose == Purpose::Api as u8 { Purpose::Api } else { Purpose::Browser };
            Some(Device { hash: TokenHash(hash.try_into().ok()?), purpose, label, created: Day(created) })
        });
        Ok(devices.collect())
    }

    /// Adds an API token to the player of the session `by`.
    pub async fn add_token(&self, by: TokenHash, token: Device, ends_with_maker: bool) -> Result<()> {
        self.writer
            .run(async move |tx| {
                let player = owner(tx, by).await?.ok_or(Error::Forbidden)?;
                if count(tx, player, Purpose::Api).await? >= MAX_API_TOKENS {
                    return Err(Refusal::TooManyTokens { most: MAX_API_TOKENS }.into());
                }
                begin(tx, token, Session { player, recovered: false }, ends_with_maker.then_some(by)).await
            })
            .await
    }

    pub async fn end_session(&self, hash: TokenHash) -> Result<()> {
        self.writer.run(async move |tx| end(tx, hash).await).await
    }
}

pub(super) async fn enrol(tx: &mut Tx, browsers: &[&Device]) -> Result<Vec<PlayerId>> {
    if browsers.is_empty() {
        return Ok(Vec::new());
    }
    // One statement gives its rows consecutive ids, and `sessions` has no row id to disturb the last of them.
    let enrol = sqlx::query(
        "INSERT INTO players (joined) SELECT value->>2 FROM jsonb_each(?1);
         INSERT INTO sessions (hash, player, purpose, label, created)
         SELECT unhex(value->>0), last_insert_rowid() - ?2 + 1 + key, 1, value->>1, value->>2 FROM jsonb_each(?1)",
    );
    let hex = |hash: TokenHash| format!("{:032x}", u128::from_be_bytes(hash.0));
    let rows: Vec<_> = browsers.iter().map(|browser| (hex(browser.hash), &browser.label, browser.created)).collect();
    let count = rows.len() as i64;
    let last = enrol.bind(json(&rows)?).bind(count).execute(&mut tx.db).await?.last_insert_rowid();
    let ids: Vec<PlayerId> = (last - count + 1..=last).map(PlayerId).collect();
    for (&id, &&Device { hash, created, .. }) in ids.iter().zip(browsers) {
        tx.after_commit(move |cache| {
            cache.put_player(id, Some(Player { id, ..Player::default() }));
            cache.plays.insert((id, Slot::Day(created)), Arc::default());
            cache.sessions.insert(hash, Some(Session { player: id, recovered: false }));
        });
    }
    Ok(ids)
}

/// Whose session this is now. It may have begun or ended since its request was let in.
pub(super) async fn owner(tx: &mut Tx, hash: TokenHash) -> Result<Option<PlayerId>> {
    let owner = sqlx::query_scalar("SELECT player FROM sessions WHERE hash = +?").bind(&hash.0[..]);
    Ok(owner.fetch_optional(&mut tx.db).await?.map(PlayerId))
}

async fn count(tx: &mut Tx, player: PlayerId, purpose: Purpose) -> Result<usize> {
    let count = sqlx::query_scalar::<_, u32>("SELECT count(*) FROM sessions WHERE player = +? AND purpose = +?");
    Ok(count.bind(player.0).bind(purpose as u8).fetch_one(&mut tx.db).await? as usize)
}

pub(super) async fn begin(tx: &mut Tx, device: Device, session: Session, maker: Option<TokenHash>) -> Result<()> {
    let Device { hash, purpose, label, created } = device;
    sqlx::query(
        "INSERT INTO sessions (hash, player, purpose, label, created, recovered, maker) VALUES (?, ?, ?, ?, ?, ?, ?)",
    )
    .bind(&hash.0[..])
    .bind(session.player.0)
    .bind(purpose as u8)
    .bind(label)
    .bind(created.0)
    .bind(session.recovered)
    .bind(maker.map(|maker| maker.0.to_vec()))
    .execute(&mut tx.db)
    .await?;
    tx.after_commit(move |cache| cache.sessions.insert(hash, Some(session)));
    Ok(())
}

/// Ends a session, and the links and tokens that end with it.
pub(super) async fn end(tx: &mut Tx, hash: TokenHash) -> Result<()> {
    let ended = sqlx::query_scalar(
        "DELETE FROM passes WHERE maker = ?1;
         DELETE FROM sessions WHERE hash = ?1 OR maker = ?1 RETURNING hash",
    );
    let ended = ended.bind(&hash.0[..]).fetch_all(&mut tx.db).await?;
    forget(tx, ended);
    Ok(())
}

/// Ends the session `old` of a browser that stays with its player as `new`.
pub(super) async fn replace(tx: &mut Tx, old: TokenHash, new: TokenHash) -> Result<()> {
    let hand_down = sqlx::query("UPDATE sessions SET maker = ? WHERE maker = ?").bind(&new.0[..]).bind(&old.0[..]);
    hand_down.execute(&mut tx.db).await?;
    end(tx, old).await
}

/// Gives `account` the browsers and API tokens of a guest who is about to be deleted.
pub(super) async fn take_over(tx: &mut Tx, guest: PlayerId, account: PlayerId) -> Result<()> {
    let moved = sqlx::query_scalar("UPDATE sessions SET player = ?, recovered = 0 WHERE player = ? RETURNING hash");
    let moved = moved.bind(account.0).bind(guest.0).fetch_all(&mut tx.db).await?;
    forget(tx, moved);
    for (purpose, of, most) in
        [(Purpose::Api, Holding::Tokens, MAX_API_TOKENS), (Purpose::Browser, Holding::Browsers, MAX_BROWSERS)]
    {
        if count(tx, account, purpose).await? > most {
            return Err(Refusal::MergeOverLimit { of, most }.into());
        }
    }
    Ok(())
}

/// Signs out the player's oldest browsers, until there is room for one more.
pub(super) async fn make_room(tx: &mut Tx, player: PlayerId) -> Result<()> {
    let surplus = sqlx::query_scalar(
        "SELECT hash FROM sessions WHERE player = +? AND purpose = 1 ORDER BY created DESC LIMIT -1 OFFSET +?",
    );
    let surplus = surplus.bind(player.0).bind(MAX_BROWSERS as u32 - 1).fetch_all(&mut tx.db).await?;
    for hash in hashes(surplus) {
        end(tx, hash).await?;
    }
    Ok(())
}

fn hashes(blobs: Vec<Vec<u8>>) -> impl Iterator<Item = TokenHash> {
    blobs.into_iter().filter_map(|blob| blob.try_into().ok().map(TokenHash))
}

/// Drops sessions that have changed from the cache.
fn forget(tx: &mut Tx, changed: Vec<Vec<u8>>) {
    tx.after_commit(|cache| hashes(changed).for_each(|hash| _ = cache.sessions.remove(&hash)));
}

/// Ends every session of `player` but `kept`, and spends their sign-in links.
pub(super) async fn end_all(tx: &mut Tx, player: PlayerId, kept: Option<TokenHash>) -> Result<()> {
    let ended = sqlx::query_scalar(
        "DELETE FROM passes WHERE player = ?1;
         DELETE FROM sessions WHERE player = ?1 AND hash IS NOT ?2 RETURNING hash",
    );
    let ended = ended.bind(player.0).bind(kept.map(|hash| hash.0.to_vec())).fetch_all(&mut tx.db).await?;
    forget(tx, ended);
    Ok(())
}

pub(super) async fn password_was_set(
    tx: &mut Tx,
    player: PlayerId,
    by: TokenHash,
    sign_out_others: bool,
) -> Result<()> {
    let update = sqlx::query("UPDATE sessions SET recovered = 0 WHERE hash = ?").bind(&by.0[..]);
    // It may have been signed out while the password was being hashed.
    if update.execute(&mut tx.db).await?.rows_affected() == 0 {
        return Err(Error::Forbidden);
    }
    tx.after_commit(move |cache| _ = cache.sessions.remove(&by));
    if sign_out_others { end_all(tx, player, Some(by)).await } else { Ok(()) }
}
