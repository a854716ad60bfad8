//! The first release's summary of a wallet's changes, which is a view of a receipt's postings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::asset::Asset;
use crate::posting::{Party, Place, Posting};

/// What left and entered the wallet. The cost is taken first, so winnings cannot pay for their own pull.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Changes {
    pub paid: BTreeMap<String, u64>,
    pub received: BTreeMap<String, u64>,
    /// Or taken as items, or taken back.
    pub packs_opened: Vec<PackCount>,
    pub packs_received: Vec<PackCount>,
}

/// Sealed packs that are all alike.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct PackCount {
    pub set: String,
    pub wrapper: String,
    pub count: u64,
}

impl Changes {
    /// The currencies and packs among the postings to the wallet of the receipt's own player.
    #[doc(hidden)]
    pub fn of(postings: &[Posting]) -> Self {
        let mut changes = Self::default();
        for posting in postings.iter().filter(|it| (it.party, it.place) == (Party::Player, Place::Wallet)) {
            let (currencies, packs) = match posting.amount < 0 {
                true => (&mut changes.paid, &mut changes.packs_opened),
                false => (&mut changes.received, &mut changes.packs_received),
            };
            let count = posting.amount.unsigned_abs();
            match &posting.asset {
                Asset::Currency { currency } => *currencies.entry(currency.to_string()).or_default() += count,
                Asset::Pack { set, wrapper } => {
                    packs.push(PackCount { set: set.to_string(), wrapper: wrapper.clone(), count });
                }
                Asset::Card { .. } | Asset::Pokemon { .. } | Asset::Tally { .. } => {}
            }
        }
        changes
    }
}

impl PackCount {
    /// Counts one more pack in a list that has each set and wrapper once.
    pub fn add_one(counts: &mut Vec<Self>, set: &str, wrapper: &str) {
        match counts.iter_mut().find(|packs| packs.set == set && packs.wrapper == wrapper) {
            Some(packs) => packs.count += 1,
            None => counts.push(Self { set: set.to_owned(), wrapper: wrapper.to_owned(), count: 1 }),
        }
    }
}
