//! Warns where an edit would leave players' pity or currency under a name that is no longer used.
//!
//! The ledger keeps both by name, so a rename or a typo loses nothing, but it stops counting.

use std::collections::{BTreeMap, BTreeSet};

use pullsmith_content::{Compilation, Diagnostic, MOST_COMPARED_CURRENCIES, Place};
use pullsmith_ledger::Books;
use pullsmith_rules::banner::{Banner, Tier};
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::names::closest;

use crate::Result;

/// What happened to each name that players may have pity or currency under, and in which file. Banners that changed
/// in the same way are listed together.
#[derive(Default)]
struct Losses<'a>(BTreeMap<(&'a str, String), Place>);

impl<'a> Losses<'a> {
    fn add(&mut self, name: &'a str, fate: String, place: &Place) {
        self.0.entry((name, fate)).or_insert_with(|| place.clone());
    }

    /// Adds a name unless its loss has already been explained.
    fn add_if_new(&mut self, name: &'a str, fate: String, place: &Place) {
        if self.0.range((name, String::new())..).next().is_none_or(|((known, _), _)| *known != name) {
            self.add(name, fate, place);
        }
    }

    /// Returns the warnings. `holding` describes what players have under a name. Players are counted only if
    /// something is lost.
    fn warnings(
        self,
        holding: impl Fn(&str) -> String,
        count_players: impl FnOnce() -> Result<BTreeMap<String, u64>>,
    ) -> Result<Vec<Diagnostic>> {
        let players = if self.0.is_empty() { BTreeMap::new() } else { count_players()? };
        let warning = |((name, fate), place): ((&str, String), Place)| {
            let who = match *players.get(name)? {
                1 => "1 player has".to_owned(),
                count => format!("{count} players have"),
            };
            Some(place.warning(
                format!("{who} {}, but {fate}", holding(name)),
                format!(
                    "the ledger keeps it under that name, so it counts again wherever you write `{name}`"
                ),
            ))
        };
        Ok(self.0.into_iter().filter_map(warning).collect())
    }
}

pub(super) fn warnings(
    books: &Books<'_>,
    old: &Catalog,
    new: &Catalog,
    files: &Compilation,
) -> Result<Vec<Diagnostic>> {
    let (old_groups, new_groups) = (groups(old), groups(new));
    let mut warnings = lost_groups(old, new, files)
        .warnings(|group| format!("pity in the group `{group}`"), || Ok(books.holders_by_pity_group()?))?;
    for (group, was) in &old_groups {
        let Some(now) = new_groups.get(group) else { continue };
        let holding = |tier: &str| format!("pity towards the tier `{tier}` of the group `{group}`");
        warnings.extend(lost_tiers(was, now, files).warnings(holding, || Ok(books.holders_by_tier(group)?))?);
    }
    let holding = |currency: &str| format!("the currency `{currency}`");
    warnings.extend(lost_currencies(old, new, files).warnings(holding, || Ok(books.holders_by_currency()?))?);
    Ok(warnings)
}

/// Returns the banners of each pity group, keyed by id.
fn groups(catalog: &Catalog) -> BTreeMap<&str, BTreeMap<&str, &Banner>> {
    let mut groups: BTreeMap<&str, BTreeMap<&str, &Banner>> = BTreeMap::new();
    for banner in catalog.banners.values() {
        groups.entry(&banner.pity_group).or_default().insert(&banner.id, banner);
    }
    groups
}

/// Returns the tiers whose counters affect a roll. Every tier has a counter, but the others are never read.
fn counted_tiers(banner: &Banner) -> impl Iterator<Item = &str> {
    let counts = |tier: &&Tier| tier.horizon() > 0 || tier.guarantee || !banner.rules.is_empty();
    banner.tiers.iter().filter(counts).map(|tier| tier.id.as_str())
}

/// Returns the place in a banner's file that `pick` chooses. A banner whose file is broken has no places.
fn place_in(
    files: &Compilation,
    banner: &str,
    pick: fn(&pullsmith_content::BannerPlaces) -> &Place,
) -> Place {
    files.banner_places.get(banner).map_or_else(|| Place::whole_file("config"), |places| pick(places).clone())
}

fn lost_groups<'a>(old: &'a Catalog, new: &Catalog, files: &Compilation) -> Losses<'a> {
    let counting = old.banners.values().filter(|banner| counted_tiers(banner).next().is_some());
    let known: BTreeSet<&str> = counting.map(|banner| banner.pity_group.as_str()).collect();
    let mut losses = Losses::default();
    for now in new.banners.values() {
        let group = now.pity_group.as_str();
        let left = match old.banners.get(&now.id) {
            Some(was) => known.get(was.pity_group.as_str()).copied(),
            None => closest(group, known.iter().copied()),
        };
        if let Some(left) = left.filter(|left| *left != group) {
            let place = place_in(files, &now.id, |places| &places.pity_group);
            losses.add(left, format!("this banner counts pity in `{group}`"), &place);
        }
    }
    for group in known.into_iter().filter(|group| new.banners.values().all(|it| it.pity_group != *group)) {
        losses.add_if_new(
            group,
            "no banner is in that group any more".to_owned(),
            &Place::whole_file("config"),
        );
    }
    losses
}

fn lost_tiers<'a>(
    old: &BTreeMap<&str, &'a Banner>,
    new: &BTreeMap<&str, &Banner>,
    files: &Compilation,
) -> Losses<'a> {
    let has = |banner: &Banner, id: &str| banner.tiers.iter().any(|tier| tier.id == id);
    let known: BTreeSet<&str> = old.values().flat_map(|banner| counted_tiers(banner)).collect();
    let mut losses = Losses::default();
    for (id, now) in new {
        let expected: Vec<&str> = match old.get(id) {
            Some(was) => counted_tiers(was).collect(),
            None => now.tiers.iter().filter_map(|tier| closest(&tier.id, known.iter().copied())).collect(),
        };
        for tier in expected.into_iter().filter(|tier| !has(now, tier)) {
            let place = place_in(files, id, |places| &places.tiers);
            losses.add(tier, format!("there is no such tier in {}", place.file), &place);
        }
    }
    for tier in known.into_iter().filter(|tier| new.values().all(|banner| !has(banner, tier))) {
        losses.add_if_new(
            tier,
            "no banner of the group has it any more".to_owned(),
            &Place::whole_file("config"),
        );
    }
    losses
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Seller<'a> {
    Banner(&'a str),
    Set(&'a str),
    /// An offer, and the index of one of its costs.
    Offer(&'a str, usize),
}

/// Returns the currency that each banner, set and offer costs.
fn costs(catalog: &Catalog) -> BTreeMap<Seller<'_>, &str> {
    let banners = catalog.banners.values().map(|banner| (Seller::Banner(&banner.id), &banner.cost));
    let sets = catalog.sets.values().filter_map(|set| Some((Seller::Set(&set.id), set.price.as_ref()?)));
    let offers = (catalog.economy.offers.iter()).flat_map(|offer| {
        (0..).zip(&offer.cost).map(|(index, price)| (Seller::Offer(&offer.id, index), price))
    });
    banners.chain(sets).chain(offers).map(|(seller, price)| (seller, price.currency.as_str())).collect()
}

fn lost_currencies<'a>(old: &'a Catalog, new: &Catalog, files: &Compilation) -> Losses<'a> {
    let (old_costs, new_costs) = (costs(old), costs(new));
    let known: BTreeSet<&str> = old.currencies().collect();
    let meant = |currency: &str| {
        let is_suspect = !known.contains(currency) && known.len() <= MOST_COMPARED_CURRENCIES;
        is_suspect.then(|| closest(currency, known.iter().copied())).flatten()
    };
    let mut losses = Losses::default();
    for (seller, &currency) in &new_costs {
        let Some(left) =
            old_costs.get(seller).copied().or_else(|| meant(currency)).filter(|it| *it != currency)
        else {
            continue;
        };
        let place = match *seller {
            Seller::Banner(id) => Some(place_in(files, id, |places| &places.cost)),
            Seller::Set(id) => files.set_places.get(id).map(|places| places.price.clone()),
            Seller::Offer(id, _) => files.economy_places.offers.get(id).cloned(),
        };
        let place = place.unwrap_or_else(|| Place::whole_file("config"));
        losses.add(left, format!("this price is in `{currency}`"), &place);
    }
    let spent: BTreeSet<&str> = new_costs.into_values().collect();
    for currency in old_costs.into_values().filter(|currency| !spent.contains(currency)) {
        losses.add_if_new(currency, "nothing costs it any more".to_owned(), &Place::whole_file("config"));
    }
    losses
}
