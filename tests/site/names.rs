//! Which names may be taken, shown and moderated.

use crate::support::{PASSWORD, Site};

#[tokio::test]
async fn ordinary_names_live_side_by_side_and_sign_in_in_any_case() {
    let site = Site::start().await;
    let scotland = "Isla 🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";
    for name in ["Ian", "Lan", "Amie", "Arnie", "lemon7", scotland] {
        assert_eq!(site.named(name).await.name().await, name);
    }
    assert!(site.browser().rename("Iemon7").await.refusal().contains("taken"));
    site.account("İpek").await;
    site.browser().sign_in_form("ipek", PASSWORD).await.send().await.expect(200);
}

#[tokio::test]
async fn an_offensive_name_is_held_until_the_host_allows_it() {
    let site = Site::start().await;
    let player = site.browser();
    player.play("/word", &["crane"]).await;
    let public = async || site.browser().get("/leaderboard").await.ranking();
    assert!(player.rename("Shit Creek").await.text("#held").contains("until the host allows"));
    assert!(public().await.is_empty() && site.host.run(&["players"]).contains("\theld"));

    site.host.run(&["players", "allow", "shit creek"]);
    assert!(!player.rename("Shit Creek").await.has("#held"));
    assert_eq!(public().await, ["1 Shit Creek 1"]);
    player.rename("Shit Happens").await;
    assert!(public().await.is_empty());
    player.rename("Scunthorpe").await;
    assert_eq!(public().await, ["1 Scunthorpe 1"]);
    site.assert_consistent().await;
}

#[tokio::test]
async fn a_name_that_the_host_replaced_cannot_be_taken_back_even_by_a_merge() {
    let site = Site::start().await;
    let player = site.named("The Teacher").await;
    site.host.run(&["players", "rename", "the teacher", "Pupil"]);
    assert!(player.rename("THE TEACHER").await.refusal().contains("host replaced"));
    assert_eq!(player.get("/profile/export.json").await.json()["earlier_names"][0]["name"], "The Teacher");

    let fresh = site.account("The Teacher").await;
    player.sign_in_form("The Teacher", PASSWORD).await.set("merge", "on").send().await.expect(200);
    assert_eq!(fresh.name().await, "Pupil");
    fresh.rename("The Teacher").await.expect(422);
}

#[tokio::test]
async fn a_name_may_not_hold_an_open_answer_that_its_taker_knows() {
    let site = Site::start().await;
    let player = site.named("Ana").await;
    let (league, _) = player.create_league("Office").await;
    player.play("/word", &["stout"]).await;
    player.rename("Crane 0123").await.expect(200);
    player.rename("Ana").await.expect(200);
    player.play("/word", &["crane"]).await;
    player.give_up("/palabra").await;

    site.set_time("2026-01-11T00:30:00Z");
    for name in ["CRANE", "its c-r-a-n-e", "Ｃｒаne", "limon"] {
        assert!(player.rename(name).await.refusal().contains("give away"), "{name}");
        player.get("/leagues").await.form("league_name").set("league_name", name).send().await.expect(422);
        player.league_form(&league, "/rename", "-").await.set("league_name", name).send().await.expect(422);
    }
    site.set_time("2026-01-11T01:00:00Z");
    player.rename("Crane").await.expect(200);
}

#[tokio::test]
async fn players_named_after_each_others_numbers_can_be_moderated() {
    let site = Site::start().await;
    let first = site.named("id:2").await;
    let second = site.named("id:1").await;
    assert!(site.host.fail(&["players", "delete", "id:1"]).contains("players rename id:2"));
    site.host.run(&["players", "rename", "id:2", "Second"]);
    site.host.run(&["players", "delete", "id:1"]);
    assert_eq!([first.name().await, second.name().await], ["", "Second"]);
}
