//! Nothing acknowledged is lost, and nothing that cannot be stored is acknowledged.

use std::time::Duration;

use futures_util::future::{join, join_all};
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use reqwest::Method;

use crate::support::{Browser, Host, MISSES, Site};

/// Plays whole games as new players until the server dies. Returns each with its number of acknowledged guesses.
async fn play_until_killed(url: &str, action: &str, name: &str) -> Vec<(Browser, usize)> {
    let mut players = Vec::new();
    loop {
        let browser = Browser::new(url);
        let named = browser.forge("/profile/name").set("name", &format!("{name} {}", players.len())).try_post().await;
        let mut acknowledged = 0;
        for guess in MISSES[..3].iter().chain(&["crane"]).filter(|_| named.is_ok()) {
            let form = browser.forge(action).set("turn", &acknowledged.to_string()).set("guess", guess);
            let Ok(answer) = form.try_post().await else { break };
            answer.expect(303);
            acknowledged += 1;
        }
        players.push((browser, acknowledged));
        if acknowledged < 4 {
            return players;
        }
    }
}

async fn survive_kills(kills: u64) {
    let host = Host::new();
    host.schedule_today("word", "crane");
    let action = format!("/word/{}", host.today);
    let mut rng = SmallRng::seed_from_u64(kills);
    let mut checked = 0;
    let serve = || host.serve(&["--rate-limit", "off"]);
    let mut server = serve();
    for kill in 0..kills {
        let url = server.url.clone();
        let delay = Duration::from_millis(rng.random_range(50..400));
        let playing =
            join_all((0..16).map(async |lane| play_until_killed(&url, &action, &format!("{kill} {lane}")).await));
        let (players, ()) = join(playing, async move {
            tokio::time::sleep(delay).await;
            drop(server);
        })
        .await;
        server = serve();
        for (mut browser, acknowledged) in players.into_iter().flatten() {
            browser.url.clone_from(&server.url);
            let stored = browser.get(&action).await.body.matches("data-guess=").count();
            // One more may have been committed with its answer cut off.
            assert!(
                (acknowledged..=acknowledged + 1).contains(&stored),
                "{acknowledged} acknowledged, {stored} stored"
            );
            checked += acknowledged;
        }
        assert!(host.run(&["check"]).starts_with("ok"));
    }
    assert!(checked > 0);
    println!("{checked} acknowledged guesses survived {kills} kills");
}

#[tokio::test]
async fn acknowledged_guesses_survive_a_few_kills() {
    survive_kills(4).await;
}

#[tokio::test]
#[ignore = "takes minutes"]
async fn acknowledged_guesses_survive_a_hundred_kills() {
    survive_kills(100).await;
}

#[tokio::test]
async fn the_log_is_folded_into_the_database_while_serving() {
    let site = Site::start().await;
    site.add_ballast(70_000_000).await;
    for _ in 0..300 {
        if std::fs::metadata(site.host.database()).unwrap().len() > 70_000_000 {
            return;
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    panic!("the log was never folded");
}

#[tokio::test]
async fn one_failing_write_does_not_fail_its_batch() {
    let site = Site::start().await;
    site.execute("CREATE TRIGGER fault BEFORE INSERT ON plays WHEN new.guesses = 'cloud' BEGIN SELECT RAISE(ABORT, 'secret detail'); END").await;
    let players = join_all((0..12).map(async |number| site.named(&format!("Player {number}")).await)).await;
    let words = MISSES.iter().cycle();
    let forms = join_all(
        players
            .iter()
            .zip(words)
            .map(async |(player, word)| player.get("/word").await.form("guess").set("guess", word)),
    )
    .await;

    // Holding the lock for a moment gathers the writes into a batch or two.
    let mut other = site.connect().await;
    let commits = site.app.writer_stats().commits;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut other).await.unwrap();
    let (answers, _) = join(join_all(forms.iter().map(async |form| form.post().await)), async {
        tokio::time::sleep(Duration::from_millis(500)).await;
        sqlx::query("ROLLBACK").execute(&mut other).await.unwrap()
    })
    .await;
    for (form, answer) in forms.iter().zip(answers) {
        assert_eq!(answer.status, if form.fields["guess"] == "cloud" { 500 } else { 303 });
        assert!(!answer.body.contains("secret detail"));
    }
    assert_eq!(site.count("plays").await, 10);
    assert!(site.app.writer_stats().commits - commits < 6);
}

async fn assert_outage_and_recovery(player: &Browser, outage: impl AsyncFn(bool)) {
    let form = player.play("/word", &["stout"]).await.form("guess").set("guess", "cloud");
    outage(true).await;
    let refused = form.post().await.expect(503);
    assert!(refused.text("[role=alert]").contains("not stored") && !refused.header("retry-after").is_empty());
    assert_eq!((refused.rows().len(), refused.form("guess").fields["guess"].as_str()), (1, "cloud"));
    player.get("/healthz").await.expect(503);
    outage(false).await;
    player.get("/healthz").await.expect(200);
    assert_eq!(refused.form("guess").send().await.rows(), ["stout", "cloud"]);
}

#[tokio::test]
async fn a_locked_database_gives_503_until_it_is_free() {
    let site = Site::start().await;
    let other = tokio::sync::Mutex::new(site.connect().await);
    let lock = async |on| {
        sqlx::query(if on { "BEGIN EXCLUSIVE" } else { "ROLLBACK" }).execute(&mut *other.lock().await).await.unwrap();
    };
    assert_outage_and_recovery(&site.browser(), lock).await;
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_disk_that_takes_no_writes_gives_503_until_it_does() {
    let host = Host::new();
    host.schedule_today("word", "crane");
    let server = host.serve(&[]);
    let limit_file_size = async |on| {
        let limit = if on { "--fsize=1:unlimited" } else { "--fsize=unlimited" };
        let process = format!("--pid={}", server.process.id());
        assert!(std::process::Command::new("prlimit").args([limit, &process]).status().unwrap().success());
    };
    assert_outage_and_recovery(&Browser::new(&server.url), limit_file_size).await;
    assert!(host.run(&["check"]).starts_with("ok"));
}

#[cfg(unix)]
#[tokio::test]
async fn stopping_finishes_the_requests_in_flight() {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    for signal in ["TERM", "INT"] {
        let host = Host::new();
        let mut server = host.serve(&[]);
        Browser::new(&server.url).get("/healthz").await;
        let mut socket = tokio::net::TcpStream::connect(server.url.trim_start_matches("http://")).await.unwrap();
        let head = format!(
            "POST /1a2b/{} HTTP/1.1\r\nHost: x\r\nExpect: 100-continue\r\nContent-Length: 10\r\n\r\n",
            host.today
        );
        socket.write_all(head.as_bytes()).await.unwrap();
        socket.read_exact(&mut [0; "HTTP/1.1 100 Continue\r\n\r\n".len()]).await.unwrap();

        let kill = format!("kill -{signal} {}", server.process.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        tokio::time::sleep(Duration::from_millis(300)).await;
        socket.write_all(b"guess=0123").await.unwrap();
        let mut status = [0; 12];
        socket.read_exact(&mut status).await.unwrap();
        drop(socket);
        assert_eq!(&status, b"HTTP/1.1 303");
        assert!(server.process.wait().unwrap().success());
        assert_eq!(host.run(&["check"]), "ok: 1 players, 1 games\n");
    }
}

#[tokio::test]
async fn a_full_write_queue_refuses_at_once() {
    let site = Site::start().await;
    let player = site.named("Ana").await;
    let form = player.get("/word").await.form("guess").set("guess", "stout");
    let mut other = site.connect().await;
    sqlx::query("BEGIN IMMEDIATE").execute(&mut other).await.unwrap();
    // The first is taken up by the writer, which then waits for the lock.
    let write = || futures_util::FutureExt::now_or_never(site.app.invitations(1));
    write();
    tokio::time::sleep(Duration::from_millis(100)).await;
    assert_eq!((0..5_000).position(|_| write().is_some()), Some(4_096));
    assert!(form.post().await.expect(503).text("[role=alert]").contains("too busy"));
    player.send(player.request(Method::GET, "/word")).await.expect(200);
}
