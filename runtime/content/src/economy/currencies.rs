//! Warns of a currency that is paid out, buys nothing, and looks like a misspelling. No file has to declare a
//! currency, so a typo makes a new one.

use std::collections::BTreeSet;

use pullsmith_rules::banner::Prize;
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::names::closest;

use super::EconomyPlaces;
use crate::diagnostic::{Diagnostic, Place};
use crate::file_names::SERVER_FILE;

/// Among more currencies than this, names are alike by design, and comparing each with each would be slow.
pub const MOST_COMPARED_CURRENCIES: usize = 100;

/// Returns the first offer, reward rule or gift that pays `currency`, or else the folder of the banners.
fn payer(currency: &str, catalog: &Catalog, places: &EconomyPlaces) -> Place {
    let pays = |prizes: &[Prize]| prizes.iter().flat_map(Prize::currencies).any(|paid| paid == currency);
    let (economy, settings) = (&catalog.economy, &catalog.settings);
    let offers = economy.offers.iter().map(|offer| (&offer.gives, &places.offers[&offer.id]));
    let mut listed = offers.chain(economy.rewards.iter().map(|rule| &rule.gives).zip(&places.rewards));
    let mut gifts = settings.daily.iter().map(|daily| &daily.gift).chain([&settings.starter]);
    match listed.find(|(prizes, _)| pays(prizes)) {
        Some((_, place)) => place.clone(),
        None if gifts.any(|gift| gift.currencies.contains_key(currency)) => Place::whole_file(SERVER_FILE),
        None => Place::whole_file("config"),
    }
}

pub fn misspelt(catalog: &Catalog, places: &EconomyPlaces) -> Vec<Diagnostic> {
    let all: BTreeSet<&str> = catalog.currencies().collect();
    if all.len() > MOST_COMPARED_CURRENCIES {
        return Vec::new();
    }
    let spent: BTreeSet<&str> = catalog.spent_currencies().collect();
    let is_unspent = |currency: &&str| {
        !spent.contains(currency) && !catalog.presentation.currencies.contains_key(*currency)
    };
    let warning = |currency: &str| {
        let meant = closest(currency, spent.iter().copied())?;
        Some(payer(currency, catalog, places).warning(
            format!("players are paid `{currency}`, which buys nothing"),
            format!("did you mean `{meant}`? If not, add [currencies.{currency}] to {SERVER_FILE}"),
        ))
    };
    all.into_iter().filter(is_unspent).filter_map(warning).collect()
}
