//! Backups and restores.

use std::fs;
use std::process::Stdio;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection};

use crate::support::{Browser, Host, Output, Site};

const FOLDER: &str = "puzzled.db.backups";

async fn back_up_on(site: &Site, days: impl IntoIterator<Item = i32>) {
    for day in days {
        site.go_to_day(day).await;
        assert!(site.app.back_up_daily().await.unwrap().is_some());
    }
}

async fn health(site: &Site) -> String {
    site.browser().get("/healthz").await.expect(200).body
}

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
        assert!(site.app.back_up_daily().await.unwrap().is_some());
        assert!(site.app.back_up_daily().await.unwrap().is_none());
    }
    assert_eq!(site.host.list(FOLDER), ["daily-2026-01-12.db", "daily-2026-01-13.db", "daily-2026-01-14.db"]);
    assert_eq!(
        site.host.run(&["check", "--database", "puzzled.db.backups/daily-2026-01-13.db"]),
        "ok: 4 players, 4 games\n"
    );
}

#[tokio::test]
async fn no_new_site_starts_beside_a_lost_ones_backups() {
    let site = Site::start().await;
    site.win_days(&site.browser(), [10]).await;
    back_up_on(&site, [11]).await;
    site.stop().await;
    let host = &site.host;
    fs::remove_file(host.database()).unwrap();
    for _deleted_then_emptied in 0..2 {
        for command in ["serve", "invite"] {
            assert!(host.fail(&[command]).contains("puzzled restore"));
        }
        host.write("puzzled.db", "");
    }
    let way_out = host.fail(&["serve"]);
    host.run(&["restore", way_out.split("puzzled restore ").nth(1).unwrap().split('`').next().unwrap()]);
    assert_eq!(host.run(&["check"]), "ok: 1 players, 1 games\n");
}

#[tokio::test]
async fn another_sites_backups_are_neither_rotated_nor_overwritten() {
    let other = Site::start().await;
    let site = Site::start().await;
    back_up_on(&other, 10..13).await;
    fs::rename(other.host.path(FOLDER), site.host.path(FOLDER)).unwrap();
    let theirs = site.host.list(FOLDER);
    let contents =
        || theirs.iter().map(|name| fs::read(site.host.path(FOLDER).join(name)).unwrap()).collect::<Vec<_>>();
    let before = contents();
    back_up_on(&site, [11, 12, 13, 14, 900]).await;
    assert!(contents() == before);
    assert_eq!(site.host.list(FOLDER).len(), 3 + 3);
}

#[tokio::test]
async fn a_backup_that_succeeds_can_be_restored_whichever_bit_was_flipped() {
    let host = Host::new();
    let elsewhere = Host::new();
    host.run(&["demo", "--players", "30", "--days", "3"]);
    let whole = fs::read(host.database()).unwrap();
    let column = whole.windows(11).position(|text| text == b"week_points").unwrap();
    let in_use = (100..whole.len()).filter(|&place| whole[place] != 0).collect::<Vec<_>>();
    let mut refused = Vec::new();
    for place in in_use.iter().copied().step_by(in_use.len() / 24).chain([column]) {
        let mut flipped = whole.clone();
        flipped[place] ^= 2;
        host.write("flipped.db", flipped);
        let copy = elsewhere.path(&format!("{place}.db")).to_str().unwrap().to_owned();
        if Output::of(&mut host.command(&["backup", &copy, "--database", "flipped.db"]), "").succeeded {
            elsewhere.run(&["restore", &copy]);
        } else {
            assert!(!fs::exists(copy).unwrap());
            refused.push(place);
        }
    }
    assert!(refused.contains(&column) && (3..25).contains(&refused.len()), "{refused:?}");
}

#[tokio::test]
async fn a_damaged_database_keeps_its_good_backups_and_says_so() {
    let site = Site::start_with(|_, options| options.metrics_token = Some("sesame".into())).await;
    let metrics = async || site.browser().with("authorization", "Bearer sesame").get("/metrics").await.body;
    assert_eq!(health(&site).await, "ok\nlast good backup: none yet\n");
    assert!(metrics().await.contains("puzzled_backup_age_seconds inf\n"));
    site.win_days(&site.browser(), [10]).await;
    back_up_on(&site, 10..13).await;
    let good = site.host.list(FOLDER);

    site.execute("PRAGMA foreign_keys = off; DELETE FROM players").await;
    for day in [13, 14, 15, 40] {
        site.go_to_day(day).await;
        assert!(site.app.back_up_daily().await.unwrap_err().to_string().contains("damaged"));
    }
    assert_eq!(site.host.list(FOLDER), good);
    assert_eq!(health(&site).await, "ok\nlast good backup: 672 h 0 min ago\nthe latest backup failed; see the log\n");
    let metrics = metrics().await;
    assert!(
        metrics.contains("puzzled_backup_age_seconds 2419200.0\n") && metrics.contains("puzzled_backup_failing 1\n")
    );
}

#[tokio::test]
async fn backups_that_a_fast_clock_dated_are_the_first_to_go() {
    let mut site = Site::start().await;
    back_up_on(&site, [10, 376, 377, 378, 14]).await;
    assert_eq!(site.host.list(FOLDER), ["daily-2026-01-14.db", "daily-2027-01-12.db", "daily-2027-01-13.db"]);
    back_up_on(&site, [15, 16]).await;
    assert_eq!(site.host.list(FOLDER), ["daily-2026-01-14.db", "daily-2026-01-15.db", "daily-2026-01-16.db"]);

    site.set_time("2026-01-16T14:30:00Z");
    site.restart().await;
    assert_eq!(health(&site).await, "ok\nlast good backup: 2 h 30 min ago\n");
}

#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "mounts a small disk, as root"]
async fn on_a_full_disk_the_oldest_backup_makes_room_but_never_the_last() {
    struct Mounted(std::path::PathBuf);
    impl Drop for Mounted {
        fn drop(&mut self) {
            _ = std::process::Command::new("umount").arg(&self.0).status();
        }
    }
    let site = Site::start().await;
    site.host.run(&["backup", "sample.db"]);
    let size = fs::metadata(site.host.path("sample.db")).unwrap().len();
    fs::create_dir(site.host.path(FOLDER)).unwrap();
    let disk = Mounted(site.host.path(FOLDER));
    let mount = ["-t", "tmpfs", "-o", &format!("size={}", size * 7 / 2), "none", disk.0.to_str().unwrap()];
    assert!(std::process::Command::new("mount").args(mount).status().unwrap().success());
    back_up_on(&site, 10..16).await;
    assert_eq!(site.host.list(FOLDER), ["daily-2026-01-13.db", "daily-2026-01-14.db", "daily-2026-01-15.db"]);

    site.add_ballast(4 * size).await;
    site.go_to_day(16).await;
    site.app.back_up_daily().await.unwrap_err();
    assert_eq!(site.host.list(FOLDER), ["daily-2026-01-15.db"]);
    assert!(health(&site).await.contains("failed"));
}

#[test]
fn of_several_backups_to_one_file_exactly_one_succeeds_and_it_is_whole() {
    let host = Host::new();
    host.run(&["demo", "--players", "2000", "--days", "5"]);
    let start = |_| host.command(&["backup", "copy.db"]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let commands: Vec<_> = (0..4).map(start).collect();
    assert_eq!(
        commands.into_iter().filter_map(|mut command| command.wait().unwrap().success().then_some(())).count(),
        1
    );
    assert!(!host.list("").concat().contains("partial"));
    assert!(host.run(&["check", "--database", "copy.db"]).starts_with("ok: 2000 players"));
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn restore_refuses_while_any_program_has_the_database_open() {
    let host = Host::new();
    host.run(&["invite"]);
    host.run(&["backup", "copy.db"]);
    let mut replicator = SqliteConnectOptions::new().filename(host.database()).connect().await.unwrap();
    sqlx::query("SELECT * FROM site").execute(&mut replicator).await.unwrap();
    assert!(host.fail(&["restore", "copy.db"]).contains("open in another program"));
    // Under another name, only its lock shows it, as for a program in another container.
    fs::hard_link(host.database(), host.path("alias.db")).unwrap();
    assert!(host.fail(&["restore", "copy.db", "--database", "alias.db"]).contains("open in another program"));
    replicator.close().await.unwrap();

    let reader = fs::File::open(host.database()).unwrap();
    assert!(host.fail(&["restore", "copy.db"]).contains(&format!("process {}", std::process::id())));
    drop(reader);
    host.run(&["restore", "copy.db"]);
}

/// Runs `puzzled ARGUMENTS` after `prepare`, killed at each call that changes a file in turn, and then `judge`.
#[cfg(target_os = "linux")]
fn kill_at_every_step(arguments: &[&str], prepare: impl Fn(&Host), judge: impl Fn(&Host)) {
    let mut kills = 0;
    for calls in ["fsync,fdatasync", "/^unlink", "/^rename", "/^link", "ftruncate"] {
        for nth in 1.. {
            let host = Host::new();
            prepare(&host);
            let inject = format!("--inject={calls}:signal=KILL:when={nth}");
            let strace = ["strace", "--follow-forks", "--output=/dev/null", &inject];
            let has_finished = Output::of(&mut host.command_under(&strace, arguments), "").succeeded;
            judge(&host);
            if has_finished {
                break;
            }
            kills += 1;
        }
    }
    assert!(kills > 5);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs strace"]
fn a_kill_during_the_first_start_or_an_upgrade_leaves_a_database_that_opens() {
    kill_at_every_step(&["invite"], |_| {}, |host| _ = host.run(&["invite"]));
    let released = |host: &Host| host.write("puzzled.db", include_bytes!("../fixtures/0.1.0.db"));
    kill_at_every_step(&["invite"], released, |host| assert!(host.run(&["check"]).starts_with("ok: 14 players")));
}

#[cfg(target_os = "linux")]
#[tokio::test]
#[ignore = "needs strace"]
async fn a_kill_during_a_restore_leaves_the_old_database_or_the_new_one_whole() {
    let original = Host::new();
    original.run(&["invite"]);
    original.run(&["backup", "copy.db"]);
    // Its one game is only in its log.
    let mut reader = SqliteConnectOptions::new().filename(original.database()).connect().await.unwrap();
    sqlx::query("BEGIN; SELECT * FROM site").execute(&mut reader).await.unwrap();
    original.pipe(&["play", "word"], "quit\n");

    let files = ["copy.db", "puzzled.db", "puzzled.db-wal"].map(|name| (name, fs::read(original.path(name)).unwrap()));
    let prepare = |host: &Host| files.iter().for_each(|(name, contents)| host.write(name, contents));
    kill_at_every_step(&["restore", "copy.db"], prepare, |host| {
        let old = "ok: 1 players, 1 games\n";
        let new = "ok: 0 players, 0 games\n";
        let in_place = host.run(&["check"]);
        if in_place != old {
            let kept = format!("puzzled.db.replaced-{}-1", host.today);
            assert_eq!([in_place, host.run(&["check", "--database", &kept])], [new, old]);
        }
    });
}

#[tokio::test]
async fn copies_from_before_an_upgrade_or_a_restore_go_after_two_weeks() {
    let site = Site::start_with(|settings, _| {
        fs::write(&settings.database, include_bytes!("../fixtures/0.1.0.db")).unwrap();
    })
    .await;
    let other = Host::new();
    other.run(&["invite"]);
    other.run(&["backup", site.host.path("puzzled.db.replaced-2026-01-01-1").to_str().unwrap()]);
    site.host.run(&["backup", "puzzled.db.replaced-2026-01-02-1"]);
    site.host.write("puzzled.db.replaced-2026-01-03-1", "damaged");
    site.host.write("puzzled.db.replaced-2026-01-03-1-wal", "its log");
    site.host.write("puzzled.db.replaced-2026-01-03-1.gz", "the host's own");
    site.host.write("puzzled.db.backups/daily-notes.db", "the host's own");
    let spares = || {
        let names = [site.host.list(""), site.host.list(FOLDER)].concat().into_iter();
        names.filter(|name| ["replaced", "before", "notes"].iter().any(|part| name.contains(part))).collect::<Vec<_>>()
    };
    back_up_on(&site, [20, 400, 33]).await;
    assert_eq!(spares().len(), 7, "a day on a fast clock is not two weeks");
    back_up_on(&site, [34]).await;
    assert_eq!(
        spares(),
        ["puzzled.db.replaced-2026-01-01-1", "puzzled.db.replaced-2026-01-03-1.gz", "daily-notes.db"],
        "another site's, and the host's"
    );
}

#[tokio::test]
async fn a_name_that_was_deleted_or_replaced_leaves_the_log_too() {
    let site = Site::start().await;
    // Read by another process: closing a file here would drop this one's locks on it.
    let is_stored = |text: &str| {
        let mut grep = std::process::Command::new("grep");
        grep.args(["-qi", text, "puzzled.db", "puzzled.db-wal"]).current_dir(site.host.path(""));
        grep.status().unwrap().success()
    };
    let assert_goes = async |text: &str| {
        for _ in 0..300 {
            if !is_stored(text) {
                return;
            }
            tokio::time::sleep(std::time::Duration::from_millis(100)).await;
        }
        panic!("{text} is still stored");
    };
    let ana = site.named("Anastasia").await;
    site.named("Benedict").await;
    let (league, _) = ana.create_league("Breakfast").await;
    assert!(["Anastasia", "Benedict", "Breakfast"].into_iter().all(is_stored));
    ana.league_form(&league, "/delete", "-").await.send().await;
    assert_goes("Breakfast").await;
    ana.rename("Annabelle").await;
    assert_goes("Anastasia").await;
    ana.get("/profile").await.action("/delete").send().await;
    assert_goes("Annabelle").await;
    site.host.run(&["players", "delete", "Benedict"]);
    assert_goes("Benedict").await;
}
