//! What it saves to send a turn's rows through sqlx as one JSON text. `docs/performance.md` has the figures.

use std::time::{Duration, Instant};

use anyhow::Result;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, SqliteConnection};

/// Half of the load benchmark's connections wait for each commit.
const ROWS: u32 = 32;
const ROUNDS: u32 = 2_000;

async fn write_singly(db: &mut SqliteConnection) -> Result<()> {
    for player in 0..ROWS {
        sqlx::query("REPLACE INTO plays VALUES (?, ?)").bind(player).bind("crane slate").execute(&mut *db).await?;
    }
    Ok(())
}

async fn write_as_json(db: &mut SqliteConnection) -> Result<()> {
    let rows = serde_json::to_string(&Vec::from_iter((0..ROWS).map(|player| (player, "crane slate"))))?;
    sqlx::query("REPLACE INTO plays SELECT value->>0, value->>1 FROM jsonb_each(?)").bind(rows).execute(db).await?;
    Ok(())
}

/// The mean time of one batch. The sync is left out, since both ways pay for it alike.
async fn time(db: &mut SqliteConnection, batch: impl AsyncFn(&mut SqliteConnection) -> Result<()>) -> Result<Duration> {
    sqlx::query("BEGIN").execute(&mut *db).await?;
    let started = Instant::now();
    for _ in 0..ROUNDS {
        batch(db).await?;
    }
    let took = started.elapsed();
    sqlx::query("COMMIT").execute(db).await?;
    Ok(took / ROUNDS)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let options = SqliteConnectOptions::new().filename(folder.path().join("batching.db")).create_if_missing(true);
    let mut db = options.connect().await?;
    sqlx::query("CREATE TABLE plays (player INTEGER PRIMARY KEY, guesses TEXT)").execute(&mut db).await?;

    let singly = time(&mut db, write_singly).await?;
    let as_json = time(&mut db, write_as_json).await?;
    let ratio = singly.as_secs_f64() / as_json.as_secs_f64();
    println!("{ROWS} rows: {singly:.1?} with a statement each, {as_json:.1?} as JSON, {ratio:.1} times as fast");
    Ok(())
}
