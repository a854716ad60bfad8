//! The chat menu: its buttons, its pages, and what players are told.

mod buttons;
pub mod notices;
mod pages;

use jiff::Timestamp;

pub use self::buttons::{Action, Page};
pub use self::pages::{draw, is_slow};

/// `2d 5h`, `5h 12m` or `12m`.
fn time_between(from: Timestamp, to: Timestamp) -> String {
    let minutes = ((to.as_second() - from.as_second()).max(1) + 59) / 60;
    match (minutes / 1440, minutes / 60 % 24, minutes % 60) {
        (0, 0, minutes) => format!("{minutes}m"),
        (0, hours, 0) => format!("{hours}h"),
        (0, hours, minutes) => format!("{hours}h {minutes}m"),
        (days, 0, _) => format!("{days}d"),
        (days, hours, _) => format!("{days}d {hours}h"),
    }
}
