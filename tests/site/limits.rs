//! Rate limits, and whose address they count.

use futures_util::StreamExt;
use futures_util::future::{join, join_all};
use futures_util::stream::FuturesUnordered;
use puzzled::app::limits::{
    CHALLENGES, CHALLENGES_BY_ADDRESS, EXPORTS, FAILURES_BY_ADDRESS, FAILURES_BY_NAME, NEW_PLAYERS, PASSWORD_CHANGES,
    RECORDS, REVIEWS, REVIEWS_BY_ADDRESS,
};
use puzzled::domain::day::Day;

use crate::coach::small_site;
use crate::support::{Browser, Host, PASSWORD, Page, Site};

/// How many attempts pass before the first 429.
async fn allowed(mut attempt: impl AsyncFnMut(i32) -> Page) -> i32 {
    for number in 0..2_000 {
        let page = attempt(number).await;
        if page.status == 429 {
            assert!(page.header("retry-after").parse::<u32>().unwrap() > 0 && page.has("[role=alert]"));
            return number;
        }
    }
    panic!("never limited");
}

async fn start_playing(browser: &Browser) -> Page {
    browser.copy().forge("/word/2026-01-10").set("guess", "stout").post().await
}

/// So many browsers at one address that its limit is reached before any of their own.
async fn classroom(site: &Site) -> Vec<Browser> {
    let browsers: Vec<Browser> = (0..50).map(|_| site.browser()).collect();
    join_all(browsers.iter().map(|browser| browser.get("/"))).await;
    browsers
}

#[tokio::test]
async fn guessing_a_password_is_limited_by_name_whether_or_not_it_exists() {
    let site = Site::start().await;
    site.account("Ana").await;
    for spellings in [["Ana", "ＡＮＡ"], ["Nobody", " nobody"]] {
        let attempt =
            async |number| site.browser().sign_in_form(spellings[number as usize % 2], "guessing").await.post().await;
        assert_eq!(allowed(attempt).await, FAILURES_BY_NAME.burst);
    }
    site.browser().sign_in_form("Ana", PASSWORD).await.post().await.expect(429);
    site.set_time("2026-01-10T12:02:00Z");
    for _ in 0..3 {
        site.browser().sign_in_form("Ana", PASSWORD).await.post().await.expect(303);
    }
}

#[tokio::test]
async fn only_failed_sign_ins_count_against_an_address() {
    let site = Site::start().await;
    site.account("Ana").await;
    let sign_in = async |name: String, password| {
        site.browser().forge("/sign-in").set("name", &name).set("password", password).post().await
    };
    assert!(join_all((0..15).map(|_| sign_in("Ana".into(), PASSWORD))).await.iter().all(|page| page.status == 303));
    assert_eq!(
        allowed(async |number| sign_in(format!("Name {number}"), "guessing").await).await,
        FAILURES_BY_ADDRESS.burst
    );
}

#[tokio::test]
async fn a_school_can_start_at_once_and_forged_addresses_change_nothing() {
    let site = Site::start().await;
    let browser = site.browser();
    let pupil =
        async |number: i32| start_playing(&browser.with("x-forwarded-for", &format!("2001:db8:{number}::1"))).await;
    for class in 0..10 {
        assert!(join_all((0..50).map(|seat| pupil(class * 50 + seat))).await.iter().all(|page| page.status == 303));
    }
    assert_eq!(allowed(pupil).await, NEW_PLAYERS.burst - 500);
}

#[tokio::test]
async fn a_trusted_proxy_is_believed_only_about_the_hop_that_it_saw() {
    let site = Site::start_with(|_, options| options.trusted_proxies = vec!["127.0.0.1/32".parse().unwrap()]).await;
    let browser = site.browser();
    let from = async |hops: String| start_playing(&browser.with("x-forwarded-for", &hops)).await;
    let one_network = async |number| from(format!("2001:db8:{number}::1, 2001:db8::{number}, 127.0.0.1")).await;
    assert_eq!(allowed(one_network).await, NEW_PLAYERS.burst);
    from("2001:db8::1, 192.0.2.7".into()).await.expect(303);
}

#[tokio::test]
async fn challenges_and_reviews_are_limited_unless_limits_are_off() {
    let mut site = Site::start().await;
    let mut player = site.browser();
    let challenge =
        async |player: &Browser| player.get("/challenges/new").await.form("answer").set("answer", "plant").post().await;
    assert_eq!(allowed(async |_| challenge(&player).await).await, CHALLENGES.burst);
    player.play("/palabra", &["limon"]).await;
    assert_eq!(allowed(async |_| player.get("/palabra/2026-01-10/review").await).await, REVIEWS.burst);

    site.settings.rate_limit = false;
    site.restart().await;
    player.follow(&site);
    for _ in 0..=CHALLENGES.burst {
        challenge(&player).await.expect(303);
    }
}

#[tokio::test]
async fn many_players_at_one_address_share_a_limit_on_challenges() {
    let site = Site::start().await;
    let players = classroom(&site).await;
    let challenge = async |number| {
        let form = players[number as usize % players.len()].forge("/challenges/new");
        form.set("game", "word").set("answer", "plant").set("hint", "").post().await
    };
    assert_eq!(allowed(challenge).await, CHALLENGES_BY_ADDRESS.burst);
    assert_eq!(site.count("challenges").await, i64::from(CHALLENGES_BY_ADDRESS.burst));
}

#[tokio::test]
async fn many_players_at_one_address_share_a_limit_on_the_coach() {
    let site = small_site().await;
    let players = classroom(&site).await;
    let hint = async |number| players[number as usize % players.len()].get("/word/practice/hint").await;
    assert_eq!(allowed(hint).await, REVIEWS_BY_ADDRESS.burst);
}

#[tokio::test]
async fn a_player_can_set_only_so_many_passwords() {
    let site = Site::start().await;
    let player = site.account("Ana").await;
    let change = async |_| {
        let form = player.get("/profile").await.form("new_password");
        form.set("password", PASSWORD).set("new_password", PASSWORD).post().await
    };
    assert_eq!(allowed(change).await, PASSWORD_CHANGES.burst - 1, "the first password counts too");
    site.account("Ben").await;
}

#[tokio::test]
async fn a_players_downloads_share_one_limit() {
    let site = Site::start().await;
    let player = site.named("Ana").await;
    let paths = ["/profile/export.json", "/profile/export.csv"];
    assert_eq!(allowed(async |number| player.get(paths[number as usize % 2]).await).await, EXPORTS.burst);
    site.named("Ben").await.get(paths[0]).await.expect(200);
}

#[tokio::test]
async fn a_browser_that_has_signed_in_before_gets_past_other_peoples_guessing() {
    let site = Site::start().await;
    let laptop = site.account("Ana").await;
    let phone = site.browser();
    site.account("Ben").await;
    phone.sign_in_form("Ana", PASSWORD).await.send().await.expect(200);
    let guess = async |number| {
        let name = if number < FAILURES_BY_NAME.burst { "Ana".to_owned() } else { format!("Name {number}") };
        site.browser().forge("/sign-in").set("name", &name).set("password", "guessing").post().await
    };
    allowed(guess).await;

    site.browser().sign_in_form("Ana", PASSWORD).await.post().await.expect(429);
    for known in [&laptop, &phone] {
        known.get("/profile").await.action("/sign-out").send().await;
        known.sign_in_form("Ben", PASSWORD).await.post().await.expect(429);
        known.sign_in_form("Ana", PASSWORD).await.post().await.expect(303);
    }
    let own_guess = async |_| laptop.sign_in_form("Ana", "guessing").await.post().await;
    assert_eq!(allowed(own_guess).await, FAILURES_BY_NAME.burst, "it has a limit of its own");
}

#[tokio::test]
async fn a_wrong_current_password_is_refused_and_counts_once() {
    let site = Site::start().await;
    let form = site.account("Ana").await.get("/profile").await.form("new_password");
    let form = form.set("password", "wrong horse").set("new_password", PASSWORD);
    assert!(form.post().await.refusal().contains("current password"));
    assert_eq!(allowed(async |_| form.post().await).await, FAILURES_BY_NAME.burst - 1);
}

#[tokio::test]
async fn one_sign_in_repeated_on_many_connections_keeps_nobody_else_out() {
    let site = Site::start().await;
    site.account("Ana").await;
    site.account("Ben").await;
    let flood = site.browser().forge("/sign-in").set("name", "Ana").set("password", PASSWORD);
    let mut flood: FuturesUnordered<_> = (0..620).map(|_| flood.post()).collect();
    while flood.next().await.unwrap().status != 503 {}
    let ben = async { site.browser().sign_in_form("Ben", PASSWORD).await.post().await };
    assert_eq!(join(ben, flood.count()).await.0.status, 303);
}

#[tokio::test]
async fn the_log_names_the_setting_for_a_proxy_that_is_not_listed() {
    let host = Host::new();
    let server = host.serve(&[]);
    Browser::new(&server.url).get("/").await;
    assert!(!host.log().contains("PUZZLED_TRUSTED_PROXIES"));
    for _ in 0..3 {
        Browser::new(&server.url).with("x-forwarded-for", "192.0.2.7").get("/").await;
    }
    assert_eq!(host.log().matches("PUZZLED_TRUSTED_PROXIES").count(), 1);
    // A proxy may send no such header.
    let guess = Browser::new(&server.url).forge("/sign-in").set("name", "Ana").set("password", "guessing");
    for _ in 0..2 * FAILURES_BY_ADDRESS.burst {
        guess.post().await;
    }
    assert_eq!(host.log().matches("PUZZLED_TRUSTED_PROXIES").count(), 2);
}

#[tokio::test]
async fn one_address_can_store_only_so_much_but_may_always_play_today() {
    let site = Site::start().await;
    site.go_to_day(1_100).await;
    site.execute(
        "WITH RECURSIVE days(day) AS (SELECT 11 UNION ALL SELECT day + 1 FROM days WHERE day < 1099)
         INSERT INTO puzzles (game, day, answer) SELECT 1, day, 'crane' FROM days",
    )
    .await;
    let player = site.named("Ana").await;
    let begin = async |number| player.forge(&format!("/word/{}", Day(11 + number))).set("guess", "stout").post().await;
    assert_eq!(allowed(begin).await, RECORDS.burst);
    player.forge("/leagues").set("league_name", "More").post().await.expect(429);
    player.forge("/profile/tokens").post().await.expect(429);
    player.play("/word/2026-01-11", &["crane"]).await;
    player.play("/word", &["crane"]).await;
}

#[tokio::test]
async fn health_checks_share_their_commits() {
    let site = Site::start().await;
    let browser = site.browser();
    let before = site.app.writer_stats().writes;
    let started = std::time::Instant::now();
    for _ in 0..10 {
        assert!(join_all((0..20).map(|_| browser.get("/healthz"))).await.iter().all(|page| page.status == 200));
    }
    assert!(site.app.writer_stats().writes - before <= 2 + started.elapsed().as_secs());
}
