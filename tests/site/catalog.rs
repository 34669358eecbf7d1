//! A game that no built-in one resembles, played everywhere; and stored games that this release cannot read.

use std::ffi::OsString;
use std::process::ExitCode;

use puzzled::domain::catalog::Catalog;
use puzzled::domain::dictionary::{Dictionary, Lists};
use puzzled::domain::game::{Game, GameId};
use puzzled::domain::rules::Rules;
use reqwest::Method;
use serde_json::json;

use crate::support::{Browser, Host, Output, Site, assert_lines, routes};

/// The built-in games and Seven, whose id needs more than a byte. Its only answer is LANTERN, even in practice.
fn catalog_with_seven() -> Catalog {
    let rules = Rules::for_words(&["qwertyuiop", "asdfghjkl", "zxcvbnm"], 7, 8);
    let read = |word| rules.read(word).unwrap();
    let answers = vec![read("lantern")];
    let guesses = ["stomach", "pattern", "balloon"].map(read).into();
    let dictionary = Dictionary::new(Some("en"), &rules, &Lists { answers, guesses, ..Lists::default() });
    let mut catalog = Catalog::built_in();
    catalog.add(Game::new(GameId(1000), "seven", "Seven", rules, dictionary)).unwrap();
    catalog
}

async fn site_with_seven() -> Site {
    Site::start_with(|settings, _| settings.catalog = catalog_with_seven()).await
}

#[test]
fn no_game_can_take_the_place_of_a_route() {
    let rules = Rules::for_codes(3, 10);
    let add = |slug: &str| {
        Catalog::built_in().add(Game::new(GameId(1000), slug, "Three", rules.clone(), Dictionary::of_codes(&rules)))
    };
    assert_eq!(add("three"), Ok(()));
    for route in routes() {
        assert!(add(route.path.split('/').nth(1).unwrap()).is_err(), "{}", route.path);
    }
}

#[tokio::test]
async fn an_added_game_is_offered_and_explained() {
    let site = site_with_seven().await;
    let visitor = site.browser();
    let home = visitor.get("/").await;
    assert_eq!(home.texts(".state"), ["Not played yet"; 4]);
    assert_eq!(home.texts(".about")[3], "Find the 7-letter word in 8 guesses.");
    for path in ["/seven", "/seven/practice", "/seven/archive"] {
        assert!(home.has(&format!("a[href='{path}']")), "{path}");
        visitor.get(path).await.expect(200);
    }
    assert!(visitor.get("/help").await.expect(200).body.contains("Find the 7-letter word in 8 guesses."));
    Site::start().await.browser().get("/seven").await.expect(404);
}

#[tokio::test]
async fn an_added_game_is_typed_and_tapped_to_a_win_that_counts() {
    let mut site = site_with_seven().await;
    let mut player = site.named("Ana").await;
    let empty = player.get("/seven").await;
    assert!(empty.has("[name=t6]") && !empty.has("[name=t7]"));
    assert_eq!(empty.guess("crane").await.refusal(), "Enter 7 letters; that is 5.");
    assert_eq!(empty.guess("xqzzyxq").await.refusal(), "XQZZYXQ is not in the word list.");

    let typed = empty.guess("Stomach").await.expect(200);
    let refused = typed.form("guess").tap("patterx").send().await.expect(422);
    assert_eq!(refused.form("guess").fields["t6"], "x");
    let tapped = refused.form("guess").set("t6", "n").send().await.expect(200);
    let won = tapped.form("guess").tap("lantern").send().await.expect(200);
    assert_eq!(won.marks(), ["-Y--Y--", "-G-GGGG", "GGGGGGG"]);
    let share = "Puzzled Seven #10 3/8\n\n⬛🟨⬛⬛🟨⬛⬛\n⬛🟩⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩🟩🟩";
    assert_eq!(won.text("#share"), share);

    // From here on, everything is read from the disk.
    site.restart().await;
    player.follow(&site);
    assert_eq!(player.get("/seven/2026-01-10/share.txt").await.body, share);
    assert_eq!(player.get("/").await.texts(".state")[3], "Solved · 3/8 1-day streak");
    assert_eq!([player.stats("seven").await, player.stats("word").await], [[1; 4], [0; 4]]);
    assert_eq!(player.get("/leaderboard/seven").await.ranking(), ["1 Ana you 1"]);
    assert_eq!(site.count("plays WHERE game = 1000").await, 1);
    site.assert_consistent().await;
}

#[tokio::test]
async fn an_added_game_has_an_archive_and_challenges() {
    let site = site_with_seven().await;
    let maker = site.named("Ana").await;
    let earlier = maker.play("/seven/2026-01-03", &["lantern"]).await;
    assert!(earlier.text("#share").starts_with("Puzzled Seven #3 (archive) 1/8"));
    assert_eq!(maker.get("/seven/archive").await.attributes("a.late-won", "href"), ["/seven/2026-01-03"]);

    let new_challenge = maker.get("/challenges/new").await;
    assert!(new_challenge.has("[name=game][value=seven]"));
    let made = new_challenge.form("answer").set("game", "seven").set("answer", "balloon").send().await;
    let solved = site.named("Ben").await.play(&made.text("#link"), &["lantern", "balloon"]).await;
    assert!(solved.text("#share").starts_with("Puzzled Seven challenge 2/8"));
    assert_eq!(maker.get(&made.path).await.texts(".who"), ["Ben 2/8"]);
}

#[tokio::test]
async fn words_too_long_for_the_coach_are_offered_no_review_or_hint() {
    let site = site_with_seven().await;
    let player = site.browser();
    for (game, answer, has_coach) in [("word", "crane", true), ("seven", "lantern", false)] {
        assert_eq!(player.get(&format!("/{game}/practice")).await.has("a[href$='/hint']"), has_coach);
        assert_eq!(player.play(&format!("/{game}"), &[answer]).await.has("a[href$='/review']"), has_coach);
    }
    player.get("/seven/practice/hint").await.expect(404);
    player.get("/seven/2026-01-10/review").await.expect(404);
}

#[tokio::test]
async fn an_added_game_is_described_and_played_through_the_api() {
    let site = site_with_seven().await;
    let api = site.named("Ana").await.api().await;
    let description = api.get("/api/v1/openapi.json").await.json();
    assert_eq!(description["components"]["schemas"]["GameName"]["enum"], json!(["word", "1a2b", "palabra", "seven"]));
    let listed = &api.get("/api/v1/games").await.json()[3];
    assert_eq!([&listed["game"], &listed["max_guesses"]], [&json!("seven"), &json!(8)]);

    let guess = async |word| {
        let request = api.request(Method::POST, "/api/v1/games/seven/today/guesses");
        api.send(request.json(&json!({ "guess": word }))).await.json()
    };
    assert_eq!(guess("crane").await["code"], "wrong-length");
    let marks = json!(["absent", "exact", "absent", "exact", "exact", "exact", "exact"]);
    assert_eq!(guess("pattern").await["rows"], json!([{ "guess": "pattern", "marks": marks }]));
    assert_eq!(guess("lantern").await["state"], "won");
    assert_eq!(api.get("/api/v1/stats/seven").await.json()["wins_by_guesses"], json!([0, 1, 0, 0, 0, 0, 0, 0]));
    assert_eq!(
        api.get("/api/v1/leaderboards/seven?by=today").await.json()["rows"],
        json!([{ "rank": 1, "name": "Ana", "score": 7, "guesses": 2, "you": true }])
    );
}

/// The built binary knows only the built-in games, so this test runs itself again to stand in for one with Seven.
#[test]
fn an_added_game_is_played_in_the_terminal() {
    const THIS_TEST: &str = "catalog::an_added_game_is_played_in_the_terminal";
    const COMMAND_LINE: &str = "STAND_IN_COMMAND_LINE";
    if let Ok(command_line) = std::env::var(COMMAND_LINE) {
        let arguments = command_line.split(' ').map(OsString::from);
        assert_eq!(puzzled::cli::run_with(catalog_with_seven(), arguments), ExitCode::SUCCESS);
        return;
    }

    let host = Host::new();
    let pipe = |command_line: &str, input: &str| {
        let mut stand_in = host.program(std::env::current_exe().unwrap(), &["--exact", THIS_TEST]);
        let output = Output::of(stand_in.env(COMMAND_LINE, command_line), input);
        assert!(output.succeeded, "{command_line}: {}{}", output.stdout, output.stderr);
        output.stdout
    };
    let practice = pipe("puzzled play seven --practice", "stomach\nlantern\n");
    assert_lines(&practice, &["Find the 7-letter word in 8 guesses.", "-t--a--", "Puzzled Seven practice 2/8"]);

    let daily = pipe("puzzled play seven", "crane\npattern\nlantern\n");
    let header = format!("Puzzled Seven #{} 2/8", host.today.0);
    assert_lines(
        &daily,
        &["Enter 7 letters; that is 5.", "-A-TERN", "LANTERN", "1-day streak", &header, "⬛🟩⬛🟩🟩🟩🟩"],
    );
}

/// Changes the one stored game as a later release might, and checks that neither a download nor a check passes it.
async fn store_the_unknown(site: &mut Site, player: &mut Browser, change: &str, complaint: &str) {
    site.execute(&format!("UPDATE plays SET {change}")).await;
    site.restart().await;
    player.follow(site);
    player.get("/profile/export.json").await.expect(500);
    let failure = site.app.check(drop).await.unwrap_err().with_causes();
    assert!(failure.contains(complaint), "{failure}");
}

#[tokio::test]
async fn an_unknown_ending_or_mode_is_an_error_and_the_game_is_not_played_on() {
    for column in ["ending", "mode"] {
        let mut site = Site::start().await;
        let mut player = site.browser();
        let path = "/word/2026-01-09";
        site.schedule("word", 9, "crane").await;
        player.play(path, &["stout"]).await;
        store_the_unknown(&mut site, &mut player, &format!("{column} = 9"), &format!("there is no {column} 9")).await;
        player.get(path).await.expect(500);
        player.forge(path).set("guess", "crane").post().await.expect(500);
        assert_eq!(site.count(&format!("plays WHERE {column} = 9 AND guesses = 'stout'")).await, 1);
        player.get("/word").await.expect(200);
    }
}

#[tokio::test]
async fn an_unknown_kind_of_puzzle_is_an_error_and_no_challenge() {
    let mut site = Site::start().await;
    let mut player = site.browser();
    let made = player.get("/challenges/new").await.form("answer").set("answer", "plant").send().await;
    let challenge = player.play(&made.text("#link"), &["stout"]).await.form("guess").action;
    store_the_unknown(&mut site, &mut player, "kind = 9", "there is no kind of puzzle 9").await;
    assert!(player.get(&challenge).await.expect(200).rows().is_empty());
    assert!(player.get(&made.path).await.expect(200).texts(".who").is_empty());
}
