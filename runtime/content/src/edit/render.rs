//! Writes a value as a person would. It goes on one line if it fits, and otherwise each key gets a line.

use serde_json::Value;

pub const WIDTH: usize = 110;

/// The keys whose values are written as RON maps and not as structs, because the owner chooses the keys inside them.
const MAPS: [&str; 6] = ["pools", "rarities", "wrapper_pokedex", "params", "offers", "components"];

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Json,
    Ron,
}

pub fn is_word(key: &str) -> bool {
    key.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
}

impl Format {
    pub fn step(self) -> &'static str {
        if self == Self::Ron { "    " } else { "  " }
    }

    pub fn text(self, text: &str) -> String {
        match self {
            // RON has the same escapes as Rust. Unlike RON's own writer, `{:?}` leaves an apostrophe alone.
            Self::Ron => format!("{text:?}"),
            Self::Json => Value::from(text).to_string(),
        }
    }

    /// Writes a value. `key` is the key that it belongs to, and `indent` is the indentation of its line.
    pub fn render(self, value: &Value, key: &str, indent: &str) -> String {
        let deeper = format!("{indent}{}", self.step());
        let (open, close, parts): (char, char, Vec<String>) = match value {
            Value::String(text) => return self.text(text),
            Value::Null if self == Self::Ron => return "None".to_owned(),
            Value::Array(items) => {
                ('[', ']', items.iter().map(|item| self.render(item, "", &deeper)).collect())
            }
            Value::Object(members) => {
                let is_struct =
                    self == Self::Ron && !MAPS.contains(&key) && members.keys().all(|key| is_word(key));
                let member = |(key, value): (&String, &Value)| {
                    let name = if is_struct { key.clone() } else { self.text(key) };
                    format!("{name}: {}", self.render(value, key, &deeper))
                };
                let (open, close) = if is_struct { ('(', ')') } else { ('{', '}') };
                (open, close, members.iter().map(member).collect())
            }
            scalar => return scalar.to_string(),
        };
        let line = parts.join(", ");
        if !line.contains('\n') && indent.len() + key.len() + line.len() + 8 <= WIDTH {
            let pad = if self == Self::Json && open == '{' && !parts.is_empty() { " " } else { "" };
            return format!("{open}{pad}{line}{pad}{close}");
        }
        // Plain items share lines.
        let mut lines: Vec<String> = Vec::new();
        let is_plain = |part: &str| open == '[' && !part.ends_with([')', '}', ']']);
        for part in parts {
            match lines.last_mut() {
                Some(line) if is_plain(line) && is_plain(&part) && line.len() + part.len() + 3 <= WIDTH => {
                    *line += &format!(", {part}");
                }
                _ => lines.push(format!("{deeper}{part}")),
            }
        }
        format!("{open}\n{}{}\n{indent}{close}", lines.join(",\n"), if self == Self::Ron { "," } else { "" })
    }
}
