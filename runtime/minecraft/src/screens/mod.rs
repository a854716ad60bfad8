//! Turns a page of the menu into a real screen, where the game has one.

mod dialog;
mod dialogue;

use pullsmith_datapack::{ScreenKind, screen_commands};
use pullsmith_view::Language;

use crate::chat::Line;

struct Menu<'a> {
    heading: &'a Line,
    rows: &'a [Line],
    footer: &'a Line,
}

/// Returns `None` for what is no page, or does not fit the screen.
pub fn commands(
    uuid: &str,
    lines: &[Line],
    kind: ScreenKind,
    language: &Language,
    budget: usize,
) -> Option<Vec<String>> {
    let [heading, rows @ .., footer] = lines else { return None };
    let menu = Menu { heading, rows, footer };
    let pieces = match kind {
        ScreenKind::Dialog => dialog::pieces(&menu, budget),
        ScreenKind::Dialogue => {
            dialogue::sheets(&menu, language)?.iter().map(|sheet| sheet.piece()).collect()
        }
    };
    screen_commands(uuid, &pieces, budget)
}
