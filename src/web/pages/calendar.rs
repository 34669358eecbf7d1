//! A month of a player's results, for the statistics and the archive.

use chrono::Datelike;

use crate::domain::day::{Day, Today};
use crate::domain::history::History;
use crate::domain::play::Ending;

pub struct Cell {
    pub day: Day,
    pub number: u32,
    /// A CSS class, and the end of a message's id.
    pub state: &'static str,
    pub is_today: bool,
}

pub struct Month {
    pub first: Day,
    /// Empty cells before the first day, in a week that starts on Monday.
    pub lead: i32,
    pub cells: Vec<Cell>,
}

impl Month {
    pub fn new(history: &History, first: Day, today: Today) -> Self {
        let cell = |day: Day| {
            let played = history.on(day);
            let counted = played.and_then(|played| played.counted(today));
            let state = match (counted, played.map(|played| played.ending)) {
                _ if day > today.day => "future",
                (Some(0), _) => "lost",
                (Some(_), _) => "won",
                (None, Some(Some(Ending::Won))) => "late-won",
                (None, Some(Some(_))) => "late-lost",
                (None, Some(None)) => "playing",
                (None, None) => "new",
            };
            Cell { day, number: day.date().day(), state, is_today: day == today.day }
        };
        Self {
            first,
            lead: first.0 - first.week_start().0,
            cells: first.through(first.month_end()).map(cell).collect(),
        }
    }
}
