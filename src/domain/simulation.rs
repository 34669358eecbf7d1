//! A plausible player, for demo sites and benchmarks.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::day::Today;
use super::lexicon::Lexicon;
use super::play::Play;
use super::refusal::Refusal;

/// Plays `play` to its end by the real rules, mostly guessing words that could still be the answer.
pub fn play_out(mut play: Play, lexicon: &Lexicon, today: Today, rng: &mut impl Rng) -> Result<Play, Refusal> {
    let mut possible = lexicon.public_answers.clone();
    while !play.is_over() {
        let careless = rng.random_bool(0.2);
        let choice = if careless { lexicon.public_answers.choose(rng) } else { possible.choose(rng) };
        play = match play.guess(lexicon, &choice.unwrap_or(&play.answer).to_string(), None, today) {
            Err(Refusal::AlreadyGuessed(_) | Refusal::Conflict(_)) => continue,
            played => played?,
        };
        if let Some(clue) = play.clues().last() {
            possible.retain(|word| clue.feedback.marks(&clue.guess, word) == clue.marks);
        }
    }
    Ok(play)
}
