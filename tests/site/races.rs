//! Requests that were let in, and then overtaken. Each test takes a visitor, changes things, and goes on with it.

use std::net::Ipv4Addr;

use puzzled::app::Credentials;
use puzzled::app::devices::Delivery;
use puzzled::app::play::Move;
use puzzled::app::visitor::Visitor;
use puzzled::domain::day::Day;
use puzzled::domain::puzzle::Puzzle;
use puzzled::domain::token::{Purpose, Token};
use puzzled::error::Error;

use crate::support::{Browser, PASSWORD, Site};

/// The browser as a request that has only just begun sees it.
async fn let_in(site: &Site, browser: &Browser) -> Visitor {
    browser.get("/").await;
    let token: Token = browser.cookies.lock().unwrap().values().next().unwrap()[..22].parse().unwrap();
    site.app.visitor(token.hash(Purpose::Browser), Ipv4Addr::LOCALHOST.into(), String::new()).await.unwrap()
}

#[tokio::test]
async fn a_guess_does_not_bring_back_a_deleted_player() {
    let site = Site::start().await;
    let player = site.named("Ana").await;
    let mut visitor = let_in(&site, &player).await;
    player.get("/profile").await.action("/delete").send().await;
    let guess = Move::Guess { typed: "stout", mode: None };
    let puzzle = Puzzle::daily(site.app.catalog().main(), Day(10));
    let error = site.app.take_turn(&mut visitor, &puzzle, None, guess).await.err();
    assert!(matches!(error, Some(Error::NotFound)), "{error:?}");
    assert_eq!(site.count("sessions").await, 0);
}

#[tokio::test]
async fn a_player_who_was_just_deleted_makes_no_league_or_challenge() {
    let site = Site::start().await;
    let player = site.named("Ana").await;
    let mut visitor = let_in(&site, &player).await;
    player.get("/profile").await.action("/delete").send().await;
    let league_error = site.app.create_league(&visitor, "Office").await.err();
    assert!(matches!(league_error, Some(Error::NotFound)), "{league_error:?}");
    let challenge_error = site.app.make_challenge(&mut visitor, site.app.catalog().main(), "crane", "").await.err();
    assert!(matches!(challenge_error, Some(Error::NotFound)), "{challenge_error:?}");
}

#[tokio::test]
async fn a_browser_that_was_just_signed_out_makes_no_new_way_in() {
    let site = Site::start().await;
    let owner = site.account("Ana").await;
    let other = site.browser();
    other.sign_in_form("Ana", PASSWORD).await.send().await;
    let mut visitor = let_in(&site, &other).await;
    let change = owner.get("/profile").await.form("new_password").set("password", PASSWORD);
    change.set("new_password", "battery staple").send().await.expect(200);
    let token_error = site.app.add_api_token(&mut visitor, "", Delivery::File).await.err();
    assert!(matches!(token_error, Some(Error::Forbidden)), "{token_error:?}");
    let link_error = site.app.device_link(&visitor).await.err();
    assert!(matches!(link_error, Some(Error::Forbidden)), "{link_error:?}");
    assert_eq!([site.count("sessions").await, site.count("passes").await], [1, 0]);
}

#[tokio::test]
async fn a_first_guess_made_during_a_sign_in_comes_along() {
    let site = Site::start().await;
    let account = site.account("Ana").await;
    let guest = site.browser();
    let visitor = let_in(&site, &guest).await;
    guest.play("/word", &["crane"]).await;
    site.app.sign_in(&visitor, Credentials { name: "Ana", password: PASSWORD, badges: &[] }, true).await.unwrap();
    assert_eq!(account.stats("word").await, [1; 4]);
}
