//! The parts that pages and notices have in common.

use pullsmith_view::{Language, t};

use super::buttons::{Verb, button};
use crate::chat::{Line, Span, span};

/// Open chat shows twenty lines, which leaves room for this many rows.
pub const ROWS: usize = 14;

/// Which rows of a list to show.
pub struct Paging {
    /// The verb of the buttons that lead to the other pages.
    pub verb: Verb,
    pub page: usize,
    pub size: usize,
}

fn accent(language: &Language) -> &str {
    language.brand().accent.as_deref().unwrap_or("gold")
}

/// Puts the owner's name before the first line, if `[brand]` has one.
pub fn with_prefix(mut lines: Vec<Line>, language: &Language) -> Vec<Line> {
    if let Some((first, name)) = lines.first_mut().zip(language.brand().name.as_ref()) {
        first.insert(0, span(accent(language), t!(language, "chat-prefix", name = name) + " "));
    }
    lines
}

pub fn heading(language: &Language, title: &str, beside: &str) -> Line {
    vec![span(accent(language), format!("✦ {title} ")).bold(), span("gray", beside)]
}

pub fn menu_button(language: &Language) -> Span {
    button("aqua", &language.text("chat-menu"), Verb::Home, 0)
}

/// Lays out a heading, one page of `rows`, and a footer with buttons for the pages before and after.
pub fn paged(language: &Language, heading: Line, rows: Vec<Line>, paging: Paging, footer: Line) -> Vec<Line> {
    paged_from(0, language, (heading, rows, footer), paging)
}

/// Works like [`paged`], for a list whose first page has the subject `first`.
pub fn paged_from(
    first: u32,
    language: &Language,
    (heading, rows, mut footer): (Line, Vec<Line>, Line),
    paging: Paging,
) -> Vec<Line> {
    let Paging { verb, page, size } = paging;
    let last = rows.len().saturating_sub(1) / size;
    let page = page.min(last);
    footer.extend(
        (page > 0).then(|| button("yellow", &language.text("chat-back"), verb, first + page as u32 - 1)),
    );
    footer.extend(
        (page < last).then(|| button("yellow", &language.text("chat-more"), verb, first + page as u32 + 1)),
    );
    let none = rows.is_empty().then(|| vec![span("gray", format!(" {}", language.text("chat-nothing")))]);
    let shown = rows.into_iter().skip(page * size).take(size);
    [heading].into_iter().chain(none).chain(shown).chain([footer]).collect()
}

/// Returns a grey detail that follows something else on its line.
pub fn detail(text: impl AsRef<str>) -> Span {
    span("gray", format!(" · {}", text.as_ref()))
}
