//! Where a player stands with a banner's pity.

use pullsmith_engine::GroupPity;
use pullsmith_lang::t;
use pullsmith_rules::banner::{Banner, Pool, Tier};
use serde::Serialize;

use crate::{Rank, View};

/// A player's standing with one tier.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct PityMeter {
    pub rank: Rank,
    /// Whether it is the best tier. The pity of any other is also met by a better win.
    pub is_best: bool,
    /// The pulls since this tier or a better one was won.
    pub count: u32,
    pub hard: Option<u32>,
    /// The most pulls that the next win can take.
    pub within: Option<u32>,
    /// Whether soft pity raises the chance of the next pull.
    pub is_rising: bool,
    /// Whether the next win of this tier is featured for certain.
    pub guarantee: bool,
    /// The same in words, such as `Within 12 pulls, and rising`.
    pub outlook: String,
}

/// A guarantee means nothing in a pool that features nothing.
pub(crate) fn has_guarantee(tier: &Tier, pool: &Pool) -> bool {
    tier.guarantee && !pool.featured.is_empty()
}

impl View<'_> {
    /// A meter for each tier that has pity or a guarantee, best first. `pity` is that of the banner's group.
    pub fn pity(&self, banner: &Banner, pity: Option<&GroupPity>) -> Vec<PityMeter> {
        let meter = |(index, (tier, pool)): (usize, (&Tier, &Pool))| {
            let standing = pity.and_then(|pity| pity.get(&tier.id)).copied().unwrap_or_default();
            let within = tier.pity.hard.map(|hard| hard.saturating_sub(standing.count).max(1));
            let is_rising = tier.pity.soft.is_some_and(|soft| standing.count.saturating_add(1) >= soft.from);
            PityMeter {
                rank: self.tier(Some(banner), &tier.id),
                is_best: index == 0,
                count: standing.count,
                hard: tier.pity.hard,
                within,
                is_rising,
                guarantee: has_guarantee(tier, pool) && standing.guarantee,
                outlook: self.outlook(index == 0, within, is_rising),
            }
        };
        let has_meter = |(_, (tier, pool)): &(usize, (&Tier, &Pool))| {
            has_guarantee(tier, pool) || tier.pity.hard.is_some() || tier.pity.soft.is_some()
        };
        banner.tiers.iter().zip(&banner.pools).enumerate().filter(has_meter).map(meter).collect()
    }

    fn outlook(&self, is_best: bool, within: Option<u32>, is_rising: bool) -> String {
        let outlook = match (within, is_best) {
            (Some(1), true) => return self.text("pity-next"),
            (Some(1), false) => return self.text("pity-next-or-better"),
            (Some(pulls), true) => t!(self, "pity-within", count = pulls),
            (Some(pulls), false) => t!(self, "pity-within-or-better", count = pulls),
            (None, true) => self.text("pity-since"),
            (None, false) => self.text("pity-since-or-better"),
        };
        if is_rising { t!(self, "pity-rising", outlook = outlook) } else { outlook }
    }

    /// Says what a refund, a correction or a merge set the counters of one group to.
    pub(crate) fn pity_set(&self, group: &str, tiers: &GroupPity) -> String {
        let banners = || self.catalog.banners.values().filter(|banner| banner.pity_group == group);
        let mut standings = Vec::new();
        for (id, pity) in tiers {
            let found =
                banners().find_map(|it| Some((&**it, it.tiers.iter().position(|tier| tier.id == *id)?)));
            // A banner's last tier has nothing to count towards.
            let is_last = found.is_some_and(|(banner, index)| index + 1 == banner.tiers.len());
            if !is_last || tiers.len() == 1 || pity.guarantee {
                let name = self.tier(found.map(|(banner, _)| banner), id).name;
                let message = if pity.guarantee { "pity-standing-guaranteed" } else { "pity-standing" };
                let order = found.map_or(usize::MAX, |(_, index)| index);
                standings.push((order, t!(self, message, tier = name, pulls = pity.count)));
            }
        }
        standings.sort();
        let standings: Vec<String> = standings.into_iter().map(|(_, standing)| standing).collect();
        t!(self, "pity-set", group = self.group_name(group), standings = standings.join(" · "))
    }
}
