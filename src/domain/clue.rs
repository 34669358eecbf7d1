//! What a played row tells, and the modes that hold later guesses to it.

use std::str::FromStr;

use super::marks::{Feedback, Mark, Marks};
use super::refusal::Refusal;
use super::word::Word;

/// A guess and the marks that the player saw for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub guess: Word,
    pub marks: Marks,
    pub feedback: Feedback,
}

/// How a word disagrees with a clue. Positions count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    MustStay {
        letter: char,
        position: usize,
    },
    TooFew {
        letter: char,
        least: usize,
    },
    TooMany {
        letter: char,
        most: usize,
    },
    MustMove {
        letter: char,
        position: usize,
    },
    /// Were the word the answer, this clue's counts would have been different.
    Counts(Clue),
}

impl Clue {
    pub fn new(feedback: Feedback, guess: Word, answer: &Word) -> Self {
        Self { guess, marks: feedback.marks(&guess, answer), feedback }
    }

    pub fn tiles(&self) -> impl Iterator<Item = (char, Mark)> + '_ {
        self.guess.iter().copied().zip(self.marks.iter().copied())
    }

    pub fn shows_counts(&self) -> bool {
        self.feedback == Feedback::Counts
    }

    pub fn is_win(&self) -> bool {
        self.marks.count(Mark::Exact) == self.guess.len()
    }

    /// The row where there is no colour: `[C] (R) a n e`, or `1234 1A2B`.
    pub fn in_brackets(&self) -> String {
        if self.shows_counts() {
            return format!("{} {}", self.guess, self.marks.score());
        }
        let tile = |(letter, mark): (char, Mark)| match mark {
            Mark::Exact => format!("[{}]", letter.to_uppercase()),
            Mark::Present => format!("({})", letter.to_uppercase()),
            Mark::Absent => format!("\u{a0}{letter}\u{a0}"),
        };
        self.tiles().map(tile).collect::<Vec<_>>().join(" ")
    }

    /// How many copies of `letter` this row showed the answer to have.
    fn revealed(&self, letter: char) -> usize {
        self.tiles().filter(|&(other, mark)| other == letter && mark != Mark::Absent).count()
    }

    /// A letter marked absent although the answer has it, with the number of copies that the answer has.
    pub fn surplus_letter(&self) -> Option<(char, usize)> {
        let absent = self.tiles().filter(|&(_, mark)| !self.shows_counts() && mark == Mark::Absent);
        absent.map(|(letter, _)| (letter, self.revealed(letter))).find(|&(_, copies)| copies > 0)
    }

    /// The first thing revealed here that `word` leaves unused.
    fn unused_by(&self, word: &Word) -> Option<Conflict> {
        let moved = self.tiles().zip(word.iter()).zip(1..).find_map(|(((letter, mark), &tried), position)| {
            (mark == Mark::Exact && tried != letter).then_some(Conflict::MustStay { letter, position })
        });
        moved.or_else(|| {
            self.guess.iter().find_map(|&letter| {
                let least = self.revealed(letter);
                (word.copies(letter) < least).then_some(Conflict::TooFew { letter, least })
            })
        })
    }

    /// Why `word` cannot be the answer, if this clue rules it out.
    pub fn rules_out(&self, word: &Word) -> Option<Conflict> {
        if self.shows_counts() {
            return (self.feedback.marks(&self.guess, word) != self.marks).then_some(Conflict::Counts(*self));
        }
        self.unused_by(word).or_else(|| {
            self.tiles().zip(word.iter()).zip(1..).find_map(|(((letter, mark), &tried), position)| {
                let most = self.revealed(letter);
                if mark == Mark::Absent && word.copies(letter) > most {
                    Some(Conflict::TooMany { letter, most })
                } else {
                    (mark != Mark::Exact && tried == letter).then_some(Conflict::MustMove { letter, position })
                }
            })
        })
    }
}

/// How closely a word game's guesses must follow its clues. The numbers are stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    #[default]
    Normal = 0,
    /// Exact letters stay, and revealed letters are used.
    Hard = 1,
    /// Every guess could be the answer.
    Strict = 2,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Hard, Self::Strict];

    pub fn name(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Strict => "strict",
        }
    }

    /// What follows the score in share text.
    pub fn stars(self) -> &'static str {
        &"**"[..self as usize]
    }

    /// Why this mode refuses `guess` after `clues`, if it does.
    pub fn forbids(self, clues: &[Clue], guess: &Word) -> Option<Conflict> {
        match self {
            Self::Normal => None,
            Self::Hard => clues.iter().find_map(|clue| clue.unused_by(guess)),
            Self::Strict => clues.iter().find_map(|clue| clue.rules_out(guess)),
        }
    }
}

impl FromStr for Mode {
    type Err = Refusal;

    fn from_str(name: &str) -> Result<Self, Refusal> {
        Self::ALL.into_iter().find(|mode| mode.name() == name).ok_or(Refusal::UnknownMode)
    }
}
