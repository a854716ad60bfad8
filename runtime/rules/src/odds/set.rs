//! Works out what a pack holds on average, by slot, by rarity and by card.

use indexmap::IndexMap;
use serde::Serialize;
use utoipa::ToSchema;

use super::budget::{Budget, MILLI};
use super::layouts::{WalkDetail, layout_work, sample_layout, walk_layout};
use super::wait::Estimate;
use super::{Finish, Interval, MissingCards, RuleNote};
use crate::pack::Set;

/// The budget for walking all the layouts of a set.
const WALK_WORK: u64 = 450 * MILLI;

/// Each layout adds this to the budget, so that a layout in which no rarity can run out is always walked.
const LAYOUT_WORK: u64 = 4 * MILLI;

/// The budget for sampling all the layouts that could not be walked.
const SAMPLE_WORK: u64 = 500 * MILLI;
const MOST_SAMPLED_PACKS: u64 = 200_000;

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct SetOdds {
    pub set: String,
    pub name: String,
    #[serde(flatten)]
    pub pack: PackOdds,
    pub finish: Finish,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<RuleNote>,
}

impl SetOdds {
    /// Works out the odds for a collector. `owns` says whether they have the card with a given number.
    pub fn new(set: &Set, owns: impl Fn(u32) -> bool) -> Self {
        let pack = PackOdds::new(set);
        let finish = Finish::new(set, &pack, &MissingCards::new(set, owns));
        Self::from_parts(set, pack, finish)
    }

    pub fn from_parts(set: &Set, pack: PackOdds, finish: Finish) -> Self {
        Self { set: set.id.to_string(), name: set.name.clone(), pack, finish, rule: None }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct PackOdds {
    pub exact: bool,
    /// The odds of each rarity over the ordinary pack and its variants, commonest first.
    pub rarities: IndexMap<String, RarityOdds>,
    /// The ordinary pack, then each variant.
    pub layouts: Vec<LayoutOdds>,
    /// The chance of each card. It is listed only under a rule, which may favour some cards of a rarity.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cards: Vec<CardOdds>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct CardOdds {
    pub number: u32,
    pub name: String,
    pub rarity: String,
    /// The chance that a pack holds it.
    pub chance: f64,
    /// The confidence interval of `chance`, if that is an estimate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub interval: Option<Interval>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct RarityOdds {
    pub name: String,
    pub holo: bool,
    /// The number of cards of this rarity in the set.
    pub cards: u32,
    pub per_pack: f64,
    /// The chance that a pack holds a given card of this rarity. Under a rule it is the mean over the rarity's
    /// cards.
    pub per_card: f64,
    /// The confidence interval of `per_pack`, if that is an estimate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub interval: Option<Interval>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct LayoutOdds {
    /// The variant's name, or null for the ordinary pack.
    pub variant: Option<String>,
    pub chance: f64,
    pub slots: Vec<SlotOdds>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct SlotOdds {
    pub count: u32,
    /// The chance of each rarity for a card of this slot. They add up to less than 1 if the slot can run out of
    /// cards.
    pub chances: IndexMap<String, f64>,
    pub holo_chance_from_config: bool,
}

impl PackOdds {
    pub fn new(set: &Set) -> Self {
        let (sizes, budget) = (set.rarity_sizes(), Budget::new(WALK_WORK));
        let walk = |layout| {
            budget.add(LAYOUT_WORK);
            walk_layout(layout, &sizes, WalkDetail::Minimal, &budget).map(|walked| walked.by_slot)
        };
        let walked: Vec<_> = set.layouts.iter().map(walk).collect();
        // Likelier layouts weigh more in the totals, but each also shows its own slots.
        let claim = |index: usize| set.layouts[index].chance.to_f64() + 1.0 / set.layouts.len() as f64;
        let claims: f64 = (0..walked.len()).filter(|&index| walked[index].is_none()).map(claim).sum();
        let exact = walked.iter().all(Option::is_some);

        let (mut per_pack, mut by_layout) = (vec![Estimate::default(); sizes.len()], Vec::new());
        for (index, (layout, walked)) in set.layouts.iter().zip(walked).enumerate() {
            let chance = layout.chance.to_f64();
            let by_slot = walked.unwrap_or_else(|| {
                let work = (SAMPLE_WORK as f64 * claim(index) / claims) as u64;
                let packs = (work / layout_work(layout, sizes.len())).clamp(1, MOST_SAMPLED_PACKS);
                let sampled = sample_layout(layout, &sizes, packs, index as u64);
                for (total, variance) in per_pack.iter_mut().zip(sampled.variances) {
                    total.variance += chance * chance * variance;
                }
                sampled.by_slot
            });
            for (rank, total) in per_pack.iter_mut().enumerate() {
                total.mean += chance * by_slot.iter().map(|slot| slot[rank]).sum::<f64>();
            }
            by_layout.push(by_slot);
        }
        Self::assemble(set, &by_layout, per_pack, exact)
    }

    /// Returns whether these odds, and each [`Finish`], hold for both sets where no rule has a say.
    pub fn are_shared(one: &Set, other: &Set) -> bool {
        one.layouts == other.layouts
            && one.rarities == other.rarities
            && one.rarity_sizes() == other.rarity_sizes()
    }

    /// `by_layout` has the mean cards that each slot takes of each rank, and `per_pack` those of a pack.
    pub(super) fn assemble(
        set: &Set,
        by_layout: &[Vec<Vec<f64>>],
        per_pack: Vec<Estimate>,
        exact: bool,
    ) -> Self {
        let (sizes, mut layouts) = (set.rarity_sizes(), Vec::new());
        for (layout, by_slot) in set.layouts.iter().zip(by_layout) {
            let chance = layout.chance.to_f64();
            let slots = layout.slots.iter().zip(by_slot).map(|(slot, taken)| SlotOdds {
                count: slot.count,
                // A rule may fill a slot with a rarity that the slot does not list.
                chances: (0..sizes.len())
                    .rev()
                    .filter(|&rank| taken[rank] > 0.0 || slot.weights.iter().any(|&(own, _)| own == rank))
                    .map(|rank| (set.rarities[rank].id.clone(), taken[rank] / f64::from(slot.count)))
                    .collect(),
                holo_chance_from_config: slot.holo_chance.is_some(),
            });
            layouts.push(LayoutOdds { variant: layout.variant.clone(), chance, slots: slots.collect() });
        }
        let rarities = set.rarities.iter().zip(sizes).zip(per_pack).map(|((rarity, cards), per_pack)| {
            let odds = RarityOdds {
                name: rarity.name.clone(),
                holo: rarity.holo,
                cards,
                per_pack: per_pack.mean,
                per_card: per_pack.mean / f64::from(cards.max(1)),
                interval: (!exact).then(|| per_pack.interval()),
            };
            (rarity.id.clone(), odds)
        });
        Self { exact, rarities: rarities.collect(), layouts, cards: Vec::new() }
    }
}
