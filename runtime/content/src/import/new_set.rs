//! The choices made once, for a new set: its model numbers and its set file.

use std::ops::RangeInclusive;

use pullsmith_rules::pack::{Rarity, Set, Wrapper};
use serde_json::{Map, Value, json};

use super::amend::SetDocument;
use super::booster::BoosterLayout;
use crate::edit::write_document;
use crate::sets::{FIRST_FREE_BASE, free_model_base};

/// Returns the lowest round base at which this set and the `others` can each grow by half, or else just fit. If
/// there is none, the compiler refuses the one returned.
pub fn free_base(set: &Set, others: &[RangeInclusive<u32>]) -> u32 {
    let lowest = |reach: fn(u32) -> u32| {
        let grown =
            |range: &RangeInclusive<u32>| *range.start()..=range.start() + reach(range.end() - range.start());
        free_model_base(&grown(&set.model_data_range()), &others.iter().map(grown).collect::<Vec<_>>())
    };
    lowest(|length| length + length / 2).or_else(|| lowest(|length| length)).unwrap_or(FIRST_FREE_BASE)
}

pub fn document(path: &str, set: &Set, layout: BoosterLayout) -> SetDocument {
    let names: Vec<&str> = set.wrappers.iter().map(|wrapper| wrapper.name.as_str()).collect();
    let mascot = |wrapper: &Wrapper| Some((wrapper.name.clone(), json!(wrapper.pokedex?)));
    let mascots: Map<String, Value> = set.wrappers.iter().filter_map(mascot).collect();
    let declared = &set.rarities[Rarity::built_in().len()..];
    let members = [
        ("name", Some(json!(set.name))),
        ("total", Some(json!(set.total))),
        ("model_data_base", Some(json!(set.model_data_base))),
        ("wrappers", Some(json!(names))),
        ("wrapper_pokedex", (!mascots.is_empty()).then(|| mascots.into())),
        ("rarities", (!declared.is_empty()).then(|| json!(declared))),
    ];
    let members = members.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?)));
    let bytes = write_document(path, &members.chain(layout.design(set)).collect());
    SetDocument { bytes, changes: Vec::new(), layout: Some(layout), replaces_edits: false }
}
