//! Writes the part of the data pack that gives the sets to the Cobblemon: TCG mod, and warns of what the mod cannot
//! express.

use std::collections::BTreeMap;

use pullsmith_content::{Compilation, Diagnostic};
use pullsmith_rules::pack::{Card, RARE_HOLO, Set, Slot, Supertype};
use serde_json::{Value, json};

use crate::json_text;

/// The mod resizes every pack to its `packs.packSize`, which is this unless it is set.
const MOD_PACK_SIZE: u32 = 11;

pub fn add_sets(
    files: &mut BTreeMap<String, Vec<u8>>,
    sets: &[&Set],
    compilation: &Compilation,
    diagnostics: &mut Vec<Diagnostic>,
) {
    let mut add = |path: String, value: &Value| drop(files.insert(path, json_text(value).get().into()));
    for set in sets {
        let (namespace, name) = set.id.split_once(':').unwrap_or_default();
        add(format!("data/{namespace}/tcg/sets/{name}.json"), &set_file(set));
        for card in &set.cards {
            add(
                format!("data/{namespace}/tcg/cards/{name}/{}.json", card.number),
                &card_file(set, name, card),
            );
        }
        let lost = losses(set);
        if !lost.is_empty() {
            let message = format!("the mod cannot express these parts of `{}`: {}", set.id, lost.join("; "));
            let hint =
                "packs that Pullsmith opens are not affected; only those that the mod rolls itself differ";
            diagnostics.push(
                pullsmith_content::Place::whole_file(&compilation.set_places[&set.id].total.file)
                    .warning(message, hint),
            );
        }
    }
}

/// Returns the nearest of the mod's four rarities.
fn mod_rarity(set: &Set, rank: usize) -> &str {
    let rank = match rank {
        ..=RARE_HOLO => rank,
        _ if set.rarities[rank].holo => RARE_HOLO,
        _ => RARE_HOLO - 1,
    };
    &set.rarities[rank].id
}

/// Returns a slot's weights by rank. The mod has no sheets, so each gives way to the rarities that it holds, and a
/// slot that holds only borrowed cards becomes one of commons.
fn rank_weights(set: &Set, slot: &Slot) -> Vec<(usize, u64)> {
    const PARTS: f64 = 1e6;
    if slot.weights.iter().all(|&(sheet, _)| set.named_sheet(sheet).is_none()) {
        return slot.weights.clone();
    }
    let total: f64 = slot.weights.iter().map(|&(_, weight)| weight as f64).sum();
    let of_sheet = |&(sheet, weight): &(usize, u64)| {
        let held = set.rank_shares(sheet).into_iter().enumerate().filter(|&(_, share)| share > 0.0);
        held.map(move |(rank, share)| (rank, (PARTS * share * weight as f64 / total).round() as u64))
    };
    let weights: Vec<_> = slot.weights.iter().flat_map(of_sheet).collect();
    if weights.is_empty() { vec![(0, 1)] } else { weights }
}

fn set_file(set: &Set) -> Value {
    let slot = |slot: &Slot| {
        let mut weights: BTreeMap<&str, u64> = BTreeMap::new();
        for (rank, weight) in rank_weights(set, slot) {
            *weights.entry(mod_rarity(set, rank)).or_default() += weight;
        }
        // The mod sums a slot's weights in an `int`, and accepts no weight below 1.
        let divisor = weights.values().sum::<u64>().div_ceil(i32::MAX as u64 - weights.len() as u64).max(1);
        weights.values_mut().for_each(|weight| *weight = (*weight / divisor).max(1));
        json!({ "count": slot.count, "rarities": weights, "use_config_holo_chance": slot.holo_chance.is_some() })
    };
    let mascots: BTreeMap<&str, u32> =
        set.wrappers.iter().filter_map(|wrapper| Some((wrapper.name.as_str(), wrapper.pokedex?))).collect();
    json!({
        "name": set.name,
        "total": set.total,
        "model_data_base": set.model_data_base,
        "wrappers": set.wrappers.iter().map(|wrapper| &wrapper.name).collect::<Vec<_>>(),
        "wrapper_pokedex": mascots,
        "pack_slots": set.layouts[0].slots.iter().map(slot).collect::<Vec<_>>(),
    })
}

fn card_file(set: &Set, set_name: &str, card: &Card) -> Value {
    let is_creature = card.pokedex.is_some() || card.hp.is_some();
    let mut file = json!({
        "id": card.id.clone().unwrap_or_else(|| format!("{set_name}-{}", card.number)),
        "number": card.number,
        "name": card.name,
        "supertype": card.supertype.unwrap_or(if is_creature { Supertype::Pokemon } else { Supertype::Trainer }),
        "rarity": mod_rarity(set, card.rarity),
        "type": card.energy_type,
        "hp": card.hp,
        "pokedex": card.pokedex,
        "evolves_from_pokedex": card.evolves_from_pokedex,
    });
    file.as_object_mut().into_iter().for_each(|keys| keys.retain(|_, value| !value.is_null()));
    file
}

fn losses(set: &Set) -> Vec<String> {
    let rarities = set.rarities.iter().enumerate().filter_map(|(rank, rarity)| match rank {
        ..=RARE_HOLO => {
            (rarity.holo != (rank == RARE_HOLO)).then(|| format!("`holo` on the rarity `{}`", rarity.id))
        }
        _ => Some(format!("the rarity `{}`, which becomes `{}`", rarity.id, mod_rarity(set, rank))),
    });
    let variants =
        set.layouts.iter().filter_map(|layout| Some(format!("the variant `{}`", layout.variant.as_ref()?)));
    let size: u32 = set.layouts[0].slots.iter().map(|slot| slot.count).sum();
    let others = [
        (
            size != MOD_PACK_SIZE,
            format!("a `pack_size` of {size}, unless the mod's own packs.packSize is the same"),
        ),
        (!set.sheets.is_empty(), "`sheets`, which become slots of the rarities that they hold".to_owned()),
        (set.has_tied_cards(), "a card's `wrappers`".to_owned()),
        (set.price.is_some(), "`price`".to_owned()),
        (!set.schedule.is_empty(), "`schedule`".to_owned()),
        (!set.rules.is_empty(), "`rules`".to_owned()),
        (
            set.cards.iter().any(|card| card.label.is_some() || card.text.is_some()),
            "a card's `label` or `text`, which only its picture will show".to_owned(),
        ),
        (set.cards.iter().any(|card| !card.tags.is_empty()), "a card's `tags`".to_owned()),
    ];
    rarities
        .chain(variants)
        .chain(others.into_iter().filter_map(|(applies, what)| applies.then_some(what)))
        .collect()
}
