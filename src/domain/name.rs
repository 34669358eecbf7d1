//! Text that people choose and others read: names of players and leagues, and hints.

use caseless::Caseless;
use icu_properties::CodePointSetData;
use icu_properties::props::{BidiControl, DefaultIgnorableCodePoint};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;

use super::refusal::Refusal;

pub const MAX_NAME: usize = 32;
pub const MAX_LEAGUE_NAME: usize = 48;
pub const MAX_HINT: usize = 120;

/// Unicode's default-ignorable characters: zero-width spaces, the byte-order mark and the like.
pub fn is_invisible(symbol: char) -> bool {
    !symbol.is_ascii() && CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(symbol)
}

/// One line of at most `most` characters, with single spaces, that cannot disturb the text around it.
pub fn tidy(typed: &str, most: usize) -> Result<String, Refusal> {
    const BRAILLE_BLANK: char = '\u{2800}';
    // Joiners and variation selectors stay: Persian, Indic scripts and emoji are spelled with them.
    let shapes = |symbol| matches!(symbol, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}');
    let harmless = |&symbol: &char| {
        let hidden = (is_invisible(symbol) && !shapes(symbol)) || (symbol.is_control() && !symbol.is_whitespace());
        !hidden && symbol != BRAILLE_BLANK && !CodePointSetData::new::<BidiControl>().contains(symbol)
    };
    let kept: String = typed.chars().filter(harmless).nfc().collect();
    let words = kept.split_whitespace().filter(|word| word.chars().any(|c| !is_invisible(c) && !is_combining_mark(c)));
    let text = words.collect::<Vec<_>>().join(" ");
    match text.chars().count() {
        0 => Err(Refusal::TextEmpty),
        length if length > most => Err(Refusal::TextTooLong { most }),
        _ => Ok(text),
    }
}

/// A player's name. Two names clash if either key is the same.
#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    /// Case is dropped first, so "ALICE" meets "alice". Signing in goes by this one.
    pub key: String,
    /// Look-alikes are merged first, so "AIice", with a capital i, meets "Alice".
    pub shape: String,
}

impl Name {
    pub fn parse(typed: &str) -> Result<Self, Refusal> {
        let text = tidy(typed, MAX_NAME)?;
        let plain: String = text.chars().filter(|&symbol| !is_invisible(symbol)).nfkc().collect();
        let fold = |text: &str| text.chars().default_case_fold().collect::<String>();
        let merge = |text: &str| skeleton(text).collect::<String>();
        let (key, shape) = (fold(&merge(&fold(&plain))), fold(&merge(&fold(&merge(&plain)))));
        Ok(Self { text, key, shape })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clash(one: &str, other: &str) -> bool {
        let (one, other) = (Name::parse(one).unwrap(), Name::parse(other).unwrap());
        one.key == other.key || one.shape == other.shape
    }

    #[test]
    fn look_alikes_clash() {
        for twin in
            ["ALICE", "ａｌｉｃｅ", "Al\u{200b}ice", "Al\u{200d}ice", "\u{410}lice", "AIice", "A1ice", " alice "]
        {
            assert!(clash("Alice", twin), "{twin}");
        }
        assert!(clash("Tom", "ТОМ") && clash("Straße", "STRASSE") && clash("José", "Jose\u{301}"));
    }

    #[test]
    fn different_names_do_not() {
        for (one, other) in [("Ali", "All"), ("José", "Jose"), ("小明", "小名"), ("Mia", "Mla")] {
            assert!(!clash(one, other), "{one} {other}");
        }
    }

    #[test]
    fn text_is_one_visible_line() {
        assert_eq!(tidy(" a\r\n\u{202e}b\u{1b}\0 ", 9).unwrap(), "a b");
        assert_eq!(tidy("\u{3164}\u{200d} \u{2800}", 9), Err(Refusal::TextEmpty));
        assert_eq!(tidy("👩\u{200d}🚀", 9).unwrap(), "👩\u{200d}🚀");
    }
}
