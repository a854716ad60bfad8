//! Parses RON. The `ron` crate gives no spans, but it lends each part as a slice of the text, and the slice's
//! position is its span.

use std::fmt;

use pullsmith_rules::limits;
use ron::error::{Position, SpannedError};
use ron::value::RawValue;
use serde::de::{self, Deserialize, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::{Member, Node, Unreadable, Value, lowercase_first, syntax_hint, too_deep};
use crate::source::Span;

const HINT: &str =
    "look for a missing comma, quote or bracket here or just before; text and percentages go in quotes";

pub(super) fn parse(text: &str) -> Result<Node, Unreadable> {
    // A raw value must close its last line comment, and a person's file need not.
    let text = format!("{text}\n");
    let options = ron::Options::default().with_recursion_limit(4 * limits::NESTING);
    let reader = Reader { text: &text, options };
    reader.options.from_str::<IgnoredAny>(&text).map_err(|error| reader.unreadable(&text, error))?;
    reader.convert(&text, 0)
}

struct Reader<'a> {
    text: &'a str,
    options: ron::Options,
}

impl<'a> Reader<'a> {
    fn span_of(&self, slice: &str) -> Option<Span> {
        let start = slice
            .as_ptr()
            .addr()
            .checked_sub(self.text.as_ptr().addr())
            .filter(|&start| start < self.text.len())?;
        Some((start..start + slice.len()).into())
    }

    fn unreadable(&self, slice: &str, SpannedError { code, span }: SpannedError) -> Unreadable {
        let at = self.span_of(slice).unwrap_or_default().start + offset_of(slice, span.end);
        match code {
            ron::Error::ExceededRecursionLimit => too_deep(at..at + 1),
            _ => {
                let message = format!("this is not valid RON: {}", lowercase_first(&code.to_string()));
                Unreadable::new(at..at + 1, message, syntax_hint(self.text, at, hint_at(self.text, at)))
            }
        }
    }

    /// Reads the outermost level of the value in `raw`, and returns its text without the comments around it.
    fn read(&self, raw: &'a str) -> Result<(Level<'a>, &'a str), SpannedError> {
        let mut input = ron::Deserializer::from_str_with_options(raw, &self.options)?;
        let from_value = input.remainder();
        let level = Level::deserialize(&mut input).map_err(|error| input.span_error(error))?;
        Ok((level, &from_value[..from_value.len() - input.remainder().len()]))
    }

    fn convert(&self, raw: &'a str, depth: usize) -> Result<Node, Unreadable> {
        let (level, slice) = self.read(raw).map_err(|error| self.unreadable(raw, error))?;
        let mut span = self.span_of(slice).unwrap_or_default();
        if depth > limits::NESTING {
            return Err(too_deep(span));
        }
        let inner = |raw: &'a RawValue| self.convert(raw.get_ron(), depth + 1);
        let value = match level {
            Level::Some(raw) => return inner(raw),
            Level::Scalar(value) => value,
            // RON reads `kind: limited` as a unit struct, but the owner means the word.
            Level::Unit => {
                match slice.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next() {
                    Some(word)
                        if !word.is_empty() && !skip_comments(&slice[word.len()..]).starts_with('(') =>
                    {
                        span.end = span.start + word.len();
                        Value::Text(word.to_owned())
                    }
                    _ => Value::Map(Vec::new()),
                }
            }
            Level::List(items) if items.is_empty() && !slice.starts_with('[') => Value::Map(Vec::new()),
            Level::List(items) => Value::List(items.into_iter().map(inner).collect::<Result<_, _>>()?),
            Level::Map(members) => {
                let member = |(key, raw): (Key<'a>, &'a RawValue)| {
                    let node = inner(raw)?;
                    let key_span = self.span_of(&key.0).unwrap_or(node.span);
                    Ok(Member { key: key.0.into_owned(), key_span, node })
                };
                Value::Map(members.into_iter().map(member).collect::<Result<_, _>>()?)
            }
        };

        Ok(Node { span, value })
    }
}

/// RON's own message is misleading for a `#` comment, and for a number with a comma in it.
fn hint_at(text: &str, at: usize) -> &'static str {
    let before = &text[..text.floor_char_boundary(at)];
    let line = &text[before.rfind('\n').map_or(0, |newline| newline + 1)..];
    let is_digit = |letter: char| letter.is_ascii_digit();
    if line.trim_start().starts_with('#') {
        "a comment begins with //"
    } else if before.trim_end_matches(is_digit).strip_suffix(',').is_some_and(|rest| rest.ends_with(is_digit))
    {
        "write a number with no comma, such as 2500 or 0.5"
    } else {
        HINT
    }
}

fn offset_of(text: &str, position: Position) -> usize {
    let line_start: usize =
        text.split_inclusive('\n').take(position.line.saturating_sub(1)).map(str::len).sum();
    line_start
        + text[line_start..].chars().take(position.col.saturating_sub(1)).map(char::len_utf8).sum::<usize>()
}

/// Returns `text` from its first token on.
pub fn skip_comments(text: &str) -> &str {
    ron::Deserializer::from_str(text).map_or(text, |input| input.remainder())
}

/// One level of a value, with its children still unread.
enum Level<'a> {
    Scalar(Value),
    Unit,
    Some(&'a RawValue),
    List(Vec<&'a RawValue>),
    Map(Vec<(Key<'a>, &'a RawValue)>),
}

#[derive(serde::Deserialize)]
#[serde(transparent)]
struct Key<'a>(#[serde(borrow)] std::borrow::Cow<'a, str>);

impl<'a> Deserialize<'a> for Level<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(LevelVisitor)
    }
}

struct LevelVisitor;

impl<'a> Visitor<'a> for LevelVisitor {
    type Value = Level<'a>;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("text, a number, a list or a group of keys")
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Level<'a>, E> {
        Ok(Level::Scalar(Value::Bool(value)))
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Level<'a>, E> {
        self.visit_f64(value as f64)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Level<'a>, E> {
        self.visit_f64(value as f64)
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Level<'a>, E> {
        Ok(Level::Scalar(Value::Number(value)))
    }

    fn visit_str<E: de::Error>(self, value: &str) -> Result<Level<'a>, E> {
        Ok(Level::Scalar(Value::Text(value.to_owned())))
    }

    fn visit_none<E: de::Error>(self) -> Result<Level<'a>, E> {
        Ok(Level::Scalar(Value::Null))
    }

    fn visit_unit<E: de::Error>(self) -> Result<Level<'a>, E> {
        Ok(Level::Unit)
    }

    fn visit_some<D: Deserializer<'a>>(self, inner: D) -> Result<Level<'a>, D::Error> {
        Deserialize::deserialize(inner).map(Level::Some)
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<Level<'a>, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Level::List)
    }

    fn visit_map<A: MapAccess<'a>>(self, mut members: A) -> Result<Level<'a>, A::Error> {
        std::iter::from_fn(|| members.next_entry().transpose()).collect::<Result<_, _>>().map(Level::Map)
    }
}
