//! Reviews, hints and `puzzled coach`.

use puzzled::app::settings::{HostList, ListRole};

use crate::support::{Host, Site};

const ANSWERS: [&str; 8] = ["crane", "crate", "craze", "crave", "plant", "shine", "level", "stout"];

async fn small_site() -> Site {
    let list = HostList { game: 1, role: ListRole::Answers, words: ANSWERS.map(String::from).into() };
    Site::start_with(|settings, _| settings.published.lists = vec![list]).await
}

#[tokio::test]
async fn a_finished_game_links_to_its_review() {
    let site = small_site().await;
    let player = site.browser();
    site.browser().give_up("/word").await;
    player.play("/word", &["crazy"]).await;
    assert!(player.get("/word/2026-01-10/review").await.expect(403).body.contains("Finish the game first"));

    let over = player.play("/word", &["fuzzy", "crane"]).await;
    let review = player.get(&over.attributes("a[href$=review]", "href")[0]).await;
    let narrowing = ["8 before, 3 after", "3 before, 3 after", "3 before, 1 after"]
        .map(|text| format!("Possible answers: {text}."));
    assert_eq!(review.texts(".funnel + p"), narrowing);
    assert_eq!(review.texts(".words")[0], "crate crave crane");
    assert_eq!(review.texts(".ignored"), ["A clue went unused. Letter 1 must be C."]);
    let skills: Vec<u8> =
        review.texts(".grades div:first-child dd").iter().map(|skill| skill.parse().unwrap()).collect();
    assert!(skills[1] < 20 && skills[1] < skills[2], "{skills:?}");
    assert!(review.texts("section ol .sr").last().unwrap().starts_with("CRANE"), "the coach's own game");
    assert_eq!(review.texts(".chart td"), ["0", "0", "1 you", "0", "0", "0", "1"]);
}

#[tokio::test]
async fn every_kind_of_game_can_be_reviewed() {
    let site = small_site().await;
    let player = site.browser();
    let challenge =
        player.get("/challenges/new").await.form("answer").set("answer", "priya").send().await.text("#link");
    player.play(&challenge, &["crane", "priya"]).await;
    assert!(player.get(&format!("{challenge}/review")).await.body.contains("not on the usual list"));
    player.play("/palabra", &["melon", "limon"]).await;
    player.play("/1a2b", &["4567", "0123"]).await;
    player.give_up("/word/practice").await;
    player.give_up("/word/2026-01-03").await;
    for (path, steps) in
        [("/palabra/2026-01-10", 2), ("/1a2b/2026-01-10", 2), ("/word/practice", 0), ("/word/2026-01-03", 0)]
    {
        let review = player.get(&format!("{path}/review")).await.expect(200);
        assert!(review.texts(".step").len() == steps && review.has("section ol li"), "{path}");
    }
}

#[tokio::test]
async fn hints_are_for_practice_alone_and_solve_the_game() {
    let site = small_site().await;
    let player = site.browser();
    player.get("/word/2026-01-10/hint").await.expect(404);
    assert!(!player.get("/word").await.has("a[href$=hint]"));
    let mut page = player.get("/word/practice").await;
    while !page.has("#answer") {
        let hinted = player.get(&page.attributes("a[href$=hint]", "href")[0]).await;
        page = hinted.guess(&hinted.text(".note")["Try ".len()..][..5]).await.expect(200);
    }
    assert!(page.rows().len() <= 3 && page.marks().last().unwrap() == "GGGGG");
}

#[test]
fn the_command_plays_every_answer_of_any_lists() {
    let host = Host::new();
    host.write("answers.txt", "CRANE\r\ncrate\r\n\r\ncraze\r\ncrave\r\n");
    host.write("guesses.txt", "ntzqq\n");
    let lists = ["coach", "word", "--answers", "answers.txt", "--guesses", "guesses.txt"];
    assert!(host.run(&lists).ends_with("games=4 total=8 worst=2\n"));
    assert!(host.run(&[&lists[..], &["--opener", "crane"]].concat()).contains("games=4 total=10 "));
    assert!(host.fail(&[&lists[..], &["--opener", "zzzzz"]].concat()).contains("neither list"));
    assert!(!host.database().exists());
}

#[test]
fn the_coach_solves_every_built_in_answer_within_six() {
    for game in ["word", "palabra"] {
        let worst: u8 = Host::new().run(&["coach", game]).trim().rsplit('=').next().unwrap().parse().unwrap();
        assert!(worst <= 6, "{game}");
    }
}
