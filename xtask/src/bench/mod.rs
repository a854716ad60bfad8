//! Measures the release binary from outside, as an owner would meet it.

mod game;
mod ledger;
mod load;
mod models;
mod pack;
mod plugins;
mod roots;
mod runtime;
mod sheets;
mod show;
mod stalls;
mod web;

use anyhow::Result;

use crate::program::Program;

/// It names the binary of an earlier release, to compare with.
const BASELINE: &str = "PULLSMITH_BASELINE";

type Group = (&'static str, fn(&Program) -> Result<()>);

const GROUPS: &[Group] = &[
    ("sim", runtime::sim),
    ("odds", runtime::odds),
    ("sheets", sheets::sheets),
    ("reload", runtime::reload),
    ("large", runtime::large),
    ("plugins", plugins::plugins),
    ("pack", pack::pack),
    ("web", web::web),
    ("game", game::game),
    ("show", show::show),
    ("models", models::models),
    ("ledger", |program| ledger::matching(program, "")),
    ("stalls", |program| stalls::matching(program, "")),
];

enum Target {
    AtLeast(f64),
    AtMost(f64),
}

pub fn run(filter: &str, is_trial: bool) -> Result<()> {
    let program = Program::build(is_trial)?;
    if let Some(rows) = filter.strip_prefix("stalls/") {
        return stalls::matching(&program, rows);
    }
    if let Some(parts) = filter.strip_prefix("ledger/") {
        return ledger::matching(&program, parts);
    }
    GROUPS.iter().filter(|(name, _)| name.contains(filter)).try_for_each(|(_, measure)| measure(&program))
}

/// The earlier release, if one is named.
fn baseline(program: &Program) -> Option<Program> {
    let path = std::env::var_os(BASELINE);
    if path.is_none() {
        println!("Set {BASELINE} to the binary of an earlier release, to compare with it.");
    }
    Some(Program::at(path?.into(), program.is_trial))
}

/// Reports the median of some milliseconds, and its share of the earlier release's. `prepare` returns a function that
/// times one run. The two programs take turns, since a machine's speed drifts.
fn compare<Timer: FnMut(usize) -> Result<f64>>(
    what: &str,
    program: &Program,
    (runs, most_percent): (usize, f64),
    prepare: impl Fn(Program) -> Result<Timer>,
) -> Result<()> {
    let programs = [program.clone()].into_iter().chain(baseline(program));
    let mut timers = programs.map(|one| Ok((prepare(one)?, Vec::new()))).collect::<Result<Vec<_>>>()?;
    for run in 0..runs {
        for (timer, times) in &mut timers {
            times.push(timer(run)?);
        }
    }
    let median = |index: usize| quantile(0.5, runs, |run| Ok(timers[index].1[run]));
    note(what, median(0)?, "ms");
    if timers.len() > 1 {
        let against = format!("  against the earlier release's {:.1} ms", median(1)?);
        report(&against, 100.0 * median(0)? / median(1)?, "%", Target::AtMost(most_percent));
    }
    Ok(())
}

fn report(what: &str, figure: f64, unit: &str, target: Target) {
    let (sign, bound, met) = match target {
        Target::AtLeast(bound) => ('≥', bound, figure >= bound),
        Target::AtMost(bound) => ('≤', bound, figure <= bound),
    };
    println!(
        "{what:<64} {figure:>8.2} {unit:<8} target {sign} {bound:<5} {}",
        if met { "met" } else { "MISSED" }
    );
}

/// A figure that has no target.
fn note(what: &str, figure: f64, unit: &str) {
    println!("{what:<64} {figure:>8.1} {unit}");
}

/// The least of `runs` results that a `share` of them do not exceed.
fn quantile(share: f64, runs: usize, measure: impl FnMut(usize) -> Result<f64>) -> Result<f64> {
    let mut sample = (0..runs).map(measure).collect::<Result<Vec<f64>>>()?;
    sample.sort_by(f64::total_cmp);
    Ok(sample[(share * runs as f64).ceil() as usize - 1])
}
