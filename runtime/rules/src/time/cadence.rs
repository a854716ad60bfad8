//! Spans of time, periods that repeat, and the ways people write them.

use jiff::civil::{Date, DateTime, Time};
use jiff::fmt::temporal::Pieces;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Span, SpanRelativeTo, Timestamp, ZonedDateTime};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::names;
use crate::not_found::NotFound;

pub const DAY_SECONDS: i64 = 86_400;

/// A shorter period could fall wholly inside the hour that clocks skip or repeat.
const SHORTEST_WALL_CLOCK_PERIOD: i64 = 2 * 3600;

/// The time from `starts` up to, but not including, `ends`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Window {
    #[schema(value_type = String, format = DateTime)]
    pub starts: Timestamp,
    #[schema(value_type = String, format = DateTime)]
    pub ends: Timestamp,
}

impl Window {
    pub fn contains(&self, time: Timestamp) -> bool {
        self.starts <= time && time < self.ends
    }
}

/// Periods that follow a zone's wall clock, so that a day stays one period when the clocks change.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cadence {
    pub period_seconds: i64,
    pub at: Time,
    pub time_zone: String,
}

impl Default for Cadence {
    fn default() -> Self {
        Self { period_seconds: DAY_SECONDS, at: Time::midnight(), time_zone: "UTC".to_owned() }
    }
}

impl Cadence {
    pub fn zone(&self) -> TimeZone {
        // The name was checked when it was compiled, and the zone database never drops one.
        TimeZone::get(&self.time_zone).unwrap_or(TimeZone::UTC)
    }

    /// Returns the latest day on which `at` had come by `now`.
    pub fn anchor(&self, now: Timestamp) -> Date {
        let today = self.zone().to_datetime(now).date();
        if self.boundary(today, 0) <= now { today } else { today.yesterday().unwrap_or(today) }
    }

    /// Returns when period `index` begins, given that period 0 begins on `anchor`.
    fn boundary(&self, anchor: Date, index: i64) -> Timestamp {
        let instant = |local: DateTime| {
            let edge = if local.year() > 0 { Timestamp::MAX } else { Timestamp::MIN };
            self.zone().to_timestamp(local).unwrap_or(edge)
        };
        let first = anchor.to_datetime(self.at);
        let elapsed = SignedDuration::from_secs(index.saturating_mul(self.period_seconds));
        if self.period_seconds < SHORTEST_WALL_CLOCK_PERIOD {
            instant(first).checked_add(elapsed).unwrap_or(if index > 0 {
                Timestamp::MAX
            } else {
                Timestamp::MIN
            })
        } else {
            instant(first.saturating_add(elapsed))
        }
    }

    pub fn window(&self, anchor: Date, index: i64) -> Window {
        Window { starts: self.boundary(anchor, index), ends: self.boundary(anchor, index + 1) }
    }

    /// Returns the index of the period that holds `time`.
    pub fn index_at(&self, anchor: Date, time: Timestamp) -> i64 {
        let guess = (time.as_second() - self.boundary(anchor, 0).as_second()).div_euclid(self.period_seconds);
        // A change of the clocks puts the guess out by a period, or by a few where a zone skipped a day.
        let near = (0..16).flat_map(|step| [guess + step, guess - step - 1]);
        near.into_iter().find(|&index| self.window(anchor, index).contains(time)).unwrap_or(guess)
    }

    /// Returns the day, from one `at` to the next, that holds `time`.
    pub fn day_of(&self, time: Timestamp) -> Window {
        self.window(self.anchor(time), 0)
    }
}

/// Parses a duration such as `48h`, `1w 2d` or `90 minutes` into seconds. It must be from one second to ten years.
pub fn parse_duration(text: &str) -> Option<i64> {
    let span: Span = text.trim().to_ascii_lowercase().parse().ok()?;
    let duration = span.to_duration(SpanRelativeTo::days_are_24_hours()).ok()?;
    Some(duration.as_secs()).filter(|seconds| (1..=3660 * DAY_SECONDS).contains(seconds))
}

/// Parses an RFC 3339 instant, a time with its zone such as `2027-03-26 18:00[Asia/Tokyo]`, or a local `2027-03-26
/// 18:00` in `zone`. A time that the clocks skip is moved forward by the gap. A time that they repeat means its
/// first occurrence.
pub fn parse_time(text: &str, zone: &TimeZone) -> Option<Timestamp> {
    let text = text.trim();
    // `Timestamp` and `DateTime` both accept a zone in brackets, and ignore it.
    let time = match Pieces::parse(text).ok()?.time_zone_annotation() {
        Some(_) => text.parse::<ZonedDateTime>().ok()?.timestamp(),
        None => text.parse().ok().or_else(|| zone.to_timestamp(text.parse::<DateTime>().ok()?).ok())?,
    };
    Some(time).filter(|time| (1970..9000).contains(&TimeZone::UTC.to_datetime(*time).year()))
}

pub fn parse_zone(name: &str) -> Result<TimeZone, NotFound> {
    TimeZone::get(name.trim()).ok().filter(|zone| !zone.is_unknown()).ok_or_else(|| {
        let known: Vec<String> = jiff::tz::db().available().map(|name| name.to_string()).collect();
        let by_city =
            known.iter().find(|known| known.rsplit('/').next().map(names::to_id) == Some(names::to_id(name)));
        let near =
            by_city.map(String::as_str).or_else(|| names::closest(name, known.iter().map(String::as_str)));
        NotFound {
            message: format!("there is no time zone `{}`", name.escape_debug()),
            hint: near.map_or("use a name such as `Europe/Berlin` or `UTC`".into(), |near| {
                format!("did you mean `{near}`?")
            }),
        }
    })
}
