//! The schema's versions, and moving a database to the latest.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use sqlx::migrate::Migrator;
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::copies::{self, Draft};
use crate::domain::name::Name;
use crate::store::file::{self, Access};
use crate::store::rows::json;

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
    let identity = "SELECT application_id, (SELECT count(*) FROM sqlite_schema WHERE tbl_name != '_sqlx_migrations')
                    FROM pragma_application_id";
    match sqlx::query_as::<_, (i64, i64)>(identity).fetch_one(&mut *db).await? {
        (APPLICATION_ID, _) => {
            Ok(sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(db).await?)
        }
        (0, 0) => Ok(0),
        _ => bail!("it has another program's tables"),
    }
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
    let mut after = 0;
    loop {
        let next =
            sqlx::query_as("SELECT id, name FROM players WHERE id > ? AND name IS NOT NULL ORDER BY id LIMIT 5000");
        let players: Vec<(i64, String)> = next.bind(after).fetch_all(&mut *db).await?;
        let Some(&(last, _)) = players.last() else { break };
        after = last;
        let keys = players.into_iter().map(|(id, text)| {
            let name = Name::stored(text);
            (id, name.is_offensive(), name.key, name.shape)
        });
        let update = sqlx::query(
            "UPDATE players SET held = value->>1, name_key = value->>2, name_shape = value->>3
             FROM jsonb_each(?) WHERE players.id = value->>0
             AND (held, name_key, name_shape) IS NOT (value->>1, value->>2, value->>3)",
        );
        update.bind(json(&Vec::from_iter(keys))?).execute(&mut *db).await?;
    }
    sqlx::query("DELETE FROM scores WHERE player IN (SELECT id FROM players WHERE held)").execute(db).await?;
    Ok(())
}
