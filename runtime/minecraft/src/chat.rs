//! Lines of chat, and how they are packed into as few `tellraw` commands as fit.

use pullsmith_datapack::{Dialect, plain_text, shortened};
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
    click: Option<Click>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Click {
    Run(String),
    Open(String),
}

pub fn span(color: &str, text: impl AsRef<str>) -> Span {
    let text = shortened(&plain_text(text.as_ref()), MOST_LETTERS);
    Span { text, color: color.to_owned(), bold: false, click: None }
}

impl Span {
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn on_click(self, click: Click) -> Self {
        Self { click: Some(click), ..self }
    }

    /// From 1.21.5 the game reads SNBT, of which this JSON is a part.
    fn component(&self, dialect: Dialect, prefix: &str) -> Value {
        let mut component = json!({ "text": format!("{prefix}{}", self.text), "color": self.color });
        if self.bold {
            component["bold"] = true.into();
        }
        let (action, key, target) = match &self.click {
            Some(Click::Run(command)) => ("run_command", "command", command),
            Some(Click::Open(url)) => ("open_url", "url", url),
            None => return component,
        };
        match dialect {
            Dialect::From1_21_5 => component["click_event"] = json!({ "action": action, key: target }),
            Dialect::From1_21 | Dialect::From1_21_4 => {
                component["clickEvent"] = json!({ "action": action, "value": target })
            }
        }
        component
    }
}

/// Returns commands of at most `budget` bytes. A line goes whole into one command, unless it is too long for any.
pub fn commands(uuid: &str, lines: &[Line], dialect: Dialect, budget: usize) -> Vec<String> {
    // The rest of a list takes its first element's style and click, so that one is blank.
    let head = format!("execute as {uuid} run tellraw @s [{{\"text\":\"\"}}");
    let room = budget - head.len() - "]".len();
    let mut bodies: Vec<String> = Vec::new();
    for line in lines {
        let element = |span: &Span, prefix: &str| format!(",{}", span.component(dialect, prefix));
        let appended: String = line
            .iter()
            .enumerate()
            .map(|(index, span)| element(span, if index == 0 { "\n" } else { "" }))
            .collect();
        if let Some(body) = bodies.last_mut().filter(|body| body.len() + appended.len() <= room) {
            *body += &appended;
            continue;
        }
        for (index, element) in line.iter().map(|span| element(span, "")).enumerate() {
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
            .map(|letter| span("#123456", letter.repeat(5000)).bold().on_click(click.clone()));
        let sent = commands(&"0".repeat(36), &[line.to_vec(), line.to_vec()], Dialect::From1_21_5, 1180);
        assert!(sent.iter().all(|command| command.len() <= 1180));
        assert_eq!(sent.concat().matches('…').count(), 8);
    }
}
