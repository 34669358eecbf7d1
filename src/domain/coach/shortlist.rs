//! Narrows every allowed guess down to the few that are worth searching.

use super::lexicon::Lexicon;
use super::position::Position;
use super::table::{Id, LANES};

/// Over more answers than this, guesses with equal ratings mostly mirror each other, and one of them will do.
const MOST_WITH_TIES: usize = 20;

/// Up to `width` guesses, the most promising first.
pub fn shortlist(lexicon: &Lexicon, position: &Position, width: usize) -> Vec<Id> {
    let estimate = if position.turns_left == 2 { &lexicon.endgame } else { &lexicon.estimate };
    let table = lexicon.by_answer();
    let allowed = position.allowed.as_deref();
    let count = position.allowed_count(lexicon);
    let mut leaders = Leaders { best: Vec::new(), width, skip_ties: position.answers.len() > MOST_WITH_TIES };
    let mut codes = vec![[0; LANES]; position.answers.len()];
    for start in (0..count).step_by(LANES) {
        let lanes = start..count.min(start + LANES);
        for (block, &answer) in codes.iter_mut().zip(&position.answers) {
            match allowed {
                None => *block = table.block(answer, start / LANES),
                Some(ids) => {
                    let picked = table.pick(answer, &ids[lanes.clone()]);
                    block.iter_mut().zip(picked).for_each(|(slot, code)| *slot = code);
                }
            }
        }
        let ratings = estimate.rate(&codes, lexicon.win);
        // Most blocks hold no contender, and this test of all lanes at once vectorises.
        let bar = leaders.bar();
        if ratings.iter().fold(false, |any, &rating| any | (rating < bar)) {
            for (index, rating) in lanes.zip(ratings) {
                leaders.offer(rating, allowed.map_or(index as Id, |ids| ids[index]));
            }
        }
    }
    leaders.best.into_iter().map(|(_, guess)| guess).collect()
}

/// The lowest ratings so far, in order. Of equals, the one offered first stays ahead.
struct Leaders {
    best: Vec<(u32, Id)>,
    width: usize,
    skip_ties: bool,
}

impl Leaders {
    /// A rating must be lower than this to get in.
    fn bar(&self) -> u32 {
        self.best.get(self.width.saturating_sub(1)).map_or(u32::MAX, |&(rating, _)| rating)
    }

    fn offer(&mut self, rating: u32, guess: Id) {
        if rating >= self.bar() {
            return;
        }
        let place = self.best.partition_point(|&(other, _)| other <= rating);
        if !(self.skip_ties && self.best[..place].last().is_some_and(|&(other, _)| other == rating)) {
            self.best.insert(place, (rating, guess));
            self.best.truncate(self.width);
        }
    }
}
