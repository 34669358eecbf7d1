//! Every reason for which a player's input is turned down. `i18n` puts them into words.

use super::clue::Conflict;
use super::word::Word;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    // Guesses. `code` tells digits from letters.
    Length {
        typed: usize,
        wanted: usize,
        code: bool,
    },
    Symbol {
        symbol: char,
        code: bool,
    },
    RepeatedDigit(char),
    NotAWord(Word),
    AlreadyGuessed(Word),
    Conflict(Conflict),
    UnknownMode,
    GameOver,
    GameNotOver,
    /// The form was for an earlier turn.
    Stale,

    // Names and hints.
    TextEmpty,
    TextTooLong {
        most: usize,
    },
    NameTaken,
    NameNeeded,

    // Accounts.
    PasswordLength {
        least: usize,
        most: usize,
    },
    WrongPassword,
    WrongSignIn,
    LinkSpent,
    TooManyTokens {
        most: usize,
    },

    // Leagues and challenges.
    LeagueFull {
        most: usize,
    },
    TooManyLeagues {
        most: usize,
    },
    OwnerCannotLeave,

    // Tic-tac-toe.
    NoSuchSquare,
    SquareTaken(u8),
    MoveAfterEnd,
}
