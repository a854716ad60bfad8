//! What `doctor` finds.

use std::time::Duration;

use pullsmith_rcon::RconError;
use serde::Serialize;

use crate::error::GameError;

/// Each check waits this long for an answer.
pub const TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Ok,
    Warning,
    Failed,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Finding {
    /// This is null for what concerns Pullsmith itself.
    pub server: Option<String>,
    pub check: &'static str,
    pub status: Verdict,
    pub message: String,
    /// How to fix it.
    pub hint: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
pub struct Checkup {
    /// This is false if any check failed.
    pub ok: bool,
    pub checks: Vec<Finding>,
}

/// Collects the findings about Pullsmith itself, or about one game server.
pub struct Findings<'a> {
    pub server: Option<&'a str>,
    pub checks: &'a mut Vec<Finding>,
}

impl Findings<'_> {
    fn add(&mut self, check: &'static str, status: Verdict, message: String, hint: Option<&str>) {
        let (server, hint) = (self.server.map(str::to_owned), hint.map(str::to_owned));
        self.checks.push(Finding { server, check, status, message, hint });
    }

    pub fn pass(&mut self, check: &'static str, message: impl Into<String>) {
        self.add(check, Verdict::Ok, message.into(), None);
    }

    pub fn warn(&mut self, check: &'static str, message: impl Into<String>, hint: &str) {
        self.add(check, Verdict::Warning, message.into(), Some(hint));
    }

    pub fn fail(&mut self, check: &'static str, message: impl Into<String>, hint: &str) {
        self.add(check, Verdict::Failed, message.into(), Some(hint));
    }

    pub fn error(&mut self, error: &GameError) {
        let check = match error {
            GameError::NoPassword(_) | GameError::Rcon(RconError::WrongPassword) => "password",
            GameError::NoDataPack | GameError::OtherDataPack(_) => "data pack",
            _ => "connection",
        };
        self.fail(check, error.to_string(), error.hint());
    }
}
