//! Designs the boosters of today's sets, in which a slot holds an ordinary card unless a rarer one takes its place.

use pullsmith_rules::limits::DISTINCT_WRAPPERS;
use pullsmith_rules::pack::{RARE_HOLO, Set};
use serde_json::{Map, Value, json};

use super::booster::Booster;
use super::ladder::{self, FULL_ART_STEP, STEPS};
use super::slots::RARE;

/// The percentage of a slot that goes to each step of the ladder.
type Shares = [f64; STEPS];

const MODERN_SHARES: Shares = [0.0, 22.0, 13.5, 14.0, 3.0, 2.0];
const POCKET_FOURTH_SHARES: Shares = [5.0, 3.0, 1.7, 2.6, 0.5, 0.25];
const POCKET_FIFTH_SHARES: Shares = [20.0, 12.0, 6.8, 10.4, 2.0, 1.0];
const RARE_PACK_SHARES: Shares = [0.0, 0.0, 0.0, 0.0, 35.0, 10.0];

/// A card is at most this likely beside one of the step below.
const STEP_DOWN: f64 = 0.8;

const REVERSE: &str = "reverse";
const POCKET_SIZE: u32 = 5;

/// The ranks that have cards, and how many each has.
struct Rarities<'a> {
    set: &'a Set,
    ranks: Vec<usize>,
    sizes: Vec<u32>,
    /// The size of each rank in the wrapper that has the fewest of its cards.
    least: Vec<u32>,
}

impl<'a> Rarities<'a> {
    fn of(set: &'a Set) -> Self {
        let sizes = set.rarity_sizes();
        // A set with more wrappers than the limit is refused when it is compiled.
        let by_wrapper: Vec<_> = (0..set.distinct_wrappers().min(DISTINCT_WRAPPERS))
            .map(|wrapper| set.sheet_sizes(wrapper))
            .collect();
        let least = (0..sizes.len()).map(|rank| by_wrapper.iter().map(|it| it[rank]).min().unwrap_or(0));
        let mut ranks: Vec<usize> = (0..sizes.len()).filter(|&rank| sizes[rank] > 0).collect();
        ranks.sort_by_key(|&rank| ladder::step(&set.rarities, rank));
        Self { set, ranks, least: least.collect(), sizes }
    }

    fn id(&self, rank: usize) -> String {
        self.set.rarities[rank].id.clone()
    }

    fn step(&self, rank: usize) -> usize {
        ladder::step(&self.set.rarities, rank)
    }

    /// Returns the percentage of each of `ranks`. The first takes what the others leave, and no card is likelier
    /// than one of a lower step.
    fn percentages(&self, ranks: &[usize], shares: &Shares) -> Vec<(usize, f64)> {
        let Some((&usual, rarer)) = ranks.split_first() else { return Vec::new() };
        let steps = || rarer.chunk_by(|&one, &other| self.step(one) == self.step(other));
        let size = |ranks: &[usize]| f64::from(ranks.iter().map(|&rank| self.sizes[rank]).sum::<u32>());
        let given: f64 = steps().map(|ranks| shares[self.step(ranks[0])]).sum();
        let (mut each, mut found) = ((100.0 - given) / size(&[usual]), Vec::new());
        for ranks in steps() {
            let share = Some(shares[self.step(ranks[0])]).filter(|&share| share > 0.0);
            // A rarity of the usual one's own step has no share, and only has to be a little rarer.
            each = (share.unwrap_or(20.0) / size(ranks)).min(each * STEP_DOWN);
            found.extend(ranks.iter().map(|&rank| (rank, rounded(each * size(&[rank])))));
        }
        found.insert(0, (usual, rounded(100.0 - found.iter().map(|(_, share)| share).sum::<f64>())));
        found
    }

    fn weights(&self, percentages: &[(usize, f64)]) -> Map<String, Value> {
        percentages.iter().map(|&(rank, share)| (self.id(rank), weight(share))).collect()
    }

    fn slot(&self, count: u32, ranks: &[usize], shares: &Shares) -> Value {
        json!({ "count": count, "rarities": self.weights(&self.percentages(ranks, shares)) })
    }

    /// Returns a slot of one rarity, unless the set has too few of its cards. A pack holds at most half of them.
    fn plain_slot(&self, rank: usize, wanted: u32) -> Option<Value> {
        let count = wanted.min(self.least[rank] / 2);
        (count > 0).then(|| json!({ "count": count, "rarities": { self.id(rank): 1 } }))
    }

    /// Returns the plain slots, and the ranks that are left for the last slots.
    fn plain_slots(&self, wanted: &[u32]) -> (Vec<Value>, &[usize]) {
        let plain = self.ranks.iter().zip(wanted).take_while(|&(&rank, _)| rank < RARE);
        let slots: Vec<Value> = plain.map_while(|(&rank, &count)| self.plain_slot(rank, count)).collect();
        match (slots.len(), self.ranks.first()) {
            // A set of promos has no commons, so its commonest kind fills the pack, and the last slot too.
            (0, Some(&lowest)) => (Vec::from_iter(self.plain_slot(lowest, wanted[0])), &self.ranks),
            (taken, _) => (slots, &self.ranks[taken.min(self.ranks.len().saturating_sub(1))..]),
        }
    }
}

/// Rounds a percentage to what an owner would type, but never to zero.
fn rounded(percentage: f64) -> f64 {
    let scale = if percentage < 0.1 { 1e5 } else { 1e2 };
    (percentage * scale).round().max(1.0) / scale
}

/// A whole weight is written without a decimal point, which is also how it is read back.
fn weight(percentage: f64) -> Value {
    if percentage.fract() == 0.0 { json!(percentage as u64) } else { json!(percentage) }
}

fn booster(sheets: Map<String, Value>, slots: Vec<Value>, variant: Option<Value>) -> Booster {
    let size: u64 = slots.iter().filter_map(|slot| slot["count"].as_u64()).sum();
    let members = [
        ("sheets", (!sheets.is_empty()).then(|| sheets.into())),
        ("pack_size", Some(size.into())),
        ("pack_slots", Some(slots.into())),
        ("variants", variant.map(|variant| json!([variant]))),
    ];
    members.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect()
}

/// Designs four commons, three uncommons, two reverse holos and a rare. A full art can replace the second reverse
/// holo, and a holo or a double rare can replace the rare.
pub fn with_reverse_slots(set: &Set) -> Booster {
    let rarities = Rarities::of(set);
    let (mut slots, rest) = rarities.plain_slots(&[4, 3]);
    let mut percentages = rarities.percentages(rest, &MODERN_SHARES);
    let in_reverse: Vec<usize> = rarities.ranks.iter().copied().filter(|&rank| rank <= RARE_HOLO).collect();
    let mut sheets = Map::new();
    if in_reverse.iter().map(|&rank| rarities.least[rank]).sum::<u32>() >= 2 {
        let ids: Vec<String> = in_reverse.into_iter().map(|rank| rarities.id(rank)).collect();
        sheets.insert(REVERSE.to_owned(), json!({ "rarities": ids, "print": "reverse" }));
        let is_moved =
            |&(rank, _): &(usize, f64)| rarities.step(rank) >= FULL_ART_STEP && rarities.id(rank) != REVERSE;
        let full_arts: Vec<(usize, f64)> = percentages.extract_if(1.., |it| is_moved(it)).collect();
        let moved: f64 = full_arts.iter().map(|(_, share)| share).sum();
        percentages[0].1 = rounded(percentages[0].1 + moved);
        let mut weights = Map::from_iter([(REVERSE.to_owned(), weight(rounded(100.0 - moved)))]);
        weights.extend(rarities.weights(&full_arts));
        sheets.extend(
            full_arts
                .iter()
                .map(|&(rank, _)| (rarities.id(rank), json!({ "rarities": [rarities.id(rank)] }))),
        );
        slots.push(json!({ "count": if full_arts.is_empty() { 2 } else { 1 }, "sheets": { REVERSE: 1 } }));
        slots.extend((!full_arts.is_empty()).then(|| json!({ "count": 1, "sheets": weights })));
    }
    slots.push(json!({ "count": 1, "rarities": rarities.weights(&percentages) }));
    booster(sheets, slots, None)
}

/// Designs three commons and two slots of anything better, of which the last is four times as generous. One pack in
/// 2,000 has only full arts.
pub fn of_five_cards(set: &Set) -> Booster {
    let rarities = Rarities::of(set);
    let room = |ranks: &[usize]| ranks.iter().map(|&rank| rarities.least[rank]).sum::<u32>();
    let (mut slots, rest) = rarities.plain_slots(&[3]);
    let taken = slots.iter().filter_map(|slot| slot["count"].as_u64()).sum::<u64>() as u32;
    if room(rest) >= 2 && room(&rarities.ranks) >= taken + 2 {
        slots.push(rarities.slot(1, rest, &POCKET_FOURTH_SHARES));
    }
    slots.push(rarities.slot(1, rest, &POCKET_FIFTH_SHARES));
    let full_arts = &rest[rest.partition_point(|&rank| rarities.step(rank) < FULL_ART_STEP)..];
    let variant = (room(full_arts) >= POCKET_SIZE && full_arts.len() < rarities.ranks.len()).then(|| {
        let slot = rarities.slot(POCKET_SIZE, full_arts, &RARE_PACK_SHARES);
        json!({ "name": "rare pack", "chance": "0.05%", "pack_slots": [slot] })
    });
    booster(Map::new(), slots, variant)
}
