//! Builds the shop and the reward rules.

mod conditions;
mod currencies;
mod rewards;
mod shop;

use std::collections::BTreeMap;

use jiff::tz::TimeZone;
use pullsmith_rules::economy::{CardSettings, Economy};

pub use self::currencies::{MOST_COMPARED_CURRENCIES, misspelt};
pub use self::rewards::RewardFile;
pub use self::shop::ShopFile;
use crate::diagnostic::{Diagnostic, Place};
use crate::layout::Layout;
use crate::mod_config::RewardSettings;
use crate::prizes::KnownNames;
use crate::scan::Files;

/// Where the files say the things that a later check may have to point at.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct EconomyPlaces {
    pub offers: BTreeMap<String, Place>,
    /// The place of each reward rule that is switched on, in order.
    pub rewards: Vec<Place>,
}

pub fn build(
    (layout, files): (&Layout, &Files),
    (cards, settings): (CardSettings, &RewardSettings),
    (names, zone): (&KnownNames<'_>, &TimeZone),
    diagnostics: &mut Vec<Diagnostic>,
) -> (Economy, EconomyPlaces) {
    let (mut economy, mut places) = (Economy { cards, ..Economy::default() }, EconomyPlaces::default());
    if let Some(mut faults) = layout.shop.as_ref().and_then(|path| files.open(path, diagnostics)) {
        for (offer, span) in shop::read(names, zone, &mut faults) {
            places.offers.insert(offer.id.clone(), faults.place(span));
            economy.offers.push(offer);
        }
        diagnostics.extend(faults.finish());
    }
    (economy.rewards, places.rewards) =
        rewards::read(layout, files, settings, names, diagnostics).into_iter().unzip();
    // Without a rule the cap is left out, so that the mod's settings alone make no new revision.
    economy.daily_pack_cap = settings.daily_pack_cap.filter(|_| !economy.rewards.is_empty());
    (economy, places)
}

/// What to do where the Cobblemon: TCG mod is installed, and so pays its own rules.
pub const MOD_PAYS_TOO: &str = "set rewards.enabled = false in the game's config/cobblemontcg-common.toml and \
    `enabled = true` under [rewards] in config/server.toml, or there `enabled = false` to leave it to the mod";

pub fn paid_by_the_mod_too(economy: &Economy, places: &EconomyPlaces) -> Option<Diagnostic> {
    let (_, place) =
        economy.rewards.iter().zip(&places.rewards).find(|(rule, _)| rule.trigger.is_of_mod())?;
    let message = "`pack.target` says that the game has the Cobblemon: TCG mod, which may pay for the same events as well";
    Some(place.warning(message, MOD_PAYS_TOO))
}
