//! Streaks: a player's results in one game, folded in date order.

use super::day::{Day, Excused, Today};

/// A daily game that ended while its day was open. No points is a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DayResult {
    pub day: Day,
    pub points: u32,
}

/// Wins in a row, up to `day`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub day: Day,
    pub length: u32,
}

/// What streaks and rankings need of a player's results. It holds no notion of "now", so it never goes stale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// Ends with the latest result; a loss leaves it empty.
    pub run: Run,
    pub last_points: u32,
    /// Points in the week, and in the month, of the latest result.
    pub week_points: u32,
    pub month_points: u32,
    pub best: u32,
    /// The run before, if only the eve of the latest win parts them. It lives on while that day is still open.
    pub waiting: Option<Run>,
}

impl Standing {
    /// `results` are in date order.
    pub fn count(results: impl IntoIterator<Item = DayResult>, excused: &Excused) -> Option<Self> {
        results.into_iter().fold(None, |standing, result| Some(standing.unwrap_or_default().then(result, excused)))
    }

    /// Whether `then` can take a result of `day`. If not, the results must be counted again.
    pub fn precedes(&self, day: Day) -> bool {
        self.run.day < day
    }

    pub fn then(self, DayResult { day, points }: DayResult, excused: &Excused) -> Self {
        let reaches = |day| self.run.length > 0 && self.run.day >= excused.last_required_before(day);
        let (length, waiting) = match points {
            0 => (0, None),
            _ if reaches(day) => (self.run.length + 1, None),
            _ => (1, reaches(day - 1).then_some(self.run)),
        };
        let since = |start, earlier| points + if self.run.day >= start { earlier } else { 0 };
        Self {
            run: Run { day, length },
            last_points: points,
            week_points: since(day.week_start(), self.week_points),
            month_points: since(day.month_start(), self.month_points),
            best: self.best.max(length),
            waiting,
        }
    }
}

/// What it takes to read a standing at some moment.
#[derive(Clone, Copy, Debug)]
pub struct Reckoning {
    pub today: Today,
    /// A run that ended before this day has lapsed.
    pub alive_since: Day,
}

impl Reckoning {
    pub fn new(today: Today, excused: &Excused) -> Self {
        Self { today, alive_since: excused.last_required_before(today.earliest_open) }
    }
}
