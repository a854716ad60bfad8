//! Lines of chat, and how they are packed into as few `tellraw` commands as fit.

use pullsmith_datapack::{Dialect, glyphs, plain_text, shortened};
use serde_json::{Value, json};

/// A span is cut to this many letters, so that it fits a command even if each takes four bytes.
pub const MOST_LETTERS: usize = 200;

pub type Line = Vec<Span>;

/// A run of text in one style. Its text is only ever shown, never read as a selector or as formatting.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Span {
    text: String,
    color: String,
    bold: bool,
    /// The key of a picture, which a player with the resource pack sees in place of the text.
    glyph: Option<String>,
    click: Option<Click>,
    tooltip: Vec<Line>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Click {
    /// A trigger that is given no code adds 1.
    Trigger {
        name: &'static str,
        code: Option<i32>,
    },
    Open(String),
}

pub fn span(color: &str, text: impl AsRef<str>) -> Span {
    let text = shortened(&plain_text(text.as_ref()), MOST_LETTERS);
    Span { text, color: color.to_owned(), bold: false, glyph: None, click: None, tooltip: Vec::new() }
}

/// The colour tints the picture, so white leaves it as it is. `fallback` has no `%`.
pub fn picture(color: &str, name: &str, fallback: &str) -> Span {
    Span { glyph: Some(glyphs::in_text(name)), ..span(color, fallback) }
}

/// Returns lines as one text component. The rest of a list takes its first element's style, so that one is blank.
pub fn component(lines: &[Line], dialect: Dialect) -> Value {
    let line = |(index, line): (usize, &Line)| {
        let start = json!({ "text": if index == 0 { "" } else { "\n" } });
        [start].into_iter().chain(line.iter().map(|span| span.component(dialect))).collect::<Vec<_>>()
    };
    lines.iter().enumerate().flat_map(line).collect()
}

impl Click {
    /// Returns the action, the key that its target has from 1.21.5, and the target.
    pub fn parts(&self) -> (&'static str, &'static str, String) {
        match self {
            Self::Trigger { name, code: None } => ("run_command", "command", format!("/trigger {name}")),
            Self::Trigger { name, code: Some(code) } => {
                ("run_command", "command", format!("/trigger {name} set {code}"))
            }
            Self::Open(url) => ("open_url", "url", url.clone()),
        }
    }
}

impl Span {
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn on_click(self, click: Click) -> Self {
        Self { click: Some(click), ..self }
    }

    pub fn on_hover(self, tooltip: Vec<Line>) -> Self {
        Self { tooltip, ..self }
    }

    pub fn color(&self) -> &str {
        &self.color
    }

    /// Returns what it reads as where there are no pictures.
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_picture(&self) -> bool {
        self.glyph.is_some()
    }

    /// Returns the label and the click of a span that is drawn as a button.
    pub fn as_button(&self) -> Option<(&str, &Click)> {
        self.text.strip_prefix(" [")?.strip_suffix(']').zip(self.click.as_ref())
    }

    /// From 1.21.5 the game reads SNBT, of which this JSON is a part.
    fn component(&self, dialect: Dialect) -> Value {
        let mut component = match &self.glyph {
            Some(key) => json!({ "translate": key, "fallback": self.text, "color": self.color }),
            None => json!({ "text": self.text, "color": self.color }),
        };
        if self.bold {
            component["bold"] = true.into();
        }
        let is_modern = dialect == Dialect::From1_21_5;
        if let Some((action, key, target)) = self.click.as_ref().map(Click::parts) {
            let (event, key) = if is_modern { ("click_event", key) } else { ("clickEvent", "value") };
            component[event] = json!({ "action": action, key: target });
        }
        if !self.tooltip.is_empty() {
            let (event, key) = if is_modern { ("hover_event", "value") } else { ("hoverEvent", "contents") };
            component[event] = json!({ "action": "show_text", key: self::component(&self.tooltip, dialect) });
        }
        component
    }

    /// Returns it as an element of a list, after its comma. A tooltip that would not fit `room` bytes is left out.
    pub fn element(&self, dialect: Dialect, room: usize) -> String {
        let whole = format!(",{}", self.component(dialect));
        if whole.len() <= room {
            whole
        } else {
            format!(",{}", self.clone().on_hover(Vec::new()).component(dialect))
        }
    }
}

/// Returns commands of at most `budget` bytes. A line goes whole into one command, unless it is too long for any.
pub fn commands(uuid: &str, lines: &[Line], dialect: Dialect, budget: usize) -> Vec<String> {
    // The rest of a list takes its first element's style and click, so that one is blank.
    let head = format!("execute as {uuid} run tellraw @s [{{\"text\":\"\"}}");
    let room = budget - head.len() - "]".len();
    let mut bodies: Vec<String> = Vec::new();
    for line in lines {
        let elements: Vec<String> = line.iter().map(|span| span.element(dialect, room)).collect();
        let appended = format!(",{{\"text\":\"\\n\"}}{}", elements.concat());
        if let Some(body) = bodies.last_mut().filter(|body| body.len() + appended.len() <= room) {
            *body += &appended;
            continue;
        }
        for (index, element) in elements.into_iter().enumerate() {
            match bodies.last_mut().filter(|body| index > 0 && body.len() + element.len() <= room) {
                Some(body) => *body += &element,
                None => bodies.push(element),
            }
        }
    }
    bodies.into_iter().map(|body| format!("{head}{body}]")).collect()
}

#[cfg(test)]
mod tests {
    use pullsmith_datapack::Dialect;

    use super::{Click, commands, span};

    #[test]
    fn the_longest_spans_fit_the_budget_of_a_game_on_another_machine() {
        let click = Click::Open(format!("https://example.org/sign-in#{}", "x".repeat(100)));
        let line = ["🎴", "가", "\"", "\\"]
            .map(|letter| span("#123456", letter.repeat(5000)).bold().on_click(click.clone()))
            .map(|long| long.clone().on_hover(vec![vec![long]]));
        let sent = commands(&"0".repeat(36), &[line.to_vec(), line.to_vec()], Dialect::From1_21_5, 1180);
        assert!(sent.iter().all(|command| command.len() <= 1180));
        assert_eq!(sent.concat().matches('…').count(), 8);
    }
}
