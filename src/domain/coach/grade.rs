//! Skill and luck, each from 0 to 100.

use super::estimate::UNIT;
use super::lexicon::Lexicon;
use super::position::Position;
use super::search::{Cost, LOSS, Search, Width};
use crate::domain::word::Word;

/// With more answers than this, playing a poor guess out would take too long, so group sizes stand in for it.
const MOST_PLAYED_OUT: usize = 100;

/// 100, less one for each hundredth of a guess that `played` gives away on average against `advised`, and scaled down
/// by any games that it would lose and `advised` would win. The real answer has no part in it.
pub fn skill(lexicon: &Lexicon, position: &Position, played: Word, advised: Word) -> u8 {
    let size = position.answers.len();
    if played == advised {
        return 100;
    }
    let teaches_nothing = position.clues_from(lexicon, played).iter().any(|&(_, left)| left == size);
    if teaches_nothing {
        return 0;
    }
    let mut search = Search::new(lexicon, Width::for_position(position));
    let [played, advised] = [played, advised].map(|guess| Outlook::of(lexicon, &mut search, position, guess));
    let thrift = 1.0 - (played.guesses - advised.guesses) / size as f64;
    let safety = played.wins as f64 / advised.wins.max(1) as f64;
    (100.0 * thrift.clamp(0.0, 1.0) * safety.min(1.0)).round() as u8
}

/// What follows a guess, summed over every possible answer.
struct Outlook {
    guesses: f64,
    wins: usize,
}

impl Outlook {
    fn of(lexicon: &Lexicon, search: &mut Search, position: &Position, guess: Word) -> Self {
        let size = position.answers.len();
        let mut outlook = Self { guesses: 0.0, wins: size };
        for (clue, left) in position.clues_from(lexicon, guess) {
            if position.turns_left == 1 {
                outlook.wins -= left;
            } else if size <= MOST_PLAYED_OUT || position.turns_left == 2 {
                let cost = search.cost(position.after(lexicon, &clue), Cost::MAX).unwrap_or_default();
                outlook.guesses += (cost % LOSS) as f64;
                outlook.wins -= (cost / LOSS) as usize;
            } else {
                outlook.guesses += f64::from(lexicon.estimate.total(left)) / f64::from(UNIT);
            }
        }
        outlook
    }
}

/// The share of the other possible answers that would have left more to find than `answer` did; ties count half.
pub fn luck(lexicon: &Lexicon, position: &Position, played: Word, answer: Word) -> u8 {
    let others = position.answers.len().saturating_sub(1);
    if others == 0 {
        return 50;
    }
    if played == answer {
        return 100;
    }
    let clues = position.clues_from(lexicon, played);
    let marks = lexicon.feedback.marks(&played, &answer);
    let left = clues.iter().find(|(clue, _)| clue.marks == marks).map_or(0, |&(_, size)| size);
    let sizes = || clues.iter().map(|&(_, size)| size);
    let worse: usize = sizes().filter(|&size| size > left).sum();
    let tied = sizes().filter(|&size| size == left).sum::<usize>().saturating_sub(1);
    ((100 * worse + 50 * tied + others / 2) / others) as u8
}

#[cfg(test)]
mod tests {
    use super::super::samples::{codes, word, words};
    use super::*;
    use crate::domain::clue::Mode;
    use crate::domain::marks::Feedback;

    fn start(answers: &str, limit: usize) -> (Lexicon, Position) {
        let lexicon = Lexicon::new(Feedback::Positions, &words(answers), &[]);
        let position = Position::start(&lexicon, Mode::Normal, limit);
        (lexicon, position)
    }

    #[test]
    fn skill_falls_with_the_guesses_given_away() {
        let (lexicon, position) = start("bat cat", 6);
        let skills = ["bat", "cat", "cub", "zzz"].map(|guess| skill(&lexicon, &position, word(guess), word("bat")));
        assert_eq!(skills, [100, 100, 50, 0]);
    }

    #[test]
    fn on_the_last_turn_only_a_possible_answer_has_skill() {
        let (lexicon, position) = start("bat cat hat", 1);
        assert_eq!(["hat", "bch"].map(|guess| skill(&lexicon, &position, word(guess), word("bat"))), [100, 0]);
    }

    #[test]
    fn every_first_code_is_as_good_as_any_other() {
        let lexicon = Lexicon::new(Feedback::Counts, &codes(), &[]);
        let position = Position::start(&lexicon, Mode::Normal, 10);
        assert_eq!(skill(&lexicon, &position, word("530"), word("012")), 100);
    }

    #[test]
    fn luck_ranks_the_outcome_among_the_others() {
        let (lexicon, position) = start("bat cat hat mat bed", 6);
        let lucks = ["bat", "bed", "cat"].map(|answer| luck(&lexicon, &position, word("bat"), word(answer)));
        assert_eq!(lucks, [100, 75, 25]);
    }
}
