//! `doctor`, and the deliveries that wait for staff.

use std::process::ExitCode;

use anyhow::Result;
use clap::{ArgGroup, Subcommand};
use pullsmith_engine::game::{Remedy, Settled};
use pullsmith_engine::{Engine, Root};

use crate::args::Key;
use crate::output::Output;
use crate::show;

#[derive(Subcommand)]
pub enum Deliveries {
    /// List them. This is the default
    List,
    /// Give rewards again, or honour items that were held
    Resend(Chosen),
    /// Take them off the list, and give nothing
    Close(Chosen),
}

#[derive(clap::Args)]
#[command(group(ArgGroup::new("which").required(true)))]
pub struct Chosen {
    /// Ids from the list, such as 42-3 or r7
    #[arg(group = "which", value_name = "ID")]
    ids: Vec<String>,
    /// All that are waiting. `resend` passes over Pokémon that are probably kept
    #[arg(long, group = "which")]
    all: bool,
    #[command(flatten)]
    key: Key,
}

pub fn doctor(root: &Root, output: Output) -> Result<ExitCode> {
    let checkup = pullsmith_minecraft::doctor(root)?;
    output.show(&checkup, show::checkup)?;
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
