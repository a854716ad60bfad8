//! Lists banners, and opens and closes them by hand.

use std::process::ExitCode;

use anyhow::Result;
use pullsmith_engine::{Engine, Root, Run, Stop};

use super::{open, retrying_unknown};
use crate::args::{Banner, Key};
use crate::output::Output;
use crate::show;

pub fn run(root: &Root, command: Banner, output: Output) -> Result<ExitCode> {
    let run_by_hand = |banner: &str, run: Run, key: Key| {
        let key = key.scoped();
        retrying_unknown(&open(root)?, |engine| engine.admin().run_banner(banner, run.clone(), key.clone()))
    };
    let change = match command {
        Banner::List { at: Some(at) } => return output.show(&root.banners_at(&at)?, show::banners),
        Banner::List { at: None } => return output.show(&open(root)?.banners(None)?, show::banners),
        Banner::Reload => return output.show(&Engine::open(root)?.0.reload()?, show::reloaded),
        Banner::Start { banner, ending, key } => run_by_hand(&banner, ending.run_from(None), key)?,
        Banner::Schedule { banner, start, ending, key } => {
            run_by_hand(&banner, ending.run_from(Some(start)), key)?
        }
        Banner::Cancel { banner, start, end, time_zone, key } => {
            let run = Run { start: Some(start), duration: None, end, time_zone };
            let change = open(root)?.admin().cancel_run(&banner, run, key.scoped())?;
            let text = |_: &_| format!("That run of {} is cancelled.", change.id);
            return Ok(output.show_committed("the change to the banner", &change, text));
        }
        Banner::Stop { banner, upcoming, force, key } => {
            let key = key.scoped();
            retrying_unknown(&open(root)?, |engine| {
                engine.admin().stop_banner(&banner, Stop { upcoming, force }, key.clone())
            })?
        }
    };
    Ok(output.show_committed("the change to the banner", &change, show::banner_change))
}
