//! The weights that rules put on a roll, and a pull that is rolled by them.

use smallvec::SmallVec;

use super::Cause;
use crate::banner::{Banner, EntryRef, Tier};
use crate::chance::Chance;
use crate::dice::{Decided, Dice, whole_weights};
use crate::limits::AMOUNT;
use crate::pack::Cards;

const MOST_FACTOR: f64 = 1e6;

/// A product of factors stays within these bounds or is zero, so that no sum of weights overflows or vanishes.
const PRODUCT_RANGE: (f64, f64) = (1e-30, 1e30);

/// What a weight is multiplied by. It is kept as bits, so that it can be part of a state that is hashed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Factor(u64);

impl From<f64> for Factor {
    fn from(factor: f64) -> Self {
        Self(factor.to_bits())
    }
}

impl Factor {
    pub(super) fn checked(self) -> Result<f64, Cause> {
        let factor = f64::from_bits(self.0);
        match (0.0..=MOST_FACTOR).contains(&factor) {
            true => Ok(factor),
            false => Err(Cause::Invalid(format!(
                "gave a factor of {factor:e}, which is not from 0 to {MOST_FACTOR}"
            ))),
        }
    }

    pub(super) fn apply(self, product: &mut f64) -> Result<(), Cause> {
        let factor = self.checked()?;
        let is_zero = factor == 0.0 || *product == 0.0;
        *product = if is_zero { 0.0 } else { (*product * factor).clamp(PRODUCT_RANGE.0, PRODUCT_RANGE.1) };
        Ok(())
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Reweight {
    /// Multiplies a tier's chance.
    Tier(u32, Factor),
    /// Multiplies the chance that a win of a tier is featured.
    Featured(u32, Factor),
    Entry(EntryRef, Factor),
    /// Has the pull drawn from all the banner's entries at once, by these weights.
    Stock(Vec<u64>),
    /// Multiplies a sheet's weight in its slot.
    Sheet(String, Factor),
    /// Multiplies the weights of cards within their sheets.
    Cards(Cards, Factor),
}

/// The weights of one pull.
pub(super) struct Weights<'a> {
    banner: &'a Banner,
    /// These two follow [`Banner::entries`].
    stock: Option<Vec<u64>>,
    entries: Vec<f64>,
    /// These two have a factor for each tier.
    tiers: SmallVec<[f64; 8]>,
    featured: SmallVec<[f64; 8]>,
}

/// A chance that is certain stays so, since only pity or a guarantee makes it that.
fn scaled(chance: Chance, factor: f64) -> u64 {
    match chance == Chance::ALWAYS || factor == 1.0 {
        true => chance.weight(),
        false => ((chance.weight() as f64 * factor).round() as u64).min(Chance::ALWAYS.weight()),
    }
}

impl<'a> Weights<'a> {
    pub fn new(banner: &'a Banner) -> Self {
        let tiers = SmallVec::from_elem(1.0, banner.tiers.len());
        let entries = banner.pools.iter().flat_map(|pool| pool.featured.iter().chain(&pool.others));
        // A capped prize stays out, even of a stock.
        let entries = entries.map(|entry| f64::from(entry.weight > 0)).collect();
        Self { banner, stock: None, entries, featured: tiers.clone(), tiers }
    }

    pub fn apply(&mut self, reweight: &Reweight) -> Result<(), Cause> {
        let invalid = |what: String| Err(Cause::Invalid(what));
        match reweight {
            Reweight::Tier(tier, factor) => {
                let tier = self.banner.named_tier(*tier)?;
                if tier + 1 == self.tiers.len()
                    && self.stock.is_none()
                    && ![0.0, 1.0].contains(&factor.checked()?)
                {
                    return invalid("reweighted the last tier, which takes what the others leave".to_owned());
                }
                factor.apply(&mut self.tiers[tier])
            }
            Reweight::Featured(tier, factor) => {
                factor.apply(&mut self.featured[self.banner.named_tier(*tier)?])
            }
            Reweight::Entry(at, factor) => {
                self.banner.named_entry(*at)?;
                let start = self.banner.side_range(at.tier as usize, at.featured).start;
                factor.apply(&mut self.entries[start + at.entry as usize])
            }
            Reweight::Stock(stock) if stock.len() != self.entries.len() => invalid(format!(
                "gave a stock of {} entries, and the banner has {}",
                stock.len(),
                self.entries.len()
            )),
            Reweight::Stock(stock) if stock.iter().any(|&weight| weight > AMOUNT) => {
                invalid(format!("gave a stock of more than {AMOUNT}"))
            }
            Reweight::Stock(stock) => {
                self.stock = Some(stock.clone());
                Ok(())
            }
            Reweight::Sheet(..) | Reweight::Cards(..) => {
                invalid("reweighted a pack during a pull".to_owned())
            }
        }
    }

    pub fn is_stock(&self) -> bool {
        self.stock.is_some()
    }

    /// Returns the weight of each entry on one side of a tier's pool.
    fn side(&self, tier: usize, featured: bool) -> impl Iterator<Item = f64> {
        let of_side = self.tiers[tier] * if featured { self.featured[tier] } else { 1.0 };
        // Without a stock, the side's factors act on its chance, and here only close it.
        let of_side = if self.is_stock() || of_side == 0.0 { of_side } else { 1.0 };
        let entries = self.banner.side_range(tier, featured).zip(self.banner.pools[tier].entries(featured));
        entries.map(move |(index, entry)| {
            self.stock.as_ref().map_or(entry.weight, |stock| stock[index]) as f64
                * self.entries[index]
                * of_side
        })
    }

    fn totals(&self, tier: usize) -> [f64; 2] {
        [true, false].map(|featured| self.side(tier, featured).sum())
    }

    pub fn has_tier(&self, tier: usize) -> bool {
        self.has_side(tier, true) || self.has_side(tier, false)
    }

    pub fn has_side(&self, tier: usize, featured: bool) -> bool {
        self.side(tier, featured).any(|weight| weight > 0.0)
    }

    pub fn has_entry(&self, tier: usize, featured: bool, entry: usize) -> bool {
        self.side(tier, featured).nth(entry).is_some_and(|weight| weight > 0.0)
    }

    /// Some tier must be open. A closed tier's chance goes to the lowest open one, which takes what is left.
    pub fn roll_tier(&self, tiers: &[Tier], counts: &[u32], dice: &mut impl Dice) -> usize {
        let weights = if self.is_stock() {
            whole_weights((0..tiers.len()).map(|tier| self.totals(tier).iter().sum()))
        } else {
            let lowest = (0..tiers.len()).rfind(|&tier| self.has_tier(tier)).unwrap_or(0);
            let mut rest = Chance::ALWAYS.weight();
            let own = |tier: usize| {
                let weight = match self.has_tier(tier) {
                    _ if tier == lowest => rest,
                    true => scaled(tiers[tier].chance_after(counts[tier]), self.tiers[tier]).min(rest),
                    false => 0,
                };
                rest -= weight;
                weight
            };
            (0..tiers.len()).map(own).collect()
        };
        let won = dice.choose(&weights);
        dice.decided(Decided::Tier(won));
        won
    }

    pub fn roll_featured(&self, tier: usize, is_guaranteed: bool, dice: &mut impl Dice) -> bool {
        let (own, totals) = (&self.banner.tiers[tier], self.totals(tier));
        let featured = match totals {
            [0.0, _] => false,
            [_, 0.0] => true,
            _ if self.is_stock() => dice.choose(&whole_weights(totals.into_iter())) == 0,
            _ if own.guarantee && is_guaranteed => true,
            _ => {
                let chance = scaled(own.featured_chance, self.featured[tier]);
                dice.choose(&[chance, Chance::ALWAYS.weight() - chance]) == 0
            }
        };
        dice.decided(Decided::Featured(featured));
        featured
    }

    pub fn roll_entry(&self, tier: usize, featured: bool, dice: &mut impl Dice) -> usize {
        let entry = dice.choose(&whole_weights(self.side(tier, featured)));
        dice.decided(Decided::Entry(tier, featured, entry));
        entry
    }
}
