//! Rankings: which score a standing has on each board, and how scores become ranks.

use std::cmp::Reverse;

use serde::Serialize;

use super::day::Day;
use super::player::{Player, PlayerId};
use super::standing::{Reckoning, Standing};

/// How many players a ranking shows, besides the viewer.
pub const SHOWN: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    Streak,
    Best,
    Today,
    Week,
    Month,
}

/// The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Measure {
    Run = 1,
    /// A run that takes over from a waiting one once the day between them has closed.
    NextRun = 2,
    Best = 3,
    DayPoints = 4,
    MonthPoints = 5,
}

/// Scores are filed by measure and date, and a board reads the shelves that count at that moment.
/// So midnight changes every ranking without changing a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Shelf(pub u8, pub Day);

impl Measure {
    fn on(self, day: Day) -> Shelf {
        Shelf(self as u8, day)
    }
}

impl Standing {
    /// Every score that this standing files.
    pub fn scores(&self) -> impl Iterator<Item = (Shelf, u32)> + use<> {
        let day = self.run.day;
        let measure = if self.waiting.is_some() { Measure::NextRun } else { Measure::Run };
        [
            self.waiting.map(|run| (Measure::Run.on(run.day), run.length)),
            (self.run.length > 0).then_some((measure.on(day), self.run.length)),
            (self.best > 0).then_some((Measure::Best.on(Day(0)), self.best)),
            Some((Measure::DayPoints.on(day), self.last_points)),
            Some((Measure::MonthPoints.on(day.month_start()), self.month_points)),
        ]
        .into_iter()
        .flatten()
    }

    /// The score on `board`, if this standing is on it.
    pub fn score(&self, board: Board, now: Reckoning) -> Option<u32> {
        if board == Board::Week {
            return (self.run.day >= now.today.day.week_start()).then_some(self.week_points);
        }
        let shelves = board.shelves(now);
        self.scores().find(|(shelf, _)| shelves.contains(shelf)).map(|(_, score)| score)
    }

    pub fn streak(&self, now: Reckoning) -> u32 {
        self.score(Board::Streak, now).unwrap_or(0)
    }
}

impl Board {
    pub const SITE: [Self; 4] = [Self::Streak, Self::Best, Self::Today, Self::Month];
    pub const LEAGUE: [Self; 4] = [Self::Streak, Self::Today, Self::Week, Self::Month];

    pub fn name(self) -> &'static str {
        match self {
            Self::Streak => "streak",
            Self::Best => "best",
            Self::Today => "today",
            Self::Week => "week",
            Self::Month => "month",
        }
    }

    /// The board of `among` that is called `name`; the first of them if none is named.
    pub fn named(name: Option<&str>, among: [Self; 4]) -> Option<Self> {
        among.into_iter().find(|board| name.is_none_or(|name| name == board.name()))
    }

    /// Weeks have no shelf: only leagues rank by them, and a league is read whole.
    pub fn shelves(self, now: Reckoning) -> Vec<Shelf> {
        let today = now.today;
        match self {
            Self::Streak => {
                let runs = now.alive_since.through(today.day).map(|day| Measure::Run.on(day));
                runs.chain(now.alive_since.through(today.earliest_open).map(|day| Measure::NextRun.on(day))).collect()
            }
            Self::Best => vec![Measure::Best.on(Day(0))],
            Self::Today => vec![Measure::DayPoints.on(today.day)],
            Self::Week => Vec::new(),
            Self::Month => vec![Measure::MonthPoints.on(today.day.month_start())],
        }
    }

    /// The score of someone who is not on this board. Today's has no place for those yet to finish.
    pub fn default_score(self) -> Option<u32> {
        (self != Self::Today).then_some(0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub player: PlayerId,
    pub name: String,
    pub score: u32,
}

impl Entry {
    pub fn new(player: &Player, score: u32) -> Self {
        Self { player: player.id, name: player.name.clone().unwrap_or_default(), score }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranked {
    pub rank: u64,
    pub entry: Entry,
}

/// Highest score first; ties share a rank (1, 1, 3).
pub fn rank(mut entries: Vec<Entry>) -> Vec<Ranked> {
    entries.sort_unstable_by_key(|entry| (Reverse(entry.score), entry.player));
    let mut ranked: Vec<Ranked> = Vec::with_capacity(entries.len());
    for (entry, place) in entries.into_iter().zip(1..) {
        let tie = ranked.last().filter(|above| above.entry.score == entry.score);
        ranked.push(Ranked { rank: tie.map_or(place, |above| above.rank), entry });
    }
    ranked
}

/// A board as one viewer sees it.
#[derive(Debug)]
pub struct Ranking {
    /// The leaders, and after them the viewer if they rank lower.
    pub rows: Vec<Ranked>,
    pub players: u64,
    /// On a public board, the rank that a listed viewer has earned.
    pub own_rank: Option<u64>,
    /// The rank that a viewer who is not listed would have.
    pub unlisted_rank: Option<u64>,
}

impl Ranking {
    /// Ranks a whole field, such as a league.
    pub fn of(entries: Vec<Entry>, viewer: PlayerId) -> Self {
        let players = entries.len() as u64;
        let ranked = rank(entries).into_iter().enumerate();
        let rows = ranked.filter(|(place, row)| *place < SHOWN || row.entry.player == viewer).map(|(_, row)| row);
        Self { rows: rows.collect(), players, own_rank: None, unlisted_rank: None }
    }
}
