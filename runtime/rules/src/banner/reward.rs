//! What a winner gets, once all that a [`Prize`](super::Prize) left to chance is rolled.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::ToSchema;

use super::Pokemon;
use crate::card::CardId;
use crate::names::{bare_name, title_case};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(remote = "Self", tag = "kind", rename_all = "snake_case")]
pub enum Reward {
    Pokemon(Box<Pokemon>),
    Item(ItemReward),
    Pack(PackReward),
    Currency(CurrencyReward),
    Command(CommandReward),
    Card(CardReward),
    Bundle(BundleReward),
}

impl Serialize for Reward {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        Self::serialize(self, out)
    }
}

impl<'de> Deserialize<'de> for Reward {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        /// The first release wrote no `kind`, so its five kinds are also known by their fields.
        #[derive(Deserialize)]
        #[serde(untagged)]
        enum Written {
            Tagged(#[serde(with = "Reward")] Reward),
            Pokemon(Box<Pokemon>),
            Item(ItemReward),
            Pack(PackReward),
            Currency(CurrencyReward),
            Command(CommandReward),
        }
        Ok(match Written::deserialize(input)? {
            Written::Tagged(reward) => reward,
            Written::Pokemon(pokemon) => Self::Pokemon(pokemon),
            Written::Item(item) => Self::Item(item),
            Written::Pack(pack) => Self::Pack(pack),
            Written::Currency(currency) => Self::Currency(currency),
            Written::Command(command) => Self::Command(command),
        })
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ItemReward {
    pub item: String,
    pub count: u32,
    /// The name on the item, in place of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// By id. Text is a text component, and `minecraft:custom_model_data` is a number.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    #[schema(value_type = Object)]
    pub components: BTreeMap<String, serde_json::Value>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PackReward {
    pub pack: String,
    pub count: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct CurrencyReward {
    pub currency: String,
    pub amount: u64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct CommandReward {
    pub command: String,
    /// What players are told that they won.
    pub name: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct CardReward {
    /// Its set and number, such as `cobblemontcg:base1/4`.
    pub card: String,
    #[serde(flatten)]
    pub id: CardId,
    pub name: String,
    pub count: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct BundleReward {
    pub name: Option<String>,
    /// None of them is a bundle.
    #[schema(no_recursion)]
    pub bundle: Vec<Reward>,
}

/// Where a reward, or one part of a bundle, goes. The books need to know no more about its kind.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Payout<'a> {
    /// It goes into the wallet.
    Currency(&'a CurrencyReward),
    /// They go into the wallet, sealed.
    Packs(&'a PackReward),
    /// They go wherever the cards of a pack do.
    Cards(&'a CardReward),
    /// The game hands it over.
    InGame(&'a Reward),
}

impl Reward {
    #[doc(hidden)]
    pub fn payouts(&self) -> impl Iterator<Item = Payout<'_>> {
        self.parts().iter().map(|part| match part {
            Self::Currency(currency) => Payout::Currency(currency),
            Self::Pack(packs) => Payout::Packs(packs),
            Self::Card(cards) => Payout::Cards(cards),
            Self::Pokemon(_) | Self::Item(_) | Self::Command(_) | Self::Bundle(_) => Payout::InGame(part),
        })
    }

    /// Returns a bundle's rewards, or else this one alone.
    #[doc(hidden)]
    pub fn parts(&self) -> &[Self] {
        if let Self::Bundle(bundle) = self { &bundle.bundle } else { std::slice::from_ref(self) }
    }

    #[doc(hidden)]
    pub fn pokemon(&self) -> Option<&Pokemon> {
        if let Self::Pokemon(pokemon) = self { Some(pokemon) } else { None }
    }

    /// The same as [`Prize::title`](super::Prize::title).
    pub fn title(&self) -> String {
        match self {
            Self::Pokemon(pokemon) => pokemon.traits.title(),
            Self::Item(item) => item.title(item.count),
            Self::Pack(pack) => pack.title(pack.count),
            Self::Currency(currency) => currency.title(currency.amount),
            Self::Command(command) => command.name.clone(),
            Self::Card(card) => card.title(card.count),
            Self::Bundle(it) => bundle_title(it.name.as_deref(), it.bundle.iter().map(Self::title)),
        }
    }

    /// Returns its title without its count, which is the same for every win of a range.
    #[doc(hidden)]
    pub fn title_of_any_count(&self) -> Option<String> {
        match self {
            Self::Item(item) => Some(item.title(ANY_COUNT)),
            Self::Pack(pack) => Some(pack.title(ANY_COUNT)),
            Self::Currency(currency) => Some(currency.title(ANY_COUNT)),
            Self::Card(card) => Some(card.title(ANY_COUNT)),
            Self::Pokemon(_) | Self::Command(_) | Self::Bundle(_) => None,
        }
    }
}

pub(super) const ANY_COUNT: &str = "*";

pub(super) fn bundle_title(name: Option<&str>, parts: impl Iterator<Item = String>) -> String {
    name.map_or_else(|| parts.collect::<Vec<_>>().join(" + "), str::to_owned)
}

impl ItemReward {
    /// Returns a title such as `5 × Poke Ball`.
    pub(super) fn title(&self, count: impl std::fmt::Display) -> String {
        format!("{count} × {}", self.name.clone().unwrap_or_else(|| title_case(bare_name(&self.item))))
    }
}

impl PackReward {
    pub(super) fn title(&self, count: impl std::fmt::Display) -> String {
        format!("{count} × {} pack", self.pack)
    }
}

impl CurrencyReward {
    pub(super) fn title(&self, amount: impl std::fmt::Display) -> String {
        format!("{amount} {}", self.currency)
    }
}

#[doc(hidden)]
impl CardReward {
    pub fn new(id: CardId, name: &str, count: u32) -> Self {
        Self { card: format!("{}/{}", id.set, id.number), id, name: name.to_owned(), count }
    }

    pub(super) fn title(&self, count: impl std::fmt::Display) -> String {
        format!("{count} × {} ({})", self.name, self.id)
    }
}
