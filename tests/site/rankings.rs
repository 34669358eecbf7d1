//! The public boards and the statistics page.

use crate::support::{MISSES, Site};

#[tokio::test]
async fn each_board_ranks_named_players_and_ties_share_a_rank() {
    let site = Site::start().await;
    let [ana, ben, cai, guest] =
        [site.named("Ana").await, site.named("Ben").await, site.named("Cai").await, site.browser()];
    site.win_days(&cai, 28..=31).await;
    for player in [&ana, &ben, &guest] {
        site.win_days(player, [31, 32]).await;
    }
    site.go_to_day(33).await;
    ana.play("/word", &["stout", "crane"]).await;
    ben.play("/word", &["cloud", "crane"]).await;
    cai.play("/word", &MISSES).await;
    for (board, rows) in [
        ("streak", &["1 Ana 3", "1 Ben 3"][..]),
        ("best", &["1 Cai 4", "2 Ana 3", "2 Ben 3"]),
        ("today", &["1 Ana 2/6", "1 Ben 2/6", "3 Cai X/6"]),
        ("month", &["1 Ana 11", "1 Ben 11", "3 Cai 0"]),
    ] {
        assert_eq!(guest.get(&format!("/leaderboard/word?by={board}")).await.ranking(), rows);
    }
    assert_eq!(cai.get("/leaderboard").await.ranking().last().unwrap(), "3 Cai you 0");
    assert!(guest.get("/leaderboard").await.body.contains("You would be number 3."));
    assert!(guest.get("/leaderboard/1a2b").await.ranking().is_empty());
    guest.get("/leaderboard/word?by=luck").await.expect(404);
}

#[tokio::test]
async fn a_viewer_far_down_sees_their_own_rank() {
    let site = Site::start().await;
    site.app.demo(300, 9, drop).await.unwrap();
    let player = site.named("Last").await;
    player.give_up("/word").await;
    let winners = site.count("plays WHERE game = 1 AND number = 10 AND points > 0").await;
    let rows = player.get("/leaderboard/word?by=today").await.ranking();
    assert_eq!((rows.len(), &rows[50]), (51, &format!("{} Last you X/6", winners + 1)));
    site.assert_consistent().await;
}

#[tokio::test]
async fn naming_lists_earlier_results_and_a_player_can_stay_off_the_boards() {
    let site = Site::start().await;
    let player = site.browser();
    site.win_days(&player, 10..=11).await;
    let public = async || site.browser().get("/leaderboard").await.ranking();
    let profile = player.get("/profile").await.form("name").set("name", "<b>Ana</b>").send().await;
    assert_eq!(public().await, ["1 <b>Ana</b> 2"]);
    let private = profile.form("listed").clear("listed").send().await;
    assert!(public().await.is_empty());
    assert!(player.get("/leaderboard").await.body.contains("You would be number 1, but"));
    private.form("listed").set("listed", "on").send().await.form("name").set("name", "Ann").send().await;
    assert_eq!(public().await, ["1 Ann 2"]);
    site.assert_consistent().await;
}

#[tokio::test]
async fn statistics_chart_the_guesses_and_calendar_the_results() {
    let site = Site::start().await;
    let player = site.browser();
    assert_eq!(player.stats("word").await, [0; 4]);
    site.win_days(&player, [10]).await;
    site.go_to_day(11).await;
    player.play("/word", &MISSES).await;
    site.go_to_day(12).await;
    let page = player.play("/word", &["stout", "cloud", "crane"]).await;
    assert_eq!(page.texts(".streak"), ["1-day streak"]);
    let page = player.get("/stats/word").await;
    assert_eq!(page.texts(".figures dd"), ["3", "2", "66%", "1", "1"]);
    assert_eq!(page.texts(".chart td"), ["1", "0", "1 you", "0", "0", "0", "1"]);
    assert_eq!(page.texts(".days a:has(.sr)"), ["10 Solved", "11 Not solved", "12 Solved"]);
    assert_eq!(player.stats("1a2b").await, [0; 4]);
}

#[tokio::test]
async fn nobody_is_given_a_rank_that_no_result_earned() {
    let site = Site::start().await;
    let named = site.named("Ana").await;
    let guest = site.browser();
    let lapsed = site.named("Ben").await;
    guest.play("/word", &["stout"]).await;
    site.win_days(&lapsed, [10]).await;
    site.go_to_day(40).await;
    for board in ["streak", "best", "today", "month"] {
        for viewer in [&named, &guest] {
            let page = viewer.get(&format!("/leaderboard/word?by={board}")).await;
            assert!(!page.text("main").contains("number") && !page.has(".you"), "{board}");
        }
    }
    assert!(!lapsed.get("/leaderboard/word").await.text("main").contains("number"));
    assert!(lapsed.get("/leaderboard/word?by=best").await.text("main").contains("You are number 1"));
}
