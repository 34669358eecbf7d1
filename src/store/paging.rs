//! Long lists, a page at a time.

use super::rows::PlayRow;
use crate::domain::play::Play;
use crate::error::Result;

/// One page's part of a list.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub skip: u32,
    pub most: u32,
}

impl Window {
    pub fn of<T>(self, all: &[T]) -> &[T] {
        let rest = all.get(self.skip as usize..).unwrap_or_default();
        rest.get(..self.most as usize).unwrap_or(rest)
    }
}

/// One page of the games played on a puzzle, each with its player's name.
#[derive(Debug, Default)]
pub struct Attempts {
    pub total: u64,
    pub plays: Vec<(Option<String>, Play)>,
}

impl Attempts {
    pub(super) fn from_rows(rows: Vec<(u64, Option<String>, PlayRow)>) -> Result<Self> {
        let total = rows.first().map_or(0, |row| row.0);
        let plays = rows.into_iter().map(|(_, name, row)| Ok((name, row.play()?)));
        Ok(Self { total, plays: plays.collect::<Result<_>>()? })
    }
}
