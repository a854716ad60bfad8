//! Names one print of one card, as binders, trades and prizes hold it.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::ids::SetId;

/// Whether a copy of a card has foil, and where.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Print {
    Regular,
    /// It has foil in the art window, or all over.
    Holo,
    /// It has foil outside the art window.
    Reverse,
}

impl Print {
    #[doc(hidden)]
    pub const ALL: [Self; 3] = [Self::Regular, Self::Holo, Self::Reverse];

    #[doc(hidden)]
    pub fn of(is_holo: bool) -> Self {
        if is_holo { Self::Holo } else { Self::Regular }
    }

    /// Reads a print from a stored reward, in which `holo` came first and `reverse` was added beside it.
    #[doc(hidden)]
    pub fn from_flags(holo: bool, reverse: bool) -> Self {
        if reverse { Self::Reverse } else { Self::of(holo) }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Regular => "regular",
            Self::Holo => "holo",
            Self::Reverse => "reverse",
        }
    }

    #[doc(hidden)]
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|print| print.name().eq_ignore_ascii_case(name))
    }
}

/// One print of one card.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
pub struct CardId {
    pub set: SetId,
    pub number: u32,
    pub print: Print,
}

/// Writes it as a request names it, such as `cobblemontcg:base1/4/holo`.
impl fmt::Display for CardId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}/{}/{}", self.set, self.number, self.print.name())
    }
}
