//! Long lists, a page at a time.

use std::sync::Arc;

use crate::domain::play::Play;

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
    pub plays: Vec<(Option<String>, Arc<Play>)>,
}
