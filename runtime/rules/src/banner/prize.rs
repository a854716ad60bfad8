//! The kinds of prize. A [`Prize`] is what a pool offers, and a [`Reward`] is what its winner gets.
//!
//! Every match on a kind lists all of them, so the compiler finds each place that a new kind must change.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use utoipa::ToSchema;

use super::{Pokemon, PokemonRecipe};
use crate::dice::Dice;
use crate::names::{bare_name, title_case};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prize {
    Pokemon(Box<PokemonRecipe>),
    Item(ItemReward),
    Pack(PackReward),
    Currency(CurrencyReward),
    Command(CommandReward),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(remote = "Self", tag = "kind", rename_all = "snake_case")]
pub enum Reward {
    Pokemon(Box<Pokemon>),
    Item(ItemReward),
    Pack(PackReward),
    Currency(CurrencyReward),
    Command(CommandReward),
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

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ItemReward {
    pub item: String,
    pub count: u32,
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

/// The kind of a prize, without its details.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PrizeKind {
    Pokemon,
    Item,
    Pack,
    Currency,
    Command,
}

impl PrizeKind {
    pub const ALL: [Self; 5] = [Self::Pokemon, Self::Item, Self::Pack, Self::Currency, Self::Command];

    /// Returns the key that names such a prize in a content file, which is also its `kind` in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pokemon => "pokemon",
            Self::Item => "item",
            Self::Pack => "pack",
            Self::Currency => "currency",
            Self::Command => "command",
        }
    }
}

impl Prize {
    /// Returns the recipe of a prize that is a Pokémon.
    pub fn pokemon(&self) -> Option<&PokemonRecipe> {
        match self {
            Self::Pokemon(recipe) => Some(recipe),
            Self::Item(_) | Self::Pack(_) | Self::Currency(_) | Self::Command(_) => None,
        }
    }

    pub fn pokemon_mut(&mut self) -> Option<&mut PokemonRecipe> {
        match self {
            Self::Pokemon(recipe) => Some(recipe),
            Self::Item(_) | Self::Pack(_) | Self::Currency(_) | Self::Command(_) => None,
        }
    }

    /// Returns the currency that the prize pays, if it pays one.
    pub fn currency(&self) -> Option<&str> {
        match self {
            Self::Currency(prize) => Some(&prize.currency),
            Self::Pokemon(_) | Self::Item(_) | Self::Pack(_) | Self::Command(_) => None,
        }
    }

    /// Returns how many or how much the prize gives, if it is something that can be counted.
    pub fn amount(&self) -> Option<u64> {
        match self {
            Self::Item(item) => Some(item.count.into()),
            Self::Pack(pack) => Some(pack.count.into()),
            Self::Currency(currency) => Some(currency.amount),
            Self::Pokemon(_) | Self::Command(_) => None,
        }
    }

    /// Rolls whatever the prize leaves to chance, such as a Pokémon's level.
    pub fn settle(&self, dice: &mut impl Dice) -> Reward {
        match self {
            Self::Pokemon(recipe) => Reward::Pokemon(Box::new(recipe.roll(dice))),
            Self::Item(item) => Reward::Item(item.clone()),
            Self::Pack(pack) => Reward::Pack(pack.clone()),
            Self::Currency(currency) => Reward::Currency(currency.clone()),
            Self::Command(command) => Reward::Command(command.clone()),
        }
    }

    /// Returns the prize's kind and the id that it names. A command gives its name, because its text is private.
    pub fn kind_and_id(&self) -> (&'static str, &str) {
        let (kind, id) = match self {
            Self::Pokemon(recipe) => (PrizeKind::Pokemon, &recipe.traits.pokemon),
            Self::Item(item) => (PrizeKind::Item, &item.item),
            Self::Pack(pack) => (PrizeKind::Pack, &pack.pack),
            Self::Currency(currency) => (PrizeKind::Currency, &currency.currency),
            Self::Command(command) => (PrizeKind::Command, &command.name),
        };
        (kind.name(), id)
    }

    /// Its name in the released JSON and in logs, with ids as they are. What people read comes from the view crate.
    pub fn title(&self) -> String {
        match self {
            Self::Pokemon(recipe) => recipe.traits.title(),
            Self::Item(item) => item.title(),
            Self::Pack(pack) => pack.title(),
            Self::Currency(currency) => currency.title(),
            Self::Command(command) => command.name.clone(),
        }
    }
}

/// Where a reward goes once it is won. The books need to know no more about its kind.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Payout<'a> {
    /// It goes into the wallet.
    Currency(&'a CurrencyReward),
    /// They go into the wallet, sealed.
    Packs(&'a PackReward),
    /// The game hands it over. A `species` also counts towards the player's collection.
    InGame { species: Option<&'a str> },
}

impl Reward {
    pub fn payout(&self) -> Payout<'_> {
        match self {
            Self::Currency(currency) => Payout::Currency(currency),
            Self::Pack(packs) => Payout::Packs(packs),
            Self::Pokemon(pokemon) => Payout::InGame { species: Some(&pokemon.traits.pokemon) },
            Self::Item(_) | Self::Command(_) => Payout::InGame { species: None },
        }
    }

    /// The same as [`Prize::title`].
    pub fn title(&self) -> String {
        match self {
            Self::Pokemon(pokemon) => pokemon.traits.title(),
            Self::Item(item) => item.title(),
            Self::Pack(pack) => pack.title(),
            Self::Currency(currency) => currency.title(),
            Self::Command(command) => command.name.clone(),
        }
    }
}

impl ItemReward {
    /// Returns a title such as `5 × Poke Ball`.
    pub fn title(&self) -> String {
        format!("{} × {}", self.count, title_case(bare_name(&self.item)))
    }
}

impl PackReward {
    fn title(&self) -> String {
        format!("{} × {} pack", self.count, self.pack)
    }
}

impl CurrencyReward {
    fn title(&self) -> String {
        format!("{} {}", self.amount, self.currency)
    }
}
