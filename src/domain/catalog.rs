//! The games that a site has. Routes, pages, the API and commands all take them from here.

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use super::dictionary::{Dictionary, Lists};
use super::game::{Game, GameId, NoAnswers};
use super::rules::Rules;
use super::word::{MAX_LENGTH, Word};
use super::word_list::HostLists;

const LENGTHS: RangeInclusive<usize> = 3..=MAX_LENGTH;

/// A game's slug is the start of its URLs, and these start the site's own.
const RESERVED_SLUGS: &[&str] = &[
    "api",
    "assets",
    "challenges",
    "healthz",
    "help",
    "invite",
    "leaderboard",
    "leagues",
    "link",
    "metrics",
    "profile",
    "settings",
    "sign-in",
    "sign-out",
    "stats",
    "tictactoe",
    "welcome",
];

/// The lists in `words/LANGUAGE/`.
macro_rules! lists {
    ($language:literal) => {
        Lists {
            answers: words(include_str!(concat!("../../words/", $language, "/answers.txt"))),
            guesses: words(include_str!(concat!("../../words/", $language, "/guesses.txt"))),
            never_advised: words(include_str!(concat!("../../words/", $language, "/offensive.txt"))),
        }
    };
}

static BUILT_IN: LazyLock<Catalog> = LazyLock::new(|| {
    let english = Rules::for_words(&["qwertyuiop", "asdfghjkl", "zxcvbnm"], 5, 6);
    let english_words = Dictionary::new(Some("en"), &english, &lists!("en"));
    let code = Rules::for_codes(4, 10);
    let codes = Dictionary::of_codes(&code);
    let spanish = Rules::for_words(&["qwertyuiop", "asdfghjklñ", "zxcvbnm"], 5, 6);
    let spanish_words = Dictionary::new(Some("es"), &spanish, &lists!("es"));
    let games = [
        Game::new(GameId(1), "word", "Word", english, english_words).with_example("clues", "cxxxl"),
        Game::new(GameId(2), "1a2b", "1A2B", code, codes).with_example("5038", "5307"),
        Game::new(GameId(3), "palabra", "Palabra", spanish, spanish_words).with_example("lunas", "lxxux"),
    ];
    Catalog { games: games.map(Arc::new).into() }
});

fn words(list: &str) -> Vec<Word> {
    list.lines().filter_map(|line| line.parse().ok()).collect()
}

/// Never empty.
#[derive(Clone)]
pub struct Catalog {
    games: Vec<Arc<Game>>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadGame {
    #[error("another game has that id or slug, or the site uses the slug itself")]
    Taken,
    #[error("a slug has only small letters, digits and hyphens")]
    Slug,
    #[error("a word has {} to {} letters", LENGTHS.start(), LENGTHS.end())]
    Length,
    #[error("a key is a letter or a digit")]
    Keys,
    #[error("a game needs answers, all of which its rules allow")]
    Answers,
}

impl Default for Catalog {
    fn default() -> Self {
        Self::built_in()
    }
}

impl Catalog {
    pub fn built_in() -> Self {
        BUILT_IN.clone()
    }

    /// ```
    /// use puzzled::domain::catalog::Catalog;
    /// use puzzled::domain::dictionary::{Dictionary, Lists};
    /// use puzzled::domain::game::{Game, GameId};
    /// use puzzled::domain::rules::Rules;
    ///
    /// let rules = Rules::for_words(&["qwertzuiopü", "asdfghjklöä", "yxcvbnm"], 4, 7);
    /// let answers = ["baum", "haus", "tüte"].map(|word| rules.read(word).unwrap()).into();
    /// let dictionary = Dictionary::new(Some("de"), &rules, &Lists { answers, ..Lists::default() });
    ///
    /// let mut catalog = Catalog::built_in();
    /// catalog.add(Game::new(GameId(1000), "wort", "Wort", rules, dictionary)).unwrap();
    /// assert_eq!(catalog.by_slug("wort").unwrap().answers().len(), 3);
    /// ```
    pub fn add(&mut self, game: Game) -> Result<(), BadGame> {
        let is_fit_for_a_url = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
        let is_allowed = |&word: &Word| game.rules.read(&word.to_string()) == Ok(word);
        if self.by_id(game.id).is_some() || self.has(&game.slug) || RESERVED_SLUGS.contains(&game.slug.as_str()) {
            Err(BadGame::Taken)
        } else if game.slug.is_empty() || !game.slug.bytes().all(is_fit_for_a_url) {
            Err(BadGame::Slug)
        } else if !LENGTHS.contains(&game.rules.length()) {
            Err(BadGame::Length)
        } else if !game.rules.alphabet().all(char::is_alphanumeric) {
            // Pages write keys into markup as they are.
            Err(BadGame::Keys)
        } else if game.answers().is_empty() || !game.answers().iter().all(is_allowed) {
            Err(BadGame::Answers)
        } else {
            self.games.push(Arc::new(game));
            Ok(())
        }
    }

    /// The same games, each with the host's lists for it.
    pub fn with_lists(&self, lists_of: impl Fn(GameId) -> HostLists) -> Result<Self, NoAnswers> {
        let mut games = self.games.clone();
        for game in &mut games {
            let lists = lists_of(game.id);
            if lists != HostLists::default() {
                *game = Arc::new(game.with_lists(&lists)?);
            }
        }
        Ok(Self { games })
    }

    pub fn games(&self) -> &[Arc<Game>] {
        &self.games
    }

    /// The game that is meant when none is named.
    pub fn main(&self) -> &Arc<Game> {
        &self.games[0]
    }

    pub fn has(&self, slug: &str) -> bool {
        self.games.iter().any(|game| game.slug == slug)
    }

    pub fn by_slug(&self, slug: &str) -> Option<Arc<Game>> {
        self.games.iter().find(|game| game.slug == slug).cloned()
    }

    pub fn by_id(&self, id: GameId) -> Option<Arc<Game>> {
        self.games.iter().find(|game| game.id == id).cloned()
    }

    pub fn slugs(&self) -> Vec<&str> {
        self.games.iter().map(|game| game.slug.as_str()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn copy_of(game: &Game, id: GameId, slug: &str) -> Game {
        Game::new(id, slug, &game.title, game.rules.clone(), game.dictionary.clone())
    }

    #[test]
    fn built_in_games_pass_the_checks_that_any_other_must() {
        let mut catalog = Catalog { games: Vec::new() };
        for game in Catalog::built_in().games() {
            catalog.add(copy_of(game, game.id, &game.slug)).unwrap();
        }
    }

    #[test]
    fn built_in_lists_are_clean_and_every_answer_is_a_guess() {
        for game in Catalog::built_in().games() {
            let (least_answers, least_guesses, lists) = match game.slug.as_str() {
                "word" => (1_900, 12_000, lists!("en")),
                "1a2b" => (5_040, 5_040, Lists { guesses: game.answers().to_vec(), ..Lists::default() }),
                "palabra" => (1_400, 11_000, lists!("es")),
                other => panic!("nothing is expected of {other}"),
            };
            let guesses = std::collections::BTreeSet::from_iter(lists.guesses.iter().copied());
            assert!(game.answers().len() >= least_answers && guesses.len() >= least_guesses, "{game:?}");
            assert_eq!(guesses.len(), lists.guesses.len());
            assert!(game.answers().iter().all(|word| guesses.contains(word)));
            assert!(lists.answers.iter().all(|&word| game.answers().contains(&game.rules.fold(word))));
            for word in guesses {
                assert_eq!(game.rules.read(&word.to_string()).map(|word| game.rules.fold(word)), Ok(word));
            }
        }
    }

    #[test]
    fn a_game_that_would_not_work_is_refused() {
        let word = Catalog::built_in().main().clone();
        let with_length = |length| {
            let rules = Rules::for_words(&["abcdefghijklmnopqrstuvwxyz"], length, 6);
            Game::new(GameId(9), "other", "Other", rules, word.dictionary.clone())
        };
        for (game, fault) in [
            (copy_of(&word, word.id, "other"), BadGame::Taken),
            (copy_of(&word, GameId(9), "word"), BadGame::Taken),
            (copy_of(&word, GameId(9), "a/b"), BadGame::Slug),
            (with_length(11), BadGame::Length),
            (with_length(6), BadGame::Answers),
        ] {
            assert_eq!(Catalog::built_in().add(game), Err(fault));
        }
    }
}
