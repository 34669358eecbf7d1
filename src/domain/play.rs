//! One player's attempt at one puzzle: the single path that every guess takes.

use std::fmt;
use std::str::FromStr;

use super::clue::{Clue, Mode};
use super::day::{Day, Today};
use super::game::Game;
use super::lexicon::Lexicon;
use super::marks::Mark;
use super::refusal::Refusal;
use super::standing::DayResult;
use super::word::Word;

/// Which of a game's puzzles. Its text form is the puzzle's segment of a URL.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Day(Day),
    /// Each practice game replaces the last, so they cannot pile up.
    Practice,
    /// The number is random: knowing it is the right to play.
    Challenge(i64),
}

impl Slot {
    pub fn day(self) -> Option<Day> {
        if let Self::Day(day) = self { Some(day) } else { None }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Day(day) => day.fmt(out),
            Self::Practice => out.write_str("practice"),
            Self::Challenge(number) => write!(out, "c{number:016x}"),
        }
    }
}

impl FromStr for Slot {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.strip_prefix('c') {
            Some(number) => i64::from_str_radix(number, 16).map(Self::Challenge).map_err(drop),
            None if text == "practice" => Ok(Self::Practice),
            None => text.parse().map(Self::Day).map_err(drop),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub game: &'static Game,
    pub slot: Slot,
}

impl Puzzle {
    pub fn daily(game: &'static Game, day: Day) -> Self {
        Self { game, slot: Slot::Day(day) }
    }

    pub fn is_practice(self) -> bool {
        self.slot == Slot::Practice
    }

    pub fn limit(self) -> usize {
        if self.is_practice() { self.game.practice_limit } else { self.game.limit }
    }

    pub fn is_open(self, today: Today) -> bool {
        self.slot.day().is_some_and(|day| today.is_open(day))
    }
}

/// The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won = 1,
    Lost = 2,
    GaveUp = 3,
    /// Turned into a loss by the host.
    Voided = 4,
}

impl Ending {
    pub const ALL: [Self; 4] = [Self::Won, Self::Lost, Self::GaveUp, Self::Voided];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub puzzle: Puzzle,
    /// As spelled, with its accents.
    pub answer: Word,
    pub mode: Mode,
    pub guesses: Vec<Word>,
    pub ending: Option<Ending>,
    /// Begun while its day was open.
    pub daily: bool,
    /// Set when a daily game ends while its day is open; 0 is a loss. Streaks and rankings count nothing else.
    pub points: Option<u8>,
    /// Counts the changes so far. A form carries it, which is how a stale one is known.
    pub turn: u32,
}

impl Play {
    pub fn new(puzzle: Puzzle, answer: Word, mode: Mode) -> Self {
        let mode = if puzzle.game.is_code() { Mode::Normal } else { mode };
        Self { puzzle, answer, mode, guesses: Vec::new(), ending: None, daily: false, points: None, turn: 0 }
    }

    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub fn is_won(&self) -> bool {
        self.ending == Some(Ending::Won)
    }

    pub fn state(&self) -> &'static str {
        match self.ending {
            None if self.guesses.is_empty() => "new",
            None => "playing",
            Some(Ending::Won) => "won",
            Some(_) => "lost",
        }
    }

    /// The answer, once the player may see it.
    pub fn revealed(&self) -> Option<Word> {
        self.is_over().then_some(self.answer)
    }

    /// What this game adds to a streak, if it counts.
    pub fn result(&self) -> Option<DayResult> {
        Some(DayResult { day: self.puzzle.slot.day()?, points: self.points?.into() })
    }

    pub fn clues(&self) -> Vec<Clue> {
        let game = self.puzzle.game;
        let answer = game.fold(self.answer);
        self.guesses.iter().map(|&guess| Clue::new(game.feedback(), guess, &answer)).collect()
    }

    /// A challenge on a word outside the dictionary takes any letters, or its answer could not be approached.
    pub fn takes_any_word(&self, lexicon: &Lexicon) -> bool {
        matches!(self.puzzle.slot, Slot::Challenge(_)) && !lexicon.accepts(self.answer)
    }

    /// The mode in force if the player asks for `wanted`, which counts only before a word game's first guess.
    pub fn mode_given(&self, wanted: Option<Mode>) -> Mode {
        wanted.filter(|_| self.guesses.is_empty() && !self.puzzle.game.is_code()).unwrap_or(self.mode)
    }

    /// The game after a guess.
    pub fn guess(&self, lexicon: &Lexicon, typed: &str, mode: Option<Mode>, today: Today) -> Result<Self, Refusal> {
        let game = self.puzzle.game;
        let mut next = self.moved(today)?;
        let guess = game.fold(game.read(typed)?);
        let solved = guess == game.fold(self.answer);
        if self.guesses.contains(&guess) {
            return Err(Refusal::AlreadyGuessed(guess));
        }
        if !(solved || lexicon.accepts(guess) || self.takes_any_word(lexicon)) {
            return Err(Refusal::NotAWord(guess));
        }
        if let Some(conflict) = self.mode.forbids(&self.clues(), &guess) {
            return Err(Refusal::Conflict(conflict));
        }
        next.mode = self.mode_given(mode);
        next.guesses.push(guess);
        if solved {
            next.end(Ending::Won, today);
        } else if next.guesses.len() >= self.puzzle.limit() {
            next.end(Ending::Lost, today);
        }
        Ok(next)
    }

    pub fn give_up(&self, today: Today) -> Result<Self, Refusal> {
        let mut next = self.moved(today)?;
        next.end(Ending::GaveUp, today);
        Ok(next)
    }

    /// The next practice game.
    pub fn again(&self, answer: Word, mode: Mode) -> Self {
        Self { turn: self.turn + 1, ..Self::new(self.puzzle, answer, mode) }
    }

    pub fn voided(&self) -> Self {
        Self { ending: Some(Ending::Voided), points: self.daily.then_some(0), turn: self.turn + 1, ..self.clone() }
    }

    /// Whether the stored result follows from the stored guesses.
    pub fn is_consistent(&self) -> bool {
        let answer = self.puzzle.game.fold(self.answer);
        let solved_at = self.guesses.iter().position(|&guess| guess == answer);
        let used_up = self.guesses.len() >= self.puzzle.limit();
        let follows = match self.ending {
            Some(Ending::Won) => solved_at.is_some_and(|index| index + 1 == self.guesses.len()),
            Some(Ending::Lost) => solved_at.is_none() && used_up,
            Some(Ending::GaveUp) | None => solved_at.is_none() && !used_up,
            Some(Ending::Voided) => true,
        };
        follows && self.points.is_none_or(|points| self.daily && self.is_over() && points == self.earned())
    }

    fn earned(&self) -> u8 {
        if self.is_won() { self.puzzle.game.points(self.guesses.len()) } else { 0 }
    }

    fn moved(&self, today: Today) -> Result<Self, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        Ok(Self { daily: self.daily || self.puzzle.is_open(today), turn: self.turn + 1, ..self.clone() })
    }

    fn end(&mut self, ending: Ending, today: Today) {
        self.ending = Some(ending);
        self.points = self.puzzle.is_open(today).then_some(self.earned());
    }
}

/// The best that `clues` say about one key.
pub fn key_mark(game: &Game, clues: &[Clue], key: char) -> Option<Mark> {
    if !game.is_code() {
        return clues.iter().flat_map(Clue::tiles).filter(|&(letter, _)| letter == key).map(|(_, mark)| mark).max();
    }
    // Counts settle a digit only when none or all of a guess's digits are in the code.
    clues.iter().find_map(|clue| match (clue.marks.count(Mark::Absent), clue.guess.contains(&key)) {
        (0, true) => Some(Mark::Present),
        (0, false) => Some(Mark::Absent),
        (absent, true) if absent == game.length => Some(Mark::Absent),
        _ => None,
    })
}
