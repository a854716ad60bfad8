//! The definition of a banner, with every default already filled in.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Prize;
use crate::chance::Chance;
use crate::ids::BannerId;
use crate::limit::Limit;
use crate::price::Price;
use crate::rule_ref::Rules;
use crate::time::Window;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Banner {
    pub id: BannerId,
    pub name: String,
    pub kind: BannerKind,
    /// Banners of one group share a player's counters and guarantees.
    pub pity_group: String,
    pub cost: Price,
    /// The tiers, best first. There is always at least one.
    pub tiers: Vec<Tier>,
    /// The pool of each tier, in the same order.
    pub pools: Vec<Pool>,
    /// How long the banner runs when an admin starts it by hand.
    pub duration_seconds: i64,
    pub schedule: Vec<Window>,
    pub description: Option<String>,
    pub theme: Option<String>,
    pub accent: Option<String>,
    pub artwork: Option<String>,
    #[serde(default, rename = "rule")]
    pub rules: Rules,
    /// The picture that an entry names, by the title of its prize. They are kept apart from the pools, so that a new
    /// picture does not change the terms.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub pictures: BTreeMap<String, String>,
    /// How many pulls one player may make.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<Limit>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum BannerKind {
    Limited,
    Permanent,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Tier {
    pub id: String,
    pub name: String,
    /// The base chance. The last tier ignores it, and takes what the others leave.
    pub chance: Chance,
    pub pity: PityCurve,
    pub featured_chance: Chance,
    pub guarantee: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct PityCurve {
    pub soft: Option<SoftPity>,
    pub hard: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct SoftPity {
    pub from: u32,
    pub step: Chance,
}

/// A tier's prizes. There is always at least one entry.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Pool {
    pub featured: Vec<Entry>,
    pub others: Vec<Entry>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// It is zero only in one player's view of a banner, for a prize that they may not win again.
    pub weight: u64,
    pub prize: Prize,
    /// How often one player may win it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<Limit>,
}

/// Where an entry is in a banner's pools.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct EntryRef {
    pub tier: u32,
    pub featured: bool,
    pub entry: u32,
}

impl Banner {
    pub fn entry(&self, at: EntryRef) -> Option<&Entry> {
        self.pools.get(at.tier as usize)?.entries(at.featured).get(at.entry as usize)
    }

    /// Returns every entry, tier by tier, with the featured ones first.
    pub fn entries(&self) -> impl Iterator<Item = (EntryRef, &Entry)> {
        let sides =
            (0..).zip(&self.pools).flat_map(|(tier, pool)| [true, false].map(|side| (tier, pool, side)));
        sides.flat_map(|(tier, pool, featured)| {
            (0..).zip(pool.entries(featured)).map(move |(entry, it)| (EntryRef { tier, featured, entry }, it))
        })
    }

    /// Returns where one side of a tier's pool is among [`Self::entries`].
    pub(crate) fn side_range(&self, tier: usize, featured: bool) -> Range<usize> {
        let before: usize = self.pools[..tier].iter().map(Pool::size).sum();
        let start = before + if featured { 0 } else { self.pools[tier].featured.len() };
        start..start + self.pools[tier].entries(featured).len()
    }

    pub(crate) fn entry_count(&self) -> usize {
        self.pools.iter().map(Pool::size).sum()
    }
}

impl Pool {
    pub(crate) fn size(&self) -> usize {
        self.featured.len() + self.others.len()
    }

    pub fn entries(&self, featured: bool) -> &[Entry] {
        if featured { &self.featured } else { &self.others }
    }

    /// Returns whether one side has a prize that can be won.
    pub fn has_side(&self, featured: bool) -> bool {
        self.entries(featured).iter().any(|entry| entry.weight > 0)
    }
}

impl Tier {
    /// Returns the tier's chance on the pull that follows `count` misses.
    pub fn chance_after(&self, count: u32) -> Chance {
        let pull = count.saturating_add(1);
        match self.pity {
            PityCurve { hard: Some(hard), .. } if pull >= hard => Chance::ALWAYS,
            PityCurve { soft: Some(soft), .. } if pull >= soft.from => {
                self.chance.plus(soft.step.times(pull - soft.from + 1))
            }
            _ => self.chance,
        }
    }

    /// Returns the number of misses after which further misses no longer change the chance.
    pub fn horizon(&self) -> u32 {
        let by_soft = self.pity.soft.filter(|soft| soft.step > Chance::NEVER).map(|soft| {
            let steps = Chance::ALWAYS.minus(self.chance).weight().div_ceil(soft.step.weight());
            soft.from.saturating_add(steps.try_into().unwrap_or(u32::MAX)).saturating_sub(2)
        });
        let by_hard = self.pity.hard.map(|hard| hard.saturating_sub(1));
        by_soft.into_iter().chain(by_hard).min().unwrap_or(0)
    }
}
