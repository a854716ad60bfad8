//! A rule's `params`, and where each of them is in its file.

use std::collections::BTreeMap;

use pullsmith_rules::limits;
use serde_json::json;

use crate::diagnostic::Place;
use crate::faults::Faults;
use crate::shape::{At, Map, Shape, mismatch};
use crate::source::Span;
use crate::syntax::{Node, Value};

/// Past this many values, a diagnostic points at what holds them.
const MOST_PLACES: usize = 1000;

/// One of a plugin's params. Any value is accepted here, since only the plugin has their schema.
pub struct Param {
    json: serde_json::Value,
    /// The path to each value within it, with the spans of that value's key and of the value itself.
    inner: Vec<(Vec<String>, [Span; 2])>,
}

type Members = [(At<String>, Option<At<Param>>)];

impl Param {
    fn add_inner(&mut self, step: &str, key: Span, inner: &At<Self>) {
        let paths = std::iter::once((&[][..], [key, inner.span]))
            .chain(inner.inner.iter().map(|(path, spans)| (&path[..], *spans)));
        let room = MOST_PLACES.saturating_sub(self.inner.len());
        self.inner.extend(paths.take(room).map(|(path, spans)| ([&[step.to_owned()], path].concat(), spans)));
    }

    pub(super) fn object(members: &Members) -> Self {
        let (mut param, mut object) = (Self { json: json!(null), inner: Vec::new() }, serde_json::Map::new());
        for (key, value) in members.iter().filter_map(|(key, value)| Some((key, value.as_ref()?))) {
            param.add_inner(key, key.span, value);
            object.insert(key.value.clone(), value.json.clone());
        }
        // The order of keys must not make a new revision.
        object.sort_keys();
        Self { json: object.into(), ..param }
    }

    pub(super) fn to_json(&self) -> String {
        self.json.to_string()
    }

    pub(super) fn places(&self, whole: Span, faults: &Faults) -> ParamPlaces {
        let inner =
            self.inner.iter().map(|(path, spans)| (path.clone(), spans.map(|span| faults.place(span))));
        ParamPlaces { whole: faults.place(whole), inner: inner.collect() }
    }
}

impl Shape for Param {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        let json = match &node.value {
            Value::Null => serde_json::Value::Null,
            Value::Bool(value) => json!(value),
            Value::Number(number) if !number.is_finite() => {
                return mismatch(node, key, "a finite number", "`1`", faults);
            }
            // A plugin that wants an integer would refuse 4.0.
            Value::Number(number) if number.fract() == 0.0 && number.abs() <= limits::BALANCE as f64 => {
                json!(*number as i64)
            }
            Value::Number(number) => json!(number),
            Value::Text(text) => json!(text),
            Value::List(nodes) => {
                let (mut list, mut items) = (Self { json: json!(null), inner: Vec::new() }, Vec::new());
                for item in nodes.iter().filter_map(|item| At::<Self>::read(item, key, faults)) {
                    list.add_inner(&items.len().to_string(), item.span, &item);
                    items.push(item.value.json);
                }
                return Some(Self { json: items.into(), ..list });
            }
            Value::Map(_) => return Some(Self::object(&Map::<Self>::read(node, key, faults)?.0)),
        };
        Some(Self { json, inner: Vec::new() })
    }

    fn schema() -> serde_json::Value {
        json!({})
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct ParamPlaces {
    pub whole: Place,
    inner: BTreeMap<Vec<String>, [Place; 2]>,
}

impl ParamPlaces {
    /// Returns the place of the value at a path of keys and indices, or else of its key.
    pub fn find(&self, path: &[String], is_key: bool) -> &Place {
        let nearest = (1..=path.len()).rev().find_map(|length| self.inner.get(&path[..length]));
        nearest.map_or(&self.whole, |[key, value]| if is_key { key } else { value })
    }
}
