//! Reads a syntax tree into typed values. Unlike serde it carries on past a fault, keeps spans, and gives
//! the JSON Schema of each type from the same definition.

mod collections;
mod path;
mod player_text;
mod record;
mod scalars;
mod time;
mod weight;

use std::ops::Deref;

pub use collections::{List, Map, OneOrMore};
pub use path::FilePath;
pub use player_text::PlayerText;
pub use record::{Key, Record, Shared, members_of, record_schema};
pub(crate) use record::{choice, record};
pub use scalars::{
    Amount, Id, Ignored, Int, LimitedText, PackSize, Paragraph, Range, Real, Text, Words, whole_number,
};
pub use time::{Seconds, TimeOfDay, Zone};
pub use weight::{Weight, whole_weights};

use crate::faults::Faults;
use crate::source::{Span, quoted};
use crate::syntax::{self, Column, Node, Value};

pub trait Shape: Sized {
    /// Reads a value, or reports an error and returns `None`. `key` is the name that messages give the value.
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self>;

    fn schema() -> serde_json::Value;
}

/// Parses a whole file as one record.
pub fn read_file<T: Shape>(faults: &mut Faults) -> Option<At<T>> {
    At::read(&syntax::parse(faults, &[])?, "the file", faults)
}

/// Parses a whole file as a list of records, which may be a CSV.
pub fn parse_table<T: Record>(faults: &mut Faults) -> Option<Node> {
    let columns: Vec<Column> =
        T::KEYS.iter().map(|key| Column { key: key.name, required: key.required }).collect();
    syntax::parse(faults, &columns)
}

/// A value with its span in the file.
#[derive(Debug, Clone)]
pub struct At<T> {
    pub value: T,
    pub span: Span,
}

impl<T: Shape> At<T> {
    pub fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        T::read(node, key, faults).map(|value| Self { value, span: node.span })
    }
}

impl<T> Deref for At<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// One key of a record.
#[derive(Debug, Clone, Default)]
pub enum Field<T> {
    #[default]
    Absent,
    /// The value had an error. That is already reported, so checks that depend on the value should stay silent.
    Faulty,
    Given(At<T>),
}

impl<T> Field<T> {
    pub fn at(&self) -> Option<&At<T>> {
        match self {
            Self::Given(given) => Some(given),
            _ => None,
        }
    }

    pub fn get(&self) -> Option<&T> {
        self.at().map(|given| &given.value)
    }

    pub fn span(&self) -> Option<Span> {
        self.at().map(|given| given.span)
    }

    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    pub fn is_faulty(&self) -> bool {
        matches!(self, Self::Faulty)
    }
}

impl<T: Copy> Field<T> {
    pub fn or(&self, default: T) -> T {
        self.get().copied().unwrap_or(default)
    }
}

impl<T: Deref<Target = str>> Field<T> {
    pub fn text(&self) -> Option<String> {
        self.get().map(|text| (**text).to_owned())
    }
}

/// Reports that `node` is not what `key` takes.
pub fn mismatch<T>(node: &Node, key: &str, wanted: &str, example: &str, faults: &mut Faults) -> Option<T> {
    let found = match &node.value {
        Value::Null => "nothing".to_owned(),
        Value::Bool(value) => format!("`{value}`"),
        Value::Number(number) if number.abs() < 1e21 => format!("`{number}`"),
        Value::Number(number) => format!("`{number:e}`"),
        Value::Text(text) => quoted(text),
        Value::List(_) => "a list".to_owned(),
        Value::Map(_) => "a group of keys".to_owned(),
    };
    let subject = if key.starts_with("the ") { key.to_owned() } else { quoted(key) };
    faults.error(
        node.span,
        format!("{subject} must be {wanted}, but is {found}"),
        format!("write it like {example}"),
    );
    None
}
