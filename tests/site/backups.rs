//! Backups, restores and upgrades.

use std::fs;

use puzzled::domain::day::Day;
use puzzled::store::file::MIGRATIONS;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use crate::support::{Browser, Host, PASSWORD, Site};

#[tokio::test]
async fn a_backup_taken_while_serving_restores_and_names_the_missing_days() {
    let site = Site::start().await;
    let mut player = site.browser();
    site.win_days(&player, 10..=11).await;
    site.host.run(&["backup", "copy.db"]);
    assert!(site.host.fail(&["backup", "copy.db"]).contains("already exists"));
    assert!(site.host.fail(&["restore", "copy.db"]).contains("stop the server"));

    let host = Host::new();
    let backup = fs::read(site.host.path("copy.db")).unwrap();
    // Killed, so that its last commit is still in its log.
    let doomed = host.serve(&[]);
    Browser::new(&doomed.url).give_up("/1a2b").await;
    drop(doomed);
    let mut scrambled = backup.clone();
    scrambled[8_192..40_000].fill(0xff);
    for bad in [
        &b""[..],
        b"not a database at all, though long enough to look like one",
        &backup[..backup.len() / 2],
        &scrambled,
    ] {
        host.write("bad.db", bad);
        assert!(host.fail(&["restore", "bad.db"]).contains("bad.db"));
    }

    host.write("copy.db", &backup);
    let report = host.run(&["restore", "copy.db"]);
    assert!(report.contains(&format!("lacks 2026-01-12 to {}", host.today)), "{report}");
    let kept = report.split("kept as ").nth(1).unwrap().lines().next().unwrap().trim_end_matches('.');
    assert_eq!(host.run(&["check", "--database", kept]), "ok: 1 players, 1 games\n");
    let server = host.serve(&[]);
    player.url.clone_from(&server.url);
    assert_eq!(player.stats("word").await, [2, 2, 0, 2]);
}

#[tokio::test]
async fn daily_backups_rotate() {
    let site = Site::start().await;
    for day in 10..15 {
        site.win_days(&site.browser(), [day]).await;
        assert!(site.app.back_up_daily(3).await.unwrap().is_some());
        assert!(site.app.back_up_daily(3).await.unwrap().is_none());
    }
    let mut names: Vec<_> =
        fs::read_dir(site.host.path("puzzled.db.backups")).unwrap().map(|file| file.unwrap().file_name()).collect();
    names.sort_unstable();
    assert_eq!(names, ["daily-2026-01-12.db", "daily-2026-01-13.db", "daily-2026-01-14.db"]);
    assert_eq!(
        site.host.run(&["check", "--database", "puzzled.db.backups/daily-2026-01-13.db"]),
        "ok: 4 players, 4 games\n"
    );
}

#[tokio::test]
async fn an_older_database_is_backed_up_first_and_a_newer_one_is_left_untouched() {
    let host = Host::new();
    let options = SqliteConnectOptions::new().filename(host.database()).create_if_missing(true);
    let mut db = options.connect().await.unwrap();
    MIGRATIONS.run_to(1, &mut db).await.unwrap();
    sqlx::query("INSERT INTO players (joined) VALUES (1)").execute(&mut db).await.unwrap();
    db.close().await.unwrap();
    drop(host.serve(&[]));
    let report = host.run(&["restore", "puzzled.db.backups/before-upgrade-from-v1.db"]);
    assert!(report.contains("Restored") && host.run(&["check"]).starts_with("ok: 1 players"));

    let mut db = options.connect().await.unwrap();
    sqlx::query("UPDATE _sqlx_migrations SET version = 999 WHERE version = 2").execute(&mut db).await.unwrap();
    db.close().await.unwrap();
    let before = fs::read(host.database()).unwrap();
    assert!(host.fail(&["serve"]).contains("newer release"));
    assert!(fs::read(host.database()).unwrap() == before);
}

/// Plays on a new site and saves its database. Run it when a release changes the
/// schema, with PUZZLED_FIXTURE set to the new file's name; never replace an earlier fixture.
#[tokio::test]
#[ignore = "writes a fixture"]
async fn make_fixture() {
    let site = Site::start().await;
    site.app.demo(12, 5, drop).await.unwrap();
    let ana = site.account("Ana").await;
    site.win_days(&ana, [10, 11, 13]).await;
    site.app.store.excuse(vec![Day(12)], drop).await.unwrap();
    ana.get("/palabra").await.form("guess").set("mode", "hard").set("guess", "melón").send().await;
    ana.give_up("/1a2b/practice").await;
    ana.api().await;
    let league = ana.get("/leagues").await.form("league_name").set("league_name", "Café").send().await.text("#link");
    let challenge =
        ana.get("/challenges/new").await.form("answer").set("answer", "priya").set("hint", "A friend").send().await;
    let friend = site.browser();
    friend.get(&league).await.action("/join").set("name", "小明").send().await;
    friend.play(&challenge.text("#link"), &["priya"]).await;
    site.app.invitations(1).await.unwrap();
    let target = format!("{}/tests/fixtures/{}", env!("CARGO_MANIFEST_DIR"), std::env::var("PUZZLED_FIXTURE").unwrap());
    site.host.run(&["backup", &target]);
    assert_fixture_is_whole(&fs::read(target).unwrap()).await;
}

async fn assert_fixture_is_whole(fixture: &[u8]) {
    let site = Site::start_with(|settings, _| fs::write(&settings.database, fixture).unwrap()).await;
    site.set_time("2026-01-13T12:00:00Z");
    site.assert_consistent().await;
    for (rows, count) in
        [("players", 14), ("sessions", 3), ("passes", 1), ("members", 2), ("plays WHERE player > 12", 6)]
    {
        assert_eq!(site.count(rows).await, count, "{rows}");
    }
    let ana = site.browser();
    ana.sign_in_form("Ana", PASSWORD).await.send().await.expect(200);
    assert_eq!(ana.stats("word").await, [3; 4]);
    assert_eq!(ana.get("/leagues/1/standings/word").await.ranking(), ["1 Ana you 3", "2 小明 0"]);
    let challenge = ana.get("/challenges/new").await.attributes(".list a", "href").remove(0);
    assert_eq!(ana.get(&challenge).await.texts(".who"), ["小明 1/6"]);
    let share = ana.play("/palabra", &["limon"]).await.text("#share");
    assert!(share.starts_with("Puzzled Palabra #13 2/6*") && ana.get("/1a2b/practice").await.has("#answer"));
}

#[tokio::test]
async fn the_database_of_every_release_opens_whole() {
    let fixtures: Vec<_> = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures")).unwrap().collect();
    assert!(!fixtures.is_empty());
    for fixture in fixtures {
        assert_fixture_is_whole(&fs::read(fixture.unwrap().path()).unwrap()).await;
    }
}
