//! When something with a `schedule` is on sale. With no window, it always is.

use jiff::Timestamp;

use super::Window;

pub fn is_open(schedule: &[Window], now: Timestamp) -> bool {
    schedule.is_empty() || run_at(schedule, now).is_some()
}

pub fn run_at(schedule: &[Window], now: Timestamp) -> Option<Window> {
    schedule.iter().copied().find(|window| window.contains(now))
}

/// Returns when it next opens or closes. Windows that touch count as one.
pub fn next_change(schedule: &[Window], now: Timestamp) -> Option<Timestamp> {
    let edges = schedule.iter().flat_map(|window| [window.starts, window.ends]);
    edges.filter(|&edge| edge > now && is_open(schedule, edge) != is_open(schedule, now)).min()
}
