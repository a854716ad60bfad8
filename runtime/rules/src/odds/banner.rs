//! A banner's table of odds, put together from its rates and its waits.

use indexmap::IndexMap;
use serde::Serialize;
use utoipa::ToSchema;

use super::banner_rates::tier_chances;
use super::budget::{Budget, MILLI};
use super::chain::Chain;
use super::column::{Column, listed_entries};
use super::walk::Walker;
use super::{BannerRates, BannerWaits, Interval, PrizeWait, RuleNote, Wait};
use crate::banner::pull::pick_featured;
use crate::banner::{Banner, Pity, Tier, TierPity};
use crate::catalog::Price;
use crate::limit::Limit;

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct BannerOdds {
    pub banner: String,
    pub name: String,
    pub cost: Price,
    /// Whether the rates are exact. Each wait says so for itself.
    pub exact: bool,
    pub tiers: IndexMap<String, TierOdds>,
    /// Each prize once, summed over the entries that hold it.
    pub prizes: Vec<PrizeOdds>,
    pub copies: u32,
    /// The pulls needed for `copies` featured wins of the best tier. This is null if that cannot happen.
    pub featured: Option<Wait>,
    /// The pulls needed for `copies` wins of the best tier, featured or not.
    pub best: Option<Wait>,
    /// The share of pulls that are shiny Pokémon, in the long run.
    pub shiny: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<RuleNote>,
    /// The pulls needed for `copies` of the one prize that was asked about.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub prize: Option<PrizeWait>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct TierOdds {
    pub name: String,
    /// The chance without pity. Under a rule, it is that of a new player's first pull.
    pub base: f64,
    /// The share of pulls in the long run, with pity.
    pub overall: f64,
    /// The chance on the next pull.
    pub next: f64,
    /// The mean number of pulls from one win to the next. This is null if the tier is never won.
    pub mean_pulls: Option<f64>,
    /// The share of its wins that are featured, in the long run.
    pub featured_share: f64,
    pub hard_pity: Option<u32>,
    /// The pity that `next` and the waits start from.
    pub pity: TierPity,
    /// The confidence interval of `overall`, if that is an estimate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub interval: Option<Interval>,
    pub entries: Vec<EntryOdds>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct EntryOdds {
    pub featured: bool,
    /// The share of its wins that are shiny, where it is a Pokémon that can be won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shiny_chance: Option<f64>,
    /// How often one player may win it. All of a banner's figures hold until a capped prize leaves the pool.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<Limit>,
    /// Whether this player has reached its limit, so that it has left their pool.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub capped: bool,
    #[serde(flatten)]
    pub prize: PrizeOdds,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct PrizeOdds {
    /// One of `pokemon`, `item`, `pack`, `currency`, `command`, `card` and `bundle`.
    pub kind: String,
    pub id: String,
    pub name: String,
    pub base: f64,
    pub overall: f64,
    pub next: f64,
}

impl BannerOdds {
    /// Returns the odds for a player who has this `pity`. `rates` must be those of the banner's tiers.
    pub fn new(banner: &Banner, rates: &BannerRates, pity: &Pity, copies: u32) -> Self {
        Self::from_parts(banner, rates, pity, BannerWaits::new(banner, pity.tier(0), copies))
    }

    /// Works like [`Self::new`], but is quick because the `waits` from that pity are already known.
    #[doc(hidden)]
    pub fn from_parts(banner: &Banner, rates: &BannerRates, pity: &Pity, waits: BannerWaits) -> Self {
        let overall: Vec<f64> = rates.overall.iter().map(|rate| rate.mean).collect();
        let next = tier_chances(&banner.tiers, &pity.counts);
        let mut columns = [
            Column::built_in(banner, &rates.base, |tier| featured_chance(banner, tier, false)),
            Column::built_in(banner, &overall, |tier| long_run_featured(banner, tier)),
            Column::built_in(banner, &next, |tier| featured_chance(banner, tier, pity.guarantees[tier])),
        ];
        columns[1].intervals =
            (!rates.exact).then(|| rates.overall.iter().map(|rate| rate.interval()).collect());
        Self::assemble(banner, columns.each_ref(), pity, waits)
    }

    pub(super) fn assemble(
        banner: &Banner,
        [base, overall, next]: [&Column; 3],
        pity: &Pity,
        BannerWaits { copies, featured, best }: BannerWaits,
    ) -> Self {
        let tier_odds = |(index, tier): (usize, &Tier)| {
            let own = listed_entries(banner).enumerate().filter(|(_, (tier, ..))| *tier == index);
            let entries = own.map(|(at, (_, featured, entry))| {
                let (kind, id) = entry.prize.kind_and_id();
                let prize = PrizeOdds {
                    kind: kind.name().to_owned(),
                    id: id.to_owned(),
                    name: entry.prize.title(),
                    base: base.entries[at],
                    overall: overall.entries[at],
                    next: next.entries[at],
                };
                let can_shine = entry.prize.pokemon().is_some() && prize.overall > 0.0;
                EntryOdds {
                    featured,
                    shiny_chance: can_shine.then(|| overall.shiny[at] / prize.overall),
                    limit: entry.limit,
                    capped: entry.weight == 0,
                    prize,
                }
            });
            let odds = TierOdds {
                name: tier.name.clone(),
                base: base.tiers[index],
                overall: overall.tiers[index],
                next: next.tiers[index],
                mean_pulls: (overall.tiers[index] > 0.0).then(|| 1.0 / overall.tiers[index]),
                featured_share: overall.featured[index],
                hard_pity: tier.pity.hard,
                pity: pity.tier(index),
                interval: overall.intervals.as_ref().map(|all| all[index]),
                entries: entries.collect(),
            };
            (tier.id.clone(), odds)
        };
        let tiers: IndexMap<String, TierOdds> = banner.tiers.iter().enumerate().map(tier_odds).collect();
        Self {
            banner: banner.id.to_string(),
            name: banner.name.clone(),
            cost: banner.cost.clone(),
            exact: [base, overall, next].iter().all(|column| column.intervals.is_none()),
            prizes: sum_prizes(&tiers),
            tiers,
            copies,
            featured,
            best,
            shiny: overall.shiny.iter().sum(),
            rule: None,
            prize: None,
        }
    }
}

fn sum_prizes(tiers: &IndexMap<String, TierOdds>) -> Vec<PrizeOdds> {
    let mut prizes: IndexMap<(&str, &str), PrizeOdds> = IndexMap::new();
    for EntryOdds { prize, .. } in tiers.values().flat_map(|tier| &tier.entries) {
        let add = |sum: &mut PrizeOdds| {
            sum.base += prize.base;
            sum.overall += prize.overall;
            sum.next += prize.next;
        };
        prizes.entry((&prize.id, &prize.name)).and_modify(add).or_insert_with(|| prize.clone());
    }
    prizes.into_values().collect()
}

pub(super) fn featured_chance(banner: &Banner, tier: usize, guarantee: bool) -> f64 {
    let mut total = 0.0;
    let rule =
        |dice: &mut Walker| pick_featured(&banner.tiers[tier], &banner.pools[tier], &mut { guarantee }, dice);
    Walker::default().walk(rule, |featured, chance| total += if featured { chance } else { 0.0 });
    total
}

pub(super) fn long_run_featured(banner: &Banner, tier: usize) -> f64 {
    let chain = Chain::explore(false, |&held, emit| {
        let rule = |dice: &mut Walker| {
            let mut guarantee = held;
            (pick_featured(&banner.tiers[tier], &banner.pools[tier], &mut guarantee, dice), guarantee)
        };
        Walker::default().walk(rule, |(featured, guarantee), chance| emit(guarantee, featured, chance));
        Some(())
    });
    let mut share = 0.0;
    let tally = |featured, rate| share += if featured { rate } else { 0.0 };
    let solved = chain.and_then(|chain| chain.long_run(&Budget::new(100 * MILLI), tally));
    solved.expect("a chain of two states is within every budget");
    share
}
