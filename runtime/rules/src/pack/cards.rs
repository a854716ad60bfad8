//! The ways in which a rule names some of a set's cards.

use std::fmt;
use std::sync::Arc;

use super::{Card, Print, Set};

/// A rule named cards that do not exist or cannot be had. The text says what it did, and follows "it".
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BadSelection(pub String);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Cards {
    All,
    Rarity(u32),
    Holo,
    EnergyType(String),
    Tag(String),
    Pokedex(u32),
    /// Card numbers in ascending order, without repeats.
    Numbers(Arc<[u32]>),
}

impl Cards {
    pub fn numbers(mut numbers: Vec<u32>) -> Self {
        numbers.sort_unstable();
        numbers.dedup();
        Self::Numbers(numbers.into())
    }

    /// Refuses a rank or a number that the set does not have.
    pub(crate) fn validate(&self, set: &Set) -> Result<(), BadSelection> {
        match self {
            Self::Rarity(rank) if *rank as usize >= set.rarities.len() => Err(BadSelection(format!(
                "named rarity {rank}, and the set's are 0 to {}",
                set.rarities.len() - 1
            ))),
            Self::Numbers(numbers) => numbers.iter().try_for_each(|&number| set.named_card(number).map(drop)),
            _ => Ok(()),
        }
    }

    pub(crate) fn contains(&self, set: &Set, card: &Card) -> bool {
        match self {
            Self::All => true,
            Self::Rarity(rank) => card.rarity == *rank as usize,
            Self::Holo => set.rarities[card.rarity].holo,
            Self::EnergyType(name) => {
                card.energy_type.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(name))
            }
            Self::Tag(tag) => card.tags.contains(tag),
            Self::Pokedex(number) => card.pokedex == Some(*number),
            Self::Numbers(numbers) => numbers.binary_search(&card.number).is_ok(),
        }
    }

    /// Works like [`Self::contains`] for a printing. A rule cannot name a borrowed card.
    pub(crate) fn contains_printing(&self, set: &Set, index: u32) -> bool {
        if let Some(card) = set.cards.get(index as usize) {
            return self.contains(set, card);
        }
        let printing = set.printing(index);
        match self {
            _ if printing.own.is_none() => false,
            Self::Holo => printing.print == Print::Holo,
            _ => self.contains(set, printing.card),
        }
    }

    /// Returns whether the selection includes each rarity either completely or not at all.
    pub fn is_by_rarity(&self) -> bool {
        matches!(self, Self::All | Self::Rarity(_) | Self::Holo)
    }

    /// Returns the numbers of these cards, in order.
    pub fn select<'a>(&'a self, set: &'a Set) -> Result<impl Iterator<Item = u32> + 'a, BadSelection> {
        self.validate(set)?;
        Ok(set.cards.iter().filter(|card| self.contains(set, card)).map(|card| card.number))
    }
}

impl Set {
    /// Returns the card that a rule means by `number`.
    pub fn named_card(&self, number: u32) -> Result<&Card, BadSelection> {
        self.card(number)
            .ok_or_else(|| BadSelection(format!("named card {number}, which is not in {}", self.id)))
    }
}

impl fmt::Display for Cards {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 8;
        match self {
            Self::All => write!(out, "all cards"),
            Self::Rarity(rank) => write!(out, "the cards of rarity {rank}"),
            Self::Holo => write!(out, "the holo cards"),
            Self::EnergyType(name) => {
                write!(out, "the cards of type `{:.64}`", name.escape_debug().to_string())
            }
            Self::Tag(tag) => write!(out, "the cards tagged `{:.64}`", tag.escape_debug().to_string()),
            Self::Pokedex(number) => write!(out, "the cards of Pokédex number {number}"),
            Self::Numbers(numbers) if numbers.len() > SHOWN => {
                write!(out, "a list of {} cards", numbers.len())
            }
            Self::Numbers(numbers) => write!(out, "the cards {numbers:?}"),
        }
    }
}
