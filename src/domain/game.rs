//! The register of daily games, and how each reads what a player types.

use std::hash::{Hash, Hasher};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::decompose_canonical;

use super::marks::Feedback;
use super::name::{self, is_invisible};
use super::refusal::Refusal;
use super::word::Word;

#[derive(Debug)]
pub struct Game {
    /// Stored with every game played, so never changed or reused.
    pub id: u8,
    pub slug: &'static str,
    pub title: &'static str,
    pub length: usize,
    /// Guesses allowed, and guesses allowed in practice.
    pub limit: usize,
    pub practice_limit: usize,
    /// The keyboard's rows, which also define the alphabet.
    pub keys: &'static [&'static str],
    pub kind: Kind,
}

#[derive(Debug)]
pub enum Kind {
    /// Dictionary words, marked letter by letter.
    Words { language: &'static str, answers: &'static str, guesses: &'static str, offensive: &'static str },
    /// Different digits, marked by counts alone.
    Code,
}

macro_rules! word_game {
    ($id:literal, $slug:literal, $title:literal, $language:literal, $keys:expr) => {
        Game {
            id: $id,
            slug: $slug,
            title: $title,
            length: 5,
            limit: 6,
            practice_limit: 6,
            keys: &$keys,
            kind: Kind::Words {
                language: $language,
                answers: include_str!(concat!("../../words/", $language, "/answers.txt")),
                guesses: include_str!(concat!("../../words/", $language, "/guesses.txt")),
                offensive: include_str!(concat!("../../words/", $language, "/offensive.txt")),
            },
        }
    };
}

pub static GAMES: &[Game] = &[
    word_game!(1, "word", "Word", "en", ["qwertyuiop", "asdfghjkl", "zxcvbnm"]),
    Game {
        id: 2,
        slug: "1a2b",
        title: "1A2B",
        length: 4,
        limit: 10,
        practice_limit: 100,
        keys: &["12345", "67890", ""],
        kind: Kind::Code,
    },
    word_game!(3, "palabra", "Palabra", "es", ["qwertyuiop", "asdfghjklñ", "zxcvbnm"]),
];

impl Game {
    /// The game that pages show when none is named.
    pub fn main() -> &'static Self {
        &GAMES[0]
    }

    pub fn by_slug(slug: &str) -> Option<&'static Self> {
        GAMES.iter().find(|game| game.slug == slug)
    }

    pub fn by_id(id: u8) -> Option<&'static Self> {
        GAMES.iter().find(|game| game.id == id)
    }

    /// This game's place in `GAMES`.
    pub fn index(&self) -> usize {
        GAMES.iter().position(|other| other == self).unwrap_or(0)
    }

    pub fn language(&self) -> Option<&'static str> {
        match self.kind {
            Kind::Words { language, .. } => Some(language),
            Kind::Code => None,
        }
    }

    pub fn is_code(&self) -> bool {
        matches!(self.kind, Kind::Code)
    }

    pub fn feedback(&self) -> Feedback {
        if self.is_code() { Feedback::Counts } else { Feedback::Positions }
    }

    pub fn alphabet(&self) -> impl Iterator<Item = char> + use<> {
        self.keys.iter().flat_map(|row| row.chars())
    }

    /// The key that stands for `symbol`: itself, or else the letter under its accent.
    fn key_for(&self, symbol: char) -> Option<char> {
        let is_key = |symbol: &char| self.keys.iter().any(|row| row.contains(*symbol));
        Some(symbol).filter(is_key).or_else(|| {
            let mut base = None;
            decompose_canonical(symbol, |part| _ = base.get_or_insert(part));
            base.filter(is_key)
        })
    }

    /// `word` without the accents that this game ignores.
    pub fn fold(&self, word: Word) -> Word {
        let plain = |&symbol: &char| if symbol.is_ascii() { symbol } else { self.key_for(symbol).unwrap_or(symbol) };
        Word::new(word.iter().map(plain)).unwrap_or(word)
    }

    /// Reads a word or code in any case, width or spacing. Accents are kept; `fold` drops them.
    pub fn read(&self, typed: &str) -> Result<Word, Refusal> {
        let visible = typed.chars().filter(|&symbol| !is_invisible(symbol));
        let symbols: Vec<char> =
            visible.nfkc().filter(|symbol| !symbol.is_whitespace()).flat_map(char::to_lowercase).collect();
        let code = self.is_code();
        if let Some(&symbol) = symbols.iter().find(|&&symbol| self.key_for(symbol).is_none()) {
            return Err(Refusal::Symbol { symbol, code });
        }
        let wrong_length = Refusal::Length { typed: symbols.len(), wanted: self.length, code };
        let word = Word::new(symbols).ok().filter(|word| word.len() == self.length).ok_or(wrong_length)?;
        match word.iter().find(|&&digit| code && word.copies(digit) > 1) {
            Some(&digit) => Err(Refusal::RepeatedDigit(digit)),
            None => Ok(word),
        }
    }

    /// Whether `text` spells out `word`, however it is cased, accented or spaced.
    pub fn is_spelled_in(&self, word: Word, text: &str) -> bool {
        let key = name::key(text);
        let symbols = key.nfc().filter(|symbol| symbol.is_alphanumeric());
        let letters: String = symbols.map(|symbol| self.key_for(symbol).unwrap_or(symbol)).collect();
        letters.contains(&self.fold(word).to_string())
    }

    /// A win scores the guesses left, plus one.
    pub fn points(&self, guesses: usize) -> u8 {
        (self.limit + 1).saturating_sub(guesses) as u8
    }

    /// How many guesses a result took, unless it was a loss.
    pub fn guesses_for(&self, points: u32) -> Option<usize> {
        (points > 0).then(|| (self.limit + 1).saturating_sub(points as usize))
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn input_is_read_as_people_type_it() {
        for (slug, typed, wanted) in [
            ("word", " C r a\tNE\r\n", "crane"),
            ("word", "\u{feff}ＣＲＡＮＥ\u{200b}\u{3000}", "crane"),
            ("word", "naïve", "naive"),
            ("palabra", "LIMO\u{301}N", "limon"),
            ("palabra", "suen\u{303}o", "sueño"),
            ("1a2b", "０ １２３", "0123"),
        ] {
            let game = Game::by_slug(slug).unwrap();
            assert_eq!(game.fold(game.read(typed).unwrap()).to_string(), wanted);
        }
    }

    #[test]
    fn ids_and_slugs_are_unique() {
        for game in GAMES {
            assert_eq!(GAMES.iter().filter(|other| other.id == game.id || other.slug == game.slug).count(), 1);
        }
    }
}
