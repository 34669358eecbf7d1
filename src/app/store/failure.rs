//! From SQLite's errors to ours. There is no `From`, so every statement has to say what it was for.

use libsqlite3_sys as sqlite;

use crate::error::{Error, Fault, Result};

pub trait During<T> {
    /// `operation` follows "cannot" in the log.
    fn during(self, operation: &'static str) -> Result<T>;

    /// For a statement that a concurrent change is expected to break, by taking its key or deleting its parent row.
    /// Anywhere else, a broken constraint is a fault.
    fn racing(self, operation: &'static str) -> Result<T>;
}

impl<T> During<T> for sqlx::Result<T> {
    fn during(self, operation: &'static str) -> Result<T> {
        self.map_err(|error| match error {
            sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed => Error::Overloaded,
            _ if may_pass(&error) => Error::Unavailable(Fault::new(operation, error)),
            _ => Error::Internal(Fault::new(operation, error)),
        })
    }

    fn racing(self, operation: &'static str) -> Result<T> {
        match &self {
            Err(sqlx::Error::Database(error)) if error.is_unique_violation() || error.is_foreign_key_violation() => {
                Err(Error::Raced)
            }
            _ => self.during(operation),
        }
    }
}

/// Whether the fault lies with the disk or another program, and so may be gone in a while.
fn may_pass(error: &sqlx::Error) -> bool {
    let extended_code = error.as_database_error().and_then(|error| error.code()?.parse::<i32>().ok());
    // Its low byte is its kind.
    matches!(
        extended_code.map(|code| code & 0xff),
        Some(
            sqlite::SQLITE_BUSY
                | sqlite::SQLITE_CANTOPEN
                | sqlite::SQLITE_FULL
                | sqlite::SQLITE_IOERR
                | sqlite::SQLITE_NOMEM
                | sqlite::SQLITE_PROTOCOL
                | sqlite::SQLITE_READONLY
        )
    )
}

/// A stored value that this release gives no meaning. To guess at one could reopen a game or change a streak.
pub fn not_understood(what: &str, value: impl std::fmt::Display) -> Error {
    Error::Internal(Fault::new("understand a stored value", format!("there is no {what} {value}")))
}

#[cfg(test)]
mod tests {
    use sqlx::{Connection, SqliteConnection};

    use super::*;

    #[tokio::test]
    async fn a_broken_constraint_is_a_race_only_where_one_is_expected() {
        let mut db = SqliteConnection::connect(":memory:").await.unwrap();
        sqlx::query("CREATE TABLE ones (one UNIQUE)").execute(&mut db).await.unwrap();
        let mut clash = async || sqlx::query("INSERT INTO ones VALUES (1), (1)").execute(&mut db).await;
        assert!(matches!(clash().await.racing("count"), Err(Error::Raced)));
        let fault = clash().await.during("count").unwrap_err();
        assert!(matches!(fault, Error::Internal(_)));
        assert!(fault.with_causes().starts_with("cannot count: ") && fault.with_causes().contains("UNIQUE constraint"));
    }
}
