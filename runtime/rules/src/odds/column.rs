//! One column of a banner's table of odds, which is the chance of each tier and entry on one pull.

use super::Interval;
use super::walk::chances_of_throw;
use crate::banner::pull::pick_entry;
use crate::banner::{Banner, Entry};

#[derive(Debug, Clone)]
pub(super) struct Column {
    pub tiers: Vec<f64>,
    /// The share of each tier's wins that are featured.
    pub featured: Vec<f64>,
    /// The chance of each entry, in the order of [`listed_entries`].
    pub entries: Vec<f64>,
    /// The chance that each entry is won and is shiny.
    pub shiny: Vec<f64>,
    /// The confidence intervals of `tiers`, if the column is an estimate.
    pub intervals: Option<Vec<Interval>>,
}

/// Returns every entry with its tier and side: tier by tier, the featured first.
pub(super) fn listed_entries(banner: &Banner) -> impl Iterator<Item = (usize, bool, &Entry)> {
    banner.pools.iter().enumerate().flat_map(|(tier, pool)| {
        [true, false]
            .into_iter()
            .flat_map(move |side| pool.entries(side).iter().map(move |entry| (tier, side, entry)))
    })
}

impl Column {
    pub fn built_in(banner: &Banner, tiers: &[f64], featured_share: impl Fn(usize) -> f64) -> Self {
        let featured: Vec<f64> = (0..tiers.len()).map(featured_share).collect();
        let (mut entries, mut shiny) = (Vec::new(), Vec::new());
        for (tier, pool) in banner.pools.iter().enumerate() {
            for (side, share) in [(&pool.featured, featured[tier]), (&pool.others, 1.0 - featured[tier])] {
                let first = entries.len();
                if side.iter().all(|entry| entry.weight == 0) {
                    entries.resize(first + side.len(), 0.0);
                } else {
                    let chances = chances_of_throw(|dice| pick_entry(side, dice));
                    entries.extend(chances.into_iter().map(|chance| tiers[tier] * share * chance));
                }
                shiny.extend(side.iter().zip(&entries[first..]).map(|(entry, chance)| {
                    entry.prize.pokemon().map_or(0.0, |recipe| chance * recipe.shiny_chance.to_f64())
                }));
            }
        }
        Self { tiers: tiers.to_vec(), featured, entries, shiny, intervals: None }
    }

    /// `figures` holds `entries` and then `shiny`.
    pub fn from_entries(banner: &Banner, figures: &[f64]) -> Self {
        let (entries, shiny) = figures.split_at(figures.len() / 2);
        let (mut tiers, mut featured) = (vec![0.0; banner.tiers.len()], vec![0.0; banner.tiers.len()]);
        for ((tier, side, _), chance) in listed_entries(banner).zip(entries) {
            tiers[tier] += chance;
            featured[tier] += if side { *chance } else { 0.0 };
        }
        featured.iter_mut().zip(&tiers).filter(|(_, all)| **all > 0.0).for_each(|(share, all)| *share /= all);
        Self { tiers, featured, entries: entries.to_vec(), shiny: shiny.to_vec(), intervals: None }
    }
}
