//! Works out what a pack holds on average, by slot, by rarity and by card.

use indexmap::IndexMap;
use serde::Serialize;
use utoipa::ToSchema;

use super::wait::Estimate;
use super::wrapper::{Budgets, WrapperOdds};
use super::{Finish, Interval, MissingCards, PrintOdds, PrintingOdds, RuleNote};
use crate::limits::CARDS_PER_PACK;
use crate::pack::Set;

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct SetOdds {
    pub set: String,
    pub name: String,
    /// The wrapper that was asked for. Without one, each pack's wrapper is picked evenly, as when it is bought.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wrapper: Option<String>,
    #[serde(flatten)]
    pub pack: PackOdds,
    /// Every card that a pack can hold, in each of its prints.
    pub prints: Vec<PrintOdds>,
    /// The packs to own every card of the set, in any print.
    pub finish: Finish,
    /// The packs to own every print of the set's cards, from nothing. It is given only if some card comes in several
    /// prints, and the set has no rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub master: Option<Finish>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<RuleNote>,
}

impl SetOdds {
    /// Works out the odds for a collector. `owns` says whether they have the card with a given number.
    pub fn new(set: &Set, owns: impl Fn(u32) -> bool) -> Self {
        let pack = PackOdds::new(set);
        let finish = Finish::new(set, &pack, &MissingCards::new(set, owns));
        let master = Finish::master(set, &pack);
        Self::from_parts(set, pack, finish, master)
    }

    #[doc(hidden)]
    pub fn from_parts(set: &Set, pack: PackOdds, finish: Finish, master: Option<Finish>) -> Self {
        Self {
            set: set.id.to_string(),
            name: set.name.clone(),
            wrapper: None,
            prints: pack.prints(set),
            pack,
            finish: finish.priced(set),
            master: master.map(|master| master.priced(set)),
            rule: None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct PackOdds {
    pub exact: bool,
    /// The odds of each rarity over the ordinary pack and its variants, commonest first.
    pub rarities: IndexMap<String, RarityOdds>,
    /// The ordinary pack, then each variant.
    pub layouts: Vec<LayoutOdds>,
    /// The chance of each card. It is listed only where a rule, a sheet or a wrapper may favour some cards of a rarity.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub cards: Vec<CardOdds>,
    /// The figures of each printing, by index. They are kept only where `cards` are.
    #[serde(skip)]
    pub(super) printings: Vec<PrintingOdds>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct CardOdds {
    pub number: u32,
    pub name: String,
    pub rarity: String,
    /// The chance that a pack holds it, in any print. Under a rule, a card that a pack can hold twice has its mean
    /// number of copies here, up to 1.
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
    /// The chance that a pack holds a given card of this rarity. Where its cards differ, it is their
    /// mean.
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
    /// The chance of each named sheet. Cards of another set count here, and not in `chances`.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub sheets: IndexMap<String, f64>,
    pub holo_chance_from_config: bool,
}

impl PackOdds {
    /// Works out the odds of a pack whose wrapper is picked evenly.
    pub fn new(set: &Set) -> Self {
        let rank_shares: Vec<_> = (0..set.sheet_count()).map(|sheet| set.rank_shares(sheet)).collect();
        let (wrappers, budgets) = (set.distinct_wrappers(), Budgets::new());
        let share = 1.0 / wrappers as f64;
        // A chance is wanted for each printing alone, and then for each card in all its prints.
        let mut lists = Vec::new();
        if !set.is_by_rarity() {
            lists.extend((0..set.printing_count()).map(|index| vec![index]).chain(set.printings_by_card()));
        }
        let mut by_layout: Vec<Vec<Vec<f64>>> =
            set.layouts.iter().map(|it| vec![vec![0.0; set.sheet_count()]; it.slots.len()]).collect();
        let (mut per_pack, mut exact) = (vec![Estimate::default(); set.rarities.len()], true);
        let mut figures = vec![PrintingOdds { per_pack: 0.0, chance: Some(0.0) }; lists.len()];
        for wrapper in 0..wrappers {
            let odds = WrapperOdds::new(set, wrapper, wrappers, &rank_shares, &budgets);
            exact &= odds.exact;
            let more = odds.by_layout.iter().flatten().flatten();
            by_layout
                .iter_mut()
                .flatten()
                .flatten()
                .zip(more)
                .for_each(|(total, more)| *total += share * more);
            for (total, more) in per_pack.iter_mut().zip(&odds.per_pack) {
                total.mean += share * more.mean;
                total.variance += share * share * more.variance;
            }
            for ((total, list), chance) in figures.iter_mut().zip(&lists).zip(odds.chances(&lists, &budgets))
            {
                total.per_pack += share * list.iter().map(|&printing| odds.copies[printing]).sum::<f64>();
                total.chance = total.chance.zip(chance).map(|(total, more)| total + share * more);
            }
        }
        let by_card = figures.split_off(figures.len().min(set.printing_count()));
        let cards = set.cards.iter().zip(by_card).map(|(card, odds)| CardOdds {
            number: card.number,
            name: card.name.clone(),
            rarity: set.rarities[card.rarity].id.clone(),
            chance: odds.chance_at_most(),
            interval: odds.chance.is_none().then(|| Interval {
                low: odds.per_pack / f64::from(CARDS_PER_PACK),
                high: odds.chance_at_most(),
            }),
        });
        Self::assemble(set, &by_layout, per_pack, exact).with_cards(set, cards.collect(), figures)
    }

    /// Adds the figures of each card and each printing.
    pub(super) fn with_cards(
        mut self,
        set: &Set,
        cards: Vec<CardOdds>,
        printings: Vec<PrintingOdds>,
    ) -> Self {
        // Named sheets can put a card into a pack twice, so its chance is less than its mean copies.
        if !set.sheets.is_empty() {
            self.rarities.values_mut().for_each(|rarity| rarity.per_card = 0.0);
            for (card, odds) in set.cards.iter().zip(&cards) {
                let rarity = &mut self.rarities[card.rarity];
                rarity.per_card += odds.chance / f64::from(rarity.cards);
            }
        }
        Self { cards, printings, ..self }
    }

    /// Returns whether these odds, and each [`Finish`], hold for both sets where no rule has a say.
    #[doc(hidden)]
    pub fn are_shared(one: &Set, other: &Set) -> bool {
        let same_cards = match one.is_by_rarity() && other.is_by_rarity() {
            true => one.rarity_sizes() == other.rarity_sizes(),
            false => {
                (&one.cards, &one.wrappers, &one.sheets, &one.extra_printings)
                    == (&other.cards, &other.wrappers, &other.sheets, &other.extra_printings)
            }
        };
        one.layouts == other.layouts && one.rarities == other.rarities && same_cards
    }

    /// `by_layout` has the mean cards that each slot takes of each rank, and then from each named sheet. `per_pack`
    /// has those of each rank in a pack.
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
                sheets: (sizes.len()..set.sheet_count())
                    .filter(|&sheet| taken[sheet] > 0.0 || slot.weights.iter().any(|&(own, _)| own == sheet))
                    .map(|sheet| (set.sheet_id(sheet).to_owned(), taken[sheet] / f64::from(slot.count)))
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
        Self { exact, rarities: rarities.collect(), layouts, cards: Vec::new(), printings: Vec::new() }
    }
}
