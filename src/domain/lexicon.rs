//! A game's answers and accepted guesses, and what may be shown of them.

use std::collections::BTreeMap;

use foldhash::HashSet;
use rand::Rng;
use rand::seq::IndexedRandom;

use super::coach::Coach;
use super::game::{Game, Kind};
use super::name::is_invisible;
use super::order::Order;
use super::refusal::Refusal;
use super::word::Word;

/// A host's list with fewer answers than this is a secret: a few words from it would give away the coming days.
const FEWEST_PUBLIC_ANSWERS: usize = 500;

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
    /// The daily answers: sorted, and folded like the guesses.
    pub answers: Vec<Word>,
    /// Those that practice and the coach draw on. For a secret list, they are the built-in ones.
    pub public_answers: Vec<Word>,
    /// The guesses that the coach may advise, most familiar first.
    pub advisable: Vec<Word>,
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

struct BuiltIn {
    answers: Vec<Word>,
    guesses: Vec<Word>,
    offensive: Vec<Word>,
}

fn built_in(game: &Game) -> BuiltIn {
    let words = |list: &str| list.lines().filter_map(|line| line.parse().ok()).collect();
    match game.kind {
        Kind::Words { answers, guesses, offensive, .. } => {
            BuiltIn { answers: words(answers), guesses: words(guesses), offensive: words(offensive) }
        }
        Kind::Code => {
            let numbers = (0..10_u32.pow(game.length as u32)).map(|number| format!("{number:00$}", game.length));
            let codes = numbers.filter_map(|number| number.parse::<Word>().ok());
            let codes: Vec<Word> = codes.filter(|code| code.iter().all(|&digit| code.copies(digit) == 1)).collect();
            BuiltIn { answers: codes.clone(), guesses: codes, offensive: Vec::new() }
        }
    }
}

impl Lexicon {
    pub fn new(game: &'static Game, host: &HostLists) -> Result<Self, NoAnswers> {
        let own = built_in(game);
        let fold = |word: &Word| game.fold(*word);
        let spelled = own.answers.iter().chain(&host.answers);
        let accented = spelled.map(|word| (fold(word), *word)).filter(|(folded, word)| folded != word).collect();

        let blocked: HashSet<Word> = host.blocked.iter().map(fold).collect();
        let unblocked = |list: &[Word]| {
            let mut words: Vec<Word> = list.iter().map(fold).filter(|word| !blocked.contains(word)).collect();
            words.sort_unstable();
            words.dedup();
            words
        };
        let answers = unblocked(if host.answers.is_empty() { &own.answers } else { &host.answers });
        if answers.is_empty() {
            return Err(NoAnswers(game.slug));
        }
        let is_secret = !host.answers.is_empty() && answers.len() < FEWEST_PUBLIC_ANSWERS;
        let mut public_answers = if is_secret { unblocked(&own.answers) } else { answers.clone() };

        let mut accepted: HashSet<Word> = own.guesses.iter().copied().collect();
        let mut advisable = own.guesses;
        // A secret word that the dictionary has stays advisable, since its absence would tell.
        let new_answers: Vec<Word> = host.answers.iter().map(fold).filter(|&word| accepted.insert(word)).collect();
        advisable.extend(new_answers.iter().filter(|_| !is_secret));
        advisable.extend(host.extra.iter().map(fold).filter(|&word| accepted.insert(word)));

        let offensive: HashSet<Word> = own.offensive.into_iter().collect();
        public_answers.retain(|word| !offensive.contains(word));
        advisable.retain(|word| !offensive.contains(word) && !blocked.contains(word));
        Ok(Self { game, answers, public_answers, advisable, accepted, accented })
    }

    pub fn coach(&self) -> Coach {
        Coach::new(self.game.feedback(), &self.public_answers, &self.advisable, self.game.limit)
    }

    pub fn order(&self, seed: &str) -> Order<'_> {
        Order::new(self.game, &self.answers, seed)
    }

    pub fn accepts(&self, word: Word) -> bool {
        self.accepted.contains(&self.game.fold(word))
    }

    /// `word` with its accents, where the lists know them.
    pub fn spelling(&self, word: Word) -> Word {
        self.accented.get(&word).copied().unwrap_or(word)
    }

    /// None if the host's list is a secret and every built-in answer is blocked.
    pub fn practice_answer(&self, rng: &mut impl Rng) -> Option<Word> {
        self.public_answers.choose(rng).map(|&word| self.spelling(word))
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
            assert!(lexicon.answers.len() >= least.0 && lexicon.accepted.len() >= least.1, "{}", game.slug);
            assert_eq!(lexicon.accepted.len(), built_in(game).guesses.len());
            assert_eq!(lexicon.public_answers, lexicon.answers);
            assert!(lexicon.answers.iter().all(|&word| lexicon.accepts(word)));
            for &word in &lexicon.accepted {
                assert_eq!(game.read(&word.to_string()).map(|word| game.fold(word)), Ok(word));
            }
        }
    }

    #[test]
    fn the_coach_is_given_no_offensive_blocked_or_secret_word() {
        let words = |text| read_list(Game::main(), text).unwrap();
        let host = HostLists { answers: words("zorbl\ncrane"), extra: words("zorbl\nqwert"), blocked: words("slate") };
        let lexicon = Lexicon::new(Game::main(), &host).unwrap();
        for word in words("prick\nslate\nzorbl") {
            assert!(lexicon.accepts(word), "{word}");
            assert!(!lexicon.advisable.contains(&word) && !lexicon.public_answers.contains(&word), "{word}");
        }
        assert!(words("crane\nqwert").iter().all(|word| lexicon.advisable.contains(word)));
    }

    #[test]
    fn a_list_reads_the_same_however_it_was_saved() {
        let clean = with_answers("crane\nplant").answers;
        assert_eq!(with_answers("\u{feff}\r\nPLANT \r\n\r\n # week 2\r\n Crane\r\ncrane").answers, clean);
        assert_eq!(read_list(Game::main(), "crane\r\n\r\ncat\r\n").unwrap_err().number, 3);
    }
}
