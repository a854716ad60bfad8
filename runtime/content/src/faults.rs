//! Collects the faults that are found in one file.

use crate::diagnostic::{Diagnostic, Place};
use crate::source::{Source, Span};

/// The most diagnostics kept for one file. More than this usually have one cause, which a long list would hide.
const MOST_DIAGNOSTICS: usize = 200;

/// A source, and what has been found wrong with it so far.
pub struct Faults {
    pub source: Source,
    found: Vec<Diagnostic>,
    errors: usize,
    left_out: usize,
}

impl Faults {
    pub fn new(source: Source) -> Self {
        Self { found: Vec::from_iter(source.encoding_warning()), source, errors: 0, left_out: 0 }
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    pub fn is_full(&self) -> bool {
        self.errors >= MOST_DIAGNOSTICS
    }

    pub fn place(&self, span: Span) -> Place {
        self.source.place(span)
    }

    pub fn error(&mut self, span: Span, message: impl Into<String>, hint: impl Into<String>) {
        self.add(|source| source.place(span).error(message, hint));
    }

    pub fn warning(&mut self, span: Span, message: impl Into<String>, hint: impl Into<String>) {
        if self.found.len() - self.errors < MOST_DIAGNOSTICS {
            self.add(|source| source.place(span).warning(message, hint));
        }
    }

    /// Reports that `what`, at `span`, already appears at `first`.
    pub fn repeated(&mut self, span: Span, first: Span, what: &str) {
        self.add(|source| {
            let first = source.place(first);
            let message = format!("{what} appears twice; the first is at {first}");
            source.place(span).error(message, "remove or rename one of them").also(&first, "first here")
        });
    }

    /// Adds a diagnostic, which is made only if there is room for it.
    pub fn add(&mut self, make: impl FnOnce(&Source) -> Diagnostic) {
        if self.is_full() {
            self.left_out += 1;
            return;
        }
        let diagnostic = make(&self.source);
        self.errors += usize::from(diagnostic.is_error());
        self.found.push(diagnostic);
    }

    pub fn finish(mut self) -> Vec<Diagnostic> {
        if self.left_out > 0 {
            let message = format!("only the first {MOST_DIAGNOSTICS} errors of this file are shown");
            self.found
                .push(Place::whole_file(&self.source.path).warning(message, "fix these, then check again"));
        }
        self.found
    }
}
