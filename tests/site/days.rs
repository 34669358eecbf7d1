//! Midnight, streaks, and how answers are chosen and pinned.

use puzzled::app::settings::{HostList, ListRole};
use puzzled::domain::day::Day;
use puzzled::domain::game::GameId;

use crate::support::{MISSES, Site};

fn list(role: ListRole, words: &[&str]) -> HostList {
    HostList { game: GameId(1), role, words: words.iter().map(|&word| word.to_owned()).collect() }
}

async fn answer(site: &Site, path: &str) -> String {
    site.browser().give_up(path).await.text("#answer")
}

#[tokio::test]
async fn the_day_turns_at_midnight_in_the_stored_zone() {
    let mut site = Site::start_with(|settings, _| settings.timezone = Some("America/New_York".parse().unwrap())).await;
    site.settings.timezone = None;
    site.restart().await;
    for (time, action) in [("2026-03-09T03:59:00Z", "/word/2026-03-08"), ("2026-03-09T04:00:00Z", "/word/2026-03-09")] {
        site.set_time(time);
        assert_eq!(site.browser().get("/word").await.form("guess").action, action);
    }
}

#[tokio::test]
async fn a_form_from_before_midnight_is_scored_against_its_own_day() {
    let site = Site::start().await;
    site.schedule("word", 11, "plant").await;
    let player = site.browser();
    site.set_time("2026-01-10T23:58:00Z");
    let board = player.play("/word", &["stout"]).await;
    site.set_time("2026-01-11T00:02:00Z");
    assert!(player.get("/").await.has("a[href='/word/2026-01-10']"));
    let won = board.guess("crane").await;
    assert_eq!((won.path.as_str(), won.text("#answer").as_str()), ("/word/2026-01-10", "crane"));
    assert_eq!(player.stats("word").await, [1; 4]);
    assert!(player.get("/word").await.rows().is_empty());
}

#[tokio::test]
async fn two_open_days_count_in_either_order_and_an_open_day_is_no_miss() {
    for finishes_yesterday in [true, false] {
        let site = Site::start().await;
        let player = site.named("Ana").await;
        site.win_days(&player, 10..=12).await;
        site.go_to_day(13).await;
        site.go_to_day(14).await;
        site.set_time("2026-01-14T00:30:00Z");
        let reminder = "a[href='/word/2026-01-13']";
        assert!(player.get("/word").await.has(reminder) && player.play("/word", &["crane"]).await.has(reminder));
        assert_eq!(player.get("/leaderboard").await.ranking(), ["1 Ana you 3"]);
        if finishes_yesterday {
            player.play("/word/2026-01-13", &["crane"]).await;
        }
        site.set_time("2026-01-14T01:00:00Z");
        let expected = if finishes_yesterday { [5, 5, 5, 5] } else { [4, 4, 1, 3] };
        assert_eq!(player.stats("word").await, expected);
        assert_eq!(site.browser().get("/leaderboard").await.ranking(), [format!("1 Ana {}", expected[2])]);
    }
}

#[tokio::test]
async fn a_future_day_cannot_be_seen_or_played() {
    let site = Site::start().await;
    site.go_to_day(40).await;
    let player = site.browser();
    for path in
        ["/word/2026-02-10", "/word/2026-02-10/review", "/word/2025-12-31", "/word/2026-02-30", "/word/+262142-01-01"]
    {
        player.get(path).await.expect(404);
    }
    player.forge("/word/2026-02-10").set("guess", "crane").post().await.expect(404);
    player.forge("/word/2026-02-10/give-up").post().await.expect(404);
    assert_eq!([site.count("puzzles WHERE day > 40").await, site.count("players").await], [0, 0]);
}

#[tokio::test]
async fn a_streak_counts_days_in_a_row_and_ends_with_a_loss_or_a_closed_day() {
    let site = Site::start().await;
    let lapsed = site.named("Ana").await;
    let loser = site.browser();
    let unfinished = site.browser();
    for player in [&lapsed, &loser, &unfinished] {
        site.win_days(player, 10..=12).await;
        assert_eq!(player.stats("word").await, [3; 4]);
    }
    site.go_to_day(13).await;
    loser.play("/word", &MISSES).await;
    let left_open = unfinished.play("/word", &["stout"]).await;
    assert_eq!([loser.stats("word").await, unfinished.stats("word").await], [[4, 3, 0, 3], [3; 4]]);

    site.win_days(&unfinished, [14]).await;
    assert_eq!([lapsed.stats("word").await, unfinished.stats("word").await], [[3, 3, 0, 3], [5, 4, 1, 3]]);
    assert!(site.browser().get("/leaderboard").await.ranking().is_empty());
    assert!(left_open.guess("crane").await.has("#answer"));
    assert_eq!(unfinished.stats("word").await, [5, 4, 1, 3], "finishing it late changes nothing");
}

#[tokio::test]
async fn the_archive_shows_results_and_never_mends_a_streak() {
    let site = Site::start().await;
    let player = site.named("Ana").await;
    site.go_to_day(11).await;
    site.win_days(&player, [10, 12]).await;
    assert!(player.play("/word/2026-01-11", &["crane"]).await.text("#share").contains("#11 (archive)"));
    assert_eq!(player.stats("word").await, [2, 2, 1, 1]);
    assert_eq!(player.get("/leaderboard/word?by=month").await.ranking(), ["1 Ana you 12"]);

    site.go_to_day(367).await;
    let archive = player.get("/word/archive").await;
    assert_eq!(archive.texts(".days a").len(), 367);
    assert_eq!(archive.texts(".days a:has(.sr)"), ["10 Solved", "11 Solved later", "12 Solved"]);
}

#[tokio::test]
async fn sites_with_one_seed_agree_and_others_do_not() {
    let mut answers = Vec::new();
    for seed in [Some("shared"), Some("shared"), None, None] {
        let site = Site::start_with(|settings, _| settings.seed = seed.map(str::to_owned)).await;
        answers.push([
            answer(&site, "/word/2026-01-01").await,
            answer(&site, "/word/2026-01-02").await,
            answer(&site, "/1a2b/2026-01-02").await,
        ]);
    }
    assert!(answers[0] == answers[1] && answers[1] != answers[2] && answers[2] != answers[3], "{answers:?}");
}

#[tokio::test]
async fn a_served_puzzle_outlives_any_change_of_list_or_seed() {
    let mut site =
        Site::start_with(|settings, _| settings.published.lists = vec![list(ListRole::Answers, &["zorbl"])]).await;
    site.set_time("2026-01-20T12:00:00Z");
    let mut player = site.browser();
    player.get("/word").await;
    site.settings.seed = Some("another".into());
    site.settings.published.lists =
        vec![list(ListRole::Answers, &["zorbl", "plant"]), list(ListRole::Blocked, &["zorbl"])];
    site.restart().await;
    assert_eq!(answer(&site, "/word/2026-01-19").await, "plant");
    site.settings.published.lists.clear();
    site.restart().await;
    player.follow(&site);
    assert_eq!(player.play("/word", &["zorbl"]).await.marks(), ["GGGGG"]);
}

#[tokio::test]
async fn a_short_list_repeats_and_each_day_opens_empty() {
    let lists = vec![list(ListRole::Answers, &["plant", "shine", "level"]), list(ListRole::Extra, &["zorbl"])];
    let site = Site::start_with(|settings, _| settings.published.lists = lists).await;
    let player = site.browser();
    site.win_days(&player, [5]).await;
    site.go_to_day(6).await;
    assert!(player.get("/word").await.rows().is_empty());
    site.set_time("2027-02-04T12:00:00Z");
    assert_eq!(player.play("/word", &["zorbl"]).await.texts("h1"), ["Word #400"]);
    assert!(["plant", "shine", "level"].contains(&answer(&site, "/word").await.as_str()));
}

#[tokio::test]
async fn after_a_list_changes_no_answer_returns_early() {
    let words: Vec<&str> = include_str!("../../words/en/answers.txt").lines().take(31).collect();
    let mut site = Site::start_with(|settings, _| {
        settings.seed = Some("example".into());
        settings.published.lists = vec![list(ListRole::Answers, &words[..30])];
    })
    .await;
    let mut served = Vec::new();
    for day in 11..60 {
        if day == 21 {
            site.settings.published.lists = vec![list(ListRole::Answers, &words)];
            site.restart().await;
        }
        site.set_time(&format!("{}T12:00:00Z", Day(day)));
        let today = answer(&site, "/word").await;
        assert!(!served.iter().rev().take(15).any(|earlier| *earlier == today), "{today} after {served:?}");
        served.push(today);
    }
}

#[tokio::test]
async fn a_result_from_a_fast_clock_waits_for_its_day_and_harms_nothing() {
    let mut site = Site::start().await;
    let mut player = site.named("Ana").await;
    let mut only_then = site.named("Ben").await;
    site.win_days(&player, [10, 376]).await;
    site.win_days(&only_then, [376]).await;
    player.play("/1a2b", &["4567"]).await;
    site.go_to_day(11).await;
    assert_eq!([player.stats("word").await, player.stats("1a2b").await], [[1; 4], [0; 4]]);
    site.win_days(&player, 11..=12).await;
    site.restart().await;
    player.follow(&site);
    only_then.follow(&site);
    assert_eq!([player.stats("word").await, only_then.stats("word").await], [[3; 4], [0; 4]]);
    for (board, row) in [("streak", "1 Ana 3"), ("best", "1 Ana 3"), ("today", "1 Ana 1/6"), ("month", "1 Ana 18")] {
        assert_eq!(site.browser().get(&format!("/leaderboard/word?by={board}")).await.ranking(), [row]);
    }
    site.assert_consistent().await;

    site.win_days(&player, [375]).await;
    site.go_to_day(376).await;
    assert_eq!([player.stats("word").await, only_then.stats("word").await], [[5, 5, 2, 3], [1; 4]]);
    site.assert_consistent().await;
}

#[tokio::test]
async fn a_server_whose_clock_is_behind_the_results_says_so() {
    let site = Site::start().await;
    site.win_days(&site.browser(), [site.host.today.0 + 365]).await;
    site.stop().await;
    let _server = site.host.serve(&[]);
    assert_eq!(site.host.log().matches("behind the results").count(), 1);
}

#[tokio::test]
async fn a_change_of_zone_hides_no_winner_and_costs_no_streak() {
    let mut site = Site::start().await;
    let mut early = site.named("Early").await;
    let mut late = site.named("Late").await;
    site.win_days(&late, [10]).await;
    site.win_days(&early, [10, 11]).await;
    let move_to = async |site: &mut Site, zone: &str, time| {
        site.set_time(time);
        site.settings.timezone = Some(zone.parse().unwrap());
        site.restart().await;
    };

    // There it is still the 10th, which has closed.
    move_to(&mut site, "America/Los_Angeles", "2026-01-11T02:00:00Z").await;
    early.follow(&site);
    assert_eq!(early.get("/leaderboard/word?by=today").await.ranking(), ["1 Early you 1/6"]);
    assert!(early.get("/").await.body.contains("Next puzzles in 30 h 0 min"));

    // There it is already the 12th, and the 11th stays open for as long as it would have.
    move_to(&mut site, "Asia/Tokyo", "2026-01-11T20:00:00Z").await;
    late.follow(&site);
    assert_eq!(late.get("/word").await.form("guess").action, "/word/2026-01-12");
    late.play("/word/2026-01-11", &["crane"]).await;
    assert_eq!(late.stats("word").await, [2; 4]);
}
