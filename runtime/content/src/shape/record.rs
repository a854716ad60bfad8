//! Groups of named keys, and words chosen from a list.

use pullsmith_rules::names;
use serde_json::json;

use super::{Shape, mismatch};
use crate::faults::Faults;
use crate::source::{Span, quoted};
use crate::syntax::{Node, Value};

#[derive(Clone, Copy)]
pub struct Key {
    pub name: &'static str,
    pub required: bool,
    pub description: &'static str,
    pub schema: fn() -> serde_json::Value,
}

pub trait Record {
    const KEYS: &'static [Key];
}

/// Defines a struct of [`Field`](super::Field)s with its reader and its schema. Doc comments become the
/// schema's descriptions, and the hint for a missing key.
macro_rules! record {
    ($(#[doc = $doc:literal])* $visibility:vis struct $name:ident {
        $($(#[doc = $key_doc:literal])+ $need:ident $field:ident $(as $key:literal)?: $shape:ty,)*
    }) => {
        $(#[doc = $doc])*
        #[derive(Default)]
        $visibility struct $name {
            $($(#[doc = $key_doc])+ pub $field: $crate::shape::Field<$shape>,)*
        }

        impl $crate::shape::Record for $name {
            const KEYS: &'static [$crate::shape::Key] = &[$($crate::shape::Key {
                name: [$($key,)? stringify!($field)][0],
                required: record!(@$need),
                description: concat!($($key_doc),+),
                schema: <$shape as $crate::shape::Shape>::schema,
            },)*];
        }

        impl $crate::shape::Shape for $name {
            fn read(node: &$crate::syntax::Node, key: &str, faults: &mut $crate::faults::Faults) -> Option<Self> {
                use $crate::shape::{At, Field, Record};
                let mut members = $crate::shape::members_of(node, key, Self::KEYS, faults)?.into_iter().zip(Self::KEYS);
                Some(Self {$($field: match members.next()? {
                    (Some(node), key) => At::read(node, key.name, faults).map_or(Field::Faulty, Field::Given),
                    (None, key) => if key.required { Field::Faulty } else { Field::Absent },
                },)*})
            }

            fn schema() -> serde_json::Value {
                $crate::shape::record_schema(concat!($($doc),*), <Self as $crate::shape::Record>::KEYS)
            }
        }
    };
    (@required) => { true };
    (@optional) => { false };
}
pub(crate) use record;

/// Implements [`Shape`](super::Shape) for a type that is one word from a list. Case and accents are ignored.
macro_rules! choice {
    ($name:ty { $($word:literal => $value:expr,)+ }) => {
        impl $crate::shape::Shape for $name {
            fn read(node: &$crate::syntax::Node, key: &str, faults: &mut $crate::faults::Faults) -> Option<Self> {
                let text = <$crate::shape::Text as $crate::shape::Shape>::read(node, key, faults)?;
                match $crate::species::fold(&text).as_str() {
                    $($word => Some($value),)+
                    _ => {
                        let message = format!("`{key}` cannot be {}", $crate::source::quoted(&text));
                        faults.error(node.span, message, pullsmith_rules::names::hint(&text, [$($word),+]));
                        None
                    }
                }
            }

            fn schema() -> serde_json::Value {
                serde_json::json!({ "enum": [$($word),+] })
            }
        }
    };
}
pub(crate) use choice;

/// A record in another program's file, which may have keys that mean nothing here.
pub struct Shared<T>(pub T);

impl<T: Record + Shape> Shape for Shared<T> {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        let (mut known, names) = (node.clone(), || T::KEYS.iter().map(|key| key.name));
        if let Value::Map(members) = &mut known.value {
            for member in members.extract_if(.., |member| !names().any(|name| name == member.key)) {
                if let Some(meant) = names::closest(&member.key, names()) {
                    let message = format!("the key {} is not read", quoted(&member.key));
                    faults.warning(member.key_span, message, format!("did you mean `{meant}`?"));
                }
            }
        }
        T::read(&known, key, faults).map(Self)
    }

    fn schema() -> serde_json::Value {
        let mut schema = T::schema();
        schema["additionalProperties"] = true.into();
        schema
    }
}

/// Returns whether a key is only a note for editors or people.
pub(super) fn is_annotation(key: &str) -> bool {
    key == "$schema" || key.starts_with("_comment")
}

/// Returns the node under each of `keys`, and reports keys that are unknown, repeated or missing.
pub fn members_of<'a>(
    node: &'a Node,
    name: &str,
    keys: &[Key],
    faults: &mut Faults,
) -> Option<Vec<Option<&'a Node>>> {
    let Value::Map(members) = &node.value else {
        let example = if faults.source.path.ends_with(".ron") { "`(KEY: …)`" } else { "`{\"KEY\": …}`" };
        return mismatch(node, name, "a group of keys", &example.replace("KEY", keys[0].name), faults);
    };
    let position = |name: &str| keys.iter().position(|key| key.name == name);
    let mut found: Vec<Option<(Span, &Node)>> = vec![None; keys.len()];
    for member in members {
        match position(&member.key).map(|index| &mut found[index]) {
            Some(Some((first, _))) => {
                faults.repeated(member.key_span, *first, &format!("the key `{}`", member.key))
            }
            Some(slot) => *slot = Some((member.key_span, &member.node)),
            None => {}
        }
    }
    for member in
        members.iter().filter(|member| position(&member.key).is_none() && !is_annotation(&member.key))
    {
        if faults.is_full() {
            break;
        }
        let all = || keys.iter().map(|key| key.name);
        // `hard_pitty` is far from `hard` by letters, but holds it as a word.
        let by_word = || all().find(|key| names::to_id(&member.key).split('_').any(|word| word == *key));
        let meant = names::closest(&member.key, all()).or_else(by_word);
        let hint =
            meant.map_or_else(|| names::hint(&member.key, all()), |meant| format!("did you mean `{meant}`?"));
        faults.error(member.key_span, format!("unknown key {}", quoted(&member.key)), hint);
        // A misspelt key is read under its likely name, so that it neither hides another error nor causes one.
        if let Some(index) = names::closest(&member.key, all()).and_then(position) {
            found[index].get_or_insert((member.key_span, &member.node));
        }
    }
    let given: Vec<Option<&Node>> = found
        .into_iter()
        .map(|slot| slot.map(|(_, node)| node).filter(|node| node.value != Value::Null))
        .collect();
    for (key, _) in keys.iter().zip(&given).filter(|(key, given)| key.required && given.is_none()) {
        faults.error(
            node.span,
            format!("`{}` is missing", key.name),
            format!("add `{}`:{}", key.name, key.description),
        );
    }
    Some(given)
}

pub fn record_schema(description: &str, keys: &[Key]) -> serde_json::Value {
    let properties = keys.iter().map(|key| {
        let mut schema = (key.schema)();
        schema["description"] = key.description.trim().into();
        (key.name.to_owned(), schema)
    });
    json!({
        "type": "object",
        "description": description.trim(),
        "properties": properties.collect::<serde_json::Map<_, _>>(),
        "required": keys.iter().filter(|key| key.required).map(|key| key.name).collect::<Vec<_>>(),
        "patternProperties": { "^(\\$schema$|_comment)": {} },
        "additionalProperties": false,
    })
}
