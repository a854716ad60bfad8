//! The choices made once, for a new set: its model numbers, its wrappers and its set file.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use pullsmith_rules::pack::{Card, Rarity, Set, Wrapper};
use serde_json::{Map, Value, json};

use super::{slots, species};
use crate::edit::write_document;
use crate::sets::{FIRST_FREE_BASE, free_model_base};

const WRAPPERS: usize = 3;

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

/// Returns the wrappers that the owner has `drawn`. If there are none, it makes one for each of the rarest and
/// strongest Pokémon.
pub fn wrappers(cards: &[Card], drawn: Vec<String>) -> Vec<Wrapper> {
    let mascot =
        |name: String| Wrapper { pokedex: species::of_unknown_card(&name).map(|entry| entry.pokedex), name };
    let mut wrappers: Vec<Wrapper> = drawn.into_iter().map(mascot).collect();
    if wrappers.is_empty() {
        let mut cards: Vec<&Card> = cards.iter().collect();
        cards.sort_by_key(|card| (Reverse((card.rarity, card.hp)), card.number));
        for entry in cards.iter().filter_map(|card| species::with_pokedex(card.pokedex?)) {
            if wrappers.len() < WRAPPERS && wrappers.iter().all(|wrapper| wrapper.name != entry.id) {
                wrappers.push(Wrapper { name: entry.id.to_owned(), pokedex: Some(entry.pokedex) });
            }
        }
    }
    if wrappers.is_empty() {
        wrappers.push(Wrapper { name: "default".to_owned(), pokedex: None });
    }
    wrappers
}

pub fn rarity_entry(rarity: &Rarity) -> Value {
    json!({ "id": rarity.id, "name": rarity.name, "holo": rarity.holo })
}

/// Returns the bytes of a new set's file.
pub fn set_file(path: &str, set: &Set) -> Vec<u8> {
    let names: Vec<&str> = set.wrappers.iter().map(|wrapper| wrapper.name.as_str()).collect();
    let mascot = |wrapper: &Wrapper| Some((wrapper.name.clone(), json!(wrapper.pokedex?)));
    let mascots: Map<String, Value> = set.wrappers.iter().filter_map(mascot).collect();
    let declared = &set.rarities[Rarity::built_in().len()..];
    let pack = slots::design(set);
    let members = [
        ("name", Some(json!(set.name))),
        ("total", Some(json!(set.total))),
        ("model_data_base", Some(json!(set.model_data_base))),
        ("wrappers", Some(json!(names))),
        ("wrapper_pokedex", (!mascots.is_empty()).then(|| mascots.into())),
        ("rarities", (!declared.is_empty()).then(|| declared.iter().map(rarity_entry).collect())),
        ("pack_size", Some(json!(pack.size))),
        ("pack_slots", Some(pack.slots)),
    ];
    write_document(path, &members.into_iter().filter_map(|(key, value)| Some((key, value?))).collect())
}
