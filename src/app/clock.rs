//! The time, and the site's zone. Offsets come from jiff's bundled database, since a host's may be stale or missing.

use std::str::FromStr;
use std::sync::Arc;

use chrono::{DateTime, Datelike, TimeDelta, Utc};
use jiff::tz::{TimeZone, TimeZoneDatabase};
use serde::{Deserialize, Serialize};

use crate::domain::day::{Day, Today};

/// How long after midnight yesterday's game still counts as daily.
const GRACE: TimeDelta = TimeDelta::hours(1);

/// The changes of zone that are remembered. Each doubles the work of telling the day.
const MOST_CHANGES: usize = 4;

pub type Clock = Arc<dyn Fn() -> DateTime<Utc> + Send + Sync>;

#[expect(clippy::disallowed_methods, reason = "this is the clock that everything else asks")]
pub fn system_clock() -> Clock {
    Arc::new(Utc::now)
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Zone(TimeZone);

#[derive(Debug, thiserror::Error)]
#[error("give an IANA zone name, such as Europe/Madrid or UTC")]
pub struct UnknownZone;

impl FromStr for Zone {
    type Err = UnknownZone;

    fn from_str(name: &str) -> Result<Self, UnknownZone> {
        let zone = TimeZoneDatabase::bundled().get(name.trim()).ok();
        zone.filter(|zone| zone.iana_name().is_some()).map(Self).ok_or(UnknownZone)
    }
}

impl TryFrom<String> for Zone {
    type Error = UnknownZone;

    fn try_from(name: String) -> Result<Self, UnknownZone> {
        name.parse()
    }
}

impl From<Zone> for String {
    fn from(zone: Zone) -> Self {
        zone.name().to_owned()
    }
}

impl Zone {
    /// The system's zone, or UTC if it has no name.
    pub fn system() -> Self {
        TimeZone::system().iana_name().and_then(|name| name.parse().ok()).unwrap_or(Self(TimeZone::UTC))
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    fn day_at(&self, instant: DateTime<Utc>) -> Day {
        let offset = self.0.to_offset(jiff::Timestamp::from_second(instant.timestamp()).unwrap_or_default());
        Day::of((instant + TimeDelta::seconds(offset.seconds().into())).date_naive())
    }

    fn today(&self, now: DateTime<Utc>) -> Today {
        let day = self.day_at(now);
        Today { day, earliest_open: self.day_at(now - GRACE).min(day) }
    }

    fn start_of(&self, day: Day) -> Option<DateTime<Utc>> {
        let date = day.date();
        let date = jiff::civil::Date::new(date.year() as i16, date.month() as i8, date.day() as i8).ok()?;
        DateTime::from_timestamp(self.0.to_timestamp(date.into()).ok()?.as_second(), 0)
    }
}

/// Tells which days are open. They turn with a zone, but a change of zone never reopens a day, closes one early or
/// skips one.
#[derive(Clone, Debug)]
pub struct Calendar {
    pub zone: Zone,
    /// Oldest first.
    pub changes: Vec<ZoneChange>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ZoneChange {
    from: Zone,
    at: DateTime<Utc>,
}

impl ZoneChange {
    /// Zones are at most 26 hours apart, so after three days the days that were open then have closed in both.
    fn matters(&self, now: DateTime<Utc>) -> bool {
        (self.at..self.at + TimeDelta::days(3)).contains(&now)
    }
}

impl Calendar {
    pub fn new(zone: Zone) -> Self {
        Self { zone, changes: Vec::new() }
    }

    pub fn change_zone(&mut self, zone: Zone, now: DateTime<Utc>) {
        self.changes.retain(|change| change.matters(now));
        self.changes.drain(..self.changes.len().saturating_sub(MOST_CHANGES - 1));
        self.changes.push(ZoneChange { from: std::mem::replace(&mut self.zone, zone), at: now });
    }

    pub fn today(&self, now: DateTime<Utc>) -> Today {
        open_days(&self.zone, &self.changes, now)
    }

    /// Whole minutes until the next puzzle, rounded up.
    pub fn minutes_to_next_day(&self, now: DateTime<Utc>) -> u64 {
        let wait = self.zone.start_of(self.today(now).day + 1).map_or(0, |start| (start - now).num_seconds());
        u64::try_from(wait).unwrap_or(0).div_ceil(60)
    }
}

/// The days that are open in `zone`, after the `changes` that led there.
fn open_days(zone: &Zone, changes: &[ZoneChange], now: DateTime<Utc>) -> Today {
    let here = zone.today(now);
    let Some((change, earlier)) = changes.split_last().filter(|(change, _)| change.matters(now)) else { return here };
    let at_change = open_days(&change.from, earlier, change.at);
    // When the day of the change would have closed.
    let closing = change.from.start_of(at_change.day + 1).map_or(change.at, |midnight| midnight + GRACE);

    // Westward, the days wait for the new zone to catch up.
    let mut earliest_open = here.earliest_open.max(at_change.earliest_open);
    if now < closing {
        // Eastward, those that were open close when they would have.
        earliest_open = earliest_open.min(open_days(&change.from, earlier, now).earliest_open);
    } else if here.day == zone.day_at(closing) {
        // Across the date line, the new zone may by then be done with the next day too. It stays until midnight.
        earliest_open = earliest_open.min(at_change.day + 1);
    }
    // Streaks allow for two open days, not three.
    Today { day: here.day.max(at_change.day).min(earliest_open + 1), earliest_open }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_allows_for_daylight_saving() {
        for (zone, now, minutes) in [
            ("America/New_York", "2026-03-08T05:00:00Z", 23 * 60),
            ("America/New_York", "2026-11-01T04:00:00Z", 25 * 60),
            // Chile's clocks jump from 23:59 to 01:00, so that day has no midnight.
            ("America/Santiago", "2026-09-06T03:30:00Z", 30),
            ("Asia/Kathmandu", "2026-06-01T18:14:30Z", 1),
        ] {
            let calendar = Calendar::new(zone.parse().unwrap());
            assert_eq!(calendar.minutes_to_next_day(now.parse().unwrap()), minutes, "{zone}");
        }
    }

    #[test]
    fn no_change_of_zone_reopens_a_day_cuts_one_short_or_skips_one() {
        let zones = ["Etc/GMT+12", "America/Los_Angeles", "UTC", "Asia/Kolkata", "Pacific/Kiritimati"];
        let zones = zones.map(|name| name.parse::<Zone>().unwrap());
        let start: DateTime<Utc> = "2026-06-01T00:00:00Z".parse().unwrap();
        for (from, to) in zones.iter().flat_map(|from| zones.iter().map(move |to| (from, to))) {
            for first_half_hour in 0..48 {
                let time = |half_hours: i64| start + TimeDelta::minutes(30 * (first_half_hour + half_hours));
                let mut calendar = Calendar::new(from.clone());
                let at_change = calendar.today(time(0));
                calendar.change_zone(to.clone(), time(0));
                let mut before = at_change;
                for now in (0..200).map(time) {
                    let open = calendar.today(now);
                    let case = format!("{} to {} at {}: {open:?} at {now}", from.name(), to.name(), time(0));
                    assert!(open.earliest_open >= before.earliest_open && open.day >= before.day, "{case}");
                    assert!((0..=1).contains(&(open.day.0 - open.earliest_open.0)), "{case}");
                    assert!(open.earliest_open <= before.day, "{case}");
                    let would_be_open = |day| at_change.is_open(day) && from.today(now).is_open(day);
                    assert!(!would_be_open(open.earliest_open - 1), "{case}");
                    before = open;
                }
                assert_eq!(before, to.today(time(199)));
            }
        }
    }
}
