//! Tic-tac-toe. A game is its list of moves; squares are numbered 1 to 9 by row.

use std::fmt;
use std::str::FromStr;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};
use unicode_normalization::UnicodeNormalization;

use super::refusal::Refusal;

const LINES: [[u8; 3]; 8] = [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum Side {
    X,
    O,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::X { Self::O } else { Self::X }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Turn(Side),
    Won(Side, [u8; 3]),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    /// Wins or blocks when it can, but misses forks.
    Casual,
    Unbeatable,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TicTacToe {
    moves: [u8; 9],
    played: usize,
    /// A bit for each square of X, and of O.
    squares: [u16; 2],
}

impl TicTacToe {
    pub fn at(&self, square: u8) -> Option<Side> {
        [Side::X, Side::O].into_iter().find(|&side| self.squares[side as usize] >> square & 1 == 1)
    }

    pub fn status(&self) -> Status {
        let next = if self.played.is_multiple_of(2) { Side::X } else { Side::O };
        let last_mover = self.squares[next.other() as usize];
        match LINES.into_iter().find(|line| line.iter().all(|square| last_mover >> square & 1 == 1)) {
            Some(line) => Status::Won(next.other(), line),
            None if self.played == 9 => Status::Draw,
            None => Status::Turn(next),
        }
    }

    pub fn is_winning(&self, square: u8) -> bool {
        matches!(self.status(), Status::Won(_, line) if line.contains(&square))
    }

    pub fn play(mut self, square: u8) -> Result<Self, Refusal> {
        let Status::Turn(side) = self.status() else { return Err(Refusal::MoveAfterEnd) };
        if !(1..=9).contains(&square) {
            return Err(Refusal::NoSuchSquare);
        }
        if self.at(square).is_some() {
            return Err(Refusal::SquareTaken(square));
        }
        self.squares[side as usize] |= 1 << square;
        self.moves[self.played] = square;
        self.played += 1;
        Ok(self)
    }

    /// Every game that one more move can make.
    pub fn successors(self) -> impl Iterator<Item = Self> {
        (1..=9).filter_map(move |square| self.play(square).ok())
    }

    /// The moves that the computer finds equally good. The caller picks one, so that games vary.
    pub fn best_replies(self, level: Level) -> Vec<Self> {
        let depth = if level == Level::Casual { 1 } else { 8 };
        let valued: Vec<_> = self.successors().map(|next| (-next.value(depth, -10, 10), next)).collect();
        let best = valued.iter().map(|(value, _)| *value).max();
        valued.into_iter().filter(|(value, _)| Some(*value) == best).map(|(_, next)| next).collect()
    }

    /// Negamax with alpha-beta pruning, for the side to move. A quicker win is worth more.
    fn value(self, depth: u8, mut alpha: i8, beta: i8) -> i8 {
        match self.status() {
            Status::Won(..) => self.played as i8 - 10,
            Status::Turn(_) if depth > 0 => {
                for next in self.successors() {
                    alpha = alpha.max(-next.value(depth - 1, -beta, -alpha));
                    if alpha >= beta {
                        break;
                    }
                }
                alpha
            }
            _ => 0,
        }
    }
}

/// Reads squares as typed, in any width or spacing.
pub fn read_squares(typed: &str) -> impl Iterator<Item = Result<u8, Refusal>> {
    let symbols = typed.nfkc().filter(|symbol| !symbol.is_whitespace());
    symbols.map(|symbol| symbol.to_digit(10).map(|digit| digit as u8).ok_or(Refusal::NoSuchSquare))
}

impl FromStr for TicTacToe {
    type Err = Refusal;

    fn from_str(moves: &str) -> Result<Self, Refusal> {
        read_squares(moves).try_fold(Self::default(), |game, square| game.play(square?))
    }
}

impl fmt::Display for TicTacToe {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.iter().take(self.played).try_for_each(|square| square.fmt(out))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts X wins, O wins and draws over every game in which `computer` plays any of its best replies.
    fn endings(game: TicTacToe, computer: Option<(Side, Level)>) -> [u32; 3] {
        let next = match (game.status(), computer) {
            (Status::Won(Side::X, _), _) => return [1, 0, 0],
            (Status::Won(Side::O, _), _) => return [0, 1, 0],
            (Status::Draw, _) => return [0, 0, 1],
            (Status::Turn(turn), Some((side, level))) if turn == side => game.best_replies(level),
            _ => game.successors().collect(),
        };
        let counts = next.into_iter().map(|next| endings(next, computer));
        counts.fold([0; 3], |sum, more| [0, 1, 2].map(|index| sum[index] + more[index]))
    }

    #[test]
    fn there_are_255_168_games() {
        assert_eq!(endings(TicTacToe::default(), None), [131_184, 77_904, 46_080]);
    }

    #[test]
    fn the_unbeatable_level_never_loses_and_the_casual_one_can() {
        for side in [Side::X, Side::O] {
            let [unbeatable, casual] =
                [Level::Unbeatable, Level::Casual].map(|level| endings(TicTacToe::default(), Some((side, level))));
            assert_eq!(unbeatable[side.other() as usize], 0);
            assert!(unbeatable[side as usize] > 0 && casual[side.other() as usize] > 0);
        }
    }
}
