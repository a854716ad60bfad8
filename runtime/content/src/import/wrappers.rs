//! Reads the wrappers that a list ties its cards to, and chooses a set's wrappers.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use pullsmith_rules::names;
use pullsmith_rules::pack::{Card, Set, Wrapper};

use super::list::Row;
use super::rarity_names::spelt_id;
use super::species;

/// How many wrappers a set gets if neither its list nor its art names any.
const USUAL_COUNT: usize = 3;

/// What lists write for a card that comes in every wrapper.
const EVERY_WRAPPER: [&str; 5] = ["all", "any", "both", "every", "shared"];

/// Spells each card's wrappers as ids.
pub fn settle(rows: &mut [Row]) {
    let id = |typed: &String| if names::is_id(typed) { typed.clone() } else { spelt_id(typed) };
    let means_all =
        |id: &String| EVERY_WRAPPER.contains(&id.trim_end_matches("_packs").trim_end_matches("_pack"));
    for wrappers in rows.iter_mut().map(|row| &mut row.card.wrappers) {
        let ids: BTreeSet<String> = wrappers.iter().map(id).collect();
        *wrappers = if ids.iter().any(means_all) { Vec::new() } else { ids.into_iter().collect() };
    }
}

/// Unties the cards that name every one of the set's wrappers.
pub fn untie_shared(set: &mut Set) {
    let count = set.wrappers.len();
    set.cards.iter_mut().map(|card| &mut card.wrappers).filter(|own| own.len() == count).for_each(Vec::clear);
}

fn with_mascot(name: String) -> Wrapper {
    Wrapper { pokedex: species::of_unknown_card(&name).map(|entry| entry.pokedex), name }
}

/// Appends the wrappers that only the cards name, so that the others keep their model numbers.
pub fn extended(mut wrappers: Vec<Wrapper>, cards: &[Card]) -> Vec<Wrapper> {
    let mut new: BTreeSet<&String> = cards.iter().flat_map(|card| &card.wrappers).collect();
    new.retain(|name| wrappers.iter().all(|known| known.name != **name));
    wrappers.extend(new.into_iter().cloned().map(with_mascot));
    wrappers
}

/// Returns the wrappers that the owner has `drawn` or that the cards name. If there are none, it makes one for each
/// of the rarest and strongest Pokémon.
pub fn of_new_set(cards: &[Card], drawn: Vec<String>) -> Vec<Wrapper> {
    let mut wrappers = extended(drawn.into_iter().map(with_mascot).collect(), cards);
    if wrappers.is_empty() {
        let mut cards: Vec<&Card> = cards.iter().collect();
        cards.sort_by_key(|card| (Reverse((card.rarity, card.hp)), card.number));
        for entry in cards.iter().filter_map(|card| species::with_pokedex(card.pokedex?)) {
            if wrappers.len() < USUAL_COUNT && wrappers.iter().all(|wrapper| wrapper.name != entry.id) {
                wrappers.push(Wrapper { name: entry.id.to_owned(), pokedex: Some(entry.pokedex) });
            }
        }
    }
    if wrappers.is_empty() {
        wrappers.push(Wrapper { name: "default".to_owned(), pokedex: None });
    }
    wrappers
}
