//! The commands that copy the ledger.

use std::path::Path;
use std::process::ExitCode;

use anyhow::Result;
use pullsmith_engine::Root;
use pullsmith_lang::counted;
use pullsmith_ledger::Copied;

use crate::output::Output;

fn verified(copied: &Copied) -> String {
    let rows = |table: &str| copied.rows.get(table).copied().unwrap_or_default();
    format!(
        "{} and {}; all {} were read back and match.",
        counted(rows("players"), "player"),
        counted(rows("receipts"), "receipt"),
        counted(copied.rows.values().sum::<u64>(), "row")
    )
}

pub fn back_up(root: &Root, file: Option<&Path>, output: Output) -> Result<ExitCode> {
    output.show(&root.back_up(file)?, |copied| format!("Backed up to {}\n{}", copied.to, verified(copied)))
}

pub fn restore(root: &Root, file: &Path, replace: bool, output: Output) -> Result<ExitCode> {
    Ok(output.show_committed("the restore", &root.restore(file, replace)?, |restored| {
        let previous = restored.previous.as_ref().map(|file| format!("\nWhat it replaced is in {file}"));
        format!(
            "Restored to {}\n{}{}",
            restored.copied.to,
            verified(&restored.copied),
            previous.unwrap_or_default()
        )
    }))
}

pub fn move_ledger(root: &Root, to: &str, output: Output) -> Result<ExitCode> {
    Ok(output.show_committed("the move", &root.move_ledger(to)?, |copied| {
        format!(
            "Moved to {}\n{}\nNow set `database` in config/server.toml, or PULLSMITH_DATABASE, to it. The old ledger takes no more writes.",
            copied.to,
            verified(copied)
        )
    }))
}
