//! A language's words of one length: which are accepted, which are familiar, and which may be advised.

use std::collections::BTreeMap;

use foldhash::HashSet;
use rand::Rng;
use rand::seq::IndexedRandom;

use super::rules::Rules;
use super::word::Word;

/// What a dictionary is made from. Words may have their accents.
#[derive(Clone, Default)]
pub struct Lists {
    pub answers: Vec<Word>,
    /// Most familiar first. The answers are accepted too.
    pub guesses: Vec<Word>,
    pub never_advised: Vec<Word>,
}

/// All its words are folded by the rules that it was made for.
#[derive(Clone)]
pub struct Dictionary {
    language: Option<String>,
    accepted: HashSet<Word>,
    answers: Vec<Word>,
    advisable: Vec<Word>,
    never_advised: HashSet<Word>,
    /// From a folded word to its spelling, where those differ.
    spellings: BTreeMap<Word, Word>,
}

impl Dictionary {
    /// `language` is a tag such as `en`. Codes have none.
    pub fn new(language: Option<&str>, rules: &Rules, lists: &Lists) -> Self {
        let mut dictionary = Self {
            language: language.map(str::to_owned),
            accepted: HashSet::default(),
            answers: Vec::new(),
            advisable: Vec::new(),
            never_advised: lists.never_advised.iter().map(|&word| rules.fold(word)).collect(),
            spellings: BTreeMap::new(),
        };
        dictionary.add(rules, &lists.guesses);
        dictionary.replace_answers(rules, &lists.answers);
        dictionary
    }

    /// Every code of different digits that `rules` allow.
    pub fn of_codes(rules: &Rules) -> Self {
        let length = rules.length();
        let numbers = (0..10_u64.pow(length as u32)).map(|number| format!("{number:0length$}"));
        let codes = numbers.filter_map(|number| number.parse::<Word>().ok());
        let answers = codes.filter(|code| code.repeated_symbol().is_none()).collect();
        Self::new(None, rules, &Lists { answers, ..Lists::default() })
    }

    pub fn language(&self) -> Option<&str> {
        self.language.as_deref()
    }

    pub fn accepts(&self, folded: Word) -> bool {
        self.accepted.contains(&folded)
    }

    /// The familiar words that practice and the coach take for answers, sorted.
    pub fn answers(&self) -> &[Word] {
        &self.answers
    }

    /// The guesses that the coach may advise, most familiar first.
    pub fn advisable(&self) -> &[Word] {
        &self.advisable
    }

    /// `word` with its accents, where the lists know them.
    pub fn spelling(&self, word: Word) -> Word {
        self.spellings.get(&word).copied().unwrap_or(word)
    }

    /// None if every answer is blocked.
    pub fn random_answer(&self, rng: &mut impl Rng) -> Option<Word> {
        self.answers.choose(rng).map(|&word| self.spelling(word))
    }

    /// Accepts `words`, and lets the coach advise those that are new.
    pub(super) fn add(&mut self, rules: &Rules, words: &[Word]) {
        for word in words.iter().map(|&word| rules.fold(word)) {
            if self.accepted.insert(word) && !self.never_advised.contains(&word) {
                self.advisable.push(word);
            }
        }
    }

    /// Accepts `words`, and shows them nowhere. One that is known already stays advisable, or its absence would tell.
    pub(super) fn add_secretly(&mut self, rules: &Rules, words: &[Word]) {
        self.accepted.extend(words.iter().map(|&word| rules.fold(word)));
        self.learn_spellings(rules, words);
    }

    pub(super) fn replace_answers(&mut self, rules: &Rules, answers: &[Word]) {
        self.add(rules, answers);
        self.learn_spellings(rules, answers);
        self.answers = folded_and_sorted(rules, answers);
        self.answers.retain(|word| !self.never_advised.contains(word));
    }

    /// These stay accepted, but are never an answer or advice.
    pub(super) fn block(&mut self, rules: &Rules, words: &[Word]) {
        self.never_advised.extend(words.iter().map(|&word| rules.fold(word)));
        self.answers.retain(|word| !self.never_advised.contains(word));
        self.advisable.retain(|word| !self.never_advised.contains(word));
    }

    fn learn_spellings(&mut self, rules: &Rules, words: &[Word]) {
        let accented = words.iter().filter(|&&word| rules.fold(word) != word);
        self.spellings.extend(accented.map(|&word| (rules.fold(word), word)));
    }
}

/// Each once.
pub(super) fn folded_and_sorted(rules: &Rules, words: &[Word]) -> Vec<Word> {
    let mut words: Vec<Word> = words.iter().map(|&word| rules.fold(word)).collect();
    words.sort_unstable();
    words.dedup();
    words
}
