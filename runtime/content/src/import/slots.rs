//! Designs the classic booster, which always fills and can hold every card of the set.

use pullsmith_rules::pack::{RARE_HOLO, Set};
use serde_json::{Value, json};

use super::booster::Booster;
use super::ladder::card_weight;

/// The rank of `rare` in every set.
pub const RARE: usize = 2;

/// The numbers of commons, uncommons and rares in a full pack.
const SHARES: [u32; 3] = [7, 3, 1];

/// Returns the weight of a rarity in a slot, such that no card is likelier than one of a commoner kind.
pub fn weight(set: &Set, sizes: &[u32], rank: usize) -> u64 {
    u64::from(sizes[rank]) * card_weight(&set.rarities, rank)
}

/// Designs the slots. No two share a rarity, so a slot always fills if its count is within its number of cards.
pub fn design(set: &Set) -> Booster {
    let sizes = set.rarity_sizes();
    let available = [sizes[0], sizes[1], sizes[RARE..].iter().sum()];
    let mut counts = available.map(|cards| cards.min(1));
    // A pack that held most of a small set would leave nothing to collect.
    let size = (set.cards.len() as u32).div_ceil(2).min(SHARES.iter().sum()).max(counts.iter().sum());
    for _ in counts.iter().sum()..size {
        let with_room = (0..SHARES.len()).filter(|&group| counts[group] < available[group]);
        let fullness = |&group: &usize| (counts[group] + 1) * SHARES.iter().product::<u32>() / SHARES[group];
        if let Some(emptiest) = with_room.min_by_key(fullness) {
            counts[emptiest] += 1;
        }
    }
    let slot = |group: usize| {
        let ranks = if group == RARE { RARE..sizes.len() } else { group..group + 1 };
        let weights: Vec<(usize, u64)> =
            ranks.filter(|&rank| sizes[rank] > 0).map(|rank| (rank, weight(set, &sizes, rank))).collect();
        let unit = weights.iter().fold(0, |unit, &(_, weight)| common_divisor(unit, weight));
        let weights: Value =
            weights.iter().map(|&(rank, weight)| (&set.rarities[rank].id, weight / unit)).collect();
        // The setting is meant for sets like the mod's. Where holos are few, it would make each too common.
        let is_classic = group == RARE && sizes[RARE] > 0 && sizes[RARE_HOLO] * 3 >= available[RARE];
        let mut slot = json!({ "count": counts[group], "rarities": weights });
        if is_classic {
            slot["use_config_holo_chance"] = json!(true);
        }
        slot
    };
    let slots = (0..SHARES.len()).rev().filter(|&group| counts[group] > 0).map(slot).collect();
    Booster::from_iter([("pack_size".to_owned(), size.into()), ("pack_slots".to_owned(), slots)])
}

fn common_divisor(one: u64, other: u64) -> u64 {
    if other == 0 { one } else { common_divisor(other, one % other) }
}
