//! The game's own dialogs. Rows keep their pictures, tooltips and clicks, and the footer becomes real buttons.

use pullsmith_datapack::Dialect;
use serde_json::json;

use super::Menu;
use crate::chat::{Line, Span, component};

const DIALECT: Dialect = Dialect::From1_21_5;

/// The game scales its screens so that one of 16:9 is at least 426 wide.
const WIDTH: u32 = 400;
const COLUMNS: u32 = 3;

/// The bytes of a command that are not the elements of a row.
const OVERHEAD: usize = 200;

/// A line that is too long for one command becomes several rows.
fn rows(line: &[Span], budget: usize) -> Vec<String> {
    let (room, mut bodies) = (budget - OVERHEAD, Vec::<String>::new());
    for element in line.iter().map(|span| span.element(DIALECT, room)) {
        match bodies.last_mut().filter(|body| body.len() + element.len() <= room) {
            Some(body) => *body += &element,
            None => bodies.push(element),
        }
    }
    let row = |body| {
        format!(
            "{{row:{{type:\"minecraft:plain_message\",width:{WIDTH},contents:[{{\"text\":\"\"}}{body}]}}}}"
        )
    };
    bodies.into_iter().map(row).collect()
}

fn button(span: &Span) -> Option<String> {
    let (label, click) = span.as_button()?;
    let (action, key, target) = click.parts();
    // Dark grey, which marks what cannot be afforded, would be unreadable on a button.
    let color = span.color().trim_start_matches("dark_");
    let action = json!({ "type": format!("minecraft:{action}"), key: target });
    Some(json!({ "button": { "label": { "text": label, "color": color }, "width": WIDTH / COLUMNS - 2, "action": action } }).to_string())
}

pub fn pieces(menu: &Menu<'_>, budget: usize) -> Vec<String> {
    let dialog = json!({ "dialog": {
        "type": "minecraft:multi_action",
        "title": component(std::slice::from_ref(menu.heading), DIALECT),
        "pause": false,
        "columns": COLUMNS,
        "exit_action": { "label": { "translate": "gui.done", "fallback": "Done" } },
    } });
    let notes: Line = menu.footer.iter().filter(|span| span.as_button().is_none()).cloned().collect();
    let body = menu.rows.iter().chain([&notes]).flat_map(|line| rows(line, budget));
    [dialog.to_string()].into_iter().chain(body).chain(menu.footer.iter().filter_map(button)).collect()
}
