//! The kinds of prize. A [`Prize`] is what a pool offers, and a [`Reward`] is what its winner gets.
//!
//! Every match on a kind lists all of them, so the compiler finds each place that a new kind must change.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::PokemonRecipe;
use super::reward::{
    ANY_COUNT, BundleReward, CardReward, CommandReward, CurrencyReward, ItemReward, PackReward, Reward,
    bundle_title,
};
use crate::dice::{Decided, Dice};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prize {
    Pokemon(Box<PokemonRecipe>),
    Item(ItemReward),
    Pack(PackReward),
    Currency(CurrencyReward),
    Command(CommandReward),
    Card(CardReward),
    /// None of its prizes is a bundle.
    Bundle {
        name: Option<String>,
        prizes: Vec<Prize>,
    },
    /// From the count of `least` up to `most`, each equally likely.
    Range {
        least: Box<Prize>,
        most: u64,
    },
}

/// The kind of a prize, without its details.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PrizeKind {
    Pokemon,
    Item,
    Pack,
    Currency,
    Command,
    Card,
    Bundle,
}

impl PrizeKind {
    pub const ALL: [Self; 7] =
        [Self::Pokemon, Self::Item, Self::Pack, Self::Currency, Self::Command, Self::Card, Self::Bundle];

    /// Returns the key that names such a prize in a content file, which is also its `kind` in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pokemon => "pokemon",
            Self::Item => "item",
            Self::Pack => "pack",
            Self::Currency => "currency",
            Self::Command => "command",
            Self::Card => "card",
            Self::Bundle => "bundle",
        }
    }
}

impl Prize {
    /// Returns the recipe of a prize that is a Pokémon.
    pub fn pokemon(&self) -> Option<&PokemonRecipe> {
        if let Self::Pokemon(recipe) = self { Some(recipe) } else { None }
    }

    /// Returns a bundle's prizes, or else this one alone.
    pub fn parts(&self) -> &[Self] {
        if let Self::Bundle { prizes, .. } = self { prizes } else { std::slice::from_ref(self) }
    }

    /// Returns the most things that a win must keep track of: each part, and each copy of a card.
    pub fn most_things(&self) -> u64 {
        let things = |part: &Self| match (part.least(), part.amounts()) {
            (Self::Card(_), Some([_, most])) => most,
            _ => 1,
        };
        self.parts().iter().map(things).sum()
    }

    /// Returns the least that a range gives, or else the prize itself.
    pub fn least(&self) -> &Self {
        if let Self::Range { least, .. } = self { least } else { self }
    }

    /// Returns the most that a range gives, or else the prize itself.
    pub fn most(&self) -> Self {
        if let Self::Range { least, most } = self { least.with_amount(*most) } else { self.clone() }
    }

    /// Returns each currency that the prize pays.
    pub fn currencies(&self) -> impl Iterator<Item = &str> {
        self.parts().iter().filter_map(|part| match part.least() {
            Self::Currency(prize) => Some(prize.currency.as_str()),
            _ => None,
        })
    }

    /// Returns how many or how much the prize gives on average, if it is something that can be counted.
    pub fn amount(&self) -> Option<f64> {
        let [least, most] = self.amounts()?;
        Some((least + most) as f64 / 2.0)
    }

    /// Returns the least and the most that it gives, if it is something that can be counted.
    pub fn amounts(&self) -> Option<[u64; 2]> {
        match self {
            Self::Item(ItemReward { count, .. })
            | Self::Pack(PackReward { count, .. })
            | Self::Card(CardReward { count, .. }) => Some([(*count).into(); 2]),
            Self::Currency(currency) => Some([currency.amount; 2]),
            Self::Range { least, most } => Some([least.amounts()?[0], *most]),
            Self::Pokemon(_) | Self::Command(_) | Self::Bundle { .. } => None,
        }
    }

    /// Returns as much as `times` of it, where that is a fixed count of one thing.
    pub fn times(&self, times: u32) -> Option<Self> {
        let [least, most] = self.amounts()?;
        (least == most).then(|| self.with_amount(least * u64::from(times)))
    }

    fn with_amount(&self, amount: u64) -> Self {
        let mut prize = self.clone();
        match &mut prize {
            Self::Item(ItemReward { count, .. })
            | Self::Pack(PackReward { count, .. })
            | Self::Card(CardReward { count, .. }) => *count = amount as u32,
            Self::Currency(currency) => currency.amount = amount,
            Self::Pokemon(_) | Self::Command(_) | Self::Bundle { .. } | Self::Range { .. } => {}
        }
        prize
    }

    /// Rolls whatever the prize leaves to chance, such as a Pokémon's level.
    pub fn settle(&self, dice: &mut impl Dice) -> Reward {
        match self {
            Self::Pokemon(recipe) => Reward::Pokemon(Box::new(recipe.roll(dice))),
            Self::Item(item) => Reward::Item(item.clone()),
            Self::Pack(pack) => Reward::Pack(pack.clone()),
            Self::Currency(currency) => Reward::Currency(currency.clone()),
            Self::Command(command) => Reward::Command(command.clone()),
            Self::Card(card) => Reward::Card(card.clone()),
            Self::Bundle { name, prizes } => {
                let bundle = prizes.iter().map(|prize| prize.settle(dice)).collect();
                Reward::Bundle(BundleReward { name: name.clone(), bundle })
            }
            Self::Range { least, .. } => {
                let [from, to] = self.amounts().unwrap_or_default();
                let amount = from + u64::from(dice.uniform((to - from + 1) as u32));
                dice.decided(Decided::Count(amount));
                least.with_amount(amount).settle(dice)
            }
        }
    }

    /// Returns the prize's kind and the id that it names. A command gives its name, because its text is private.
    pub fn kind_and_id(&self) -> (PrizeKind, &str) {
        match self {
            Self::Pokemon(recipe) => (PrizeKind::Pokemon, &recipe.traits.pokemon),
            Self::Item(item) => (PrizeKind::Item, &item.item),
            Self::Pack(pack) => (PrizeKind::Pack, &pack.pack),
            Self::Currency(currency) => (PrizeKind::Currency, &currency.currency),
            Self::Command(command) => (PrizeKind::Command, &command.name),
            Self::Card(card) => (PrizeKind::Card, &card.card),
            Self::Bundle { name, .. } => (PrizeKind::Bundle, name.as_deref().unwrap_or("bundle")),
            Self::Range { least, .. } => least.kind_and_id(),
        }
    }

    /// Its name in the released JSON and in logs, with ids as they are. What people read comes from the view crate.
    pub fn title(&self) -> String {
        match self.amounts().unwrap_or_default() {
            [least, most] if least < most => self.title_of(format!("{least}–{most}")),
            [count, _] => self.title_of(count),
        }
    }

    /// Returns the title under which a banner keeps its picture, which a reward of it can find again.
    pub fn picture_key(&self) -> String {
        if let Self::Range { .. } = self { self.title_of(ANY_COUNT) } else { self.title() }
    }

    fn title_of(&self, count: impl Display) -> String {
        match self {
            Self::Pokemon(recipe) => recipe.traits.title(),
            Self::Item(item) => item.title(count),
            Self::Pack(pack) => pack.title(count),
            Self::Currency(currency) => currency.title(count),
            Self::Card(card) => card.title(count),
            Self::Command(command) => command.name.clone(),
            Self::Bundle { name, prizes } => bundle_title(name.as_deref(), prizes.iter().map(Self::title)),
            Self::Range { least, .. } => least.title_of(count),
        }
    }
}
