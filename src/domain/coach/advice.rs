//! A recommended guess, and the reason for it in terms that a player can check.

use super::position::Position;
use super::table::Id;
use super::vocabulary::Vocabulary;
use crate::domain::word::Word;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub guess: Word,
    pub reason: Reason,
    /// How many answers were possible.
    pub possible: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    OnlyAnswer,
    /// It could be the answer, and tells all the others apart.
    CouldWinAndSeparates,
    /// It cannot win, but tells every answer apart.
    Separates,
    /// It sorts the answers into `groups` by their marks; a win counts as a group.
    Splits {
        groups: usize,
        largest: usize,
        could_win: bool,
    },
}

impl Advice {
    pub(super) fn explain(vocabulary: &Vocabulary, position: &Position, guess: Id) -> Self {
        let possible = position.answers.len();
        let could_win = position.could_be(guess);
        let groups = position.clues_from(vocabulary, vocabulary.word(guess));
        let reason = match groups.iter().map(|group| group.left).max() {
            None => Reason::OnlyAnswer,
            Some(1) if could_win => Reason::CouldWinAndSeparates,
            Some(1) => Reason::Separates,
            Some(largest) => Reason::Splits { groups: groups.len() + usize::from(could_win), largest, could_win },
        };
        Self { guess: vocabulary.word(guess), reason, possible }
    }
}
