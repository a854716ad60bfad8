//! Durations, times of day and time zones.

use jiff::civil::Time;
use jiff::tz::TimeZone;
use pullsmith_rules::calendar::{Cadence, parse_duration, parse_zone};
use serde_json::json;

use super::{Field, Shape, Text, mismatch};
use crate::faults::Faults;
use crate::syntax::{Node, Value};

fn text_of(node: &Node) -> &str {
    if let Value::Text(text) = &node.value { text.trim() } else { "" }
}

#[derive(Debug, Clone, Copy)]
pub struct Seconds(pub i64);

impl Shape for Seconds {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        const WANTED: &str = "a duration from a second to ten years, in weeks or smaller units";
        let seconds = parse_duration(text_of(node));
        seconds.map(Self).or_else(|| mismatch(node, key, WANTED, "`\"48h\"`, `\"1d\"` or `\"1w\"`", faults))
    }

    fn schema() -> serde_json::Value {
        json!({ "type": "string", "examples": ["48h", "1d", "1w"] })
    }
}

#[derive(Debug, Clone, Copy)]
pub struct TimeOfDay(pub Time);

impl Shape for TimeOfDay {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        let time = ["%H:%M", "%H:%M:%S"].iter().find_map(|format| Time::strptime(format, text_of(node)).ok());
        time.map(Self)
            .or_else(|| mismatch(node, key, "a time of day on the 24-hour clock", "`\"18:00\"`", faults))
    }

    fn schema() -> serde_json::Value {
        json!({ "type": "string", "pattern": "^[0-9]{1,2}:[0-9]{2}(:[0-9]{2})?$" })
    }
}

#[derive(Debug, Clone)]
pub struct Zone(pub TimeZone);

impl Zone {
    /// Returns a daily cadence. An absent zone or time takes its default.
    pub fn daily(zone: &Field<Self>, at: &Field<TimeOfDay>) -> Cadence {
        let default = Cadence::default();
        let name = zone.get().and_then(|zone| zone.0.iana_name());
        Cadence {
            at: at.or(TimeOfDay(default.at)).0,
            time_zone: name.unwrap_or(&default.time_zone).to_owned(),
            ..default
        }
    }
}

impl Shape for Zone {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        let zone = parse_zone(&Text::read(node, key, faults)?);
        zone.map(Self).map_err(|unknown| faults.error(node.span, unknown.message, unknown.hint)).ok()
    }

    fn schema() -> serde_json::Value {
        json!({ "type": "string", "examples": ["UTC", "Europe/Berlin", "America/New_York"] })
    }
}
