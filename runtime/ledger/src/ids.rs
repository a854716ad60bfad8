//! The ids that the ledger gives out.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use crate::value::{Column, Kind, Param, Value};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub(crate) i64);

impl PlayerId {
    /// The scope of the idempotency keys that the player sends for themselves.
    pub fn key_scope(self) -> String {
        format!("player/{}", self.0)
    }
}

/// Receipts commit in the order of their ids. The default is before the first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ReceiptId(pub i64);

impl ReceiptId {
    /// It is after every receipt.
    pub const MAX: Self = Self(i64::MAX);
}

impl fmt::Display for ReceiptId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl FromStr for ReceiptId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

/// A reward is known by its receipt and its position there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RewardId {
    pub receipt: ReceiptId,
    pub position: u32,
}

impl fmt::Display for RewardId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}-{}", self.receipt, self.position)
    }
}

impl FromStr for RewardId {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (receipt, position) = text.split_once('-').ok_or(())?;
        Ok(Self { receipt: receipt.parse().map_err(drop)?, position: position.parse().map_err(drop)? })
    }
}

macro_rules! stored_as_integers {
    ($($id:ident),+) => {$(
        impl Param for $id {
            const KIND: Kind = Kind::Integer;

            fn value(&self) -> Value<'_> {
                Value::Integer(self.0)
            }
        }

        impl Column for $id {
            fn read(value: Value<'static>) -> Option<Self> {
                i64::read(value).map(Self)
            }
        }
    )+};
}
stored_as_integers!(PlayerId, ReceiptId);
