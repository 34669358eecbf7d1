//! Results published elsewhere. They are not part of the project: PUZZLED_ORACLES names their folder.

use puzzled::domain::clue::{Clue, Mode};
use puzzled::domain::marks::{Feedback, Mark, Marks};

use crate::support::Host;

fn path(name: &str) -> String {
    let folder = std::fs::canonicalize(std::env::var("PUZZLED_ORACLES").unwrap()).unwrap();
    folder.join(name).to_str().unwrap().to_owned()
}

/// `letters` stand for absent, present and exact.
fn spell(marks: Marks, letters: [char; 3]) -> String {
    marks.iter().map(|&mark: &Mark| letters[mark as usize]).collect()
}

/// Games, total and worst.
fn coach(arguments: &[&str]) -> Vec<u32> {
    let output = Host::new().run(arguments);
    output.lines().last().unwrap().split(' ').map(|figure| figure.split_once('=').unwrap().1.parse().unwrap()).collect()
}

#[test]
#[ignore = "needs PUZZLED_ORACLES"]
fn marks_match_the_published_table() {
    let table = std::fs::read_to_string(path("scoring.csv")).unwrap();
    assert_eq!(table.lines().count(), 76_607);
    for row in table.lines().map(|line| line.split(',').collect::<Vec<_>>()) {
        let marks = Marks::of(&row[1].parse().unwrap(), &row[0].parse().unwrap());
        assert_eq!(spell(marks, ['w', 'm', 'c']), row[2], "{row:?}");
    }
}

#[test]
#[ignore = "needs PUZZLED_ORACLES"]
fn hard_mode_accepts_every_optimal_hard_game() {
    let games = std::fs::read_to_string(path("optimal-hard-games.tsv")).unwrap();
    assert_eq!(games.lines().count(), 1 + 2_315);
    for (answer, turns) in games.lines().skip(1).map(|line| line.split_once('\t').unwrap()) {
        let mut clues = Vec::new();
        for (guess, marks) in turns.split(' ').map(|turn| turn.split_once(':').unwrap()) {
            let clue = Clue::new(Feedback::Positions, guess.parse().unwrap(), &answer.parse().unwrap());
            assert_eq!(
                (Mode::Hard.forbids(&clues, &clue.guess), spell(clue.marks, ['B', 'Y', 'G'])),
                (None, marks.into())
            );
            clues.push(clue);
        }
    }
}

#[test]
#[ignore = "needs PUZZLED_ORACLES"]
fn the_coach_is_near_the_proven_optimum() {
    let answers = path("answers-2315.txt");
    let guesses = path("guesses-12972.txt");
    let word = coach(&["coach", "word", "--answers", &answers, "--guesses", &guesses, "--opener", "salet"]);
    assert!(word[0] == 2_315 && (7_920..=7_935).contains(&word[1]), "{word:?}");
    let code = coach(&["coach", "1a2b"]);
    assert!(code[0] == 5_040 && (26_274..=26_350).contains(&code[1]) && code[2] == 7, "{code:?}");
}
