//! The time, and the site's zone. Offsets come from jiff's bundled database, since a host's may be stale or missing.

use std::str::FromStr;
use std::sync::Arc;

use chrono::{DateTime, Datelike, TimeDelta, Utc};
use jiff::tz::{TimeZone, TimeZoneDatabase};

use crate::domain::day::{Day, Today};

/// How long after midnight yesterday's game still counts as daily.
const GRACE: TimeDelta = TimeDelta::hours(1);

pub type Clock = Arc<dyn Fn() -> DateTime<Utc> + Send + Sync>;

#[expect(clippy::disallowed_methods, reason = "this is the clock that everything else asks")]
pub fn system_clock() -> Clock {
    Arc::new(Utc::now)
}

#[derive(Clone, Debug)]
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

    pub fn today(&self, now: DateTime<Utc>) -> Today {
        let day = self.day_at(now);
        Today { day, earliest_open: self.day_at(now - GRACE).min(day) }
    }

    /// Whole minutes until the next puzzle, rounded up.
    pub fn minutes_to_next_day(&self, now: DateTime<Utc>) -> u64 {
        let date = (self.day_at(now) + 1).date();
        let midnight = jiff::civil::Date::new(date.year() as i16, date.month() as i8, date.day() as i8)
            .and_then(|date| self.0.to_timestamp(date.into()));
        midnight.map_or(0, |midnight| (midnight.as_second() - now.timestamp()).unsigned_abs().div_ceil(60))
    }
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
            assert_eq!(zone.parse::<Zone>().unwrap().minutes_to_next_day(now.parse().unwrap()), minutes, "{zone}");
        }
    }
}
