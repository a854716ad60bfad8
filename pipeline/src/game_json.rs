//! Reads JSON as the game does.

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};
use pullsmith_content::{Diagnostic, decode_text, read_json};
use serde_json::Value;

/// Reads a file's first value. The game stops there too, and some packs have credits or other text after it.
pub fn read(path: &str, bytes: &[u8]) -> Result<Value, Vec<Diagnostic>> {
    let text = decode_text(bytes);
    let (mut scanner, mut depth, mut end) = (Scanner::new(&text, &ScannerOptions::default()), 0, text.len());
    while let Ok(Some(token)) = scanner.scan() {
        match token {
            Token::OpenBrace => depth += 1,
            Token::CloseBrace if depth > 1 => depth -= 1,
            Token::CloseBrace => {
                end = scanner.token_end();
                break;
            }
            _ => {}
        }
    }
    read_json(path, &text.as_bytes()[..end])
}

/// Returns an id without the namespace that the game assumes.
pub fn short_id(id: &str) -> &str {
    id.strip_prefix("minecraft:").unwrap_or(id)
}

pub fn full_id(id: &str) -> String {
    if id.contains(':') { id.to_owned() } else { format!("minecraft:{id}") }
}

/// Returns the member `key` as a short id, or an empty string if it is not text.
pub fn id_at<'a>(object: &'a Value, key: &str) -> &'a str {
    short_id(object[key].as_str().unwrap_or_default())
}

/// Returns the items of `value`, or none if it is not a list.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Returns whether two values mean the same, however their ids and numbers are spelt.
pub fn same(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::String(one), Value::String(other)) => short_id(one) == short_id(other),
        (Value::Number(one), Value::Number(other)) => one.as_f64() == other.as_f64(),
        (Value::Array(one), Value::Array(other)) => {
            one.len() == other.len() && one.iter().zip(other).all(|(one, other)| same(one, other))
        }
        (Value::Object(one), Value::Object(other)) => {
            one.len() == other.len()
                && one.iter().all(|(key, one)| other.get(key).is_some_and(|other| same(one, other)))
        }
        _ => one == other,
    }
}

/// Adds to `top` the members and list items of `under` that it lacks. Returns the keys at which they disagree.
pub fn unite(top: &mut Value, under: Value) -> Vec<String> {
    match (top, under) {
        (Value::Object(top), Value::Object(under)) => {
            let mut lost = Vec::new();
            for (key, value) in under {
                match top.get_mut(&key) {
                    Some(known) => {
                        lost.extend(unite(known, value).into_iter().map(|at| format!(".{key}{at}")))
                    }
                    None => drop(top.insert(key, value)),
                }
            }
            lost
        }
        (Value::Array(top), Value::Array(mut under)) => {
            under.retain(|item| !top.contains(item));
            top.extend(under);
            Vec::new()
        }
        (top, under) => Vec::from_iter((!same(top, &under)).then(String::new)),
    }
}
