//! The types and imports of `plugins/wit`, and their counterparts in the rules.

use std::sync::Arc;

use pullsmith_rules::banner::{Between, EntryRef};
use pullsmith_rules::catalog::Price;
use pullsmith_rules::pack::Cards;
use pullsmith_rules::plugin::{
    Choice, ChoiceOption, Description, Power, RecipeChange, Reweight, Scope, Text, Value,
};

wasmtime::component::bindgen!({
    path: "../../plugins/wit/0.2.0",
    world: "imports",
    imports: { default: trappable },
});

pub use self::pullsmith::rule::{host, pack, pull};

impl From<pack::Cards> for Cards {
    fn from(cards: pack::Cards) -> Self {
        match cards {
            pack::Cards::All => Self::All,
            pack::Cards::Rarity(rank) => Self::Rarity(rank),
            pack::Cards::Holo => Self::Holo,
            pack::Cards::EnergyType(name) => Self::EnergyType(name),
            pack::Cards::Tag(tag) => Self::Tag(tag),
            pack::Cards::Pokedex(number) => Self::Pokedex(number),
            pack::Cards::Numbers(numbers) => Self::numbers(numbers),
        }
    }
}

impl From<Cards> for pack::Cards {
    fn from(cards: Cards) -> Self {
        match cards {
            Cards::All => Self::All,
            Cards::Rarity(rank) => Self::Rarity(rank),
            Cards::Holo => Self::Holo,
            Cards::EnergyType(name) => Self::EnergyType(name),
            Cards::Tag(tag) => Self::Tag(tag),
            Cards::Pokedex(number) => Self::Pokedex(number),
            Cards::Numbers(numbers) => Self::Numbers(numbers.to_vec()),
        }
    }
}

impl From<pull::Recipe> for RecipeChange {
    fn from(recipe: pull::Recipe) -> Self {
        Self {
            level: Between { min: recipe.min_level, max: recipe.max_level },
            perfect_ivs: Between { min: recipe.min_perfect_ivs, max: recipe.max_perfect_ivs },
            shiny_chance: recipe.shiny_chance,
        }
    }
}

impl From<host::Power> for Power {
    fn from(power: host::Power) -> Self {
        match power {
            host::Power::Price => Self::Price,
            host::Power::Bonus => Self::Bonus,
            host::Power::Refuse => Self::Refuse,
            host::Power::SharedState => Self::SharedState,
        }
    }
}

impl From<host::Description> for Description {
    fn from(host::Description { needs, scope, params_schema, messages }: host::Description) -> Self {
        let scope = match scope {
            host::Scope::PityGroup => Scope::PityGroup,
            host::Scope::Banner => Scope::Banner,
            host::Scope::Server => Scope::Server,
        };
        let needs = Power::ALL.into_iter().filter(|&power| needs.iter().any(|&it| Power::from(it) == power));
        Self { needs: needs.collect(), scope, params_schema, messages }
    }
}

impl From<host::Price> for Price {
    fn from(host::Price { currency, amount }: host::Price) -> Self {
        Self { currency, amount }
    }
}

impl From<host::Place> for EntryRef {
    fn from(host::Place { tier, featured, entry }: host::Place) -> Self {
        Self { tier, featured, entry }
    }
}

impl From<host::Value> for Value {
    fn from(value: host::Value) -> Self {
        match value {
            host::Value::Number(number) => Self::Number(number),
            host::Value::Text(text) => Self::Text(text),
            host::Value::Money(price) => Self::Money(price.into()),
            host::Value::Tier(tier) => Self::Tier(tier),
            host::Value::Prize(place) => Self::Prize(place.into()),
            host::Value::Card(number) => Self::Card(number),
        }
    }
}

impl From<host::Text> for Text {
    fn from(host::Text { message, values }: host::Text) -> Self {
        Self { message, values: values.into_iter().map(|(name, value)| (name, value.into())).collect() }
    }
}

impl From<host::Choice> for Choice {
    fn from(host::Choice { prompt, options, chosen }: host::Choice) -> Self {
        let option = |host::ChoiceOption { value, label }| ChoiceOption { value, label: Text::from(label) };
        Self { prompt: prompt.into(), options: options.into_iter().map(option).collect(), chosen }
    }
}

impl From<pack::Reweight> for Reweight {
    fn from(reweight: pack::Reweight) -> Self {
        match reweight {
            pack::Reweight::Sheet((name, factor)) => Self::Sheet(name, factor.into()),
            pack::Reweight::Cards((cards, factor)) => Self::Cards(cards.into(), factor.into()),
        }
    }
}

impl From<pull::Reweight> for Reweight {
    fn from(reweight: pull::Reweight) -> Self {
        match reweight {
            pull::Reweight::Tier((tier, factor)) => Self::Tier(tier, factor.into()),
            pull::Reweight::Featured((tier, factor)) => Self::Featured(tier, factor.into()),
            pull::Reweight::Prize((place, factor)) => Self::Entry(place.into(), factor.into()),
            pull::Reweight::Stock(stock) => Self::Stock(stock),
        }
    }
}

/// Converts a list that a hook has answered. An empty one is no answer.
pub fn listed<T>(items: impl IntoIterator<Item = impl Into<T>>) -> Option<Arc<[T]>> {
    Some(items.into_iter().map(Into::into).collect()).filter(|items: &Arc<[T]>| !items.is_empty())
}
