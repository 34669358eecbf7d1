//! A game: its names, its rules, its dictionary and the answers that its days go through.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use foldhash::HashSet;
use serde::{Deserialize, Serialize};

use super::clue::Clue;
use super::coach::Coach;
use super::dictionary::{Dictionary, folded_and_sorted};
use super::order::Order;
use super::rules::Rules;
use super::word::Word;
use super::word_list::HostLists;

/// A host's list with fewer answers than this is a secret: a few words from it would give away the coming days.
const FEWEST_PUBLIC_ANSWERS: usize = 500;

/// Stored with every game played, so never changed or reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId(pub u32);

pub struct Game {
    pub id: GameId,
    /// Its name in URLs and commands.
    pub slug: String,
    pub title: String,
    pub rules: Rules,
    pub dictionary: Dictionary,
    answers: Vec<Word>,
    example: Option<Clue>,
    coach: OnceLock<Coach>,
}

#[derive(Debug, thiserror::Error)]
#[error("every answer of {0} is blocked; block fewer, or give more answers")]
pub struct NoAnswers(pub String);

impl Game {
    /// Its days go through the dictionary's answers.
    pub fn new(id: GameId, slug: &str, title: &str, rules: Rules, dictionary: Dictionary) -> Self {
        Self {
            id,
            slug: slug.to_owned(),
            title: title.to_owned(),
            answers: dictionary.answers().to_vec(),
            example: example_from_keys(&rules),
            rules,
            dictionary,
            coach: OnceLock::new(),
        }
    }

    /// Sets the row that shows a newcomer every mark. Its guess should be no answer.
    pub fn with_example(self, guess: &str, answer: &str) -> Self {
        let words = guess.parse().ok().zip(answer.parse().ok());
        Self { example: words.map(|(guess, answer)| self.rules.clue(guess, answer)), ..self }
    }

    pub fn with_lists(&self, host: &HostLists) -> Result<Self, NoAnswers> {
        let rules = &self.rules;
        let blocked: HashSet<Word> = host.blocked.iter().map(|&word| rules.fold(word)).collect();
        let mut answers = folded_and_sorted(rules, if host.answers.is_empty() { &self.answers } else { &host.answers });
        answers.retain(|word| !blocked.contains(word));
        if answers.is_empty() {
            return Err(NoAnswers(self.slug.clone()));
        }

        let mut dictionary = self.dictionary.clone();
        if host.answers.is_empty() || answers.len() < FEWEST_PUBLIC_ANSWERS {
            dictionary.add_secretly(rules, &host.answers);
        } else {
            dictionary.replace_answers(rules, &host.answers);
        }
        dictionary.add(rules, &host.extra);
        dictionary.block(rules, &host.blocked);
        let game = Self::new(self.id, &self.slug, &self.title, rules.clone(), dictionary);
        Ok(Self { answers, example: self.example, ..game })
    }

    /// The daily answers, sorted and folded.
    pub fn answers(&self) -> &[Word] {
        &self.answers
    }

    pub fn order(&self, seed: &str) -> Order<'_> {
        Order::new(&self.slug, &self.rules, &self.answers, seed)
    }

    pub fn example(&self) -> Option<Clue> {
        self.example
    }

    pub fn accepts(&self, word: Word) -> bool {
        self.dictionary.accepts(self.rules.fold(word))
    }

    pub fn has_coach(&self) -> bool {
        self.rules.length() <= Coach::LONGEST_WORD
    }

    /// Built when first asked for, which takes a moment.
    pub fn coach(&self) -> Option<&Coach> {
        let words = &self.dictionary;
        let build = || Coach::new(self.rules.feedback(), words.answers(), words.advisable(), self.rules.limit());
        self.has_coach().then(|| self.coach.get_or_init(build))
    }
}

/// The keyboard's first keys, of which the first is in place, the second elsewhere and the rest absent.
fn example_from_keys(rules: &Rules) -> Option<Clue> {
    let guess = Word::new(rules.alphabet().take(rules.length())).ok()?;
    let absent = std::iter::repeat_n('?', guess.len().checked_sub(2)?);
    let answer = Word::new([guess[0]].into_iter().chain(absent).chain([guess[1]])).ok()?;
    Some(rules.clue(guess, answer))
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Game {}

impl Hash for Game {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

/// Only the slug, so that no answer can slip into a log.
impl fmt::Debug for Game {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.slug)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::catalog::Catalog;
    use crate::domain::word_list::read_list;

    #[test]
    fn the_coach_is_given_no_offensive_blocked_or_secret_word() {
        let built_in = Catalog::built_in().main().clone();
        let words = |text| read_list(&built_in.rules, text).unwrap();
        let host = HostLists { answers: words("zorbl\ncrane"), extra: words("zorbl\nqwert"), blocked: words("slate") };
        let dictionary = built_in.with_lists(&host).unwrap().dictionary;
        for word in words("prick\nslate\nzorbl") {
            assert!(dictionary.accepts(word), "{word}");
            assert!(!dictionary.advisable().contains(&word) && !dictionary.answers().contains(&word), "{word}");
        }
        assert!(words("crane\nqwert").iter().all(|word| dictionary.advisable().contains(word)));
    }
}
