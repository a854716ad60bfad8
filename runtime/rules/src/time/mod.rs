//! Windows of time, periods that repeat, and the rotation that follows them.

mod cadence;
mod rotation;
pub mod schedule;

pub use cadence::{Cadence, DAY_SECONDS, Window, parse_duration, parse_time, parse_zone};
pub use rotation::{Rotation, RotationPlan};
