//! Finds what a player could repeat without end, and on average have more of a currency each time.
//!
//! Packs and cards count as the dust that they sell for. Whatever has a `limit` has an end, and is left out. So are
//! rules, whose prices and bonuses only a plugin knows.

use std::cell::{LazyCell, RefCell};
use std::collections::{BTreeMap, BTreeSet};

use super::banner::long_run_featured;
use super::budget::{Budget, MILLI};
use super::column::Column;
use super::{BannerRates, PackOdds};
use crate::banner::{Banner, Prize, Tier};
use crate::catalog::{Catalog, Price};
use crate::ids::{BannerId, SetId};
use crate::pack::Set;

/// The most exchanges in a row that are followed.
const LONGEST_CHAIN: usize = 16;

/// The budget for following exchanges, and what it costs to look up one currency.
const SEARCH_WORK: u64 = 1000 * MILLI;
const LOOKUP_WORK: u64 = 200;

/// What a player pays for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Purchase {
    Pack(SetId),
    /// A card of this rarity is made.
    Card(SetId, String),
    Pull(BannerId),
    Offer(String),
}

#[derive(Debug, Clone, PartialEq)]
pub struct MoneyLoop {
    pub purchase: Purchase,
    pub currency: String,
    pub spent: f64,
    /// What the player gets back on average, once all of it is sold or exchanged.
    pub returned: f64,
}

/// An amount of each currency.
type Amounts = BTreeMap<String, f64>;

struct Exchange {
    purchase: Purchase,
    cost: Amounts,
    gives: Amounts,
}

fn add(sum: &mut Amounts, more: &Amounts, times: f64) {
    more.iter().for_each(|(currency, amount)| *sum.entry(currency.clone()).or_default() += amount * times);
}

fn amounts<'a>(prices: impl IntoIterator<Item = &'a Price>) -> Amounts {
    prices.into_iter().filter(|it| it.amount > 0).map(|it| (it.currency.clone(), it.amount as f64)).collect()
}

struct Appraiser<'a> {
    catalog: &'a Catalog,
    packs: RefCell<BTreeMap<SetId, Amounts>>,
    /// Most banners share their tiers, whose rates are slow to work out.
    rates: RefCell<Vec<(&'a [Tier], Vec<f64>)>>,
}

impl<'a> Appraiser<'a> {
    /// Returns each tier's share of pulls in the long run.
    fn tier_rates(&self, tiers: &'a [Tier]) -> Vec<f64> {
        let mut known = self.rates.borrow_mut();
        if let Some((_, rates)) = known.iter().find(|(other, _)| BannerRates::are_shared(tiers, other)) {
            return rates.clone();
        }
        let rates: Vec<f64> = BannerRates::new(tiers).overall.iter().map(|rate| rate.mean).collect();
        known.push((tiers, rates.clone()));
        rates
    }

    /// A card that is given as an item cannot be sold.
    fn card(&self, set: &str, number: u32) -> Amounts {
        let set = self.catalog.sets.get(set).filter(|_| self.catalog.economy.cards.in_binder);
        amounts(&set.and_then(|set| set.sell_price(number)))
    }

    fn pack(&self, set: &Set) -> Amounts {
        let appraise = || {
            let (mut sum, odds) = (Amounts::new(), LazyCell::new(|| PackOdds::new(set)));
            for (index, printing) in (0..).zip(set.printings()) {
                let worth = self.card(printing.set, printing.card.number);
                if !worth.is_empty() {
                    add(&mut sum, &worth, odds.printing(set, index).per_pack);
                }
            }
            sum
        };
        self.packs.borrow_mut().entry(set.id.clone()).or_insert_with(appraise).clone()
    }

    fn prizes<'p>(&self, prizes: impl IntoIterator<Item = &'p Prize>) -> Amounts {
        let mut sum = Amounts::new();
        for part in prizes.into_iter().flat_map(Prize::parts) {
            let one = match part.least() {
                Prize::Currency(it) => [(it.currency.clone(), 1.0)].into(),
                Prize::Pack(it) => {
                    self.catalog.sets.get(&it.pack).map(|set| self.pack(set)).unwrap_or_default()
                }
                Prize::Card(it) => self.card(&it.id.set, it.id.number),
                _ => continue,
            };
            add(&mut sum, &one, part.amount().unwrap_or(1.0));
        }
        sum
    }

    fn pull(&self, banner: &'a Banner) -> Amounts {
        let worth = banner
            .entries()
            .map(|(_, it)| if it.limit.is_none() { self.prizes([&it.prize]) } else { Amounts::new() });
        let (worth, mut sum): (Vec<Amounts>, _) = (worth.collect(), Amounts::new());
        if worth.iter().any(|amounts| !amounts.is_empty()) {
            let tiers = self.tier_rates(&banner.tiers);
            let chances = Column::built_in(banner, &tiers, |tier| long_run_featured(banner, tier)).entries;
            worth.iter().zip(chances).for_each(|(amounts, chance)| add(&mut sum, amounts, chance));
        }
        sum
    }

    fn exchanges(&self) -> Vec<Exchange> {
        let mut all = Vec::new();
        let mut push = |purchase, cost, gives| all.push(Exchange { purchase, cost, gives });
        for set in self.catalog.sets.values() {
            if set.price.is_some() && set.limit.is_none() {
                push(Purchase::Pack(set.id.clone()), amounts(&set.price), self.pack(set));
            }
            let by_rarity: BTreeMap<usize, u32> =
                set.cards.iter().map(|card| (card.rarity, card.number)).collect();
            for (rank, number) in by_rarity {
                if let Some(price) = set.craft_price(number) {
                    let purchase = Purchase::Card(set.id.clone(), set.rarities[rank].id.clone());
                    push(purchase, amounts([&price]), self.card(&set.id, number));
                }
            }
        }
        for banner in self.catalog.banners.values().filter(|banner| banner.limit.is_none()) {
            push(Purchase::Pull(banner.id.clone()), amounts([&banner.cost]), self.pull(banner));
        }
        for offer in self.catalog.economy.offers.iter().filter(|offer| offer.listed && offer.limit.is_none())
        {
            push(Purchase::Offer(offer.id.clone()), amounts(&offer.cost), self.prizes(&offer.gives));
        }
        all.retain(|exchange| !exchange.gives.is_empty());
        all
    }
}

/// Returns the most of `base` that one of each currency can be exchanged for, and the least that buys one.
fn rates<'a>(
    base: &'a str,
    exchanges: &'a [Exchange],
    budget: &Budget,
) -> Option<[BTreeMap<&'a str, f64>; 2]> {
    let (mut worth, mut price) = (BTreeMap::from([(base, 1.0)]), BTreeMap::from([(base, 1.0)]));
    for _ in 0..LONGEST_CHAIN {
        let before = (worth.clone(), price.clone());
        for Exchange { cost, gives, .. } in exchanges {
            budget.spend(LOOKUP_WORK * (1 + cost.len() + 2 * gives.len()) as u64)?;
            if let Some((paid, amount)) =
                cost.first_key_value().filter(|(paid, _)| cost.len() == 1 && *paid != base)
            {
                let rate = worth_of(gives, &worth) / amount;
                worth.entry(paid).and_modify(|best| *best = rate.max(*best)).or_insert(rate);
            }
            let Some(spent) = price_of(cost, &price) else { continue };
            for (got, amount) in gives.iter().filter(|(got, amount)| *got != base && **amount > 0.0) {
                let rate = spent / amount;
                price.entry(got).and_modify(|best| *best = rate.min(*best)).or_insert(rate);
            }
        }
        if (&worth, &price) == (&before.0, &before.1) {
            break;
        }
    }
    Some([worth, price])
}

fn worth_of(amounts: &Amounts, worth: &BTreeMap<&str, f64>) -> f64 {
    amounts.iter().map(|(currency, amount)| amount * worth.get(currency.as_str()).unwrap_or(&0.0)).sum()
}

/// It is `None` if some of it cannot be bought.
fn price_of(amounts: &Amounts, price: &BTreeMap<&str, f64>) -> Option<f64> {
    amounts.iter().map(|(currency, amount)| Some(amount * price.get(currency.as_str())?)).sum()
}

pub struct MoneyLoops {
    /// Each purchase that is part of a loop, once.
    pub found: Vec<MoneyLoop>,
    /// The currencies whose loops were not looked for, because the budget ran out.
    pub unsearched: usize,
}

pub fn money_loops(catalog: &Catalog) -> MoneyLoops {
    let exchanges = Appraiser { catalog, packs: RefCell::default(), rates: RefCell::default() }.exchanges();
    let mut found: BTreeMap<usize, MoneyLoop> = BTreeMap::new();
    let bases: BTreeSet<&String> = exchanges.iter().flat_map(|it| it.gives.keys()).collect();
    let (budget, mut unsearched) = (Budget::new(SEARCH_WORK), bases.len());
    for base in bases {
        let Some([worth, price]) = rates(base, &exchanges, &budget) else { break };
        unsearched -= 1;
        for (index, Exchange { purchase, cost, gives }) in exchanges.iter().enumerate() {
            let is_paid_in_base = cost.contains_key(base) || (cost.is_empty() && gives.contains_key(base));
            let Some(spent) = price_of(cost, &price).filter(|_| is_paid_in_base) else { continue };
            let returned = worth_of(gives, &worth);
            if returned > spent * (1.0 + 1e-9) {
                let (purchase, currency) = (purchase.clone(), base.clone());
                found.entry(index).or_insert(MoneyLoop { purchase, currency, spent, returned });
            }
        }
    }
    MoneyLoops { found: found.into_values().collect(), unsearched }
}
