//! Results go to standard output, for people or as JSON. Failures go to standard error.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use pullsmith_engine::Error;
use serde::Serialize;
use serde_json::json;

use crate::show;
use crate::show::style::{ERROR, paint};

#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

/// Colours are dropped unless the output is a terminal, and under `NO_COLOR`.
pub fn print(text: &str) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    match writeln!(out, "{}", text.trim_end()).and_then(|()| out.flush()) {
        // The reader, such as `head`, has seen enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

impl Output {
    pub fn show<T: Serialize>(self, result: &T, for_people: impl FnOnce(&T) -> String) -> Result<ExitCode> {
        self.try_show(result, |result| Ok(for_people(result)))
    }

    pub fn try_show<T: Serialize>(
        self,
        result: &T,
        for_people: impl FnOnce(&T) -> Result<String>,
    ) -> Result<ExitCode> {
        print(&if self.json { serde_json::to_string(result)? } else { for_people(result)? })?;
        Ok(ExitCode::SUCCESS)
    }

    /// Shows the result of a change that is already in the ledger. A failure would tell the caller to
    /// make it again, so this succeeds even if it cannot print. `what` names the change.
    pub fn show_committed<T: Serialize>(
        self,
        what: &str,
        result: &T,
        for_people: impl FnOnce(&T) -> String,
    ) -> ExitCode {
        if let Err(error) = self.show(result, for_people) {
            let message = format!("{what} is committed, but could not be printed: {error:#}");
            let text = if self.json {
                json!({ "warning": message, "result": result }).to_string()
            } else {
                format!("warning: {message}")
            };
            // This bypasses the log, whose level may hide it.
            writeln!(anstream::stderr(), "{text}").ok();
        }
        ExitCode::SUCCESS
    }

    pub fn fail(self, error: &anyhow::Error) {
        let known = error.downcast_ref::<Error>();
        let diagnostics = if let Some(Error::Content(diagnostics)) = known { &diagnostics[..] } else { &[] };
        let text = if self.json {
            json!({ "error": format!("{error:#}"), "code": known.map_or("failed", Error::code), "diagnostics": diagnostics }).to_string()
        } else {
            format!("{}{} {error:#}", show::diagnostics(diagnostics), paint(ERROR, "error:"))
        };
        // If standard error is closed too, only the exit status is left to report the failure.
        writeln!(anstream::stderr(), "{text}").ok();
    }
}
