//! Streaks: a player's results in one game, folded in date order.

use super::day::{Day, Excused, Today};
use super::game::GameId;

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
    /// `results` are in date order. `docs/architecture.md` works through an example.
    ///
    /// ```
    /// use puzzled::domain::day::{Day, Excused};
    /// use puzzled::domain::standing::{DayResult, Standing};
    ///
    /// let wins = [10, 11, 13].map(|day| DayResult { day: Day(day), points: 4 });
    /// let streak = |excused| Standing::count(wins, &excused).unwrap().run.length;
    /// assert_eq!(streak(Excused::default()), 1);
    /// assert_eq!(streak(Excused([Day(12)].into())), 3);
    /// ```
    pub fn count(results: impl IntoIterator<Item = DayResult>, excused: &Excused) -> Option<Self> {
        results.into_iter().fold(None, |standing, result| Some(standing.unwrap_or_default().then(result, excused)))
    }

    /// Whether `then` can take a result of `day`. If not, the results must be counted again.
    pub fn precedes(&self, day: Day) -> bool {
        self.run.day < day
    }

    pub fn then(self, DayResult { day, points }: DayResult, excused: &Excused) -> Self {
        let run_reaches = |day| self.run.length > 0 && self.run.day >= excused.last_required_before(day);
        let is_win = points > 0;
        let goes_on = is_win && run_reaches(day);
        let length = if goes_on { self.run.length + 1 } else { u32::from(is_win) };
        let waiting = (is_win && !goes_on && run_reaches(day - 1)).then_some(self.run);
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

/// A player's standing in each game in which they have a result.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standings(
    // Sorted by game. A map would take several times the memory, for each player in the cache.
    Vec<(GameId, Standing)>,
);

impl Standings {
    pub fn get(&self, game: GameId) -> Option<&Standing> {
        self.0.iter().find(|(id, _)| *id == game).map(|(_, standing)| standing)
    }

    pub fn set(&mut self, game: GameId, standing: Standing) {
        match self.0.binary_search_by_key(&game, |(id, _)| *id) {
            Ok(place) => self.0[place] = (game, standing),
            Err(place) => self.0.insert(place, (game, standing)),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = (GameId, Standing)> {
        self.0.iter().copied()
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
