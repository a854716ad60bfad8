//! Postings, which are the only way that an amount changes.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::asset::Asset;

/// One change to the amount of an asset that one of a receipt's players has in one place.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Posting {
    pub party: Party,
    pub place: Place,
    pub asset: Asset,
    /// Negative for what leaves the place.
    pub amount: i64,
}

#[doc(hidden)]
impl Posting {
    /// A posting for the receipt's own player.
    pub fn new(place: Place, asset: Asset, amount: i64) -> Self {
        Self { party: Party::Player, place, asset, amount }
    }
}

/// A receipt's postings in the making. The same postings, added in any order, give the same list.
#[derive(Debug, Clone, Default)]
pub struct Postings(IndexMap<(Party, Place, Asset, bool), i64>);

impl Postings {
    /// What enters a place is not set off against what leaves it, since a receipt shows both.
    pub fn push(&mut self, Posting { party, place, asset, amount }: Posting) {
        *self.0.entry((party, place, asset, amount >= 0)).or_default() += amount;
    }

    /// Gives the receipt's own player `amount` of the asset.
    pub fn credit(&mut self, place: Place, asset: Asset, amount: u64) {
        self.push(Posting::new(place, asset, amount as i64));
    }

    /// Takes `amount` of the asset from the receipt's own player.
    pub fn debit(&mut self, place: Place, asset: Asset, amount: u64) {
        if amount > 0 {
            self.push(Posting::new(place, asset, -(amount as i64)));
        }
    }

    /// In each place, debits come first. Packs keep the order in which their wrappers were drawn.
    pub fn into_list(self) -> Vec<Posting> {
        fn order(posting: &Posting) -> impl Ord + '_ {
            let is_pack = matches!(posting.asset, Asset::Pack { .. });
            (posting.party, posting.place, posting.amount >= 0, is_pack, (!is_pack).then_some(&posting.asset))
        }
        let posting = |((party, place, asset, _), amount)| Posting { party, place, asset, amount };
        let mut list: Vec<Posting> = self.0.into_iter().map(posting).collect();
        list.sort_by(|one, other| order(one).cmp(&order(other)));
        list
    }
}

impl Extend<Posting> for Postings {
    fn extend<I: IntoIterator<Item = Posting>>(&mut self, postings: I) {
        postings.into_iter().for_each(|posting| self.push(posting));
    }
}

/// One of a receipt's two players, named by the receipt's field that holds them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Party {
    Player,
    Counterparty,
}

#[doc(hidden)]
impl Party {
    pub fn other(self) -> Self {
        match self {
            Self::Player => Self::Counterparty,
            Self::Counterparty => Self::Player,
        }
    }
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
    /// It counts what the player has ever had, wherever that is now. Nothing can be spent from it.
    Collection,
    /// The player holds the card in the ledger, and can sell it, trade it or take it out.
    Binder,
    /// It counts towards a limit or a milestone.
    Tally,
}

#[doc(hidden)]
impl Place {
    pub const ALL: [Self; 5] = [Self::Wallet, Self::Escrow, Self::Collection, Self::Binder, Self::Tally];

    /// Whether what is there is the player's to spend.
    pub fn is_spendable(self) -> bool {
        matches!(self, Self::Wallet | Self::Binder)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Wallet => "wallet",
            Self::Escrow => "escrow",
            Self::Collection => "collection",
            Self::Binder => "binder",
            Self::Tally => "tally",
        }
    }
}

#[doc(hidden)]
impl Asset {
    /// Where a player keeps it to spend.
    pub fn home(&self) -> Place {
        if let Self::Card { .. } = self { Place::Binder } else { Place::Wallet }
    }
}
