//! Each solver plays every answer, from bare word lists, on the same thread pool.
//!
//! The rival's documentation recommends `MaxEliminationsScorer` over all unguessed words for few guesses, and
//! `MaxApproximateEliminationsScorer` for speed. It takes one list for answers and guesses alike, so it runs both as
//! it comes, on the answers alone, and through an adapter that gives it what the coach has.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use puzzled::domain::clue::Mode;
use puzzled::domain::coach::Totals;
use puzzled::domain::word::Word;
use rayon::prelude::*;
use rs_wordle_solver::details::{CompressedGuessResult, WordRestrictions};
use rs_wordle_solver::scorers::{MaxApproximateEliminationsScorer, MaxEliminationsScorer, WordScorer};
use rs_wordle_solver::{
    GameResult, GuessFrom, Guesser, MaxScoreGuesser, WordBank, WordleError, get_result_for_guess,
    play_game_with_guesser,
};

use crate::Game;

pub fn run(game: &Game) -> Result<()> {
    let ascii = |word: &Word| word.iter().all(char::is_ascii);
    ensure!(game.answers.iter().chain(&game.guesses).all(ascii), "the rival reads only ASCII words");

    println!("| Solver, on {} threads | Guesses | Worst | Seconds | Time ratio |", rayon::current_num_threads());
    println!("|---|---|---|---|---|");
    let mut coach_seconds = None;
    let mut row = |name: &str, play: &dyn Fn() -> Result<Totals>| -> Result<()> {
        let start = Instant::now();
        let Totals { total, worst, .. } = play()?;
        let seconds = start.elapsed().as_secs_f64();
        let ratio = seconds / *coach_seconds.get_or_insert(seconds);
        println!("| {name} | {total} | {worst} | {seconds:.2} | {ratio:.1} |");
        Ok(())
    };
    row("Coach", &|| Ok(game.coach().play_all(Mode::Normal, None, &|_| {})))?;
    row("Rival, exact scorer, both lists, moves shared", &|| on_both_lists(game))?;
    row("Rival, exact scorer, answers only", &|| on_answers(game, |bank| MaxEliminationsScorer::new(bank.clone())))?;
    row("Rival, approximate scorer, answers only", &|| on_answers(game, MaxApproximateEliminationsScorer::new))
}

fn bank<'a>(words: impl IntoIterator<Item = &'a Word>) -> Result<WordBank> {
    let mut seen = HashSet::new();
    Ok(WordBank::from_iterator(words.into_iter().filter(|&word| seen.insert(word)).map(Word::to_string))?)
}

fn totals(lengths: &[usize]) -> Totals {
    Totals { games: lengths.len(), total: lengths.iter().sum(), worst: lengths.iter().copied().max().unwrap_or(0) }
}

/// As documented: score the first guess once, then clone the guesser for each game.
fn on_answers<S: WordScorer + Clone + Send + Sync>(game: &Game, scorer: impl Fn(&WordBank) -> S) -> Result<Totals> {
    let answers = bank(&game.answers)?;
    let mut guesser = MaxScoreGuesser::new(GuessFrom::AllUnguessedWords, answers.clone(), scorer(&answers));
    guesser.compute_scores_if_unknown();
    // The games already fill every thread.
    let guesser = guesser.with_parallelisation_limit(usize::MAX);
    let lengths = answers.par_iter().map(|answer| match play_game_with_guesser(answer, 100, guesser.clone()) {
        GameResult::Success(played) => Ok(played.turns.len()),
        _ => bail!("the rival did not solve {answer}"),
    });
    Ok(totals(&lengths.collect::<Result<Vec<_>>>()?))
}

fn on_both_lists(game: &Game) -> Result<Totals> {
    let answers = bank(&game.answers)?;
    let scorer =
        KnowsAnswers { scorer: MaxEliminationsScorer::new(answers.clone()), left: answers.iter().cloned().collect() };
    let words = bank(game.answers.iter().chain(&game.guesses))?;
    Ok(totals(&play_together(MaxScoreGuesser::new(GuessFrom::AllUnguessedWords, words, scorer), &answers, 1)?))
}

/// The length of each game. As in the coach, games with the same clues share the work of the next move.
fn play_together(mut guesser: MaxScoreGuesser<KnowsAnswers>, answers: &[Arc<str>], turn: usize) -> Result<Vec<usize>> {
    let guess = guesser.select_next_guess().context("the rival has no guess")?;
    let mut groups: HashMap<CompressedGuessResult, Vec<Arc<str>>> = HashMap::new();
    for answer in answers {
        let marks = CompressedGuessResult::from_results(&get_result_for_guess(answer, &guess)?.results)?;
        groups.entry(marks).or_default().push(answer.clone());
    }
    let lengths = groups.par_iter().map(|(_, group)| {
        if group[0] == guess {
            return Ok(vec![turn]);
        }
        // One or two answers are guessed in turn, which spares the rival a pass over its dictionary.
        if group.len() <= 2 {
            return Ok((turn + 1..=turn + group.len()).collect());
        }
        let mut guesser = guesser.clone();
        guesser.update(&get_result_for_guess(&group[0], &guess)?)?;
        play_together(guesser, group, turn + 1)
    });
    Ok(lengths.collect::<Result<Vec<_>>>()?.concat())
}

/// The rival's scorer, counting only listed answers as possible and preferring one of them among equals.
#[derive(Clone)]
struct KnowsAnswers {
    scorer: MaxEliminationsScorer,
    left: HashSet<Arc<str>>,
}

impl WordScorer for KnowsAnswers {
    fn update(&mut self, guess: &str, known: &WordRestrictions, possible: &[Arc<str>]) -> Result<(), WordleError> {
        let left: Vec<Arc<str>> = possible.iter().filter(|&word| self.left.contains(word)).cloned().collect();
        self.scorer.update(guess, known, &left)?;
        self.left = left.into_iter().collect();
        Ok(())
    }

    fn score_word(&self, word: &Arc<str>) -> i64 {
        2 * self.scorer.score_word(word) + i64::from(self.left.contains(word))
    }
}
