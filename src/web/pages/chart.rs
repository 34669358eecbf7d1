//! Bars for a spread of results.

use crate::domain::history::Spread;

pub struct Bar {
    /// None for the losses.
    pub guesses: Option<usize>,
    pub games: u64,
    /// Of the longest bar.
    pub percent: u64,
    pub is_own: bool,
}

/// `own` is the bar to pick out, if any.
pub fn bars(spread: &Spread, own: Option<Option<usize>>) -> Vec<Bar> {
    let counts = spread.wins.iter().copied().zip((1..).map(Some)).chain([(spread.losses, None)]);
    let longest = counts.clone().map(|(games, _)| games).max().unwrap_or(0).max(1);
    counts
        .map(|(games, guesses)| Bar {
            guesses,
            games,
            percent: (100 * games).div_ceil(longest),
            is_own: own == Some(guesses),
        })
        .collect()
}
