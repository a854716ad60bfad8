//! Looks up a set's name and printed total in the pokemon-tcg-data repository that its card file came from.

use std::path::Path;

use super::list::{self, Row};
use crate::syntax::{self, Node, Value};

#[derive(Default)]
pub struct SetFacts {
    pub name: Option<String>,
    pub printed_total: Option<u32>,
}

/// Finds the set of `cards/<language>/<set>.json` in `sets/<language>.json`, if that file exists.
pub fn set_facts(list: &Path, rows: &[Row]) -> Option<SetFacts> {
    let (id, _) = rows.first()?.card.id.as_ref()?.split_once('-')?;
    let list = list.canonicalize().ok()?;
    let language = list.parent()?;
    let sets = language.parent()?.with_file_name("sets").join(language.file_name()?).with_extension("json");
    let sets = syntax::parse(&mut list::open(&sets).ok()?, &[])?;
    let set = sets.items().iter().find(|set| set.member("id").and_then(Node::text) == Some(id))?;
    let printed_total = match set.member("printedTotal").map(|total| &total.value) {
        Some(&Value::Number(total)) if total >= 1.0 => Some(total as u32),
        _ => None,
    };
    Some(SetFacts { name: set.member("name").and_then(Node::text).map(str::to_owned), printed_total })
}
