//! Text that people choose and others read: names of players and leagues, and hints.

use std::sync::LazyLock;

use caseless::Caseless;
use foldhash::HashSet;
use icu_properties::CodePointSetData;
use icu_properties::props::{BidiControl, DefaultIgnorableCodePoint, Emoji};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;
use unicode_segmentation::UnicodeSegmentation;

use super::refusal::Refusal;

pub const MAX_NAME: usize = 32;
pub const MAX_LEAGUE_NAME: usize = 48;
pub const MAX_HINT: usize = 120;

/// England, Scotland and Wales: the only flags that are spelled with invisible characters.
const TAGGED_FLAGS: [&str; 3] = [
    "🏴\u{e0067}\u{e0062}\u{e0065}\u{e006e}\u{e0067}\u{e007f}",
    "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}",
    "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}",
];
/// The code points in the longest joined emoji.
const LONGEST_EMOJI: usize = 10;

static OFFENSIVE: LazyLock<HashSet<String>> =
    LazyLock::new(|| include_str!("../../words/offensive-in-names.txt").lines().map(key).collect());

/// Unicode's default-ignorable characters: zero-width spaces, the byte-order mark and the like.
pub fn is_invisible(symbol: char) -> bool {
    !symbol.is_ascii() && CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(symbol)
}

/// The characters of `text` that pass `test`, and its flags whole.
fn keep(text: &str, test: impl Fn(char) -> bool) -> impl Iterator<Item = char> {
    let symbols = text.graphemes(true).flat_map(|cluster| {
        let is_flag = TAGGED_FLAGS.contains(&cluster);
        cluster.chars().map(move |symbol| (symbol, is_flag))
    });
    symbols.filter_map(move |(symbol, is_flag)| (is_flag || test(symbol)).then_some(symbol))
}

fn is_harmless(symbol: char) -> bool {
    const BRAILLE_BLANK: char = '\u{2800}';
    // Joiners and variation selectors stay: Persian, Indic scripts and emoji are spelled with them.
    let shapes = matches!(symbol, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}');
    let hidden = (is_invisible(symbol) && !shapes) || (symbol.is_control() && !symbol.is_whitespace());
    !hidden && symbol != BRAILLE_BLANK && !CodePointSetData::new::<BidiControl>().contains(symbol)
}

/// A flag or a joined emoji is one character to whoever types it. A letter under a pile of accents is not.
fn length(text: &str) -> usize {
    let is_emoji = |symbol: char| !symbol.is_ascii() && CodePointSetData::new::<Emoji>().contains(symbol);
    let length_of = |cluster: &str| match cluster.chars().count() {
        ..=LONGEST_EMOJI if cluster.starts_with(is_emoji) => 1,
        code_points => code_points,
    };
    text.graphemes(true).map(length_of).sum()
}

/// One line of at most `most` characters, with single spaces, that cannot disturb the text around it.
pub fn tidy(typed: &str, most: usize) -> Result<String, Refusal> {
    let kept: String = keep(typed, is_harmless).nfc().collect();
    let words = kept.split_whitespace().filter(|word| word.chars().any(|c| !is_invisible(c) && !is_combining_mark(c)));
    let text = words.collect::<Vec<_>>().join(" ");
    match length(&text) {
        0 => Err(Refusal::TextEmpty),
        length if length > most => Err(Refusal::TextTooLong { most }),
        _ => Ok(text),
    }
}

/// What is seen of `text`, with full-width and other special forms made ordinary.
fn plain(text: &str) -> String {
    keep(text, |symbol| !is_invisible(symbol)).nfkc().collect()
}

/// Replaces characters that look like others, such as the Cyrillic А. ASCII stays, or "rn" would be "m".
fn unmask(text: &str) -> String {
    let mut unmasked = String::with_capacity(text.len());
    for symbol in text.nfd() {
        // What is still invisible here spells a flag, and the skeleton would drop it.
        if symbol.is_ascii() || is_invisible(symbol) {
            unmasked.push(symbol);
        } else {
            unmasked += &skeleton(symbol.encode_utf8(&mut [0; 4])).collect::<String>().replace("rn", "m");
        }
    }
    unmasked
}

/// The same for `text` in any case, width or script that looks alike.
pub fn key(text: &str) -> String {
    let fold = |text: &str| text.chars().default_case_fold().collect::<String>();
    // Folding the Turkish İ leaves its dot behind.
    fold(&unmask(&fold(&plain(text)).replace("i\u{307}", "i")))
}

/// The same for texts that look the same. A capital I passes for a small l, but not for a capital L.
fn shape(text: &str) -> String {
    let mut shape = String::with_capacity(text.len());
    for symbol in unmask(&plain(text)).chars() {
        match symbol {
            'I' | '1' | '|' => shape.push('l'),
            '0' => shape.push('o'),
            'L' => shape.push('L'),
            other => shape.extend(other.to_lowercase()),
        }
    }
    shape
}

/// A player's name. Two names clash if either their keys or their shapes are the same.
#[derive(Clone, Debug)]
pub struct Name {
    pub text: String,
    /// "ALICE" meets "alice". Signing in goes by this one.
    pub key: String,
    /// "AIice", with a capital i, meets "Alice".
    pub shape: String,
}

impl Name {
    pub fn parse(typed: &str) -> Result<Self, Refusal> {
        tidy(typed, MAX_NAME).map(Self::stored)
    }

    /// A name that was accepted earlier.
    pub fn stored(text: String) -> Self {
        Self { key: key(&text), shape: shape(&text), text }
    }

    pub fn clashes_with(&self, other: &Self) -> bool {
        self.key == other.key || self.shape == other.shape
    }

    /// Only whole words count, so Scunthorpe passes.
    pub fn is_offensive(&self) -> bool {
        let plain = plain(&self.text);
        let mut words = plain.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| !word.is_empty());
        words.any(|word| OFFENSIVE.contains(&key(word)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clash(one: &str, other: &str) -> bool {
        Name::parse(one).unwrap().clashes_with(&Name::parse(other).unwrap())
    }

    #[test]
    fn look_alikes_clash() {
        for twin in
            ["ALICE", "ａｌｉｃｅ", "Al\u{200b}ice", "Al\u{200d}ice", "\u{410}lice", "AIice", "A1ice", " alice "]
        {
            assert!(clash("Alice", twin), "{twin}");
        }
        assert!(clash("Tom", "ТОМ") && clash("Straße", "STRASSE") && clash("José", "Jose\u{301}"));
        assert!(clash("lemon7", "Iemon7") && clash("Alice", "\u{410}LICE") && clash("Tom", "T0m"));
    }

    #[test]
    fn turkish_names_meet_in_either_case() {
        assert_eq!([key("İpek"), key("IŞIK")], [key("ipek"), key("ışık")]);
    }

    #[test]
    fn different_names_do_not() {
        for (one, other) in [
            ("Ali", "All"),
            ("José", "Jose"),
            ("小明", "小名"),
            ("Mia", "Mla"),
            ("Ian", "Lan"),
            ("Amie", "Arnie"),
            ("Ilse", "Lise"),
            (TAGGED_FLAGS[0], TAGGED_FLAGS[1]),
        ] {
            assert!(!clash(one, other), "{one} {other}");
        }
    }

    #[test]
    fn text_is_one_visible_line() {
        assert_eq!(tidy(" a\r\n\u{202e}b\u{1b}\0 ", 9).unwrap(), "a b");
        assert_eq!(tidy("\u{3164}\u{200d} \u{2800}", 9), Err(Refusal::TextEmpty));
        assert_eq!(tidy("👩\u{200d}🚀", 9).unwrap(), "👩\u{200d}🚀");
    }

    #[test]
    fn an_emoji_survives_whole_and_is_one_character() {
        for emoji in TAGGED_FLAGS.into_iter().chain(["🇪🇸", "🏳\u{fe0f}\u{200d}🌈", "👨\u{200d}👩\u{200d}👧\u{200d}👦"])
        {
            assert_eq!(tidy(emoji, 1).unwrap(), emoji);
        }
        assert_eq!(tidy("🏴\u{e0068}\u{e0069}\u{e007f}", 1).unwrap(), "🏴", "hidden text is no flag");
        assert!(tidy(&format!("x{}", "\u{301}".repeat(40)), MAX_NAME).is_err());
    }

    #[test]
    fn an_offensive_word_counts_only_when_it_is_whole() {
        let is_offensive = |text| Name::parse(text).unwrap().is_offensive();
        assert!(["Shit", "big_ＳＨＩＴ99", "sh\u{200d}it", "el CABRÓN"].into_iter().all(is_offensive));
        assert!(!["Scunthorpe", "Shitake", "Dick Cox", "cono"].into_iter().any(is_offensive));
    }
}
