//! A game's answers and accepted guesses, and the choice of each day's answer.

use std::collections::BTreeMap;

use foldhash::HashSet;
use rand::{Rng, RngExt};

use super::coach::Coach;
use super::day::Day;
use super::game::{Game, Kind};
use super::name::is_invisible;
use super::refusal::Refusal;
use super::word::Word;

/// A host's changes to one game's lists.
#[derive(Clone, Debug, Default)]
pub struct HostLists {
    /// Replaces the built-in answers, unless empty.
    pub answers: Vec<Word>,
    pub extra: Vec<Word>,
    pub blocked: Vec<Word>,
}

pub struct Lexicon {
    pub game: &'static Game,
    /// Sorted, and folded like the guesses.
    pub answers: Vec<Word>,
    /// Most familiar first.
    pub guesses: Vec<Word>,
    accepted: HashSet<Word>,
    accented: BTreeMap<Word, Word>,
}

#[derive(Debug, thiserror::Error)]
#[error("every answer of {0} is blocked; block fewer, or give more answers")]
pub struct NoAnswers(&'static str);

#[derive(Debug)]
pub struct BadLine {
    pub number: usize,
    pub reason: Refusal,
}

/// Reads one word a line, each as a player's guess is read. Blank lines and `#` comments are skipped.
pub fn read_list(game: &Game, text: &str) -> Result<Vec<Word>, BadLine> {
    let lines = text.lines().flat_map(|line| line.split('\r')).zip(1..);
    lines
        .map(|(line, number)| (line.split('#').next().unwrap_or_default(), number))
        .filter(|(line, _)| !line.chars().all(|symbol| symbol.is_whitespace() || is_invisible(symbol)))
        .map(|(line, number)| game.read(line).map_err(|reason| BadLine { number, reason }))
        .collect()
}

fn built_in(game: &Game) -> (Vec<Word>, Vec<Word>) {
    let words = |list: &str| list.lines().filter_map(|line| line.parse().ok()).collect();
    match game.kind {
        Kind::Words { answers, guesses, .. } => (words(answers), words(guesses)),
        Kind::Code => {
            let numbers = (0..10_u32.pow(game.length as u32)).map(|number| format!("{number:00$}", game.length));
            let codes = numbers.filter_map(|number| number.parse::<Word>().ok());
            let codes: Vec<Word> = codes.filter(|code| code.iter().all(|&digit| code.copies(digit) == 1)).collect();
            (codes.clone(), codes)
        }
    }
}

impl Lexicon {
    pub fn new(game: &'static Game, host: &HostLists) -> Result<Self, NoAnswers> {
        let (own_answers, mut guesses) = built_in(game);
        let fold = |word: &Word| game.fold(*word);
        let spelled = own_answers.iter().chain(&host.answers);
        let accented = spelled.map(|word| (fold(word), *word)).filter(|(folded, word)| folded != word).collect();

        let blocked: HashSet<Word> = host.blocked.iter().map(fold).collect();
        let chosen = if host.answers.is_empty() { &own_answers } else { &host.answers };
        let mut answers: Vec<Word> = chosen.iter().map(fold).filter(|word| !blocked.contains(word)).collect();
        answers.sort_unstable();
        answers.dedup();
        if answers.is_empty() {
            return Err(NoAnswers(game.slug));
        }

        let mut accepted: HashSet<Word> = guesses.iter().copied().collect();
        guesses.extend(host.answers.iter().chain(&host.extra).map(fold).filter(|&word| accepted.insert(word)));
        Ok(Self { game, answers, guesses, accepted, accented })
    }

    pub fn coach(&self) -> Coach {
        Coach::new(self.game.feedback(), &self.answers, &self.guesses, self.game.limit)
    }

    pub fn accepts(&self, word: Word) -> bool {
        self.accepted.contains(&self.game.fold(word))
    }

    /// `word` with its accents, where the lists know them.
    pub fn spelling(&self, word: Word) -> Word {
        self.accented.get(&word).copied().unwrap_or(word)
    }

    pub fn random_answer(&self, rng: &mut impl Rng) -> Word {
        self.spelling(self.answers[rng.random_range(0..self.answers.len())])
    }

    /// The days walk through the answers in the order of their keyed hashes, so none repeats until all were used.
    ///
    /// Each round has an order of its own, or the archive would show tomorrow's answer. A word stays in its half of
    /// every round, so it cannot end one round and open the next.
    pub fn answer_for(&self, seed: &str, day: Day) -> Word {
        // With the list in the key, adding a word reshuffles the order. Shifting it would repeat yesterday's answer.
        let list: String = self.answers.iter().flat_map(|word| word.iter()).collect();
        let material = format!("{}\n{list}\n{seed}", self.game.slug);
        let key = blake3::derive_key("Puzzled 2026-01-01 order of daily answers", material.as_bytes());
        let shuffle = |words: &mut [Word], order: &str| {
            words.sort_by_cached_key(|word| *blake3::keyed_hash(&key, format!("{order} {word}").as_bytes()).as_bytes());
        };
        let (mut words, count) = (self.answers.clone(), self.answers.len() as i32);
        shuffle(&mut words, "halves");
        let (first, second) = words.split_at_mut(self.answers.len() / 2);
        for half in [first, second] {
            shuffle(half, &(day.0 - 1).div_euclid(count).to_string());
        }
        self.spelling(words[(day.0 - 1).rem_euclid(count) as usize])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::game::GAMES;

    fn with_answers(text: &str) -> Lexicon {
        let host = HostLists { answers: read_list(Game::main(), text).unwrap(), ..HostLists::default() };
        Lexicon::new(Game::main(), &host).unwrap()
    }

    #[test]
    fn built_in_lists_are_clean_and_every_answer_is_a_guess() {
        for (game, least) in GAMES.iter().zip([(1_900, 12_000), (5_040, 5_040), (1_400, 11_000)]) {
            let lexicon = Lexicon::new(game, &HostLists::default()).unwrap();
            assert!(lexicon.answers.len() >= least.0 && lexicon.guesses.len() >= least.1, "{}", game.slug);
            assert_eq!(lexicon.accepted.len(), lexicon.guesses.len());
            assert!(lexicon.answers.iter().all(|&word| lexicon.accepts(word)));
            for &word in &lexicon.guesses {
                assert_eq!(game.read(&word.to_string()).map(|word| game.fold(word)), Ok(word));
            }
        }
    }

    #[test]
    fn no_answer_repeats_until_all_were_used() {
        let lexicon = with_answers("crane\nplant\nerase\nshine\nlevel\nstout\nbrick");
        let days: Vec<Word> = (1..=70).map(|day| lexicon.answer_for("s", Day(day))).collect();
        let are_distinct = |days: &[Word]| days.iter().collect::<HashSet<_>>().len() == days.len();
        assert!(days.chunks(7).all(are_distinct) && days.windows(4).all(are_distinct));
        assert!(days.chunks(7).collect::<HashSet<_>>().len() > 5, "one round must not give away the next");
    }

    #[test]
    fn the_order_depends_on_the_seed_and_never_changes_between_releases() {
        let lexicon = Lexicon::new(Game::by_slug("1a2b").unwrap(), &HostLists::default()).unwrap();
        let days = |seed| [1, 2, 367].map(|day| lexicon.answer_for(seed, Day(day)).to_string());
        assert_eq!(days("example"), ["2619", "1378", "0721"]);
        assert_ne!(days("another"), days("example"));
    }

    #[test]
    fn a_list_reads_the_same_however_it_was_saved() {
        let clean = with_answers("crane\nplant").answers;
        assert_eq!(with_answers("\u{feff}\r\nPLANT \r\n\r\n # week 2\r\n Crane\r\ncrane").answers, clean);
        assert_eq!(read_list(Game::main(), "crane\r\n\r\ncat\r\n").unwrap_err().number, 3);
    }
}
