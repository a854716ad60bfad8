//! Asks cargo for programs, and about the checkout.

use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

/// What `cargo ARGS` prints in the checkout.
pub fn output(args: &[&str]) -> Result<String> {
    let mut cargo = Command::new(env!("CARGO"));
    let ran = cargo.args(args).current_dir(crate::checkout()).stderr(Stdio::inherit()).output()?;
    ensure!(ran.status.success(), "`cargo {}` failed", args.join(" "));
    Ok(String::from_utf8(ran.stdout)?)
}

/// Builds the program, and any `more` with the same features. Gives the executable called `name`.
pub fn build(is_trial: bool, more: &[&str], name: &str) -> Result<PathBuf> {
    let what = match is_trial {
        true => vec!["--workspace", "--bins", "--examples"],
        false => [&["--release", "--package", "pullsmith"], more].concat(),
    };
    let messages = output(&[&["build", "--message-format", "json-render-diagnostics"], &what[..]].concat())?;
    let messages = serde_json::Deserializer::from_str(&messages).into_iter::<Value>().flatten();
    let mut wanted = messages.filter(|message| message["target"]["name"] == name);
    wanted
        .find_map(|message| message["executable"].as_str().map(PathBuf::from))
        .context("cargo built no program")
}

/// Builds `pullsmith` to be passed on, unless `PULLSMITH_PROGRAM` names one. On Linux and Windows the C library is linked
/// in, so that the program runs on older systems and on Alpine.
pub fn portable_program() -> Result<PathBuf> {
    if cfg!(target_os = "macos") || std::env::var_os("PULLSMITH_PROGRAM").is_some() {
        return program(false);
    }
    let about = output(&["--version", "--verbose"])?;
    let host = about.lines().find_map(|line| line.strip_prefix("host: ")).context("cargo names no host")?;
    // With a target named, the flag spares build scripts and macros, which cannot be static.
    let flags = format!("target.{host}.rustflags = ['-C', 'target-feature=+crt-static']");
    build(false, &["--locked", "--target", host, "--config", &flags], "pullsmith")
}

/// Builds `pullsmith`, unless `PULLSMITH_PROGRAM` names one, such as an earlier release.
pub fn program(is_trial: bool) -> Result<PathBuf> {
    match std::env::var_os("PULLSMITH_PROGRAM") {
        Some(other) => Ok(std::path::absolute(other)?),
        None => build(is_trial, &[], "pullsmith"),
    }
}
