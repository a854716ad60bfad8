//! The chance to be done by pull N, laid out in a square of 100 units.

use pullsmith_rules::chance::percent;
use pullsmith_rules::odds::Wait;
use serde::Serialize;

#[derive(Serialize)]
pub struct Chart {
    last_pull: u64,
    /// Pulls, and how far across they lie.
    ticks: Vec<(u64, f64)>,
    lines: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    name: &'static str,
    path: String,
    /// For the slider: `pull:chance`, between spaces. The figures are written here, like all others.
    readings: String,
}

impl Chart {
    pub fn of(waits: &[(&'static str, &Wait)]) -> Option<Self> {
        let last_pull = waits.iter().filter_map(|(_, wait)| Some(wait.curve.last()?.0)).max()?;
        let across = |pull: u64| 100.0 * pull as f64 / last_pull as f64;
        let round_steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
        let step = round_steps.into_iter().find(|step| last_pull / step <= 8)?;
        let line = |&(name, wait): &(&'static str, &Wait)| {
            let points = wait.curve.iter();
            let corners = points
                .clone()
                .map(|&(pull, done)| format!("L{:.2} {:.2}", across(pull), 100.0 - 100.0 * done));
            let readings = points.map(|&(pull, done)| format!("{pull}:{}", percent(done)));
            Line {
                name,
                path: format!("M0 100{}H100", corners.collect::<String>()),
                readings: readings.collect::<Vec<_>>().join(" "),
            }
        };
        Some(Self {
            last_pull,
            ticks: (0..=last_pull / step).map(|index| (index * step, across(index * step))).collect(),
            lines: waits.iter().filter(|(_, wait)| !wait.curve.is_empty()).map(line).collect(),
        })
    }
}
