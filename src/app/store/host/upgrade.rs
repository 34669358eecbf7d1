//! The schema's versions, and moving a database to the latest.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use sqlx::migrate::Migrator;
use sqlx::{ConnectOptions, Connection, FromRow, SqliteConnection};

use super::copies::{self, Draft};
use crate::app::store::file::{self, Access};
use crate::app::store::row::json;
use crate::domain::name::Name;
use crate::domain::player::PlayerId;

pub static MIGRATIONS: Migrator = sqlx::migrate!();
const APPLICATION_ID: i64 = i32::from_be_bytes(*b"Puzl") as i64;
/// The version from which names have the keys that `Name` gives them now.
const NAME_KEYS_SINCE: i64 = 3;

pub fn latest_version() -> i64 {
    MIGRATIONS.iter().map(|migration| migration.version).max().unwrap_or(0)
}

pub fn unreadable(path: &Path) -> String {
    format!("{} is damaged, or not a Puzzled database; check the path, or restore a backup", path.display())
}

/// The last migration applied, or 0 for an empty file. A foreign or newer database is refused, and only read.
pub async fn version(path: &Path) -> Result<i64> {
    let mut db = file::read_only(path).await.with_context(|| unreadable(path))?;
    let version = read_version(&mut db).await;
    db.close().await?;
    let version = version.with_context(|| unreadable(path))?;
    ensure!(version <= latest_version(), "{} is from a newer release; upgrade Puzzled to open it", path.display());
    Ok(version)
}

async fn read_version(db: &mut SqliteConnection) -> Result<i64> {
    let application: i64 = sqlx::query_scalar("PRAGMA application_id").fetch_one(&mut *db).await?;
    if application == APPLICATION_ID {
        return Ok(sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(db).await?);
    }
    let tables = sqlx::query_scalar("SELECT count(*) FROM sqlite_schema WHERE tbl_name != '_sqlx_migrations'");
    let tables: i64 = tables.fetch_one(db).await?;
    ensure!(application == 0 && tables == 0, "it has another program's tables");
    Ok(0)
}

/// One transaction, so a kill leaves the database as it was.
pub async fn migrate(path: &Path, version: i64) -> Result<()> {
    if version > 0 {
        back_up(path, version).await.context("cannot back up the database before upgrading it")?;
    }
    let mut db = file::options(path, Access::Command).connect().await.with_context(|| file::unwritable(path))?;
    let upgrade = async {
        let mut tx = db.begin_with("BEGIN IMMEDIATE").await?;
        MIGRATIONS.run(&mut *tx).await?;
        if version < NAME_KEYS_SINCE {
            rekey_names(&mut tx).await?;
        }
        anyhow::Ok(tx.commit().await?)
    };
    upgrade.await.context("cannot upgrade the database")?;
    Ok(db.close().await?)
}

async fn back_up(path: &Path, version: i64) -> Result<()> {
    let site = copies::site_of(path).await;
    let target = copies::place(path, &format!("before-upgrade-from-v{version}"), site.as_deref()).await?;
    Draft::of(path, &target).await?.replace_target()?;
    tracing::info!(backup = %target.display(), "backed up the database before upgrading it");
    Ok(())
}

/// SQL cannot work out a name's keys, or whether it is to be held.
async fn rekey_names(db: &mut SqliteConnection) -> Result<()> {
    #[derive(FromRow)]
    struct Named {
        id: PlayerId,
        name: String,
    }
    let mut after = PlayerId(0);
    loop {
        let next =
            sqlx::query_as("SELECT id, name FROM players WHERE id > ? AND name IS NOT NULL ORDER BY id LIMIT 5000");
        let players: Vec<Named> = next.bind(after).fetch_all(&mut *db).await?;
        let Some(last) = players.last() else { break };
        after = last.id;
        let keys = players.into_iter().map(|Named { id, name }| {
            let name = Name::stored(name);
            serde_json::json!({ "id": id, "held": name.is_offensive(), "key": name.key, "shape": name.shape })
        });
        let update = sqlx::query(
            "UPDATE players SET held = value->>'held', name_key = value->>'key', name_shape = value->>'shape'
             FROM jsonb_each(?) WHERE players.id = value->>'id'
             AND (held, name_key, name_shape) IS NOT (value->>'held', value->>'key', value->>'shape')",
        );
        update.bind(json(&Vec::from_iter(keys))?).execute(&mut *db).await?;
    }
    sqlx::query("DELETE FROM scores WHERE player IN (SELECT id FROM players WHERE held)").execute(db).await?;
    Ok(())
}
