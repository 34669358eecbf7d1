//! Rate limits, whose address they count, and slow senders.

use futures_util::future::join_all;
use puzzled::app::limits::{CHALLENGES, FAILURES_BY_ADDRESS, FAILURES_BY_NAME, NEW_PLAYERS, REVIEWS};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use crate::support::{Browser, PASSWORD, Page, Site};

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
    let form = player.get("/challenges/new").await.form("answer").set("answer", "plant");
    assert_eq!(allowed(async |_| form.post().await).await, CHALLENGES.burst);
    player.play("/palabra", &["limon"]).await;
    assert_eq!(allowed(async |_| player.get("/palabra/2026-01-10/review").await).await, REVIEWS.burst);

    site.settings.rate_limit = false;
    site.restart().await;
    player.follow(&site);
    for _ in 0..=CHALLENGES.burst {
        form.clone().by(&player).post().await.expect(303);
    }
}

#[tokio::test]
async fn a_request_that_never_ends_is_cut_off() {
    let site = Site::start().await;
    let stall = async |sent: &str| {
        let mut socket = tokio::net::TcpStream::connect(site.url.trim_start_matches("http://")).await.unwrap();
        socket.write_all(sent.as_bytes()).await.unwrap();
        let mut answer = String::new();
        tokio::time::timeout(std::time::Duration::from_secs(60), socket.read_to_string(&mut answer))
            .await
            .unwrap()
            .unwrap();
        answer
    };
    let starts = [
        "GET / HTTP/1.1\r\nHost:",
        "GET /robots.txt HTTP/1.1\r\nHost: x\r\n\r\nGET / HTTP/1.1\r\nHost:",
        "POST /sign-in HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\nname=",
    ];
    for answer in join_all(starts.map(stall)).await {
        assert!(answer.contains("HTTP/1.1 408"), "{answer}");
    }
}
