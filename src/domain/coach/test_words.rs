//! Small word lists for the tests, the same on every run.

use crate::domain::word::Word;

pub fn word(text: &str) -> Word {
    text.parse().unwrap()
}

pub fn words(text: &str) -> Vec<Word> {
    text.split_whitespace().map(word).collect()
}

/// `count` different words. A small alphabet makes repeated letters and look-alikes common.
pub fn random_words(seed: u64, alphabet: &str, length: usize, count: usize) -> Vec<Word> {
    let alphabet: Vec<char> = alphabet.chars().collect();
    let mut state = seed;
    let mut letter = || {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        alphabet[(state >> 33) as usize % alphabet.len()]
    };
    let mut words = Vec::new();
    while words.len() < count {
        let word = Word::new((0..length).map(|_| letter())).unwrap();
        if !words.contains(&word) {
            words.push(word);
        }
    }
    words
}

/// A small 1A2B: the 120 codes of three different digits below 6.
pub fn codes() -> Vec<Word> {
    let all = (0..556).map(|number| word(&format!("{number:03}")));
    all.filter(|code| code.iter().all(|&digit| digit < '6' && code.copies(digit) == 1)).collect()
}
