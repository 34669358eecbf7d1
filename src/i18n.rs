//! The interface's languages. Messages are in `locales/`; this file turns the rules' values into them.

use std::sync::LazyLock;

use chrono::Datelike;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use foldhash::HashMap;

use crate::domain::clue::{Clue, Conflict};
use crate::domain::coach::{Advice, Reason};
use crate::domain::day::Day;
use crate::domain::marks::Mark;
use crate::domain::refusal::{Holding, Refusal};
use crate::domain::tictactoe::Status;

/// Tag, the language's own name for itself, and its messages. English comes first.
pub const LOCALES: [(&str, &str, &str); 4] = [
    ("en", "English", include_str!("../locales/en.ftl")),
    ("es", "Español", include_str!("../locales/es.ftl")),
    ("zh-Hant", "繁體中文", include_str!("../locales/zh-Hant.ftl")),
    ("zh-Hans", "简体中文", include_str!("../locales/zh-Hans.ftl")),
];

static LANGUAGES: LazyLock<[Language; LOCALES.len()]> = LazyLock::new(|| LOCALES.map(Language::new));

pub struct Language {
    pub tag: &'static str,
    pub name: &'static str,
    bundle: FluentBundle<FluentResource>,
    /// Formatted once, since most of a page's messages take no arguments.
    plain: HashMap<&'static str, String>,
}

/// The ids of the messages in a Fluent source.
pub fn message_ids(source: &str) -> impl Iterator<Item = &str> {
    source.lines().filter(|line| line.starts_with(char::is_alphabetic)).filter_map(|line| line.split(" =").next())
}

fn upper(text: impl ToString) -> FluentValue<'static> {
    text.to_string().to_uppercase().into()
}

impl Language {
    fn new((tag, name, source): (&'static str, &'static str, &'static str)) -> Self {
        let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
        // The marks would end up in share text and terminals. Pages isolate names with <bdi>.
        bundle.set_use_isolating(false);
        bundle
            .add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(partial, _)| partial));
        let mut language = Self { tag, name, bundle, plain: HashMap::default() };
        language.plain = message_ids(source).map(|id| (id, language.with(id, []))).collect();
        language
    }

    pub fn all() -> &'static [Self] {
        &*LANGUAGES
    }

    pub fn english() -> &'static Self {
        &LANGUAGES[0]
    }

    /// The language for a tag such as `es-MX` or `zh-TW`.
    pub fn matching(tag: &str) -> Option<&'static Self> {
        let has = |wanted: &str| tag.split('-').any(|part| part.eq_ignore_ascii_case(wanted));
        let primary = match tag.split('-').next()? {
            chinese if chinese.eq_ignore_ascii_case("zh") => {
                if !has("Hans") && ["Hant", "TW", "HK", "MO"].into_iter().any(has) { "zh-Hant" } else { "zh-Hans" }
            }
            other => other,
        };
        Self::all().iter().find(|language| language.tag.eq_ignore_ascii_case(primary))
    }

    pub fn text<'a>(&'a self, id: &'a str) -> &'a str {
        debug_assert!(self.plain.contains_key(id), "no message {id} in {}", self.tag);
        self.plain.get(id).map_or(id, String::as_str)
    }

    /// One of a family of messages, such as `mode-hard`.
    pub fn choice(&self, family: &str, member: impl std::fmt::Display) -> &str {
        let found = self.plain.get(format!("{family}-{member}").as_str());
        debug_assert!(found.is_some(), "no message {family}-{member} in {}", self.tag);
        found.map_or("", String::as_str)
    }

    pub fn with<'a, const N: usize>(&self, id: &str, arguments: [(&'static str, FluentValue<'a>); N]) -> String {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message {id} in {}", self.tag);
        let arguments = FluentArgs::from_iter(arguments);
        pattern
            .map_or(id.into(), |pattern| self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into())
    }

    pub fn mark(&self, mark: Mark) -> &str {
        self.text(match mark {
            Mark::Exact => "mark-exact",
            Mark::Present => "mark-present",
            Mark::Absent => "mark-absent",
        })
    }

    /// What a mark means, for the letter of an example.
    pub fn legend(&self, letter: char, mark: Mark) -> String {
        self.with(&format!("legend-{}", mark.name()), [("text", upper(letter))])
    }

    /// A row in words. Without `letters` it gives away no more than the share text.
    pub fn row(&self, clue: &Clue, letters: bool) -> String {
        let mut words = String::with_capacity(96);
        if letters {
            words.extend([clue.guess.upper().as_str(), ": "]);
        }
        if clue.shows_counts() {
            let [exact, present] = [Mark::Exact, Mark::Present].map(|mark| clue.marks.count(mark).into());
            return words + &self.with("row-counts", [("exact", exact), ("present", present)]);
        }
        for (index, (letter, mark)) in clue.tiles().enumerate() {
            words.push_str(if index == 0 { "" } else { ", " });
            if letters {
                words.extend(letter.to_uppercase().chain([' ']));
            }
            words.push_str(self.mark(mark));
        }
        words
    }

    pub fn date(&self, day: Day) -> String {
        let date = day.date();
        let month = self.choice("month", date.month());
        self.with("date", [("day", date.day().into()), ("month", month.into()), ("year", date.year().into())])
    }

    pub fn month(&self, day: Day) -> String {
        let date = day.date();
        self.with("month-of-year", [("month", self.choice("month", date.month()).into()), ("year", date.year().into())])
    }

    /// Explains a repeated letter that was marked absent although the answer has it.
    pub fn surplus(&self, clue: &Clue) -> Option<String> {
        let (letter, copies) = clue.surplus_letter()?;
        Some(self.conflict(Conflict::TooMany { letter, most: copies }))
    }

    pub fn conflict(&self, conflict: Conflict) -> String {
        let (id, letter, number) = match conflict {
            Conflict::MustStay { letter, position } => ("clue-must-stay", letter, position),
            Conflict::MustMove { letter, position } => ("clue-must-move", letter, position),
            Conflict::TooFew { letter, least } => ("clue-too-few", letter, least),
            Conflict::TooMany { letter, most } => ("clue-too-many", letter, most),
            Conflict::Counts(clue) => {
                return self.with("clue-counts", [("word", upper(clue.guess)), ("score", clue.marks.score().into())]);
            }
        };
        self.with(id, [("letter", upper(letter)), ("n", number.into())])
    }

    /// Why the coach would play its guess.
    pub fn reason(&self, advice: &Advice) -> String {
        let possible = ("n", advice.possible.into());
        match advice.reason {
            Reason::OnlyAnswer => self.text("reason-only").into(),
            Reason::CouldWinAndSeparates => self.with("reason-wins-or-separates", [possible]),
            Reason::Separates => self.with("reason-separates", [possible]),
            Reason::Splits { groups, largest, could_win } => {
                let id = if could_win { "reason-wins-or-splits" } else { "reason-splits" };
                self.with(id, [possible, ("groups", groups.into()), ("largest", largest.into())])
            }
        }
    }

    pub fn tictactoe(&self, status: Status) -> String {
        match status {
            Status::Turn(side) => self.with("ttt-turn", [("text", side.letter().into())]),
            Status::Won(side, _) => self.with("ttt-won", [("text", side.letter().into())]),
            Status::Draw => self.text("ttt-draw").into(),
        }
    }

    pub fn refusal(&self, refusal: &Refusal) -> String {
        let counted = |id, number: usize| self.with(id, [("n", number.into())]);
        let quoted = |id, text: FluentValue<'_>| self.with(id, [("text", text)]);
        match *refusal {
            Refusal::Length { typed, wanted, code } => {
                let id = if code { "refused-digit-count" } else { "refused-letter-count" };
                self.with(id, [("n", typed.into()), ("wanted", wanted.into())])
            }
            Refusal::Symbol { symbol, code } => {
                // Escaped, so that a control character cannot act on a terminal.
                let shown = if symbol.is_control() { symbol.escape_unicode().to_string() } else { symbol.to_string() };
                quoted(if code { "refused-not-digit" } else { "refused-not-letter" }, shown.into())
            }
            Refusal::RepeatedDigit(digit) => quoted("refused-repeated-digit", upper(digit)),
            Refusal::NotAWord(word) => quoted("refused-not-a-word", upper(word)),
            Refusal::AlreadyGuessed(word) => quoted("refused-already-guessed", upper(word)),
            Refusal::Conflict(conflict) => self.conflict(conflict),
            Refusal::UnknownMode => self.text("refused-mode").into(),
            Refusal::GameOver => self.text("refused-game-over").into(),
            Refusal::GameNotOver => self.text("refused-game-not-over").into(),
            Refusal::Stale => self.text("refused-stale").into(),
            Refusal::TextEmpty => self.text("refused-empty").into(),
            Refusal::TextTooLong { most } => counted("refused-too-long", most),
            Refusal::NameTaken => self.text("refused-name-taken").into(),
            Refusal::NameNeeded => self.text("refused-name-needed").into(),
            Refusal::NameReplaced => self.text("refused-name-replaced").into(),
            Refusal::NameGivesAnswerAway => self.text("refused-name-spoils").into(),
            Refusal::PasswordLength { least, most } => {
                self.with("refused-password-length", [("least", least.into()), ("most", most.into())])
            }
            Refusal::WrongPassword => self.text("refused-password").into(),
            Refusal::WrongSignIn => self.text("refused-sign-in").into(),
            Refusal::LinkSpent => self.text("refused-link-spent").into(),
            Refusal::TooManyTokens { most } => counted("refused-too-many-tokens", most),
            Refusal::MergeOverLimit { of: Holding::Leagues, most } => counted("refused-merge-leagues", most),
            Refusal::MergeOverLimit { of: Holding::Tokens, most } => counted("refused-merge-tokens", most),
            Refusal::MergeOverLimit { of: Holding::Browsers, most } => counted("refused-merge-browsers", most),
            Refusal::OtherPlayer => self.text("refused-other-player").into(),
            Refusal::LeagueFull { most } => counted("refused-league-full", most),
            Refusal::TooManyLeagues { most } => counted("refused-too-many-leagues", most),
            Refusal::OwnerCannotLeave => self.text("refused-owner-leaves").into(),
            Refusal::NoSuchSquare => self.text("refused-no-such-square").into(),
            Refusal::SquareTaken(square) => counted("refused-square-taken", square.into()),
            Refusal::MoveAfterEnd => self.text("refused-move-after-end").into(),
        }
    }
}
