//! Merging a guest into an account.

use puzzled::domain::device::MAX_API_TOKENS;
use puzzled::domain::league::MAX_LEAGUES;

use crate::support::{Browser, MISSES, PASSWORD, Page, Site};

async fn merge(guest: &Browser, into: &Browser) -> Page {
    guest.get(&into.device_link().await).await.form("merge").set("merge", "on").send().await
}

#[tokio::test]
async fn a_voided_game_stands_from_either_side() {
    for voided_is_guest in [true, false] {
        let site = Site::start().await;
        let cheat = site.named("Cheat").await;
        let private_window = site.browser();
        site.win_days(&private_window, 5..=9).await;
        site.win_days(&cheat, [10]).await;
        site.host.run(&["players", "void", "Cheat", "word", "2026-01-10"]);
        private_window.play("/word", &["crane"]).await;
        let (guest, account) = if voided_is_guest { (&cheat, &private_window) } else { (&private_window, &cheat) };
        merge(guest, account).await.expect(200);
        assert_eq!(cheat.stats("word").await, [6, 5, 0, 5]);
        site.assert_consistent().await;
    }
}

#[tokio::test]
async fn the_result_of_the_player_with_more_games_before_it_stands() {
    for (veterans, newcomers) in [(&MISSES[..], &["crane"][..]), (&["crane"], &MISSES)] {
        for veteran_is_guest in [true, false] {
            let site = Site::start().await;
            let veteran = site.browser();
            let newcomer = site.browser();
            site.win_days(&veteran, 9..=10).await;
            site.go_to_day(11).await;
            veteran.play("/word", veterans).await;
            newcomer.play("/word", newcomers).await;
            let (guest, account) = if veteran_is_guest { (&veteran, &newcomer) } else { (&newcomer, &veteran) };
            merge(guest, account).await.expect(200);
            assert_eq!(newcomer.get("/word").await.rows(), veterans);
        }
    }
}

#[tokio::test]
async fn privacy_tokens_browsers_and_seniority_come_along() {
    let site = Site::start().await;
    let owner = site.named("Owner").await;
    let (league, link) = owner.create_league("Office").await;
    let guest = site.member(&link, "Gus").await;
    let phone = site.browser();
    site.member(&link, "Ben").await;
    guest.get("/profile").await.form("listed").clear("listed").send().await;
    merge(&phone, &guest).await.expect(200);
    let bot = guest.api().await;
    site.go_to_day(11).await;
    let account = site.member(&link, "Ana").await;
    account.play("/word", &["crane"]).await;

    merge(&guest, &account).await.expect(200);
    assert!(site.browser().get("/leaderboard").await.ranking().is_empty());
    assert_eq!(phone.name().await, "Ana");
    assert_eq!(bot.get("/api/v1/stats/word").await.json()["streak"], 1);
    assert_eq!(account.get("/profile/export.json").await.json()["leagues"][0]["date"], "2026-01-10");
    owner.get("/profile").await.action("/delete").send().await;
    assert_eq!(account.get(&format!("{league}/members")).await.texts(".list li"), ["Ana owner", "Ben"]);
}

#[tokio::test]
async fn a_merge_that_would_pass_a_limit_changes_nothing_and_says_which() {
    let site = Site::start().await;
    let account = site.account("Ana").await;
    let guest = site.named("Gus").await;
    for number in 0..MAX_LEAGUES {
        account.forge("/leagues").set("league_name", &number.to_string()).post().await.expect(303);
    }
    for _ in 0..MAX_API_TOKENS {
        account.api().await;
    }
    let (league, _) = guest.create_league("One more").await;
    guest.api().await;
    guest.play("/word", &["crane"]).await;

    let refused = guest.sign_in_form("Ana", PASSWORD).await.set("merge", "on").send().await;
    assert!(refused.refusal().contains("50 leagues"));
    guest.league_form(&league, "/delete", "-").await.send().await;
    let refused = merge(&guest, &account).await;
    assert!(refused.refusal().contains("10 API tokens"));
    assert_eq!((guest.name().await, account.stats("word").await), ("Gus".into(), [0; 4]));
    guest.get("/profile").await.form("device").send().await;
    refused.form("merge").send().await.expect(200);
    assert_eq!(account.stats("word").await, [1; 4], "the link was not spent");
}
