//! Skill and luck, each from 0 to 100.

use super::estimate::UNIT;
use super::position::{Branch, Position};
use super::sample::within_means;
use super::search::{Cost, LOSS, Search, WORK_PER_GUESS, Width};
use super::vocabulary::Vocabulary;
use crate::domain::clue::Mode;
use crate::domain::word::Word;

/// With more answers than this, playing a poor guess out would take too long, so group sizes stand in for it.
const MOST_PLAYED_OUT: usize = 100;
/// What it takes to check one word against a clue by the plain rules.
const WORK_PER_WORD: usize = 30;

/// 100, less one for each hundredth of a guess that `played` gives away on average against `advised`, and scaled down
/// by any games that it would lose and `advised` would win. The real answer has no part in it.
pub fn skill(vocabulary: &Vocabulary, position: &Position, played: Word, advised: Word) -> u8 {
    let size = position.answers.len();
    if played == advised {
        return 100;
    }
    let teaches_nothing = position.clues_from(vocabulary, played).iter().any(|branch| branch.left == size);
    if teaches_nothing {
        return 0;
    }
    within_means(vocabulary, position, |vocabulary, position| {
        let [played, advised] = Outlook::compare(vocabulary, position, [played, advised]);
        let thrift = 1.0 - (played.guesses - advised.guesses) / position.answers.len() as f64;
        let safety = played.wins as f64 / advised.wins.max(1) as f64;
        (100.0 * thrift.clamp(0.0, 1.0) * safety.min(1.0)).round() as u8
    })
}

/// What follows a guess, summed over every possible answer.
struct Outlook {
    guesses: f64,
    wins: usize,
}

impl Outlook {
    /// Both by the same method, or they could not be compared.
    fn compare(vocabulary: &Vocabulary, position: &Position, guesses: [Word; 2]) -> [Self; 2] {
        if position.answers.len() <= MOST_PLAYED_OUT || matches!(position.turns_left, 1 | 2) {
            let mut search = Search::new(vocabulary, Width::for_position(position), WORK_PER_GUESS);
            let outlooks = guesses.map(|guess| Self::played_out(vocabulary, &mut search, position, guess));
            if let ([Some(one), Some(other)], false) = (outlooks, search.is_spent()) {
                return [one, other];
            }
        }
        guesses.map(|guess| Self::estimated(vocabulary, position, guess))
    }

    /// None if the budget ends first.
    fn played_out(vocabulary: &Vocabulary, search: &mut Search, position: &Position, guess: Word) -> Option<Self> {
        let size = position.answers.len();
        let words_to_check = size + if position.mode == Mode::Normal { 0 } else { position.allowed_count(vocabulary) };
        let mut outlook = Self { guesses: 0.0, wins: size };
        for Branch { clue, left } in position.clues_from(vocabulary, guess) {
            if position.turns_left == 1 {
                outlook.wins -= left;
            } else if search.spend(WORK_PER_WORD * words_to_check) {
                let cost = search.cost(position.after(vocabulary, &clue), Cost::MAX).unwrap_or_default();
                outlook.guesses += (cost % LOSS) as f64;
                outlook.wins -= (cost / LOSS) as usize;
            } else {
                return None;
            }
        }
        Some(outlook)
    }

    fn estimated(vocabulary: &Vocabulary, position: &Position, guess: Word) -> Self {
        let groups = position.clues_from(vocabulary, guess).into_iter();
        let guesses = groups.map(|group| f64::from(vocabulary.estimate.total(group.left)) / f64::from(UNIT)).sum();
        Self { guesses, wins: position.answers.len() }
    }
}

/// The share of the other possible answers that would have left more to find than `answer` did; ties count half.
pub fn luck(vocabulary: &Vocabulary, position: &Position, played: Word, answer: Word) -> u8 {
    let others = position.answers.len().saturating_sub(1);
    if others == 0 {
        return 50;
    }
    if played == answer {
        return 100;
    }
    let clues = position.clues_from(vocabulary, played);
    let marks = vocabulary.feedback.marks(&played, &answer);
    let left = clues.iter().find(|branch| branch.clue.marks == marks).map_or(0, |branch| branch.left);
    let sizes = || clues.iter().map(|branch| branch.left);
    let worse: usize = sizes().filter(|&size| size > left).sum();
    let tied = sizes().filter(|&size| size == left).sum::<usize>().saturating_sub(1);
    ((100 * worse + 50 * tied + others / 2) / others) as u8
}

#[cfg(test)]
mod tests {
    use super::super::test_words::{codes, word, words};
    use super::*;
    use crate::domain::marks::Feedback;

    fn start(answers: &str, limit: usize) -> (Vocabulary, Position) {
        let vocabulary = Vocabulary::new(Feedback::Positions, &words(answers), &[]);
        let position = Position::start(&vocabulary, Mode::Normal, limit);
        (vocabulary, position)
    }

    #[test]
    fn skill_falls_with_the_guesses_given_away() {
        let (vocabulary, position) = start("bat cat", 6);
        let skills = ["bat", "cat", "cub", "zzz"].map(|guess| skill(&vocabulary, &position, word(guess), word("bat")));
        assert_eq!(skills, [100, 100, 50, 0]);
    }

    #[test]
    fn on_the_last_turn_only_a_possible_answer_has_skill() {
        let (vocabulary, position) = start("bat cat hat", 1);
        assert_eq!(["hat", "bch"].map(|guess| skill(&vocabulary, &position, word(guess), word("bat"))), [100, 0]);
    }

    #[test]
    fn every_first_code_is_as_good_as_any_other() {
        let vocabulary = Vocabulary::new(Feedback::Counts, &codes(), &[]);
        let position = Position::start(&vocabulary, Mode::Normal, 10);
        assert_eq!(skill(&vocabulary, &position, word("530"), word("012")), 100);
    }

    #[test]
    fn luck_ranks_the_outcome_among_the_others() {
        let (vocabulary, position) = start("bat cat hat mat bed", 6);
        let lucks = ["bat", "bed", "cat"].map(|answer| luck(&vocabulary, &position, word("bat"), word(answer)));
        assert_eq!(lucks, [100, 75, 25]);
    }
}
