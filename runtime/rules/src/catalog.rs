//! The catalog, which is all the content in compiled form. These types are archived with each revision, so a field
//! added later needs a serde default.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::banner::{Banner, Prize};
use crate::economy::Economy;
use crate::ids::{BannerId, CurrencyId, SetId};
use crate::names;
pub use crate::not_found::NotFound;
use crate::pack::{NamedCard, Print, Set};
use crate::presentation::Presentation;
pub use crate::price::Price;
use crate::time::{Cadence, DAY_SECONDS, RotationPlan};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Catalog {
    pub sets: BTreeMap<SetId, Arc<Set>>,
    pub banners: BTreeMap<BannerId, Arc<Banner>>,
    /// The files of the plugins that rules name, by digest.
    pub plugins: BTreeMap<String, Arc<[u8]>>,
    pub settings: Arc<Settings>,
    pub economy: Arc<Economy>,
    pub presentation: Arc<Presentation>,
    /// The files of the logo and the icons that `presentation` names, by digest.
    pub images: BTreeMap<String, Arc<[u8]>>,
}

/// The content that belongs to no one set or banner.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub rotation: RotationPlan,
    pub starter: Gift,
    pub daily: Option<Daily>,
    pub sounds_enabled: bool,
    pub animation: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Gift {
    #[schema(value_type = BTreeMap<String, u64>)]
    pub currencies: BTreeMap<CurrencyId, u64>,
    #[schema(value_type = BTreeMap<String, u64>)]
    pub packs: BTreeMap<SetId, u64>,
}

impl Gift {
    pub fn is_empty(&self) -> bool {
        self.currencies.is_empty() && self.packs.is_empty()
    }

    #[doc(hidden)]
    pub fn add(&mut self, more: &Self) {
        more.currencies
            .iter()
            .for_each(|(id, amount)| *self.currencies.entry(id.clone()).or_default() += amount);
        more.packs.iter().for_each(|(id, count)| *self.packs.entry(id.clone()).or_default() += count);
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    pub gift: Gift,
    /// When a new day's claim opens.
    pub cadence: Cadence,
}

/// One unit of something in a wallet or a binder that a player can also carry as an item.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(untagged)]
pub enum Goods {
    Pack { set: String, wrapper: String },
    Currency { currency: String },
    Card { set: String, number: u32, print: Print },
}

impl Goods {
    pub fn title(&self, count: u32) -> String {
        match self {
            Self::Pack { set, .. } => format!("{count} × {set} pack"),
            Self::Currency { currency } => format!("{count} {currency}"),
            Self::Card { set, number, print } => format!("{count} × card {set}/{number}/{}", print.name()),
        }
    }
}

impl Catalog {
    /// Finds a set by its id. A bare name or a title also works if only one set has it.
    pub fn set(&self, typed: &str) -> Result<&Arc<Set>, NotFound> {
        let mut titled = self.sets.values().filter(|set| set.name.eq_ignore_ascii_case(typed));
        match find_set_id(typed, self.sets.keys().map(SetId::as_str)) {
            Ok(id) => Ok(&self.sets[id]),
            Err(unknown) => titled.next().filter(|_| titled.next().is_none()).ok_or(unknown),
        }
    }

    /// Returns the sets in the order in which players are offered them: the featured ones, and then the rest.
    pub fn sets_on_offer(&self) -> Vec<&Arc<Set>> {
        let mut sets: Vec<_> = self.sets.values().collect();
        sets.sort_by_key(|set| !set.featured);
        sets
    }

    /// Returns a set's name for display. A deleted set gets a name made from its id.
    pub fn set_name(&self, id: &str) -> String {
        self.sets.get(id).map_or_else(|| names::title_case(names::bare_name(id)), |set| set.name.clone())
    }

    pub fn banner(&self, typed: &str) -> Result<&Arc<Banner>, NotFound> {
        self.banners.get(&typed.to_ascii_lowercase()).ok_or_else(|| NotFound {
            message: format!("there is no banner `{}`", typed.escape_debug()),
            hint: names::hint(typed, self.banners.keys().map(BannerId::as_str)),
        })
    }

    /// Finds a card by `SET/NUMBER`, which `/PRINT` may follow.
    pub fn card(&self, typed: &str) -> Result<NamedCard<'_>, NotFound> {
        NamedCard::find(typed, |set| self.set(set).map(|set| &**set))
    }

    /// Returns when the server's days begin: as the rotation changes, or else as the daily gift opens.
    pub fn days(&self) -> Cadence {
        let rotation = Cadence { period_seconds: DAY_SECONDS, ..self.settings.rotation.cadence.clone() };
        let daily = self.settings.daily.as_ref().filter(|_| rotation == Cadence::default());
        daily.map_or(rotation, |daily| daily.cadence.clone())
    }

    /// Returns the prizes of every banner, offer, reward rule and finished set.
    pub fn prizes(&self) -> impl Iterator<Item = &Prize> {
        let entries = self.banners.values().flat_map(|banner| banner.entries());
        let completions = self.sets.values().flat_map(|set| &set.completion);
        entries.map(|(_, entry)| &entry.prize).chain(completions).chain(self.economy.prizes())
    }

    /// Returns each currency that something costs, as often as it is named. Dust pays for making cards.
    pub fn spent_currencies(&self) -> impl Iterator<Item = &str> {
        let costs = self.banners.values().map(|banner| &banner.cost);
        let prices = costs.chain(self.sets.values().filter_map(|set| set.price.as_ref()));
        let prices = prices.chain(self.economy.offers.iter().flat_map(|offer| &offer.cost));
        let dust = self.sets.values().filter_map(|set| Some(set.dust.as_ref()?.currency.as_str()));
        prices.map(|price| price.currency.as_str()).chain(dust)
    }

    /// Returns each currency that something costs or gives, as often as it is named.
    pub fn currencies(&self) -> impl Iterator<Item = &str> {
        let gifts = self.settings.daily.iter().map(|daily| &daily.gift).chain([&self.settings.starter]);
        let given = gifts.flat_map(|gift| gift.currencies.keys()).map(CurrencyId::as_str);
        self.spent_currencies().chain(given).chain(self.prizes().flat_map(Prize::currencies))
    }

    /// Returns the currencies that a rule may charge or pay: those in use, and those that `server.toml` names.
    pub fn known_currencies(&self) -> BTreeSet<&str> {
        self.currencies().chain(self.presentation.currencies.keys().map(CurrencyId::as_str)).collect()
    }

    pub fn card_count(&self) -> usize {
        self.sets.values().map(|set| set.cards.len()).sum()
    }
}

/// Finds the id that `typed` spells, with or without its namespace.
pub fn find_set_id<'a>(typed: &str, ids: impl Iterator<Item = &'a str> + Clone) -> Result<&'a str, NotFound> {
    let comparable = |id: &'a str| if typed.contains(':') { id } else { names::bare_name(id) };
    let found: Vec<&str> = ids.clone().filter(|id| comparable(id).eq_ignore_ascii_case(typed)).collect();
    match found[..] {
        [id] => Ok(id),
        [] => Err(NotFound {
            message: format!("there is no set `{}`", typed.escape_debug()),
            hint: names::hint(typed, ids.map(comparable)),
        }),
        _ => Err(NotFound {
            message: format!("more than one set is named `{typed}`"),
            hint: format!("write `{}`", found.join("` or `")),
        }),
    }
}
