//! Brings an existing set file into line with new cards. The file is the owner's, so it changes as little as it can.

use std::collections::BTreeMap;

use pullsmith_rules::pack::{Set, Slot};
use serde_json::{Value, json};

use super::new_set::rarity_entry;
use super::slots;
use crate::diagnostic::Diagnostic;
use crate::edit::edit_document;
use crate::syntax::read_json;

/// What the file is to say, and a sentence for each change so far.
struct Amendment {
    file: Value,
    changes: Vec<String>,
}

/// Returns the file's new bytes, and a sentence for each change. `was` is the set that `bytes` compile to.
pub fn amend(
    path: &str,
    bytes: &[u8],
    was: &Set,
    set: &Set,
) -> Result<(Vec<u8>, Vec<String>), Vec<Diagnostic>> {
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
    // Only the owner knows which sheet a new rarity belongs on, and `check` names the cards that no pack holds.
    if was.sheets.is_empty() && !amendment.redesign_slots(was, set) {
        amendment.add_new_rarities_to_slots(was, set);
    }
    Ok((edit_document(path, bytes, &amendment.file)?, amendment.changes))
}

/// Reads a weight, which the file may give as a number or as text.
fn weight_of(written: &Value) -> Option<f64> {
    written.as_f64().or_else(|| written.as_str()?.trim().replace(',', ".").parse().ok())
}

impl Amendment {
    fn declare_rarities(&mut self, was: &Set, set: &Set) {
        for rarity in &set.rarities[was.rarities.len()..] {
            match &mut self.file["rarities"] {
                Value::Array(declared) => declared.push(rarity_entry(rarity)),
                absent => *absent = json!([rarity_entry(rarity)]),
            }
            self.changes.push(format!("`{}` is declared", rarity.id));
        }
    }

    /// Fits the slots to the new cards, if they are still as an import designed them. It returns whether they are.
    fn redesign_slots(&mut self, was: &Set, set: &Set) -> bool {
        let (old, new) = (slots::design(was), slots::design(set));
        let is_untouched = self.file["pack_slots"] == old.slots && self.file["pack_size"] == old.size;
        if is_untouched && old.slots != new.slots {
            self.file["pack_slots"] = new.slots;
            self.file["pack_size"] = json!(new.size);
            self.changes.push(format!("the slots are fitted to the new cards, {} to a pack", new.size));
        }
        is_untouched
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
