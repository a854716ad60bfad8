//! The `pullsmith` program.

mod args;
mod commands;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod names;
mod output;
mod show;

use std::process::ExitCode;

use clap::Parser;
use pullsmith_engine::Engine;
use tracing_subscriber::fmt::time::FormatTime;

use crate::args::{Args, LogFormat};
use crate::output::Output;

fn main() -> ExitCode {
    Engine::compile_plugins_in_child_processes();
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    if cfg!(target_feature = "crt-static") {
        names::use_built_in_sources();
    }
    let args = Args::parse();
    start_log(&args);
    let output = Output { json: args.json };
    commands::run(args, output).unwrap_or_else(|error| {
        output.fail(&error);
        ExitCode::FAILURE
    })
}

struct Milliseconds;

impl FormatTime for Milliseconds {
    fn format_time(&self, out: &mut tracing_subscriber::fmt::format::Writer<'_>) -> std::fmt::Result {
        write!(out, "{:.3}", jiff::Timestamp::now())
    }
}

fn start_log(args: &Args) {
    let log = tracing_subscriber::fmt().with_writer(anstream::stderr).with_max_level(args.log_level);
    let log = log.with_target(false).with_timer(Milliseconds).log_internal_errors(false);
    match args.log_format.unwrap_or(if args.json { LogFormat::Json } else { LogFormat::Text }) {
        LogFormat::Text => log.init(),
        LogFormat::Json => log.json().flatten_event(true).init(),
    }
}
