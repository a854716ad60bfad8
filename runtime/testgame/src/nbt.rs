//! The game's data values, and the two ways that it prints them.

use std::collections::BTreeMap;

/// The game prints at most this many elements of a list.
const PRINTED_ELEMENTS: usize = 128;

#[derive(Debug, Clone, PartialEq)]
pub enum Nbt {
    Byte(i8),
    Int(i32),
    Float(f32),
    Text(String),
    Ints(Vec<i32>),
    List(Vec<Nbt>),
    Compound(BTreeMap<String, Nbt>),
}

impl Default for Nbt {
    fn default() -> Self {
        Self::Compound(BTreeMap::new())
    }
}

fn quoted(text: &str) -> String {
    let quote = if text.chars().find(|letter| "\"'".contains(*letter)) == Some('"') { '\'' } else { '"' };
    format!(
        "{quote}{}{quote}",
        text.replace('\\', "\\\\").replace(quote, &format!("\\{quote}")).replace('\n', "\\n")
    )
}

impl Nbt {
    pub fn compound<'a>(members: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        Self::Compound(members.into_iter().map(|(key, value)| (key.to_owned(), value)).collect())
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        if let Self::Compound(members) = self { members.get(key) } else { None }
    }

    /// Tells whether it has all that `pattern` has.
    pub(crate) fn matches(&self, pattern: &Self) -> bool {
        match (self, pattern) {
            (Self::Compound(_), Self::Compound(wanted)) => {
                wanted.iter().all(|(key, wanted)| self.get(key).is_some_and(|held| held.matches(wanted)))
            }
            (Self::List(held), Self::List(wanted)) if !wanted.is_empty() => {
                wanted.iter().all(|wanted| held.iter().any(|held| held.matches(wanted)))
            }
            _ => self == pattern,
        }
    }

    pub(crate) fn merge(&mut self, other: Self) {
        match (self, other) {
            (Self::Compound(members), Self::Compound(more)) => {
                more.into_iter().for_each(|(key, value)| members.entry(key).or_default().merge(value));
            }
            (this, other) => *this = other,
        }
    }

    /// Returns the numbers of a list of `N` floats.
    pub(crate) fn floats<const N: usize>(&self) -> Option<[f32; N]> {
        let Self::List(values) = self else { return None };
        let float = |value: &Self| if let Self::Float(value) = value { Some(*value) } else { None };
        values.iter().map(float).collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    /// Returns the number that `data get` gives for it.
    pub(crate) fn measure(&self) -> i32 {
        match self {
            Self::Byte(value) => (*value).into(),
            Self::Int(value) => *value,
            Self::Float(value) => *value as i32,
            Self::Text(text) => text.encode_utf16().count() as i32,
            Self::Ints(values) => values.len() as i32,
            Self::List(values) => values.len() as i32,
            Self::Compound(members) => members.len() as i32,
        }
    }

    /// Returns it as a macro pastes it, and as `set string` copies it.
    pub fn pasted(&self) -> String {
        match self {
            Self::Byte(value) => value.to_string(),
            Self::Float(value) => value.to_string(),
            Self::Text(text) => text.clone(),
            _ => self.printed("", usize::MAX),
        }
    }

    /// Returns it as `data get` prints it.
    pub(crate) fn shown(&self) -> String {
        self.printed(" ", PRINTED_ELEMENTS)
    }

    fn printed(&self, space: &str, most: usize) -> String {
        let joined = |parts: Vec<String>| parts.join(&format!(",{space}"));
        match self {
            Self::Byte(value) => format!("{value}b"),
            Self::Int(value) => value.to_string(),
            Self::Float(value) => format!("{value:?}f"),
            Self::Text(text) => quoted(text),
            Self::Ints(values) => {
                format!("[I;{space}{}]", joined(values.iter().map(i32::to_string).collect()))
            }
            Self::List(values) => {
                let shown = values.iter().take(most).map(|value| value.printed(space, most));
                format!(
                    "[{}]",
                    joined(shown.chain((values.len() > most).then(|| "<...>".to_owned())).collect())
                )
            }
            Self::Compound(members) => {
                let member = |(key, value): (&String, &Self)| {
                    let is_bare =
                        key.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-.+".contains(letter));
                    format!(
                        "{}:{space}{}",
                        if is_bare { key.clone() } else { quoted(key) },
                        value.printed(space, most)
                    )
                };
                format!("{{{}}}", joined(members.iter().map(member).collect()))
            }
        }
    }

    pub(crate) fn to_json(&self) -> serde_json::Value {
        match self {
            Self::Byte(value) => (*value != 0).into(),
            Self::Text(text) => text.as_str().into(),
            Self::List(values) => values.iter().map(Self::to_json).collect(),
            Self::Compound(members) => {
                members.iter().map(|(key, value)| (key.clone(), value.to_json())).collect()
            }
            other => other.measure().into(),
        }
    }
}
