//! Marks one word against thousands at once.
//!
//! The marks that a letter earns depend only on where it stands in the guess and where in the answer. So a row of
//! marks, packed in a byte, is a sum of one share per distinct letter. The table holds those shares as a row of bytes
//! for each letter and placing that occurs, a few hundred rows in all, and marking is adding five rows together.

use std::array;

use foldhash::HashMap;

use crate::domain::marks::Feedback;
use crate::domain::word::Word;

/// The marks of a longer word do not fit in a byte.
pub const LONGEST_WORD: usize = 5;

/// A word's index in the vocabulary.
pub type Id = u32;

/// A row of marks in a byte: a base-3 digit per position, or the two counts.
pub type Code = u8;

/// How many words are marked together: a cache line, and a whole number of vector registers.
pub const LANES: usize = 64;

pub type Block = [Code; LANES];

/// The positions that a letter holds in a word, a bit each.
pub type Placing = u8;

const PLACINGS: usize = 1 << LONGEST_WORD;

/// What a letter adds to the code: exact where the placings meet, then present while the answer has a copy to spare.
pub fn share(feedback: Feedback, in_guess: Placing, in_answer: Placing) -> Code {
    let mut spare = (in_answer & !in_guess).count_ones();
    let mut code = 0;
    for position in (0..LONGEST_WORD as u32).filter(|position| in_guess >> position & 1 == 1) {
        let (present, exact) = match feedback {
            Feedback::Positions => (3u8.pow(position), 2 * 3u8.pow(position)),
            Feedback::Counts => (1, LONGEST_WORD as Code + 1),
        };
        if in_answer >> position & 1 == 1 {
            code += exact;
        } else if spare > 0 {
            spare -= 1;
            code += present;
        }
    }
    code
}

/// Each distinct letter of `word`, with its placing.
pub fn placings(word: &Word) -> impl Iterator<Item = (char, Placing)> + '_ {
    let firsts = word.iter().enumerate().filter(|&(position, letter)| !word[..position].contains(letter));
    firsts.map(|(_, &letter)| (letter, word.iter().rev().fold(0, |bits, &other| bits << 1 | u8::from(other == letter))))
}

pub struct Table {
    /// Row after row, each with a byte for every word. Row 0 is all zeros.
    shares: Vec<Block>,
    blocks_per_row: usize,
    /// The rows that add up to each word; a word with repeated letters is padded with row 0.
    rows_of: Vec<[u32; LONGEST_WORD]>,
}

impl Table {
    /// `share(one, other)` scores a letter from its placing in the one word and in one of the many.
    pub fn new(words: &[Word], share: impl Fn(Placing, Placing) -> Code) -> Self {
        let mut rows_by_letter: HashMap<char, Vec<(Placing, u32)>> = HashMap::default();
        let mut rows_of = vec![[0; LONGEST_WORD]; words.len()];
        let mut row_count = 1;
        for (word, rows) in words.iter().zip(&mut rows_of) {
            for ((letter, placing), row) in placings(word).zip(rows) {
                let known = rows_by_letter.entry(letter).or_default();
                *row = known.iter().find(|&&(other, _)| other == placing).map_or(row_count, |&(_, row)| row);
                if *row == row_count {
                    known.push((placing, row_count));
                    row_count += 1;
                }
            }
        }

        let share_of: [[Code; PLACINGS]; PLACINGS] =
            array::from_fn(|one| array::from_fn(|other| share(one as Placing, other as Placing)));
        let blocks_per_row = words.len().div_ceil(LANES);
        let mut shares = vec![[0; LANES]; row_count as usize * blocks_per_row];
        for (id, word) in words.iter().enumerate() {
            for (letter, other) in placings(word) {
                for &(one, row) in rows_by_letter.get(&letter).into_iter().flatten() {
                    shares[row as usize * blocks_per_row + id / LANES][id % LANES] =
                        share_of[usize::from(one)][usize::from(other)];
                }
            }
        }
        Self { shares, blocks_per_row, rows_of }
    }

    /// The codes of `one` against the `index`th run of [`LANES`] words.
    #[inline]
    pub fn block(&self, one: Id, index: usize) -> Block {
        let [a, b, c, d, e] =
            self.rows_of[one as usize].map(|row| &self.shares[row as usize * self.blocks_per_row + index]);
        let mut codes = [0; LANES];
        for (lane, code) in codes.iter_mut().enumerate() {
            *code = a[lane] + b[lane] + c[lane] + d[lane] + e[lane];
        }
        codes
    }

    /// The codes of `one` against chosen words, in their order.
    pub fn codes(&self, one: Id, others: &[Id]) -> Vec<Code> {
        // Marking every word with vectors beats picking out more than a few per block.
        if others.len() > 4 * self.blocks_per_row {
            let all: Vec<Block> = (0..self.blocks_per_row).map(|index| self.block(one, index)).collect();
            return others.iter().map(|&other| all.as_flattened()[other as usize]).collect();
        }
        self.pick(one, others).collect()
    }

    /// Like [`Self::codes`], a word at a time.
    pub fn pick(&self, one: Id, others: &[Id]) -> impl Iterator<Item = Code> {
        let rows =
            self.rows_of[one as usize].map(|row| self.shares[row as usize * self.blocks_per_row..].as_flattened());
        others.iter().map(move |&other| rows.iter().map(|row| row[other as usize]).sum())
    }
}

#[cfg(test)]
mod tests {
    use super::super::test_words::random_words;
    use super::super::vocabulary::Vocabulary;
    use super::*;
    use crate::domain::marks::Mark;

    fn plain_code(feedback: Feedback, guess: &Word, answer: &Word) -> Code {
        let marks = feedback.marks(guess, answer);
        match feedback {
            Feedback::Positions => marks.iter().rev().fold(0, |code, &mark| code * 3 + mark as Code),
            Feedback::Counts => (6 * marks.count(Mark::Exact) + marks.count(Mark::Present)) as Code,
        }
    }

    #[test]
    fn every_fast_path_agrees_with_the_plain_rule() {
        // The first list is every five-letter word of three letters.
        let lists =
            [random_words(1, "abc", 5, 243), random_words(2, "añжeiou", 5, 130), random_words(3, "012345", 4, 70)];
        for (words, feedback) in
            lists.iter().flat_map(|words| [(words, Feedback::Positions), (words, Feedback::Counts)])
        {
            let vocabulary = Vocabulary::new(feedback, words, words);
            let all = vocabulary.all();
            for (one, word) in (0..).zip(words) {
                let as_guess: Vec<Code> = words.iter().map(|answer| plain_code(feedback, word, answer)).collect();
                assert_eq!(vocabulary.by_guess().codes(one, &all), as_guess, "{word}");
                assert_eq!(vocabulary.by_guess().codes(one, &all[60..65]), as_guess[60..65], "{word}");
                let as_answer: Vec<Code> = words.iter().map(|guess| plain_code(feedback, guess, word)).collect();
                assert_eq!(vocabulary.by_answer().codes(one, &all), as_answer, "{word}");
                assert_eq!(as_guess[one as usize], vocabulary.win);
            }
        }
    }
}
