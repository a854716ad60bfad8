//! The windows of a banner's or a set's `schedule`.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use pullsmith_rules::calendar::{Window, parse_time, parse_zone};

use crate::faults::Faults;
use crate::shape::{At, Field, Text, Zone, record};
use crate::source::quoted;

record! {
    /// A time at which a banner is open, or a set is on sale.
    pub struct WindowFile {
        /// When it opens, such as "2027-03-26 18:00".
        required start: Text,
        /// When it closes, such as "2027-03-28 23:00".
        required end: Text,
        /// The zone of both. By default that of the rotation.
        optional time_zone: Zone,
    }
}

pub fn window(file: &At<WindowFile>, default_zone: &TimeZone, faults: &mut Faults) -> Option<Window> {
    let zone = file.time_zone.get().map_or(default_zone, |zone| &zone.0);
    let mut instant = |field: &Field<Text>| -> Option<Timestamp> {
        let text = field.at()?;
        let time = parse_time(text, zone);
        if time.is_none() {
            faults.error(text.span, format!("{} is not a date and time", quoted(text)), time_hint(text));
        }
        time
    };
    let (starts, ends) = instant(&file.start).zip(instant(&file.end))?;
    let (start, end) = file.start.at().zip(file.end.at())?;
    let has_own_zone = |text: &str| text.contains('[') || text.parse::<Timestamp>().is_ok();
    if has_own_zone(start) != has_own_zone(end) && file.time_zone.is_absent() {
        let plain = if has_own_zone(start) { end } else { start };
        let name = zone.iana_name().unwrap_or("the rotation's zone");
        let message = format!("only the window's other time names a zone, so this one is read in {name}");
        faults.warning(plain.span, message, "give both a zone, or set the window's `time_zone`");
    }
    if ends <= starts {
        faults.error(
            file.end.span()?,
            "the window ends before it begins",
            "set `end` after `start`; a date alone means 00:00",
        );
    }
    Some(Window { starts, ends })
}

fn time_hint(text: &str) -> String {
    let zone = text.split_once('[').map(|(time, zone)| (time, parse_zone(zone.trim_end_matches(']'))));
    match zone {
        Some((_, Err(unknown))) => unknown.to_string(),
        Some((time, Ok(_))) if time.parse::<Timestamp>().is_ok() => {
            "its offset is not that of its zone at that time; keep one of the two".to_owned()
        }
        _ => "write year, month and day in that order: \"2027-03-26 18:00\"".to_owned(),
    }
}
