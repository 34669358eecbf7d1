//! No query that a request can reach reads the whole of a table that grows.

use sqlx::{AssertSqlSafe, Row};

use crate::support::Site;

/// One row for each day that the host excused, all of which every streak needs.
const SMALL: &str = "excused_days";

/// Every SQL statement in `src/store/`, outside `host/`.
fn statements() -> Vec<String> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/store")).unwrap();
    let sources = files.filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok());
    let code = sources
        .map(|source| source.lines().filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n"));
    let literals = code.flat_map(|code| code.split('"').skip(1).step_by(2).map(str::to_owned).collect::<Vec<_>>());
    let is_query =
        |text: &String| ["SELECT", "INSERT", "UPDATE", "DELETE", "WITH"].iter().any(|verb| text.starts_with(verb));
    let split = |text: String| text.split(';').map(|statement| statement.trim().to_owned()).collect::<Vec<_>>();
    literals
        .filter(is_query)
        .flat_map(split)
        .filter(|statement| !statement.contains("sqlite_schema") && !statement.contains("_sqlx"))
        .collect()
}

/// The tables that `statement` walks from one end, itself or through a trigger or a foreign key.
async fn scanned_tables(db: &mut sqlx::SqliteConnection, statement: &str) -> Vec<String> {
    let program = sqlx::query(AssertSqlSafe(format!("EXPLAIN {statement}"))).fetch_all(&mut *db).await.unwrap();
    let (mut cursors, mut scanned) = (std::collections::HashMap::new(), Vec::new());
    for step in program {
        let (cursor, root): (i64, i64) = (step.get("p1"), step.get("p2"));
        match step.get("opcode") {
            "OpenRead" | "OpenWrite" | "ReopenIdx" => _ = cursors.insert(cursor, root),
            "OpenEphemeral" | "OpenAutoindex" | "OpenDup" | "SorterOpen" => _ = cursors.remove(&cursor),
            "Rewind" | "Last" | "Count" => scanned.extend(cursors.get(&cursor).copied()),
            _ => {}
        }
    }
    let tables = "SELECT tbl_name FROM sqlite_schema WHERE rootpage IN (SELECT value FROM json_each(?)) AND name != 'sqlite_sequence'";
    sqlx::query_scalar(tables).bind(format!("{scanned:?}")).fetch_all(db).await.unwrap()
}

/// See the top of `src/store/mod.rs`.
#[test]
fn no_read_is_planned_for_its_parameters() {
    for read in statements().iter().filter(|text| text.starts_with("SELECT") || text.starts_with("WITH")) {
        assert!(!["= ?", "LIMIT ?", "OFFSET ?"].iter().any(|bare| read.contains(bare)), "{read}");
    }
}

#[tokio::test]
async fn no_request_scans_a_growing_table() {
    let site = Site::start().await;
    let mut db = site.connect().await;
    assert_eq!(scanned_tables(&mut db, "SELECT * FROM plays WHERE number = 1").await, ["plays"]);
    let statements = statements();
    assert!(statements.len() > 60);
    for statement in statements {
        let scanned = scanned_tables(&mut db, &statement).await;
        assert!(scanned.iter().all(|table| table == SMALL), "{scanned:?} in {statement}");
        // A search by game alone would be a scan in all but name.
        let plan =
            sqlx::query(AssertSqlSafe(format!("EXPLAIN QUERY PLAN {statement}"))).fetch_all(&mut db).await.unwrap();
        for step in plan.iter().map(|step| step.get::<&str, _>("detail")) {
            assert!(!step.ends_with("(game=?)") && !step.ends_with("(game=? AND measure=?)"), "{step} in {statement}");
        }
    }
}
