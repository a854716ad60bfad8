//! Parses JSON, RON, TOML and CSV into one kind of tree, in which every node has its span.

mod csv;
mod json;
mod ron;
mod toml;

use pullsmith_rules::limits;

pub use self::csv::{Csv, needs_text_mark};
pub use self::json::skip_comments as skip_json_comments;
pub use self::ron::skip_comments as skip_ron_comments;
use crate::diagnostic::Diagnostic;
use crate::faults::Faults;
use crate::source::{Source, Span};

#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    pub span: Span,
    pub value: Value,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    Null,
    Bool(bool),
    Number(f64),
    Text(String),
    List(Vec<Node>),
    /// The members in the file's order, including any repeated keys.
    Map(Vec<Member>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Member {
    pub key: String,
    pub key_span: Span,
    pub node: Node,
}

impl Node {
    pub fn members(&self) -> &[Member] {
        if let Value::Map(members) = &self.value { members } else { &[] }
    }

    pub fn member(&self, key: &str) -> Option<&Node> {
        self.members().iter().find(|member| member.key == key).map(|member| &member.node)
    }

    pub fn items(&self) -> &[Node] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    /// Converts the node to plain JSON, without its spans.
    pub fn plain(&self) -> serde_json::Value {
        match &self.value {
            Value::Null => serde_json::Value::Null,
            Value::Bool(value) => (*value).into(),
            Value::Number(number) => json_number(*number),
            Value::Text(text) => text.clone().into(),
            Value::List(items) => items.iter().map(Self::plain).collect(),
            Value::Map(members) => {
                members.iter().map(|member| (member.key.clone(), member.node.plain())).collect()
            }
        }
    }

    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }
}

/// Converts a number to JSON, so that a whole number has no decimal point.
pub fn json_number(number: f64) -> serde_json::Value {
    if number as i64 as f64 == number { (number as i64).into() } else { number.into() }
}

/// Why a text could not be read at all.
struct Unreadable {
    span: Span,
    message: String,
    hint: String,
}

impl Unreadable {
    fn new(span: impl Into<Span>, message: impl Into<String>, hint: impl Into<String>) -> Self {
        Self { span: span.into(), message: message.into(), hint: hint.into() }
    }
}

pub fn extension(path: &str) -> String {
    path.rsplit_once('.').map_or(String::new(), |(_, extension)| extension.to_ascii_lowercase())
}

/// Reads the source in the format that its extension names. `columns` are the keys that a CSV may have.
pub fn parse(faults: &mut Faults, columns: &[Column]) -> Option<Node> {
    parse_as(&extension(&faults.source.path), faults, columns)
}

/// Works like [`parse`], as if the source had this extension.
pub fn parse_as(extension: &str, faults: &mut Faults, columns: &[Column]) -> Option<Node> {
    let text = faults.source.text.as_str();
    let parsed = match extension {
        _ if text.contains('\0') => {
            let message = "this is not a text file, or it is UTF-16 without a byte order mark";
            Err(Unreadable::new(0..0, message, "save text as UTF-8, and a spreadsheet as CSV"))
        }
        "toml" => return toml::parse(faults),
        _ if text.trim().is_empty() => {
            Err(Unreadable::new(0..0, "the file is empty", "fill it in, or delete it"))
        }
        "csv" | "tsv" => return csv::parse(faults, columns),
        "ron" => check_nesting(text).and_then(|()| ron::parse(text)),
        _ => check_nesting(text).and_then(|()| json::parse(text)),
    };
    parsed.map_err(|fault| faults.error(fault.span, fault.message, fault.hint)).ok()
}

/// Reads a JSON or RON file of no known shape, as leniently as content is read.
pub fn read_json(path: &str, bytes: &[u8]) -> Result<serde_json::Value, Vec<Diagnostic>> {
    let mut faults = Faults::new(Source::decode(path, bytes));
    parse(&mut faults, &[]).map(|node| node.plain()).ok_or_else(|| faults.finish())
}

pub struct Column {
    pub key: &'static str,
    pub required: bool,
}

fn too_deep(span: impl Into<Span>) -> Unreadable {
    Unreadable::new(
        span,
        format!("nesting goes past the limit of {} levels", limits::NESTING),
        "look for a missing closing bracket",
    )
}

/// Refuses deep nesting in one quick pass, before a parser spends stack and time on it.
fn check_nesting(text: &str) -> Result<(), Unreadable> {
    let bytes = text.as_bytes();
    let past =
        |from: usize, end: &str| text[from..].find(end).map_or(bytes.len(), |at| from + at + end.len());
    let (mut at, mut depth) = (0, 0_usize);
    while at < bytes.len() {
        match bytes[at..] {
            [b'/', b'/', ..] => at = past(at, "\n") - 1,
            [b'/', b'*', ..] => at = past(at + 2, "*/") - 1,
            [b'"', ..] => {
                at += 1;
                while at < bytes.len() && bytes[at] != b'"' {
                    at += if bytes[at] == b'\\' { 2 } else { 1 };
                }
            }
            [b'[' | b'{' | b'(', ..] if depth == limits::NESTING => return Err(too_deep(at..at + 1)),
            [b'[' | b'{' | b'(', ..] => depth += 1,
            [b']' | b'}' | b')', ..] => depth = depth.saturating_sub(1),
            _ => {}
        }
        at += 1;
    }
    Ok(())
}

pub const BACKSLASH_HINT: &str =
    r"in double quotes `\` begins an escape, so write a Windows path with `/`, or double each `\`";

/// Returns the hint for a syntax error at byte `at`. Word processors' quotes and Windows paths are the commonest
/// surprises.
fn syntax_hint(text: &str, at: usize, otherwise: &str) -> String {
    let (before, after) = text.split_at(text.floor_char_boundary(at));
    let in_string = before.rsplit(['"', '\n']).next().unwrap_or_default();
    let hint = if after.trim_start().starts_with(['“', '”', '‘', '’', '„']) {
        "use straight quotes (\"), not curly ones"
    } else if in_string.contains('\\') || after.starts_with('\\') {
        BACKSLASH_HINT
    } else {
        otherwise
    };
    hint.to_owned()
}

fn lowercase_first(message: &str) -> String {
    let mut letters = message.chars();
    letters.next().map_or(String::new(), |first| first.to_lowercase().chain(letters).collect())
}
