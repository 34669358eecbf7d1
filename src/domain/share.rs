//! The emoji text that players paste into chats.

use super::clue::Clue;
use super::marks::{Feedback, Mark};
use super::play::{Play, Slot};

/// The site that a result comes from, and the reader's palette.
#[derive(Clone, Copy)]
pub struct Sharing<'a> {
    pub site_name: &'a str,
    pub public_url: Option<&'a str>,
    pub high_contrast: bool,
}

impl Sharing<'_> {
    /// "Puzzled Word #367 3/6*"
    pub fn header(&self, play: &Play) -> String {
        let puzzle = match play.puzzle.slot {
            Slot::Day(day) if play.points.is_some() => format!("#{}", day.0),
            // So that it cannot pass for a daily result.
            Slot::Day(day) => format!("#{} (archive)", day.0),
            Slot::Practice => "practice".to_owned(),
            Slot::Challenge(_) => "challenge".to_owned(),
        };
        format!("{} {} {puzzle} {}", self.site_name, play.puzzle.game.title, score(play))
    }

    pub fn text(&self, play: &Play) -> String {
        self.compose(self.header(play), play.clues().iter().map(|clue| self.row(clue)))
    }

    /// A header, a blank line, the rows, then the site's address if it has one.
    pub fn compose(&self, header: String, rows: impl Iterator<Item = String>) -> String {
        let body: Vec<String> = rows.chain(self.public_url.map(str::to_owned)).collect();
        if body.is_empty() { header } else { format!("{header}\n\n{}", body.join("\n")) }
    }

    fn row(&self, clue: &Clue) -> String {
        let [exact, present, absent] = match (clue.feedback, self.high_contrast) {
            (Feedback::Positions, false) => ['🟩', '🟨', '⬛'],
            (Feedback::Positions, true) => ['🟧', '🟦', '⬛'],
            (Feedback::Counts, false) => ['🟢', '🟡', '⚫'],
            (Feedback::Counts, true) => ['🟠', '🔵', '⚫'],
        };
        let emoji = |mark: &Mark| match mark {
            Mark::Exact => exact,
            Mark::Present => present,
            Mark::Absent => absent,
        };
        let row: String = clue.marks.iter().map(emoji).collect();
        if clue.shows_counts() { format!("{row} {}", clue.marks.score()) } else { row }
    }
}

/// "3/6*", or "X/6" for a loss.
pub fn score(play: &Play) -> String {
    let guesses = if play.is_won() { play.guesses.len().to_string() } else { "X".to_owned() };
    format!("{guesses}/{}{}", play.puzzle.limit(), play.mode.stars())
}
