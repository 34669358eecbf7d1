//! Keeps the search within its means, however long the lists: it then works on a sample of the position.

use super::position::Position;
use super::vocabulary::Vocabulary;
use crate::domain::word::Word;

/// The tables take a byte for each word, letter and placing.
const MOST_WORDS: usize = 16_384;
/// As many as 1A2B has. Rating every guess once takes time in proportion, and `estimate` counts them in 16 bits.
pub const MOST_ANSWERS: usize = 5_040;
const SAMPLED_ANSWERS: usize = 2_000;
const SAMPLED_GUESSES: usize = 10_000;

pub fn is_too_large(vocabulary: &Vocabulary, position: &Position) -> bool {
    vocabulary.words.len() > MOST_WORDS || position.answers.len() > MOST_ANSWERS
}

/// Calls `search` with the position or, if that is too large, with answers taken evenly from it and the most familiar
/// guesses that it allows. Ids mean nothing outside the call.
pub fn within_means<T>(
    vocabulary: &Vocabulary,
    position: &Position,
    search: impl FnOnce(&Vocabulary, &Position) -> T,
) -> T {
    if !is_too_large(vocabulary, position) {
        return search(vocabulary, position);
    }
    let stride = position.answers.len().div_ceil(SAMPLED_ANSWERS).max(1);
    let answers: Vec<Word> = vocabulary.spell(&position.answers).step_by(stride).collect();
    let guesses: Vec<Word> = vocabulary.spell(&position.allowed_or_all(vocabulary)).take(SAMPLED_GUESSES).collect();
    let sample = Vocabulary::new(vocabulary.feedback, &answers, &guesses);
    search(&sample, &Position::start(&sample, position.mode, position.turns_left))
}
