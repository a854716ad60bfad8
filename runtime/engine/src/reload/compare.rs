//! Compares the odds before and after an edit. The editor, the log and the list of revisions all use this
//! comparison.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use indexmap::IndexMap;
use pullsmith_rules::banner::Banner;
use pullsmith_rules::catalog::Catalog;
use serde::Serialize;
use utoipa::ToSchema;

use super::figures::{Figure, Figures, Measure};
use crate::{Result, Snapshot};

/// A figure that grows or shrinks by this factor is a leap, and may be a typo such as 9% for 0.9%. The factor is
/// just under three, since 0.027 is not exactly three times 0.009 in floating point.
const LEAP: f64 = 3.0 - 1e-9;

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct OddsChange {
    /// The name of the set or banner.
    pub name: String,
    /// For a new banner, the name of the one whose figures are given as `before`.
    pub compared_with: Option<String>,
    /// Why the odds after cannot be stated, where a plugin fails.
    pub fault: Option<String>,
    /// The main figures, and those others that move.
    pub figures: Vec<FigureChange>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct FigureChange {
    pub name: String,
    /// The figure formatted for people, or null if that side has no such figure.
    pub before: Option<String>,
    pub after: Option<String>,
    /// Whether it moves to at least three times what it was, or to a third or less.
    pub is_leap: bool,
}

impl OddsChange {
    pub(crate) fn leaps(&self) -> impl Iterator<Item = &FigureChange> {
        self.figures.iter().filter(|figure| figure.is_leap)
    }
}

/// One version of the content.
#[derive(Clone, Copy)]
pub(crate) enum ContentVersion<'a> {
    /// Only the figures that its files state are compared, which takes no time.
    Stated(&'a Catalog),
    /// Its odds are worked out too, which can take seconds.
    WorkedOut(&'a Snapshot),
}

impl<'a> ContentVersion<'a> {
    fn catalog(self) -> &'a Catalog {
        match self {
            Self::Stated(catalog) => catalog,
            Self::WorkedOut(snapshot) => snapshot.catalog(),
        }
    }

    /// Returns the figures of a set or banner, or none if it is absent. A set's `id` has a colon, and a banner's
    /// cannot have one.
    fn figures(self, id: &str) -> Result<Figures> {
        let snapshot = if let Self::WorkedOut(snapshot) = self { Some(snapshot) } else { None };
        if let Some(set) = self.catalog().sets.get(id) {
            let odds = snapshot.map(|snapshot| snapshot.pack_odds(id)).transpose()?;
            return Ok(Figures::of_set(set, odds.as_ref()));
        }
        let Some(banner) = self.catalog().banners.get(id) else { return Ok(Figures::default()) };
        let odds = snapshot.map(|snapshot| snapshot.banner_odds(id, 1, None)).transpose()?;
        Ok(Figures::of_banner(banner, odds.as_ref()))
    }

    /// Like [`Self::figures`], but if a plugin fails it returns the stated figures and the fault.
    fn figures_or_fault(self, id: &str) -> (Figures, Option<String>) {
        match self.figures(id) {
            Ok(figures) => (figures, None),
            Err(fault) => {
                (Self::Stated(self.catalog()).figures(id).unwrap_or_default(), Some(fault.to_string()))
            }
        }
    }
}

pub(crate) struct Comparison {
    name: String,
    pub(super) compared_with: Option<String>,
    pub(super) fault: Option<String>,
    pub(super) before: Figures,
    pub(super) after: Figures,
}

impl Comparison {
    /// Compares the set or banner `id`. A new banner is compared with the one that it is a `copy_of`, or
    /// else with the one most like it.
    pub(crate) fn new(
        before: ContentVersion<'_>,
        after: ContentVersion<'_>,
        id: &str,
        copy_of: Option<&str>,
    ) -> Self {
        let (old, new) = (before.catalog(), after.catalog());
        let added = new.banners.get(id).filter(|_| !old.banners.contains_key(id));
        let original = added.and(copy_of).and_then(|id| old.banners.get(id));
        let model = original.or_else(|| most_alike(added?, old));
        let (mut before, _) = before.figures_or_fault(model.map_or(id, |model| &model.id));
        let (after, fault) = after.figures_or_fault(id);
        if let Some((added, model)) = added.zip(model).filter(|_| original.is_none()) {
            // Another banner has other prizes, so only its rates are a guide.
            before.0.retain(|(measure, _), figure| match measure {
                Measure::Price => added.cost.currency == model.cost.currency,
                Measure::AnyShiny => {
                    after.get(*measure, "").is_some_and(|own| own.value * figure.value > 0.0)
                }
                Measure::PrizeOverall | Measure::PrizeShare | Measure::Amount | Measure::PullsToFeatured => {
                    false
                }
                _ => true,
            });
        }
        let name = name_of(new, id).or_else(|| name_of(old, id)).unwrap_or(id).to_owned();
        Self { name, compared_with: model.map(|model| model.name.clone()), fault, before, after }
    }

    pub(super) fn of_gifts(old: &Catalog, new: &Catalog) -> Self {
        let [before, after] = [old, new].map(|catalog| Figures::of_gifts(&catalog.settings));
        Self { name: "Gifts".to_owned(), compared_with: None, fault: None, before, after }
    }

    pub(crate) fn of_economy(old: &Catalog, new: &Catalog) -> Self {
        let [before, after] = [old, new].map(|catalog| Figures::of_economy(&catalog.economy));
        Self { name: "The shop and rewards".to_owned(), compared_with: None, fault: None, before, after }
    }

    pub(crate) fn change(&self) -> OddsChange {
        let gone = self.before.0.keys().filter(|key| !self.after.0.contains_key(*key));
        // One edit moves many prizes alike, and they share a row.
        let mut rows: IndexMap<_, (FigureChange, usize)> = IndexMap::new();
        for key @ (measure, id) in self.after.0.keys().chain(gone) {
            let Some(row) = figure_change(*measure, self.before.0.get(key), self.after.0.get(key)) else {
                continue;
            };
            let own_row = (!matches!(measure, Measure::PrizeShare | Measure::PrizeShiny)).then_some(id);
            let alike = (measure, own_row, row.before.clone(), row.after.clone());
            rows.entry(alike).and_modify(|(_, more)| *more += 1).or_insert((row, 0));
        }
        let figures = rows.into_values().map(|(row, more)| match more {
            0 => row,
            _ => FigureChange { name: format!("{} and {more} more", row.name), ..row },
        });
        OddsChange {
            name: self.name.clone(),
            compared_with: self.compared_with.clone(),
            fault: self.fault.clone(),
            figures: figures.collect(),
        }
    }
}

/// Returns `None` for a figure that is not worth a row.
fn figure_change(measure: Measure, was: Option<&Figure>, now: Option<&Figure>) -> Option<FigureChange> {
    let leaps = was.zip(now).is_some_and(|(was, now)| {
        was.value != now.value && was.value.max(now.value) >= LEAP * was.value.min(now.value)
    });
    let [before, after] = [was, now].map(|figure| figure.map(|figure| figure.shown.clone()));
    let (is_shown, is_leap) = match measure {
        Measure::Price | Measure::Base | Measure::Overall | Measure::PullsToFeatured | Measure::PerPack => {
            (true, leaps)
        }
        // These follow from other figures, which would report the same leap.
        Measure::PrizeOverall | Measure::PerCard => (before != after, false),
        Measure::AnyShiny | Measure::VariantChance | Measure::RewardChance => (before != after, leaps),
        Measure::PrizeShare => (leaps, leaps),
        Measure::HardPity
        | Measure::SoftFrom
        | Measure::SoftStep
        | Measure::FeaturedChance
        | Measure::PrizeShiny
        | Measure::Amount => (was.and(now).is_some() && before != after, leaps),
    };
    is_shown.then_some(FigureChange { name: now.or(was)?.name.clone(), before, after, is_leap })
}

fn most_alike<'a>(banner: &Banner, catalog: &'a Catalog) -> Option<&'a Arc<Banner>> {
    let has_tier = |other: &&Arc<Banner>| other.tiers[0].id == banner.tiers[0].id;
    let likeness = |other: &&Arc<Banner>| {
        let tiers = banner.tiers.iter().zip(&other.tiers).filter(|(own, other)| own == other).count();
        let pools = banner.pools.iter().zip(&other.pools).filter(|(own, other)| own == other).count();
        tiers + pools + usize::from(banner.cost == other.cost)
    };
    catalog.banners.values().rev().filter(has_tier).max_by_key(likeness)
}

fn name_of<'a>(catalog: &'a Catalog, id: &str) -> Option<&'a str> {
    let set = catalog.sets.get(id).map(|set| set.name.as_str());
    set.or_else(|| catalog.banners.get(id).map(|banner| banner.name.as_str()))
}

/// Returns the sets or banners that were added, changed or removed, each before and after the change.
pub(crate) fn differing<'a, Id: Ord + AsRef<str>, T: PartialEq>(
    old: &'a BTreeMap<Id, Arc<T>>,
    new: &'a BTreeMap<Id, Arc<T>>,
) -> impl Iterator<Item = (&'a str, Option<&'a T>, Option<&'a T>)> {
    let ids: BTreeSet<&Id> = old.keys().chain(new.keys()).collect();
    let pairs =
        ids.into_iter().map(|id| (id.as_ref(), old.get(id).map(Arc::as_ref), new.get(id).map(Arc::as_ref)));
    pairs.filter(|(_, was, now)| was != now)
}
