//! Lists, and maps whose keys the owner chooses.

use std::collections::HashMap;

use serde_json::json;

use super::record::is_annotation;
use super::{At, Field, Shape, mismatch};
use crate::faults::Faults;
use crate::source::quoted;
use crate::syntax::{Node, Value};

pub struct List<T> {
    /// The items, without those that had errors.
    pub items: Vec<At<T>>,
    /// How many items were written.
    pub written: usize,
}

impl<T: Shape> Shape for List<T> {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        let Value::List(nodes) = &node.value else {
            return mismatch(node, key, "a list", "`[…, …]`", faults);
        };
        let item_key =
            format!("the item of {}", if key.starts_with("the ") { key.to_owned() } else { quoted(key) });
        let items = nodes
            .iter()
            .filter_map(|node| if faults.is_full() { None } else { At::read(node, &item_key, faults) });
        Some(Self { items: items.collect(), written: nodes.len() })
    }

    fn schema() -> serde_json::Value {
        json!({ "type": "array", "items": T::schema() })
    }
}

impl<T> Field<List<T>> {
    pub fn items(&self) -> &[At<T>] {
        self.get().map_or(&[], |list| &list.items)
    }

    /// Returns whether nothing was written, as opposed to nothing that could be read.
    pub fn is_empty(&self) -> bool {
        self.is_absent() || self.get().is_some_and(|list| list.written == 0)
    }
}

/// A list, or its only item alone.
pub struct OneOrMore<T>(pub Vec<At<T>>);

impl<T: Shape> Shape for OneOrMore<T> {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        match node.value {
            Value::List(_) => List::read(node, key, faults).map(|list| Self(list.items)),
            _ => At::read(node, key, faults).map(|item| Self(vec![item])),
        }
    }

    fn schema() -> serde_json::Value {
        json!({ "anyOf": [T::schema(), List::<T>::schema()] })
    }
}

/// A map whose keys the owner chooses. A value that had an error is `None`.
pub struct Map<T>(pub Vec<(At<String>, Option<At<T>>)>);

impl<T: Shape> Shape for Map<T> {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        let Value::Map(members) = &node.value else {
            return mismatch(node, key, "a group of keys", "`{\"name\": …}`", faults);
        };
        let (mut entries, mut seen) = (Vec::new(), HashMap::new());
        for member in members.iter().filter(|member| !is_annotation(&member.key)) {
            match seen.insert(&member.key, member.key_span) {
                Some(first) => {
                    faults.repeated(member.key_span, first, &format!("the key {}", quoted(&member.key)))
                }
                None if faults.is_full() => break,
                None => {
                    let name = At { value: member.key.clone(), span: member.key_span };
                    entries.push((name, At::read(&member.node, &member.key, faults)));
                }
            }
        }
        Some(Self(entries))
    }

    fn schema() -> serde_json::Value {
        json!({ "type": "object", "patternProperties": { "^_comment": {} }, "additionalProperties": T::schema() })
    }
}

impl<T> Field<Map<T>> {
    pub fn entries(&self) -> &[(At<String>, Option<At<T>>)] {
        self.get().map_or(&[], |map| &map.0)
    }
}
