//! One-time links.

use chrono::{DateTime, Utc};

use super::failure::During;
use super::row::Row;
use super::tables::PassRow;
use super::{Store, Tx};
use crate::domain::device::Pass;
use crate::domain::player::PlayerId;
use crate::domain::token::TokenHash;
use crate::error::Result;

impl Store {
    /// None if it was spent, or has expired.
    pub async fn pass(&self, hash: TokenHash, now: DateTime<Utc>) -> Result<Option<Pass>> {
        let row =
            sqlx::query_as("SELECT * FROM passes WHERE hash = +? AND expires > ?").bind(hash).bind(now.timestamp());
        Ok(row.fetch_optional(&self.readers).await.during("read a link")?.map(PassRow::pass))
    }
}

impl Tx {
    /// With a `maker`, it ends when that session does.
    pub async fn add_pass(
        &mut self,
        hash: TokenHash,
        pass: Pass,
        expires: DateTime<Utc>,
        maker: Option<TokenHash>,
    ) -> Result<()> {
        let row = PassRow { hash, player: pass.player, recovery: pass.recovery, expires: expires.timestamp(), maker };
        row.insert(&mut self.db, "add a link").await.map(drop)
    }

    /// None if it was spent already, or has expired.
    pub async fn spend_pass(&mut self, hash: TokenHash, now: DateTime<Utc>) -> Result<Option<Pass>> {
        let row = sqlx::query_as("DELETE FROM passes WHERE hash = ? AND expires > ? RETURNING *");
        let row = row.bind(hash).bind(now.timestamp()).fetch_optional(&mut self.db).await.during("spend a link")?;
        Ok(row.map(PassRow::pass))
    }

    pub async fn drop_expired_passes(&mut self, now: DateTime<Utc>) -> Result<()> {
        let delete = sqlx::query("DELETE FROM passes WHERE expires BETWEEN 0 AND ?").bind(now.timestamp());
        delete.execute(&mut self.db).await.during("drop expired links").map(drop)
    }

    pub async fn drop_passes_of(&mut self, player: PlayerId) -> Result<()> {
        let delete = sqlx::query("DELETE FROM passes WHERE player = ?").bind(player);
        delete.execute(&mut self.db).await.during("drop a player's links").map(drop)
    }
}
