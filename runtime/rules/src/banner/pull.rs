//! Rolls one pull in steps: the tier, whether it is featured, the entry and the reward. The odds engine walks these
//! same steps.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use utoipa::ToSchema;

use super::{Banner, Entry, Pool, Reward, Tier};
use crate::chance::Chance;
use crate::dice::{Decided, Dice};

/// The number of misses in a row for each tier.
pub(crate) type Counts = SmallVec<[u32; 4]>;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct TierPity {
    /// The number of pulls since this tier or a better one was won.
    pub count: u32,
    /// Whether this tier's next win is featured for certain.
    pub guarantee: bool,
}

/// A player's counters and guarantees on one banner, in the order of its tiers.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Pity {
    pub(crate) counts: Counts,
    pub(crate) guarantees: SmallVec<[bool; 4]>,
}

impl Pity {
    pub fn fresh(banner: &Banner) -> Self {
        Self::from_tiers(banner, |_| TierPity::default())
    }

    /// Asks `stored` about each of the banner's tiers by id.
    pub fn from_tiers(banner: &Banner, mut stored: impl FnMut(&str) -> TierPity) -> Self {
        let tiers = banner.tiers.iter().map(|tier| stored(&tier.id));
        let (counts, guarantees) = tiers.map(|pity| (pity.count, pity.guarantee)).unzip();
        Self { counts, guarantees }
    }

    pub fn tier(&self, index: usize) -> TierPity {
        TierPity { count: self.counts[index], guarantee: self.guarantees[index] }
    }

    /// Updates the counters and guarantees for a win that is already decided.
    pub fn record(&mut self, banner: &Banner, tier: usize, featured: bool) {
        count_win(&mut self.counts, tier);
        if banner.tiers[tier].guarantee && !banner.pools[tier].featured.is_empty() {
            self.guarantees[tier] = !featured;
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Pull {
    pub tier: String,
    pub featured: bool,
    pub reward: Reward,
}

/// Rolls the tier. Each tier gets its own chance, capped by what the better ones leave. The last gets the rest.
#[inline]
pub(crate) fn roll_tier(tiers: &[Tier], counts: &[u32], dice: &mut impl Dice) -> usize {
    let mut rest = Chance::ALWAYS;
    let mut weights: SmallVec<[u64; 8]> = SmallVec::new();
    for (tier, &count) in tiers[..tiers.len() - 1].iter().zip(counts.iter()) {
        let chance = tier.chance_after(count).min(rest);
        rest = rest.minus(chance);
        weights.push(chance.weight());
    }
    weights.push(rest.weight());
    let won = dice.choose(&weights);
    dice.decided(Decided::Tier(won));
    won
}

#[inline]
pub(crate) fn count_win(counts: &mut [u32], won: usize) {
    for (index, count) in counts.iter_mut().enumerate() {
        *count = if index < won { count.saturating_add(1) } else { 0 };
    }
}

#[inline]
pub(crate) fn pick_tier(tiers: &[Tier], counts: &mut [u32], dice: &mut impl Dice) -> usize {
    let won = roll_tier(tiers, counts, dice);
    count_win(counts, won);
    won
}

/// Rolls whether a win is featured. A guarantee is used or earned only if the tier has `guarantee` and the pool has
/// something featured.
#[inline]
pub(crate) fn pick_featured(tier: &Tier, pool: &Pool, guarantee: &mut bool, dice: &mut impl Dice) -> bool {
    if pool.featured.is_empty() {
        return false;
    }
    let featured = pool.has_side(true)
        && (!pool.has_side(false) || (tier.guarantee && *guarantee) || dice.flip(tier.featured_chance));
    dice.decided(Decided::Featured(featured));
    if tier.guarantee {
        *guarantee = !featured;
    }
    featured
}

pub(crate) fn pick_entry(entries: &[Entry], dice: &mut impl Dice) -> usize {
    dice.choose(&entries.iter().map(|entry| entry.weight).collect::<SmallVec<[u64; 32]>>())
}

impl Banner {
    pub(crate) fn pick_entry(&self, tier: usize, featured: bool, dice: &mut impl Dice) -> usize {
        let entry = pick_entry(self.pools[tier].entries(featured), dice);
        dice.decided(Decided::Entry(tier, featured, entry));
        entry
    }

    /// Rolls the steps that change pity, and returns the tier and whether the win is featured.
    pub(crate) fn pick_outcome(&self, pity: &mut Pity, dice: &mut impl Dice) -> (usize, bool) {
        let tier = pick_tier(&self.tiers, &mut pity.counts, dice);
        (tier, pick_featured(&self.tiers[tier], &self.pools[tier], &mut pity.guarantees[tier], dice))
    }

    pub fn pull(&self, pity: &mut Pity, dice: &mut impl Dice) -> Pull {
        self.pull_entry(pity, dice).1
    }

    /// Works like [`Self::pull`], and also returns the entry that was won.
    pub fn pull_entry(&self, pity: &mut Pity, dice: &mut impl Dice) -> (&Entry, Pull) {
        let (tier, featured) = self.pick_outcome(pity, dice);
        let entry = &self.pools[tier].entries(featured)[self.pick_entry(tier, featured, dice)];
        (entry, Pull { tier: self.tiers[tier].id.clone(), featured, reward: entry.prize.settle(dice) })
    }
}
