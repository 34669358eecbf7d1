//! Values kept once for the whole site, and the health check.

use super::Store;
use crate::error::Result;

impl Store {
    pub async fn setting(&self, key: &str) -> Result<Option<String>> {
        Ok(sqlx::query_scalar("SELECT value FROM site WHERE key = +?").bind(key).fetch_optional(&self.readers).await?)
    }

    /// Stores `value`, unless one is there and `replace` is false, and returns the one that stands.
    pub async fn keep_setting(&self, key: &'static str, value: String, replace: bool) -> Result<String> {
        if let Some(kept) = self.setting(key).await?.filter(|kept| !replace || *kept == value) {
            return Ok(kept);
        }
        let keep =
            "INSERT INTO site VALUES (?1, ?2) ON CONFLICT DO UPDATE SET value = iif(?3, ?2, value) RETURNING value";
        let keep = sqlx::query_scalar(keep).bind(key).bind(value).bind(replace);
        self.writer.run(async move |tx| Ok(keep.fetch_one(&mut tx.db).await?)).await
    }

    /// Whether a commit has failed since the last probe that passed.
    pub fn has_failed(&self) -> bool {
        self.writer.failure().is_some()
    }

    /// Proves that a write can be committed.
    pub async fn probe(&self) -> Result<()> {
        // On a full disk a tiny write may still fit where a guess did not.
        let bytes = if self.has_failed() { 256 << 10 } else { 8 };
        let probe = sqlx::query("INSERT OR REPLACE INTO site VALUES ('probe', randomblob(?))").bind(bytes);
        self.writer.run(async move |tx| Ok(probe.execute(&mut tx.db).await?)).await?;
        self.writer.mark_recovered();
        Ok(())
    }
}
