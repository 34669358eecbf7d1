//! Bars for a spread of results.

use crate::domain::history::Spread;
use crate::domain::rules::Rules;

pub struct Bar {
    /// None for the losses.
    pub guesses: Option<usize>,
    pub games: u64,
    /// Of the longest bar.
    pub percent: u64,
    pub is_own: bool,
}

/// The bar of `own_points` is picked out.
pub fn bars(spread: &Spread, rules: &Rules, own_points: Option<u8>) -> Vec<Bar> {
    let longest = spread.wins.iter().copied().fold(spread.losses, u64::max).max(1);
    let bar = |guesses, games: u64| Bar {
        guesses,
        games,
        percent: (100 * games).div_ceil(longest),
        is_own: own_points.is_some_and(|points| rules.guesses_for(points.into()) == guesses),
    };
    let wins = (1..).zip(&spread.wins).map(|(guesses, &games)| bar(Some(guesses), games));
    wins.chain([bar(None, spread.losses)]).collect()
}
