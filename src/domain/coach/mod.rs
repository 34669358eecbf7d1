//! The coach: reviews finished games, gives hints, and plays whole lists to show its strength.
//!
//! From the bottom up: `table` marks words in bulk, `estimate` and `shortlist` pick the promising guesses of a
//! `position`, `search` plays those out within a budget, `sample` cuts a vast position down for it, and `book`
//! keeps the first two moves. `review`, `grade`, `advice` and `totals` turn the choices into what a player sees.

mod advice;
mod book;
mod estimate;
mod grade;
mod lexicon;
mod position;
mod review;
mod sample;
mod search;
mod shortlist;
mod table;
#[cfg(test)]
mod test_words;
mod totals;

pub use advice::{Advice, Reason};
pub use review::{Review, Step};
pub use totals::Totals;

use self::book::Book;
use self::lexicon::Lexicon;
use self::position::Position;
use super::clue::{Clue, Mode};
use super::marks::Feedback;
use super::word::Word;

/// One game's coach. Its results depend only on the lists and the arguments, never on what it was asked before.
pub struct Coach {
    lexicon: Lexicon,
    books: [Book; Mode::ALL.len()],
}

impl Coach {
    /// `guesses` come most familiar first; `limit` is the number of guesses that a daily game allows.
    pub fn new(feedback: Feedback, answers: &[Word], guesses: &[Word], limit: usize) -> Self {
        let lexicon = Lexicon::new(feedback, answers, guesses);
        let books = Mode::ALL.map(|mode| Book::new(Position::start(&lexicon, mode, limit)));
        Self { lexicon, books }
    }

    /// Finds the opener now, on the calling thread, so that the first review in this mode need not.
    pub fn warm_up(&self, mode: Mode) {
        self.book(mode).opener(&self.lexicon);
    }

    /// What to play after `clues`. When no listed answer fits them, any known word might be the answer; `None` when
    /// none of those fits either.
    pub fn hint(&self, mode: Mode, clues: &[Clue]) -> Option<Advice> {
        let (lexicon, book) = (&self.lexicon, self.book(mode));
        let follow = |start: Position| clues.iter().fold(start, |position, clue| position.after(lexicon, clue));
        let mut position = follow(book.start.clone());
        let guess = if position.answers.is_empty() {
            position = follow(Position { answers: lexicon.all(), ..book.start.clone() });
            search::choose(lexicon, &position)
        } else {
            book.choose(lexicon, clues, &position)
        };
        Some(Advice::explain(lexicon, &position, guess?))
    }

    fn book(&self, mode: Mode) -> &Book {
        &self.books[mode as usize]
    }
}
