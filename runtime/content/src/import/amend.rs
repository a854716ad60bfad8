//! Brings an existing set file into line with new cards. The file is the owner's, so it changes as little as it can.

use std::collections::BTreeMap;

use pullsmith_rules::pack::{FULL_ART, Set, Slot};
use serde_json::{Value, json};

use super::booster::{BOOSTER_KEYS, BoosterLayout};
use super::{ladder, slots};
use crate::diagnostic::Diagnostic;
use crate::edit::edit_document;
use crate::syntax::read_json;

/// What the file is to say, and a sentence for each change so far.
struct Amendment {
    file: Value,
    changes: Vec<String>,
}

/// A set's file as it is to be written.
pub struct SetDocument {
    pub bytes: Vec<u8>,
    /// A sentence for each edit of an existing file.
    pub changes: Vec<String>,
    /// The layout of its booster, or `None` if that is the owner's own.
    pub layout: Option<BoosterLayout>,
    /// Whether a booster that the owner had edited is replaced.
    pub replaces_edits: bool,
}

/// `was` is the set that `bytes` compile to, and `asked` the layout that is to replace its booster.
pub fn amend(
    path: &str,
    bytes: &[u8],
    was: &Set,
    set: &Set,
    asked: Option<BoosterLayout>,
) -> Result<SetDocument, Vec<Diagnostic>> {
    let mut amendment = Amendment { file: read_json(path, bytes)?, changes: Vec::new() };
    if set.name != was.name {
        amendment.file["name"] = json!(set.name);
        amendment.changes.push(format!("`name` is now {}", set.name));
    }
    if set.total != was.total {
        amendment.file["total"] = json!(set.total);
        amendment.changes.push(format!("`total` goes from {} to {}", was.total, set.total));
    }
    amendment.declare_rarities(was, set);
    amendment.declare_wrappers(was, set);
    let had = BoosterLayout::ALL.into_iter().find(|layout| layout.is_in(&amendment.file, was));
    let replaces_edits = asked.is_some() && asked != had && (had.is_none() || was.layouts.len() > 1);
    match (asked.filter(|_| asked != had), had) {
        (Some(layout), _) => amendment.replace_booster(layout, set),
        (None, Some(layout)) => amendment.refit_booster(layout, was, set),
        (None, None) if was.sheets.is_empty() => amendment.add_new_rarities_to_slots(was, set),
        // Only the owner knows which sheet a new rarity belongs on, and `check` names the cards that no pack holds.
        (None, None) => {}
    }
    if asked.is_some() {
        amendment.add_full_arts(set);
    }
    let bytes = edit_document(path, bytes, &amendment.file)?;
    Ok(SetDocument { bytes, changes: amendment.changes, layout: asked.or(had), replaces_edits })
}

/// Reads a weight, which the file may give as a number or as text.
fn weight_of(written: &Value) -> Option<f64> {
    written.as_f64().or_else(|| written.as_str()?.trim().replace(',', ".").parse().ok())
}

impl Amendment {
    fn declare_rarities(&mut self, was: &Set, set: &Set) {
        for rarity in &set.rarities[was.rarities.len()..] {
            match &mut self.file["rarities"] {
                Value::Array(declared) => declared.push(json!(rarity)),
                absent => *absent = json!([rarity]),
            }
            self.changes.push(format!("`{}` is declared", rarity.id));
        }
    }

    fn declare_wrappers(&mut self, was: &Set, set: &Set) {
        if set.wrappers.len() > was.wrappers.len() {
            self.file["wrappers"] = set.wrappers.iter().map(|wrapper| wrapper.name.as_str()).collect();
        }
        for wrapper in &set.wrappers[was.wrappers.len()..] {
            if let Some(pokedex) = wrapper.pokedex {
                self.file["wrapper_pokedex"][&wrapper.name] = pokedex.into();
            }
            self.changes.push(format!("the wrapper `{}` is declared", wrapper.name));
        }
    }

    /// Gives the full art layout to the rarities that would get it in a new set, unless they have a layout.
    fn add_full_arts(&mut self, set: &Set) {
        let ids: Vec<&str> = set.rarities.iter().map(|rarity| rarity.id.as_str()).collect();
        for entry in self.file.get_mut("rarities").and_then(Value::as_array_mut).into_iter().flatten() {
            let id = entry["id"].as_str().unwrap_or_default().to_owned();
            if entry["layout"].is_null() && ladder::is_full_art(&id, &ids) {
                entry["layout"] = FULL_ART.into();
                self.changes.push(format!("`{id}` is drawn as a full art"));
            }
        }
    }

    fn write_keys(&mut self, keys: &[&str], layout: BoosterLayout, set: &Set) {
        let mut booster = layout.design(set);
        for &key in keys {
            match (booster.remove(key), &mut self.file) {
                (Some(value), file) => file[key] = value,
                (None, Value::Object(file)) => drop(file.shift_remove(key)),
                (None, _) => {}
            }
        }
    }

    fn replace_booster(&mut self, layout: BoosterLayout, set: &Set) {
        self.write_keys(&BOOSTER_KEYS, layout, set);
        self.changes
            .push(format!("the booster is now the {layout} one, {} to a pack", self.file["pack_size"]));
    }

    /// Fits a booster that is still as an import wrote it to the new cards.
    fn refit_booster(&mut self, layout: BoosterLayout, was: &Set, set: &Set) {
        let (old, new) = (layout.design(was), layout.design(set));
        let changed: Vec<&str> =
            BOOSTER_KEYS.into_iter().filter(|&key| old.get(key) != new.get(key)).collect();
        if !changed.is_empty() {
            self.write_keys(&changed, layout, set);
            self.changes
                .push(format!("the slots are fitted to the new cards, {} to a pack", self.file["pack_size"]));
        }
    }

    /// A rarity that had cards and no slot was left out on purpose, so only new ones are given a slot.
    fn add_new_rarities_to_slots(&mut self, was: &Set, set: &Set) {
        let (had, sizes) = (was.rarity_sizes(), set.rarity_sizes());
        let distance =
            |slot: &Slot, rank: usize| slot.weights.iter().map(|(held, _)| held.abs_diff(rank)).min();
        let all_slots = || was.layouts.iter().flat_map(|layout| &layout.slots);
        let ordinary = &was.layouts[0].slots;
        let mut additions: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for rank in
            (0..sizes.len()).filter(|&rank| sizes[rank] > 0 && had.get(rank).is_none_or(|&had| had == 0))
        {
            let nearest = (0..ordinary.len()).min_by_key(|&index| distance(&ordinary[index], rank));
            if let Some(index) = nearest.filter(|_| all_slots().all(|slot| distance(slot, rank) != Some(0))) {
                additions.entry(index).or_default().push(rank);
            }
        }
        for (index, ranks) in additions {
            let Some(Value::Object(weights)) =
                self.file.pointer_mut(&format!("/pack_slots/{index}/rarities"))
            else {
                continue;
            };
            // The file's own weights are summed, because the compiled ones are scaled up if these have decimals.
            let theirs: f64 = weights.values().filter_map(weight_of).sum();
            let ours: u64 =
                ordinary[index].weights.iter().map(|&(rank, _)| slots::weight(set, &sizes, rank)).sum();
            let fair = |rank: usize| slots::weight(set, &sizes, rank) as f64 * theirs / ours.max(1) as f64;
            // Beside weights of 2 and 1, even a weight of 1 would put a secret rare in every fourth pack.
            let least = ranks.iter().map(|&rank| fair(rank)).fold(f64::MAX, f64::min);
            let scale = 10_f64.powf((-least.log10()).ceil().max(0.0));
            if scale > 1.0 {
                for written in weights.values_mut() {
                    // Rounding to 15 digits keeps 0.07 × 100 from being written as 7.000000000000001.
                    let scaled = weight_of(written)
                        .map(|weight| pullsmith_rules::chance::significant(weight * scale, 15));
                    if let Some(scaled) = scaled.and_then(|text| text.parse().ok()) {
                        *written = scaled;
                    }
                }
                self.changes.push(format!("the weights of slot {} are multiplied by {scale}", index + 1));
            }
            for rank in ranks {
                let (id, weight) = (&set.rarities[rank].id, (fair(rank) * scale).round().min(1e9));
                weights.insert(id.clone(), json!(weight));
                self.changes.push(format!("`{id}` joins slot {} with a weight of {weight}", index + 1));
            }
        }
    }
}
