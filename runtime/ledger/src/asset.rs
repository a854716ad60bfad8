//! The assets that postings move.

use std::borrow::Cow;
use std::fmt;

use pullsmith_rules::catalog::Goods;
use pullsmith_rules::ids::{CurrencyId, SetId};
use pullsmith_rules::names::bare_name;
use pullsmith_rules::pack::{CardId, Print};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Something that a player can have an amount of.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Asset {
    Currency {
        currency: CurrencyId,
    },
    /// A sealed pack.
    Pack {
        set: SetId,
        wrapper: String,
    },
    Card {
        set: SetId,
        number: u32,
        print: Print,
    },
    Pokemon {
        species: String,
    },
    /// One use of a limit, or one milestone.
    Tally {
        /// What is counted and in which period, such as `banner/starter/day/2027-03-26`.
        scope: String,
        name: String,
    },
}

#[doc(hidden)]
impl Asset {
    pub fn currency(currency: impl Into<CurrencyId>) -> Self {
        Self::Currency { currency: currency.into() }
    }

    pub fn pack(set: impl Into<SetId>, wrapper: &str) -> Self {
        Self::Pack { set: set.into(), wrapper: wrapper.to_owned() }
    }

    pub fn tally(scope: &str, name: &str) -> Self {
        Self::Tally { scope: scope.to_owned(), name: name.to_owned() }
    }

    pub fn as_card(&self) -> Option<CardId> {
        let Self::Card { set, number, print } = self else { return None };
        Some(CardId { set: set.clone(), number: *number, print: *print })
    }

    /// Whether the two are worth the same. A pack has one price, whatever its wrapper.
    pub fn is_equivalent(&self, other: &Self) -> bool {
        match self {
            Self::Pack { set, .. } => matches!(other, Self::Pack { set: of, .. } if of == set),
            Self::Currency { .. } | Self::Card { .. } | Self::Pokemon { .. } | Self::Tally { .. } => {
                self == other
            }
        }
    }

    /// Names an amount of it for staff, without a pack's wrapper.
    pub fn counted(&self, amount: u64) -> String {
        match self {
            Self::Currency { currency } => format!("{amount} {currency}"),
            Self::Pack { set, .. } => format!("{amount} × {} pack", bare_name(set)),
            Self::Card { set, number, print } => {
                format!("{amount} × {}/{number} ({})", bare_name(set), print.name())
            }
            Self::Pokemon { .. } | Self::Tally { .. } => format!("{amount} {self}"),
        }
    }

    /// The `kind`, `subject` and `detail` of its row in `holdings`.
    pub(crate) fn columns(&self) -> (&'static str, &str, Cow<'_, str>) {
        match self {
            Self::Currency { currency } => ("currency", currency, "".into()),
            Self::Pack { set, wrapper } => ("pack", set, wrapper.into()),
            Self::Card { set, number, print } => ("card", set, format!("{number}/{}", print.name()).into()),
            Self::Pokemon { species } => ("pokemon", species, "".into()),
            Self::Tally { scope, name } => ("tally", scope, name.into()),
        }
    }

    pub(crate) fn from_columns(kind: &str, subject: String, detail: String) -> Option<Self> {
        Some(match kind {
            "currency" => Self::currency(subject),
            "pack" => Self::Pack { set: subject.into(), wrapper: detail },
            "card" => {
                let (number, print) = detail.split_once('/')?;
                Self::Card { set: subject.into(), number: number.parse().ok()?, print: Print::named(print)? }
            }
            "pokemon" => Self::Pokemon { species: subject },
            "tally" => Self::Tally { scope: subject, name: detail },
            _ => return None,
        })
    }

    /// The item that carries it in the game, if it can be redeemed.
    pub fn as_goods(&self) -> Option<Goods> {
        match self {
            Self::Currency { currency } => Some(Goods::Currency { currency: currency.to_string() }),
            Self::Pack { set, wrapper } => {
                Some(Goods::Pack { set: set.to_string(), wrapper: wrapper.clone() })
            }
            &Self::Card { ref set, number, print } => {
                Some(Goods::Card { set: set.to_string(), number, print })
            }
            Self::Pokemon { .. } | Self::Tally { .. } => None,
        }
    }
}

impl From<&Goods> for Asset {
    fn from(goods: &Goods) -> Self {
        match goods {
            Goods::Currency { currency } => Self::currency(currency),
            Goods::Pack { set, wrapper } => Self::pack(set, wrapper),
            &Goods::Card { ref set, number, print } => Self::Card { set: set.into(), number, print },
        }
    }
}

impl From<&CardId> for Asset {
    fn from(card: &CardId) -> Self {
        Self::Card { set: card.set.clone(), number: card.number, print: card.print }
    }
}

/// Names it by its ids, for staff.
impl fmt::Display for Asset {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Currency { currency } => write!(out, "{currency}"),
            Self::Pack { set, wrapper } => write!(out, "packs of {set} in the wrapper {wrapper}"),
            Self::Card { set, number, print } => {
                write!(out, "{} copies of card {number} of {set}", print.name())
            }
            Self::Pokemon { species } => write!(out, "wins of {species}"),
            Self::Tally { scope, name } => write!(out, "the count of {name} for {scope}"),
        }
    }
}
