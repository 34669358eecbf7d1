//! Names, passwords, devices, merging, downloads, and a members-only site.

use futures_util::future::join_all;
use puzzled::domain::token::Token;

use crate::support::{Browser, Form, MISSES, PASSWORD, Site};

#[tokio::test]
async fn names_are_unique_however_they_are_disguised() {
    let site = Site::start().await;
    let alice = site.named("Alice").await;
    let form = site.browser().get("/profile").await.form("name");
    for twin in ["ALICE", "Ａｌｉｃｅ", "Ali\u{200b}ce", "\u{410}lice", "AIice"] {
        let page = form.clone().set("name", twin).send().await;
        assert!(page.refusal().contains("taken") && page.form("name").fields["name"] == twin);
    }
    assert!(form.clone().set("name", &"x".repeat(33)).send().await.refusal().contains("32"));
    assert!(form.clone().set("name", " \u{200b} ").send().await.refusal().contains("visible"));
    alice.get("/profile").await.form("name").set("name", "alice").send().await.expect(200);
    alice.get("/profile").await.form("name").set("name", "  愛麗絲 ").send().await.expect(200);
    assert_eq!(alice.name().await, "愛麗絲");
    form.set("name", "Alice").send().await.expect(200);
}

#[tokio::test]
async fn a_guest_is_invited_once_to_secure_a_streak() {
    let site = Site::start().await;
    let player = site.browser();
    let mut invited = Vec::new();
    for day in 10..15 {
        site.go_to_day(day).await;
        for (path, answer) in [("/word", "crane"), ("/1a2b", "0123")] {
            if player.play(path, &[answer]).await.body.contains("worth keeping") {
                invited.push((path, day));
            }
        }
    }
    assert_eq!(invited, [("/word", 12)]);
}

#[tokio::test]
async fn a_password_carries_a_streak_to_another_browser_under_a_new_token() {
    let site = Site::start().await;
    site.win_days(&site.account("Ana").await, 10..=11).await;
    assert_eq!(site.count("players WHERE password_hash LIKE '$argon2id$%'").await, 1);
    let phone = site.browser();
    for (name, password) in [("Ana", "wrong horse"), ("Nobody", PASSWORD), ("", "")] {
        let page = phone.sign_in_form(name, password).await.send().await;
        assert_eq!(page.refusal(), "That name and password do not match.");
        assert_eq!(
            (page.form("name").fields["name"].as_str(), page.form("name").fields["password"].as_str()),
            (name, "")
        );
    }
    let before = phone.copy();
    phone.sign_in_form(" ＡＮＡ", PASSWORD).await.send().await.expect(200);
    assert_eq!([phone.stats("word").await, before.stats("word").await], [[2; 4], [0; 4]]);
}

#[tokio::test]
async fn changing_the_password_needs_the_old_one_and_signs_the_others_out() {
    let site = Site::start().await;
    let laptop = site.account("Ana").await;
    let phone = site.browser();
    phone.sign_in_form("Ana", PASSWORD).await.send().await;
    let bot = laptop.api().await;
    let link = laptop.device_link().await;
    let form = laptop.get("/profile").await.form("new_password").set("new_password", "battery staple");
    assert!(form.send().await.refusal().contains("current password"));
    let form = form.set("password", PASSWORD);
    for length in [7, 129] {
        assert_eq!(
            form.clone().set("new_password", &"x".repeat(length)).send().await.refusal(),
            "A password has 8 to 128 characters."
        );
    }
    form.send().await.expect(200);
    assert_eq!([laptop.name().await, phone.name().await], ["Ana", ""]);
    assert_eq!([bot.get("/api/v1/games").await.status, phone.get(&link).await.status], [401, 410]);
    phone.sign_in_form("Ana", PASSWORD).await.send().await.expect(422);
    phone.sign_in_form("Ana", "battery staple").await.send().await.expect(200);
}

#[tokio::test]
async fn a_device_link_is_spent_by_one_post_and_expires() {
    let site = Site::start().await;
    let laptop = site.named("Ana").await;
    let link = laptop.device_link().await;
    let phones =
        [site.browser(), site.browser(), site.browser()].map(|phone| phone.with("user-agent", "Android Firefox/1"));
    let forms = join_all(phones.iter().map(async |phone| phone.get(&link).await.form("merge"))).await;
    assert_eq!(phones[0].name().await, "", "opening the link spends nothing");
    let mut statuses = join_all(forms.iter().map(async |form| form.post().await.status)).await;
    statuses.sort_unstable();
    assert_eq!(statuses, [303, 410, 410]);

    let profile = laptop.get("/profile").await;
    assert!(profile.body.contains("Firefox, Android"));
    profile.form("device").clear("drawn_for").by(&site.named("Eve").await).send().await.expect(404);
    profile.form("device").send().await.expect(200);
    assert_eq!(join_all(phones.iter().map(Browser::name)).await, [""; 3]);

    let form = site.browser().get(&laptop.device_link().await).await.form("merge");
    site.set_time("2026-01-10T12:10:00Z");
    form.post().await.expect(410);
}

#[tokio::test]
async fn signing_in_merges_guest_games_without_undoing_a_loss_or_taking_a_win() {
    let site = Site::start().await;
    let account = site.account("Ana").await;
    let guest = site.browser();
    let win = &["crane"][..];
    let slow_win = &["stout", "crane"][..];
    let unfinished = &["cloud"][..];
    // The account's game, the guest's, and the one that must stand.
    let days = [
        (&MISSES[..], win, &MISSES[..]),
        (slow_win, &MISSES, slow_win),
        (unfinished, win, win),
        (&[], win, win),
        // By now the guest has played more days.
        (slow_win, win, win),
    ];
    for ((own, brought, _), day) in days.iter().zip(10..) {
        site.go_to_day(day).await;
        account.play("/word", own).await;
        guest.play("/word", brought).await;
    }
    account.play("/word/2026-01-13", slow_win).await;
    guest.play("/1a2b", &["4567"]).await;
    assert_eq!(guest.sign_in_form("Ana", PASSWORD).await.send().await.path, "/");

    for browser in [&account, &guest] {
        for ((_, _, stands), day) in days.iter().zip(10..) {
            assert_eq!(browser.get(&format!("/word/2026-01-{day}")).await.rows(), *stands);
        }
        assert_eq!(browser.stats("word").await, [5, 4, 4, 4]);
    }
    assert_eq!(account.play("/1a2b", &["0123"]).await.rows(), ["4567", "0123"]);
    assert_eq!(site.count("players").await, 1);
    site.assert_consistent().await;
}

#[tokio::test]
async fn a_named_player_is_merged_only_on_request_and_then_wholly() {
    let site = Site::start().await;
    let unnamed = site.browser();
    let named = site.named("Cat").await;
    let other_device = site.browser();
    unnamed.play("/word", &["stout"]).await;
    named.play("/word", &["cloud", "brick"]).await;
    named.get("/leagues").await.form("league_name").set("league_name", "Cats").send().await;
    other_device.get(&named.device_link().await).await.form("merge").send().await;
    site.host.run(&["players", "hide", "Cat"]);

    let page = named.get(&unnamed.device_link().await).await;
    assert!(page.body.contains("plays as Cat") && !page.form("merge").fields.contains_key("merge"));
    page.form("merge").set("merge", "on").send().await.expect(200);
    assert_eq!(unnamed.get("/leagues/1/members").await.texts(".list li"), ["Cat owner"]);
    assert_eq!(unnamed.play("/word", &["crane"]).await.rows(), ["cloud", "brick", "crane"], "the longer game goes on");
    assert!(site.browser().get("/leaderboard").await.ranking().is_empty(), "the host's hiding comes along");
    assert_eq!(
        (site.count("players").await, other_device.name().await),
        (1, "Cat".into()),
        "its other browser comes along"
    );
}

#[tokio::test]
async fn a_double_click_whose_first_answer_is_dropped_still_works() {
    let site = Site::start().await;
    let ana = site.named("Ana").await;
    let twice = async |browser: &Browser, form: Form| {
        form.clone().by(&browser.copy()).post().await.expect(303);
        form.send().await.expect(200);
        assert_eq!(browser.name().await, "Ana");
    };
    twice(&ana, ana.get("/profile").await.form("new_password").set("new_password", PASSWORD)).await;
    let by_link = site.browser();
    let by_password = site.browser();
    by_link.play("/word", &["crane"]).await;
    by_password.play("/1a2b", &["0123"]).await;
    twice(&by_link, by_link.get(&ana.device_link().await).await.form("merge")).await;
    twice(&by_password, by_password.sign_in_form("Ana", PASSWORD).await).await;
    assert_eq!([ana.stats("word").await, ana.stats("1a2b").await], [[1; 4]; 2]);
}

#[tokio::test]
async fn on_a_shared_computer_nobody_gets_or_loses_anothers_games() {
    let site = Site::start().await;
    let shared = site.account("Ana").await;
    site.account("Ben").await;
    let signed_in = shared.play("/word", &["crane"]).await;
    let stolen = shared.copy();
    shared.get("/profile").await.action("/sign-out").send().await;
    assert!(signed_in.has("#answer") && stolen.get("/word").await.rows().is_empty());

    shared.play("/word", &["stout"]).await;
    assert!(shared.get("/profile").await.text("details [action='/sign-out']").contains("no password"));
    shared.sign_in_form("Ben", PASSWORD).await.clear("merge").send().await;
    assert!(shared.get("/word").await.rows().is_empty());
    shared.sign_in_form("Ana", PASSWORD).await.set("merge", "on").send().await;
    assert_eq!(site.count("players").await, 3, "an account is never merged into another");
    shared.get("/profile").await.action("/sign-out").send().await;
    assert_eq!(shared.get("/word").await.rows(), ["stout"], "the guest is back");
}

#[tokio::test]
async fn a_player_downloads_everything_and_then_deletes_it() {
    let site = Site::start().await;
    let player = site.account("=1+1;@x").await;
    player.play("/1a2b", &["0123"]).await;
    player.play("/word", &["stout"]).await;
    player.get("/leagues").await.form("league_name").set("league_name", "+Friends").send().await;
    player.get("/challenges/new").await.form("answer").set("answer", "plant").set("hint", "-green").send().await;

    let json = player.get("/profile/export.json").await.json();
    assert_eq!((&json["profile"][0]["name"], &json["leagues"][0]["name"]), (&"=1+1;@x".into(), &"+Friends".into()));
    assert_eq!((&json["games"][0]["answer"], &json["games"][1]["answer"]), (&().into(), &"0123".into()));
    let csv = player.get("/profile/export.csv").await.body;
    let cells: Vec<String> = csv::Reader::from_reader(csv.as_bytes())
        .records()
        .flat_map(|row| row.unwrap().iter().map(str::to_owned).collect::<Vec<_>>())
        .collect();
    assert!(
        ["'=1+1;'@x", "'+Friends", "'-green", "'0123", "stout"].iter().all(|cell| cells.contains(&(*cell).to_owned())),
        "{csv}"
    );
    site.browser().get("/profile/export.json").await.expect(404);

    let form = player.get("/profile").await.action("/delete");
    form.send().await.expect(422);
    form.set("delete_password", PASSWORD).send().await.expect(200);
    for table in ["players", "plays", "sessions", "standings", "scores", "leagues", "members"] {
        assert_eq!(site.count(table).await, 0, "{table}");
    }
    assert_eq!(player.stats("1a2b").await, [0; 4]);
    site.assert_consistent().await;
    site.app.close().await;
    let file = std::fs::read(site.host.database()).unwrap();
    assert!(!["=1+1", "Friends", "-green"].iter().any(|text| String::from_utf8_lossy(&file).contains(text)));
}

#[tokio::test]
async fn only_the_hosts_invitations_open_a_members_only_site() {
    let mut site = Site::start().await;
    let mut owner = site.named("Ana").await;
    let mut guest = site.browser();
    guest.play("/word", &["crane"]).await;
    let league =
        owner.get("/leagues").await.form("league_name").set("league_name", "Office").send().await.text("#link");
    let league = &league[league.find("/invite").unwrap()..];
    site.settings.members_only = Some(true);
    site.restart().await;
    owner.follow(&site);
    guest.follow(&site);

    owner.get("/word").await.expect(200);
    for outsider in [&site.browser(), &guest] {
        for path in ["/", "/word", "/word/2026-01-09", "/word/practice", "/leaderboard", "/profile", league] {
            outsider.get(path).await.expect(403);
        }
        for action in [
            "/word/2026-01-10",
            "/word/2026-01-10/give-up",
            "/profile/name",
            "/profile/tokens",
            "/challenges/new",
            &format!("{league}/join"),
        ] {
            outsider.forge(action).set("guess", "crane").set("name", "Eve").post().await.expect(403);
        }
        outsider.get("/sign-in").await.expect(200);
    }
    assert_eq!(site.count("players").await, 2);

    let paths: Vec<String> =
        site.app.invitations(2).await.unwrap().iter().map(|token: &Token| format!("/welcome/{token}")).collect();
    let newcomer = site.browser();
    let second = site.browser();
    let too_late = second.get(&paths[0]).await.action("/join");
    newcomer.get(&paths[0]).await.action("/join").send().await.expect(200);
    too_late.post().await.expect(410);
    newcomer.play("/word", &["stout"]).await;
    second.get("/word").await.expect(403);
    guest.get(&paths[1]).await.action("/join").send().await;
    assert_eq!(guest.stats("word").await, [1; 4], "an earlier guest keeps their streak");
}
