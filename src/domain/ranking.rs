//! Rankings: which score a standing has in each, and how scores become ranks.

use std::cmp::Reverse;

use strum::{Display, EnumString, IntoStaticStr};

use super::day::Day;
use super::player::{Player, PlayerId};
use super::standing::{Reckoning, Standing};

/// How many players a ranking shows, besides the viewer.
pub const SHOWN: usize = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum RankBy {
    #[default]
    Streak,
    Best,
    Today,
    Week,
    Month,
}

/// The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Run = 1,
    /// A run that takes over from a waiting one once the day between them has closed.
    NextRun = 2,
    Best = 3,
    DayPoints = 4,
    MonthPoints = 5,
}

/// Scores are filed by measure and date, and a ranking reads the shelves that count at that moment.
/// So midnight changes every ranking without changing a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub measure: Measure,
    pub day: Day,
}

/// A best streak never lapses, so all are on one shelf.
const BEST: Shelf = Shelf { measure: Measure::Best, day: Day(0) };

impl Measure {
    fn on(self, day: Day) -> Shelf {
        Shelf { measure: self, day }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filed {
    pub shelf: Shelf,
    pub score: u32,
}

impl Standing {
    /// Every score that this standing files.
    pub fn filed(&self) -> impl Iterator<Item = Filed> + use<> {
        let day = self.run.day;
        let run_measure = if self.waiting.is_some() { Measure::NextRun } else { Measure::Run };
        [
            self.waiting.map(|run| Filed { shelf: Measure::Run.on(run.day), score: run.length }),
            (self.run.length > 0).then_some(Filed { shelf: run_measure.on(day), score: self.run.length }),
            (self.best > 0).then_some(Filed { shelf: BEST, score: self.best }),
            Some(Filed { shelf: Measure::DayPoints.on(day), score: self.last_points }),
            Some(Filed { shelf: Measure::MonthPoints.on(day.month_start()), score: self.month_points }),
        ]
        .into_iter()
        .flatten()
    }

    /// The score in a ranking, if this standing is in it.
    pub fn score(&self, by: RankBy, now: Reckoning) -> Option<u32> {
        if by == RankBy::Week {
            return (self.run.day >= now.today.day.week_start()).then_some(self.week_points);
        }
        let shelves = by.shelves(now);
        self.filed().find(|filed| shelves.contains(&filed.shelf)).map(|filed| filed.score)
    }

    /// ```
    /// use puzzled::domain::day::{Day, Excused, Today};
    /// use puzzled::domain::standing::{DayResult, Reckoning, Standing};
    ///
    /// let none = Excused::default();
    /// let standing = Standing::count([10, 11, 13].map(|day| DayResult { day: Day(day), points: 4 }), &none).unwrap();
    /// let streak = |earliest_open, day| {
    ///     standing.streak(Reckoning::new(Today { earliest_open: Day(earliest_open), day: Day(day) }, &none))
    /// };
    /// assert_eq!(streak(12, 13), 2, "day 12 can still be won");
    /// assert_eq!(streak(13, 13), 1);
    /// assert_eq!(streak(15, 15), 0, "day 14 was missed");
    /// ```
    pub fn streak(&self, now: Reckoning) -> u32 {
        self.score(RankBy::Streak, now).unwrap_or(0)
    }
}

impl RankBy {
    pub const ON_SITE: &[Self] = &[Self::Streak, Self::Best, Self::Today, Self::Month];
    pub const IN_LEAGUE: &[Self] = &[Self::Streak, Self::Today, Self::Week, Self::Month];

    /// Weeks have no shelf: only leagues rank by them, and a league is read whole.
    pub fn shelves(self, now: Reckoning) -> Vec<Shelf> {
        let today = now.today;
        match self {
            Self::Streak => {
                let runs = now.alive_since.through(today.day).map(|day| Measure::Run.on(day));
                let next_runs = now.alive_since.through(today.earliest_open).map(|day| Measure::NextRun.on(day));
                runs.chain(next_runs).collect()
            }
            Self::Best => vec![BEST],
            Self::Today => vec![Measure::DayPoints.on(today.day)],
            Self::Week => Vec::new(),
            Self::Month => vec![Measure::MonthPoints.on(today.day.month_start())],
        }
    }

    /// The score of someone who is not in this ranking. Today's has no place for those yet to finish.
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

/// A ranking as one viewer sees it.
#[derive(Debug)]
pub struct Ranking {
    /// The leaders, and after them the viewer if they rank lower.
    pub rows: Vec<Ranked>,
    pub players: u64,
    /// In a public ranking, the rank that a listed viewer has earned.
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
