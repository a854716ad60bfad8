//! Postings, which are the only way that an amount changes, and the assets that they move.

use std::fmt;

use pullsmith_rules::catalog::Goods;
use pullsmith_rules::ids::{CurrencyId, SetId};
use pullsmith_rules::pack::Print;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// One change to the amount of an asset that one of a receipt's players has in one place.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Posting {
    pub party: Party,
    pub place: Place,
    pub asset: Asset,
    /// Negative for what leaves the place.
    pub amount: i64,
}

impl Posting {
    /// A posting for the receipt's own player.
    pub fn new(place: Place, asset: Asset, amount: i64) -> Self {
        Self { party: Party::Player, place, asset, amount }
    }
}

/// One of a receipt's two players, named by the receipt's field that holds them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Party {
    Player,
    Counterparty,
}

/// Where an asset is held.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = AssetPlace)]
pub enum Place {
    /// The player can spend it.
    Wallet,
    /// It is out in the game as an item, which can be redeemed.
    Escrow,
    /// The player has won it, and the game has it or is owed it. It cannot come back.
    Collection,
}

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
}

impl Asset {
    pub fn currency(currency: impl Into<CurrencyId>) -> Self {
        Self::Currency { currency: currency.into() }
    }

    pub fn pack(set: impl Into<SetId>, wrapper: &str) -> Self {
        Self::Pack { set: set.into(), wrapper: wrapper.to_owned() }
    }

    /// Whether the two are worth the same. A wrapper is only a pack's look.
    pub fn is_equivalent(&self, other: &Self) -> bool {
        match self {
            Self::Pack { set, .. } => matches!(other, Self::Pack { set: of, .. } if of == set),
            Self::Currency { .. } | Self::Card { .. } | Self::Pokemon { .. } => self == other,
        }
    }

    /// The item that carries it in the game, if it can be redeemed.
    pub fn as_goods(&self) -> Option<Goods> {
        match self {
            Self::Currency { currency } => Some(Goods::Currency { currency: currency.to_string() }),
            Self::Pack { set, wrapper } => {
                Some(Goods::Pack { set: set.to_string(), wrapper: wrapper.clone() })
            }
            Self::Card { .. } | Self::Pokemon { .. } => None,
        }
    }
}

impl From<&Goods> for Asset {
    fn from(goods: &Goods) -> Self {
        match goods {
            Goods::Currency { currency } => Self::currency(currency),
            Goods::Pack { set, wrapper } => Self::pack(set, wrapper),
        }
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
        }
    }
}
