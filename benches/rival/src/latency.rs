//! Times reviews of made-up games, on one thread.

use std::hint::black_box;
use std::time::Instant;

use puzzled::domain::clue::{Clue, Mode};
use puzzled::domain::coach::Coach;
use puzzled::domain::marks::Feedback;
use puzzled::domain::word::Word;

use crate::Game;

const GAMES: usize = 101;
const WORST_OPENERS: [&str; 2] = ["fuzzy", "mummy"];

pub fn print_header() {
    println!("| Lists | Mode | What | Median ms | Slowest ms |\n|---|---|---|---|---|");
}

/// Prints the game's rows, and hands back its coach with all that it has cached.
pub fn measure(game: &Game) -> Coach {
    let row = |mode: &str, what: &str, mut times: Vec<f64>| {
        times.sort_by(f64::total_cmp);
        println!("| {} | {mode} | {what} | {:.1} | {:.1} |", game.name, times[times.len() / 2], times[times.len() - 1]);
    };
    let (coach, building) = timed(|| game.coach());
    row("", "build, once", vec![building]);

    let has_letters = game.feedback == Feedback::Positions;
    let modes: &[Mode] = if has_letters { &[Mode::Normal, Mode::Hard, Mode::Strict] } else { &[Mode::Normal] };
    let openers: &[&str] = if has_letters { &WORST_OPENERS } else { &[] };
    for &mode in modes {
        row(mode.into(), "find the opener, once", vec![timed(|| coach.warm_up(mode)).1]);
        let reviews = |opener: Option<Word>| {
            let mut dice = Dice(1);
            let review = |_| {
                let answer = dice.pick(&game.answers);
                let guesses = play_casually(game, mode, opener, answer, &mut dice);
                timed(|| coach.review(mode, &guesses, answer)).1
            };
            (0..GAMES).map(review).collect()
        };
        row(mode.into(), "review", reviews(None));
        for opener in openers {
            row(mode.into(), &format!("review after {opener}"), reviews(opener.parse().ok()));
        }
    }
    coach
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = black_box(work());
    (result, start.elapsed().as_secs_f64() * 1000.0)
}

/// Guesses any answer that fits the clues, or, one time in four, any answer that the mode allows.
fn play_casually(game: &Game, mode: Mode, mut opener: Option<Word>, answer: Word, dice: &mut Dice) -> Vec<Word> {
    let mut clues: Vec<Clue> = Vec::new();
    while clues.len() < game.limit && clues.last().is_none_or(|clue| clue.guess != answer) {
        let care = dice.pick(&[mode, Mode::Strict, Mode::Strict, Mode::Strict]);
        let options: Vec<Word> =
            game.answers.iter().copied().filter(|word| care.forbids(&clues, word).is_none()).collect();
        let guess = opener.take().unwrap_or_else(|| dice.pick(&options));
        clues.push(Clue::new(game.feedback, guess, &answer));
    }
    clues.iter().map(|clue| clue.guess).collect()
}

/// A fixed sequence, so that every run reviews the same games.
struct Dice(u64);

impl Dice {
    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        options[(self.0 >> 33) as usize % options.len()]
    }
}
