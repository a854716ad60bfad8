//! Builds and tests a plugin's crate each time that its author saves.

use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc;
use std::time::Duration;

use anyhow::{Context, Result};
use notify::{Event, RecursiveMode, Watcher};
use pullsmith_engine::{PluginReport, Root};

use super::{build, test};
use crate::args::PluginTrial;
use crate::output::Output;
use crate::show;

/// An editor saves in several steps, so a build waits until the files have been still for this long.
const QUIET: Duration = Duration::from_millis(150);

/// These hold a rule's code and messages. Cargo writes to the rest of the crate, and that must not start a build.
const SOURCES: [&str; 3] = ["Cargo.toml", "src", "lang"];

pub fn run(root: &Path, trial: &PluginTrial, installs: bool, output: Output) -> Result<ExitCode> {
    let dir = build::crate_folder(Path::new(&trial.plugin))?;
    let (sender, saves) = mpsc::channel();
    let sources = SOURCES.map(|name| dir.join(name));
    let is_save = move |event: &Event| {
        !event.kind.is_access()
            && event.paths.iter().any(|path| sources.iter().any(|source| path.starts_with(source)))
    };
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if event.is_ok_and(|event| is_save(&event)) {
            sender.send(()).ok();
        }
    })?;
    watcher
        .watch(&dir, RecursiveMode::Recursive)
        .with_context(|| format!("{} cannot be watched", dir.display()))?;

    let attempt = |last: Option<&PluginReport>| {
        let (built, files) = (build::cargo_build(&dir)?, trial.at.apply(Root::new(root)?).snapshot()?);
        let (report, view) = (test(&files, &built, trial)?, show::view_of(&files));
        let installed = installs.then(|| build::install(&built, root)).transpose()?;
        output.show(&report, |report| {
            let mut text = last.map_or_else(
                || show::plugin_report(&view, report),
                |last| show::plugin_change(&view, last, report),
            );
            text.extend(installed.map(|path| format!("\nInstalled {}.", path.display())));
            text
        })?;
        Ok(report)
    };
    let mut last = None;
    loop {
        match attempt(last.as_ref()) {
            Ok(report) => last = Some(report),
            Err(error) => output.fail(&error),
        }
        tracing::info!("waiting for a save; Ctrl-C stops");
        saves.recv()?;
        while saves.recv_timeout(QUIET).is_ok() {}
    }
}
