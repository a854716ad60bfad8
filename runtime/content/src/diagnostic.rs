//! Diagnostics. Each is an error or a warning about content, with its place, its cause and a hint.

use annotate_snippets::renderer::DecorStyle;
use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Place {
    /// The file's path from the content root, with forward slashes.
    pub file: String,
    pub line: usize,
    /// The column in characters, counted from 1.
    pub column: usize,
    /// The line, or the part of a long one around the fault. It is empty if the whole file is meant.
    pub excerpt: String,
    /// The start and end of the fault within `excerpt`, in bytes.
    pub mark: [usize; 2],
}

impl Place {
    pub fn whole_file(file: &str) -> Self {
        Self { file: file.to_owned(), line: 1, column: 1, excerpt: String::new(), mark: [0, 0] }
    }

    pub fn error(&self, message: impl Into<String>, hint: impl Into<String>) -> Diagnostic {
        let (message, hint) = (message.into(), hint.into());
        Diagnostic { severity: Severity::Error, place: self.clone(), message, hint, related: None }
    }

    pub fn warning(&self, message: impl Into<String>, hint: impl Into<String>) -> Diagnostic {
        Diagnostic { severity: Severity::Warning, ..self.error(message, hint) }
    }

    fn show<'a>(&'a self, group: Group<'a>, label: Option<&'a str>) -> Group<'a> {
        if self.excerpt.is_empty() {
            return group.element(Origin::path(&self.file));
        }
        let kind = if label.is_some() { AnnotationKind::Context } else { AnnotationKind::Primary };
        let snippet = Snippet::source(&self.excerpt).line_start(self.line).path(&self.file);
        group.element(snippet.annotation(kind.span(self.mark[0]..self.mark[1]).label(label)))
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}:{}", self.file, self.line)
    }
}

/// The other place in a clash.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Related {
    pub label: String,
    #[serde(flatten)]
    pub place: Place,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Diagnostic {
    pub severity: Severity,
    #[serde(flatten)]
    pub place: Place,
    pub message: String,
    pub hint: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub related: Option<Related>,
}

impl Diagnostic {
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    pub fn also(self, place: &Place, label: &str) -> Self {
        Self { related: Some(Related { label: label.to_owned(), place: place.clone() }), ..self }
    }

    pub fn log(&self) {
        let Self { place: Place { file, line, column, excerpt, .. }, message, hint, .. } = self;
        let excerpt = Some(excerpt.trim()).filter(|text| !text.is_empty());
        if self.is_error() {
            tracing::error!(file, line, column, excerpt, hint, "{message}");
        } else {
            tracing::warn!(file, line, column, excerpt, hint, "{message}");
        }
    }

    /// Renders the diagnostic as a compiler would, with ANSI colours for the caller to keep or strip.
    pub fn render(&self) -> String {
        let level = if self.is_error() { Level::ERROR } else { Level::WARNING };
        let mut group = self.place.show(Group::with_title(level.primary_title(&self.message)), None);
        if let Some(related) = &self.related {
            group = related.place.show(group, Some(&related.label));
        }
        let hint: String = self.hint.chars().filter(|letter| !letter.is_control()).collect();
        Renderer::styled()
            .decor_style(DecorStyle::Unicode)
            .render(&[group.element(Level::HELP.message(hint))])
    }
}
