//! The `doctor` command, and the commands for deliveries that wait for review.

use std::process::ExitCode;

use anyhow::Result;
use pullsmith_engine::game::{Remedy, Settled};
use pullsmith_engine::{Engine, Root};

use crate::args::Deliveries;
use crate::output::Output;
use crate::show;

pub fn doctor(root: &Root, self_test: Option<Option<String>>, output: Output) -> Result<ExitCode> {
    let checkup = match &self_test {
        Some(player) => pullsmith_minecraft::self_test(root, player.as_deref())?,
        None => pullsmith_minecraft::doctor(root)?,
    };
    output.show(&checkup, if self_test.is_some() { show::self_test } else { show::checkup })?;
    Ok(if checkup.ok { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

pub fn deliveries(engine: &Engine, command: Option<Deliveries>, output: Output) -> Result<ExitCode> {
    let (chosen, remedy) = match command {
        None | Some(Deliveries::List) => return output.show(&engine.admin().cases()?, show::cases),
        Some(Deliveries::Resend(chosen)) => (chosen, Remedy::Resend),
        Some(Deliveries::Close(chosen)) => (chosen, Remedy::Close),
    };
    let settled: Settled = if chosen.all {
        engine.admin().settle_all_cases(remedy, chosen.key.scoped())?
    } else {
        engine.admin().settle_cases(chosen.ids, remedy, chosen.key.scoped())?
    };
    Ok(output.show_committed("the change to the deliveries", &settled, show::settled))
}
