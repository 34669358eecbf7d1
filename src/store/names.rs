//! Players' names: finding one, and changing one.

use sqlx::SqliteExecutor;

use super::transaction::Tx;
use super::{Store, final_scores, players};
use crate::domain::day::Today;
use crate::domain::name::Name;
use crate::domain::player::PlayerId;
use crate::domain::refusal::Refusal;
use crate::error::Result;

impl Store {
    /// Two names from before a change of rules may share a key. Then the exact spelling tells them apart.
    pub async fn player_named(&self, name: &Name) -> Result<Option<PlayerId>> {
        let id = sqlx::query_scalar("SELECT id FROM players WHERE name_key = +? ORDER BY name != +?, id LIMIT 1");
        Ok(id.bind(&name.key).bind(&name.text).fetch_optional(&self.readers).await?.map(PlayerId))
    }

    /// A player's own choice.
    pub async fn choose_name(&self, id: PlayerId, name: Name, today: Today) -> Result<()> {
        self.writer
            .run(async move |tx| {
                if was_replaced(tx, id, &name).await? {
                    return Err(Refusal::NameReplaced.into());
                }
                final_scores::seal(tx, id, today).await?;
                let held = name.is_offensive();
                set(tx, id, name, held).await
            })
            .await
    }

    /// The host's choice. The old name goes from closed months too, and the player cannot take it back.
    pub async fn replace_name(&self, id: PlayerId, name: Name) -> Result<()> {
        self.writer
            .run(async move |tx| {
                let bar = sqlx::query(
                    "INSERT OR IGNORE INTO replaced_names SELECT id, name FROM players WHERE id = ?1 AND name IS NOT NULL;
                     DELETE FROM replaced_names WHERE player = ?1 AND name = ?2;
                     UPDATE final_scores SET name = ?2 WHERE player = ?1",
                );
                bar.bind(id.0).bind(&name.text).execute(&mut tx.db).await?;
                set(tx, id, name, false).await
            })
            .await
    }

    /// Those that the host replaced, and those that closed months show.
    pub async fn earlier_names(&self, id: PlayerId) -> Result<Vec<String>> {
        let names = sqlx::query_scalar(
            "SELECT name FROM replaced_names WHERE player = +?1 UNION SELECT name FROM final_scores WHERE player = +?1
             EXCEPT SELECT name FROM players WHERE id = +?1",
        );
        Ok(names.bind(id.0).fetch_all(&self.readers).await?)
    }
}

pub(super) async fn was_replaced(tx: &mut Tx, id: PlayerId, name: &Name) -> Result<bool> {
    let replaced = sqlx::query_scalar("SELECT name FROM replaced_names WHERE player = +?").bind(id.0);
    let replaced: Vec<String> = replaced.fetch_all(&mut tx.db).await?;
    Ok(replaced.into_iter().any(|text| Name::stored(text).clashes_with(name)))
}

async fn is_taken(db: impl SqliteExecutor<'_>, by_other_than: PlayerId, name: &Name) -> Result<bool> {
    let taken = sqlx::query("SELECT 1 FROM players WHERE (name_key = +? OR name_shape = +?) AND id != +? LIMIT 1");
    Ok(taken.bind(&name.key).bind(&name.shape).bind(by_other_than.0).fetch_optional(db).await?.is_some())
}

async fn set(tx: &mut Tx, id: PlayerId, name: Name, held: bool) -> Result<()> {
    if is_taken(&mut tx.db, id, &name).await? {
        return Err(Refusal::NameTaken.into());
    }
    if players::load_one(tx, id).await?.name.is_some() {
        tx.leave_no_trace();
    }
    write(tx, id, name, held).await
}

pub(super) async fn write(tx: &mut Tx, id: PlayerId, name: Name, held: bool) -> Result<()> {
    let update = sqlx::query("UPDATE players SET name = ?, name_key = ?, name_shape = ?, held = ? WHERE id = ?");
    players::apply(tx, id, update.bind(name.text).bind(name.key).bind(name.shape).bind(held)).await
}
