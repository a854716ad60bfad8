//! Dates and durations, in the reader's language.

use icu_calendar::{Date, Gregorian};
use icu_datetime::FixedCalendarDateTimeFormatter as Formatter;
use icu_datetime::fieldsets::YMD;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::{Language, t};

/// The id of each unit's message, and its length in seconds.
const UNITS: [(&str, u64); 4] =
    [("duration-days", 86_400), ("duration-hours", 3600), ("duration-minutes", 60), ("duration-seconds", 1)];

fn in_utc(instant: Timestamp) -> Option<Date<Gregorian>> {
    let civil = TimeZone::UTC.to_datetime(instant);
    Date::try_new_gregorian(civil.year().into(), civil.month() as u8, civil.day() as u8).ok()
}

impl Language {
    /// The day in UTC, such as `Mar 5, 2026`.
    pub fn date(&self, instant: Timestamp) -> String {
        let formatter = Formatter::<Gregorian, _>::try_new(self.locale().into(), YMD::medium()).ok();
        let text = formatter.zip(in_utc(instant)).map(|(formatter, utc)| formatter.format(&utc).to_string());
        self.verbatim(&text.unwrap_or_else(|| instant.to_string()))
    }

    /// A length of time in its largest unit and the next, such as `2 days 4 hours`.
    pub fn duration(&self, seconds: u64) -> String {
        let largest = UNITS.iter().position(|&(_, length)| seconds >= length).unwrap_or(UNITS.len() - 1);
        let (id, length) = UNITS[largest];
        let first = t!(self, id, count = seconds / length);
        match UNITS.get(largest + 1).map(|&(id, smaller)| (id, seconds % length / smaller)) {
            Some((id, count @ 1..)) => {
                t!(self, "duration-pair", first = first, second = t!(self, id, count = count))
            }
            _ => first,
        }
    }

    /// The time from one instant to another, rounded up to a whole minute, and at least one.
    pub fn between(&self, from: Timestamp, to: Timestamp) -> String {
        let seconds = (to.as_second() - from.as_second()).max(1).unsigned_abs();
        self.duration(seconds.next_multiple_of(60))
    }
}
