//! Players: reading, changing and deleting them.

use std::sync::Arc;

use foldhash::HashMap;
use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Sqlite, SqliteExecutor};

use super::cache::get_or_load;
use super::rows::{PlayerRow, gather, json};
use super::transaction::Tx;
use super::{Store, final_scores, leagues, sessions, standings};
use crate::domain::clue::Mode;
use crate::domain::day::{Day, Today};
use crate::domain::player::{Player, PlayerId};
use crate::domain::token::TokenHash;
use crate::error::{Error, Result};

pub enum PlayerEdit {
    Mode(Mode),
    Private(bool),
    Hidden(bool),
    AllowName,
    Invited,
    Nudged(u8, Day),
    PasswordHash(String),
}

impl Store {
    pub async fn player(&self, id: PlayerId) -> Result<Option<Arc<Player>>> {
        Ok(self.players(&[id]).await?.pop())
    }

    /// Those of `ids` that exist, in order.
    pub async fn players(&self, ids: &[PlayerId]) -> Result<Vec<Arc<Player>>> {
        let fill = async |missing: &[PlayerId]| {
            let found = load(&self.readers, missing).await?.into_iter();
            let mut found: HashMap<_, _> = found.map(|player| (player.id, Arc::new(player))).collect();
            Ok(missing.iter().map(|id| found.remove(id)).collect())
        };
        Ok(get_or_load(&self.cache.players, ids.iter().copied(), fill).await?.into_iter().flatten().collect())
    }

    pub async fn password_hash(&self, id: PlayerId) -> Result<Option<String>> {
        let hash = sqlx::query_scalar("SELECT password_hash FROM players WHERE id = +?").bind(id.0);
        Ok(hash.fetch_optional(&self.readers).await?.flatten())
    }

    pub async fn joined(&self, id: PlayerId) -> Result<Day> {
        let joined = sqlx::query_scalar("SELECT joined FROM players WHERE id = +?").bind(id.0);
        joined.fetch_optional(&self.readers).await?.map(Day).ok_or(Error::NotFound)
    }

    pub async fn edit_player(&self, id: PlayerId, change: PlayerEdit) -> Result<()> {
        self.writer.run(async move |tx| edit(tx, id, change).await).await
    }

    /// Sets the password from the session `current`. With `sign_out_others`, no other token or link survives it.
    pub async fn set_password(
        &self,
        id: PlayerId,
        hash: String,
        current: TokenHash,
        sign_out_others: bool,
    ) -> Result<()> {
        self.writer
            .run(async move |tx| {
                sessions::password_was_set(tx, id, current, sign_out_others).await?;
                edit(tx, id, PlayerEdit::PasswordHash(hash)).await
            })
            .await
    }

    pub async fn delete_player(&self, id: PlayerId, today: Today) -> Result<()> {
        self.writer
            .run(async move |tx| {
                final_scores::seal(tx, id, today).await?;
                final_scores::anonymise(tx, id).await?;
                delete(tx, id).await
            })
            .await
    }
}

/// Those of `ids` that exist, each once.
pub(super) async fn load(db: impl SqliteExecutor<'_>, ids: &[PlayerId]) -> Result<Vec<Player>> {
    let players =
        sqlx::query("SELECT group_concat(json) FROM player_rows WHERE id IN (SELECT value FROM jsonb_each(?))");
    Ok(gather::<PlayerRow>(db, players.bind(json(&ids)?)).await?.into_iter().map(Player::from).collect())
}

pub(super) async fn load_one(tx: &mut Tx, id: PlayerId) -> Result<Player> {
    load(&mut tx.db, &[id]).await?.pop().ok_or(Error::NotFound)
}

pub(super) async fn edit(tx: &mut Tx, id: PlayerId, change: PlayerEdit) -> Result<()> {
    use sqlx::query;
    let update = match change {
        PlayerEdit::Mode(mode) => query("UPDATE players SET mode = ? WHERE id = ?").bind(mode as u8),
        PlayerEdit::Private(private) => query("UPDATE players SET private = ? WHERE id = ?").bind(private),
        PlayerEdit::Hidden(hidden) => query("UPDATE players SET hidden = ? WHERE id = ?").bind(hidden),
        PlayerEdit::AllowName => query("UPDATE players SET held = 0 WHERE id = ?"),
        PlayerEdit::Invited => query("UPDATE players SET invited = 1 WHERE id = ?"),
        PlayerEdit::Nudged(game, day) => {
            query("UPDATE players SET nudged_game = ?, nudged_day = ? WHERE id = ?").bind(game).bind(day.0)
        }
        PlayerEdit::PasswordHash(hash) => query("UPDATE players SET password_hash = ? WHERE id = ?").bind(hash),
    };
    apply(tx, id, update).await
}

/// Runs `update`, whose last parameter is the player's id, and lists or unlists them as it requires.
pub(super) async fn apply(tx: &mut Tx, id: PlayerId, update: Query<'static, Sqlite, SqliteArguments>) -> Result<()> {
    let before = load_one(tx, id).await?;
    update.bind(id.0).execute(&mut tx.db).await?;
    let after = load_one(tx, id).await?;
    standings::refile(tx, &[before], vec![after]).await
}

/// Foreign keys take the rest. Cached games need no care: ids are never reused.
pub(super) async fn delete(tx: &mut Tx, id: PlayerId) -> Result<()> {
    let before = load_one(tx, id).await?;
    standings::refile(tx, &[before], vec![Player { id, ..Player::default() }]).await?;
    leagues::pass_on(tx, id).await?;
    sessions::end_all(tx, id, None).await?;
    let delete = "UPDATE challenges SET hint = NULL WHERE maker = ?1; DELETE FROM players WHERE id = ?1";
    sqlx::query(delete).bind(id.0).execute(&mut tx.db).await?;
    tx.leave_no_trace();
    tx.after_commit(move |cache| {
        cache.put_player(id, None);
        cache.challenges.clear();
    });
    Ok(())
}
