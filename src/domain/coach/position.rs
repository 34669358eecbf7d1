//! A moment in a game: what the answer could be, what may be guessed, and how many turns are left.

use std::sync::Arc;

use super::lexicon::Lexicon;
use super::table::{Code, Id, Placing, placings};
use crate::domain::clue::{Clue, Mode};
use crate::domain::marks::{Feedback, Marks};
use crate::domain::word::{MAX_LENGTH, Word};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub mode: Mode,
    pub answers: Vec<Id>,
    /// The guesses that the mode still allows, which include `answers`; `None` while it allows all.
    pub allowed: Option<Arc<[Id]>>,
    /// Zero once the limit is past: play goes on, with nothing left to lose.
    pub turns_left: usize,
}

/// The answers that give a guess the same marks.
pub struct Group {
    pub code: Code,
    pub answers: Vec<Id>,
}

impl Position {
    pub fn start(lexicon: &Lexicon, mode: Mode, limit: usize) -> Self {
        // Counts reveal no letter for hard mode to insist on.
        let mode = if (lexicon.feedback, mode) == (Feedback::Counts, Mode::Hard) { Mode::Normal } else { mode };
        Self { mode, answers: lexicon.answers.clone(), allowed: None, turns_left: limit }
    }

    /// What follows a clue, by the game's plain rules, so the guess need not be a known word.
    pub fn after(&self, lexicon: &Lexicon, clue: &Clue) -> Self {
        let fits = |id: &Id| lexicon.feedback.marks(&clue.guess, &lexicon.word(*id)) == clue.marks;
        let answers: Vec<Id> = self.answers.iter().copied().filter(fits).collect();
        let allowed = (self.mode != Mode::Normal).then(|| {
            let legal = |id: &Id| self.mode.forbids(&[*clue], &lexicon.word(*id)).is_none();
            self.allowed_or_all(lexicon).iter().copied().filter(legal).collect()
        });
        Self { mode: self.mode, answers, allowed, turns_left: self.turns_left.saturating_sub(1) }
    }

    /// Every clue that `guess` could earn without winning, with the number of answers that give it.
    pub fn clues_from(&self, lexicon: &Lexicon, guess: Word) -> Vec<(Clue, usize)> {
        let mut clues: Vec<(Clue, usize)> = Vec::new();
        let mut places = [None; 256];
        for answer in lexicon.spell(&self.answers).filter(|&answer| answer != guess) {
            let clue = Clue::new(lexicon.feedback, guess, &answer);
            let place = *places[number_of(clue.marks)].get_or_insert_with(|| {
                clues.push((clue, 0));
                clues.len() - 1
            });
            clues[place].1 += 1;
        }
        clues
    }

    pub fn could_be(&self, id: Id) -> bool {
        self.answers.binary_search(&id).is_ok()
    }

    /// The groups that `guess` leaves when it does not win, largest first.
    pub fn split(&self, lexicon: &Lexicon, guess: Id) -> Vec<Group> {
        let mut groups: Vec<Group> = Vec::new();
        let mut slots = [None; 256];
        let codes = lexicon.by_guess().codes(guess, &self.answers);
        for (&answer, code) in self.answers.iter().zip(codes).filter(|&(&answer, _)| answer != guess) {
            let slot = *slots[usize::from(code)].get_or_insert_with(|| {
                groups.push(Group { code, answers: Vec::new() });
                (groups.len() - 1) as u8
            });
            groups[usize::from(slot)].answers.push(answer);
        }
        groups.sort_by_key(|group| std::cmp::Reverse(group.answers.len()));
        groups
    }

    /// [`Self::after`] for the search: the same position, reached through the tables.
    pub fn enter(&self, lexicon: &Lexicon, guess: Id, group: Group) -> Self {
        let allowed = (self.mode != Mode::Normal).then(|| {
            let word = lexicon.word(guess);
            let mut verdicts = [None; 256];
            let mut legal = |code: Code| match self.mode {
                Mode::Hard => {
                    *verdicts[usize::from(code)].get_or_insert_with(|| reveals_as_much(&word, code, group.code))
                }
                _ => code == group.code,
            };
            let before = self.allowed_or_all(lexicon);
            let codes = lexicon.by_guess().codes(guess, &before);
            before.iter().zip(codes).filter(|&(_, code)| legal(code)).map(|(&id, _)| id).collect()
        });
        Self { mode: self.mode, answers: group.answers, allowed, turns_left: self.turns_left.saturating_sub(1) }
    }

    pub fn allowed_count(&self, lexicon: &Lexicon) -> usize {
        self.allowed.as_deref().map_or(lexicon.words.len(), <[Id]>::len)
    }

    pub fn allowed_or_all(&self, lexicon: &Lexicon) -> Arc<[Id]> {
        self.allowed.clone().unwrap_or_else(|| lexicon.all().into())
    }
}

/// Below 256, and different for each row of marks.
pub fn number_of(marks: Marks) -> usize {
    marks.iter().fold(0, |number, &mark| number * 3 + mark as usize)
}

/// Hard mode in codes: a word is legal if, as the answer, it would have revealed all that the real answer did.
fn reveals_as_much(guess: &Word, code: Code, real: Code) -> bool {
    let (exact, revealed) = unpack(code);
    let (real_exact, real_revealed) = unpack(real);
    exact & real_exact == real_exact
        && placings(guess).all(|(_, letter)| (revealed & letter).count_ones() >= (real_revealed & letter).count_ones())
}

/// The positions that are exact, and those that are exact or present.
fn unpack(code: Code) -> (Placing, Placing) {
    (0..MAX_LENGTH as u32).fold((0, 0), |(exact, revealed), position| {
        let digit = code / 3u8.pow(position) % 3;
        (exact | u8::from(digit == 2) << position, revealed | u8::from(digit > 0) << position)
    })
}

#[cfg(test)]
mod tests {
    use super::super::test_words::random_words;
    use super::*;

    #[test]
    fn the_tables_and_the_plain_rules_lead_to_the_same_positions() {
        let words = random_words(4, "abcde", 5, 90);
        for (mode, feedback) in
            Mode::ALL.into_iter().flat_map(|mode| [(mode, Feedback::Positions), (mode, Feedback::Counts)])
        {
            let lexicon = Lexicon::new(feedback, &words[..30], &words);
            let start = Position::start(&lexicon, mode, 6);
            for guess in 20..40 {
                for group in start.split(&lexicon, guess) {
                    let clue = Clue::new(feedback, lexicon.word(guess), &lexicon.word(group.answers[0]));
                    assert_eq!(start.enter(&lexicon, guess, group), start.after(&lexicon, &clue), "{clue:?}");
                }
            }
        }
    }
}
