//! The rules: pure and synchronous, with no HTTP, SQL or clock.

pub mod clue;
pub mod coach;
pub mod day;
pub mod game;
pub mod history;
pub mod lexicon;
pub mod marks;
pub mod merge;
pub mod name;
pub mod order;
pub mod play;
pub mod player;
pub mod ranking;
pub mod refusal;
pub mod share;
pub mod simulation;
pub mod standing;
pub mod tictactoe;
pub mod token;
pub mod word;
