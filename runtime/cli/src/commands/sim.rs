//! Runs a simulation behind a progress bar.

use std::process::ExitCode;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use pullsmith_engine::Root;
use pullsmith_rules::odds::PackOdds;

use crate::args::Sim;
use crate::output::Output;
use crate::show;

pub fn run(root: &Root, command: Sim, output: Output) -> Result<ExitCode> {
    let (Sim::Set { size, .. } | Sim::Banner { size, .. }) = &command;
    let files = size.at.apply(root.clone()).snapshot()?;
    let style = ProgressStyle::with_template("{bar:40} {human_pos} of {human_len}, {eta} left")?;
    let bar = ProgressBar::new(size.count).with_style(style).with_finish(ProgressFinish::AndClear);
    let sim = pullsmith_engine::Sim {
        rolls: size.count,
        seed: size.seed,
        threads: size.threads,
        progress: &|rolls| bar.inc(rolls),
    };
    // Only the output for people shows the odds beside the counts, and under a rule they take a while to work out.
    match &command {
        Sim::Set { set, wrapper, .. } => {
            let result = files.sim_set_in(set, wrapper.as_deref(), &sim)?;
            bar.finish_and_clear();
            output.try_show(&result, |result| {
                let set = files.catalog().set(set)?;
                let odds = match wrapper.is_some() || !set.rules.is_empty() {
                    true => files.set_odds_in(&set.id, wrapper.as_deref(), None)?.pack,
                    false => PackOdds::new(set),
                };
                Ok(show::set_sim(result, set, &odds))
            })
        }
        Sim::Banner { banner, .. } => {
            let result = files.sim_banner(banner, &sim)?;
            bar.finish_and_clear();
            output.try_show(&result, |result| {
                Ok(show::banner_sim(result, &files.banner_odds(banner, 1, None)?))
            })
        }
    }
}
