//! The chance to be done by pull N, laid out in a square of 100 units.

use pullsmith_rules::odds::Wait;
use pullsmith_view::Language;
use serde::Serialize;
use serde_json::json;

#[derive(Serialize)]
pub struct Chart {
    last_pull: u64,
    /// Each tick is a number of pulls, and how far across the chart it lies.
    ticks: Vec<(u64, f64)>,
    lines: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    name: &'static str,
    path: String,
    /// The slider reads this JSON list of pulls and chances. The chances are text, so that no script formats one.
    readings: String,
}

impl Chart {
    pub fn of(language: &Language, waits: &[(&'static str, &Wait)]) -> Option<Self> {
        let last_pull = waits.iter().filter_map(|(_, wait)| Some(wait.curve.last()?.0)).max()?;
        let across = |pull: u64| 100.0 * pull as f64 / last_pull as f64;
        let round_steps = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
        let step = round_steps.into_iter().find(|step| last_pull / step <= 8)?;
        let line = |&(name, wait): &(&'static str, &Wait)| {
            let points = wait.curve.iter();
            let corners = points
                .clone()
                .map(|&(pull, done)| format!("L{:.2} {:.2}", across(pull), 100.0 - 100.0 * done));
            let readings =
                [(0, 0.0)].iter().chain(points).map(|&(pull, done)| (pull, language.percent(done)));
            Line {
                name,
                path: format!("M0 100{}H100", corners.collect::<String>()),
                readings: json!(readings.collect::<Vec<_>>()).to_string(),
            }
        };
        Some(Self {
            last_pull,
            ticks: (0..=last_pull / step).map(|index| (index * step, across(index * step))).collect(),
            lines: waits.iter().filter(|(_, wait)| !wait.curve.is_empty()).map(line).collect(),
        })
    }
}
