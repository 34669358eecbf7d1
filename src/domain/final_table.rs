//! A league's closed months, which stay as they were.
//!
//! A month's table is counted from its members' games. A merge, a new name or a deletion would change that count, so
//! each first seals the player's lines, and from then on the sealed lines stand in for their games.

use std::collections::{BTreeMap, BTreeSet};

use super::day::{Day, Today};
use super::game::GameId;
use super::league::{KnownStay, LeagueId, Stay};
use super::play::Play;
use super::player::PlayerId;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableKey {
    pub league: LeagueId,
    pub game: GameId,
    /// Its first day.
    pub month: Day,
}

/// One player's line in one table, as it stood.
#[derive(Clone, PartialEq, Eq)]
pub struct Seal {
    pub table: TableKey,
    pub name: String,
    pub points: BTreeMap<Day, u32>,
    /// The last day with a game that this seal allows for. There are later ones only if a fast clock sealed a month
    /// that was still open, and those count too.
    pub last_day: Day,
}

/// What a player's games and stays come to.
pub struct Scored {
    /// The points of each day, in each closed month's table that they are in.
    tables: BTreeMap<TableKey, BTreeMap<Day, u32>>,
    /// Each game's days with points, whatever leagues they were in.
    wins: BTreeMap<GameId, BTreeSet<Day>>,
}

impl Scored {
    pub fn count(stays: &[KnownStay], plays: &[Play], today: Today) -> Self {
        let mut scored = Self { tables: BTreeMap::new(), wins: BTreeMap::new() };
        let last_closed = today.last_closed_month();
        for play in plays {
            let Some(result) = play.result().filter(|result| result.points > 0) else { continue };
            let game = play.game().id;
            let month = result.day.month_start();
            scored.wins.entry(game).or_default().insert(result.day);
            for known in stays.iter().filter(|known| month <= last_closed && known.stay.counts_in(month)) {
                let table = TableKey { league: known.league, game, month };
                scored.tables.entry(table).or_default().insert(result.day, result.points);
            }
        }
        scored
    }

    fn last_win_in(&self, table: TableKey) -> Option<Day> {
        self.wins.get(&table.game)?.range(table.month..=table.month.month_end()).next_back().copied()
    }
}

/// All of one player's. After a merge, one table may have two.
#[derive(Clone)]
pub struct Seals(pub Vec<Seal>);

impl Seals {
    /// Seals each line that is not sealed yet.
    pub fn seal(&mut self, scored: &Scored, name: &str) {
        let sealed: BTreeSet<TableKey> = self.0.iter().map(|seal| seal.table).collect();
        for (&table, points) in scored.tables.iter().filter(|(table, _)| !sealed.contains(table)) {
            let last_day = scored.last_win_in(table).unwrap_or(table.month);
            self.0.push(Seal { table, name: name.to_owned(), points: points.clone(), last_day });
        }
    }

    /// After a merge: the games and memberships that it brought together add nothing to a month that had closed.
    pub fn shut_out(&mut self, scored: &Scored, name: &str) {
        let sealed_before = self.0.len();
        self.seal(scored, name);
        for new_line in self.0.iter_mut().skip(sealed_before) {
            new_line.points.clear();
        }
        for seal in &mut self.0 {
            seal.last_day = scored.last_win_in(seal.table).map_or(seal.last_day, |day| day.max(seal.last_day));
        }
    }

    /// A voided game is the one thing that changes a closed month.
    pub fn void(&mut self, game: GameId, day: Day) {
        for seal in self.0.iter_mut().filter(|seal| seal.table.game == game) {
            seal.points.remove(&day);
        }
    }

    /// For a name that the host replaced.
    pub fn rename(&mut self, name: &str) {
        for seal in &mut self.0 {
            name.clone_into(&mut seal.name);
        }
    }
}

/// A line of a table. With no player and no name, it is that of someone who has deleted their account.
#[derive(Clone)]
pub struct Line {
    pub month: Day,
    pub points: u32,
    pub player: Option<PlayerId>,
    /// The name that they had, if the line is sealed.
    pub name: Option<String>,
}

/// A player's points in a month, counted from their games, with one of their stays in the league.
pub struct Counted {
    pub line: Line,
    pub stay: Stay,
}

/// Everyone tied for first in `month`; nobody if no points were scored.
pub fn champions(month: Day, sealed: &[Line], counted: &[Counted]) -> Vec<Line> {
    let mut table: Vec<&Line> = sealed.iter().filter(|line| line.month == month).collect();
    // A merge can leave one player with two stays that overlap.
    let mut listed: BTreeSet<Option<PlayerId>> = table.iter().map(|line| line.player).collect();
    let members = counted.iter().filter(|counted| counted.line.month == month && counted.stay.counts_in(month));
    table.extend(members.map(|counted| &counted.line).filter(|line| listed.insert(line.player)));

    let top_points = table.iter().map(|line| line.points).max().unwrap_or(0);
    table.into_iter().filter(|line| line.points == top_points && top_points > 0).cloned().collect()
}
