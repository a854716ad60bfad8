//! Postings, which are the only way that an amount changes, and the assets that they move.

use std::borrow::Cow;
use std::fmt;

use indexmap::IndexMap;
use pullsmith_rules::catalog::Goods;
use pullsmith_rules::ids::{CurrencyId, SetId};
use pullsmith_rules::names::bare_name;
use pullsmith_rules::pack::{CardId, Print};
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

    /// Where a player keeps it to spend.
    pub fn home(&self) -> Place {
        if let Self::Card { .. } = self { Place::Binder } else { Place::Wallet }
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
            Self::Card { .. } | Self::Pokemon { .. } | Self::Tally { .. } => format!("{amount} {self}"),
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
