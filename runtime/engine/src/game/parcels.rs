//! Rewards owed, with all that a game needs to name and show them.

use std::sync::Arc;

use pullsmith_ledger::{Books, LedgerError, Owed, PlayerRef, Receipt, RewardId, StoredReceipt};
use pullsmith_rules::banner::{Pull, Reward};
use pullsmith_rules::catalog::{Catalog, Goods};
use pullsmith_rules::pack::{Print, Set};

use crate::Result;
use crate::handles::Outbox;

#[derive(Debug, Clone, PartialEq)]
pub struct Parcel {
    pub id: RewardId,
    pub contents: Contents,
}

/// A set is the live one, whose model numbers are those of the resource pack, unless it has lost the card.
/// Then it is the one that was rolled.
#[derive(Debug, Clone, PartialEq)]
pub enum Contents {
    /// One that was taken out of the binder can be put back.
    Card {
        set: Arc<Set>,
        number: u32,
        print: Print,
        is_from_binder: bool,
    },
    /// A prize that no pull won has no tier.
    Prize {
        reward: Reward,
        tier: Option<TierWon>,
    },
    Packs {
        set: Arc<Set>,
        wrapper: String,
        count: u32,
    },
    Currency {
        currency: String,
        count: u32,
    },
}

/// Where a prize was won.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct TierWon {
    pub banner: String,
    pub tier: String,
    pub featured: bool,
}

impl TierWon {
    pub fn of(banner: &str, pull: &Pull) -> Self {
        Self { banner: banner.to_owned(), tier: pull.tier.clone(), featured: pull.featured }
    }
}

struct Packer<'a> {
    books: &'a Books<'a>,
    catalog: &'a Catalog,
    /// The last that was needed. Rewards come in order of receipt.
    receipt: Option<StoredReceipt>,
}

impl Packer<'_> {
    fn receipt(&mut self, id: RewardId) -> Result<&Receipt> {
        let found = match self.receipt.take().filter(|stored| stored.id == id.receipt) {
            Some(found) => found,
            None => self
                .books
                .receipt(id.receipt)?
                .ok_or_else(|| LedgerError::Failed(format!("reward {id} has no receipt")))?,
        };
        Ok(&self.receipt.insert(found).receipt)
    }

    fn set(&mut self, id: RewardId, set: &str, number: Option<u32>) -> Result<Arc<Set>> {
        let has_card = |set: &&Arc<Set>| number.is_none_or(|number| set.card(number).is_some());
        if let Some(live) = self.catalog.sets.get(set).filter(has_card) {
            return Ok(live.clone());
        }
        let books = self.books;
        let hash = books.manifest(&self.receipt(id)?.revision)?.remove(&format!("set/{set}"));
        Ok(serde_json::from_slice(&books.part(&hash.unwrap_or_default())?).map_err(LedgerError::from)?)
    }

    fn contents(&mut self, id: RewardId, owed: Owed) -> Result<Contents> {
        Ok(match owed {
            Owed::Card { set, number, holo, reverse } => Contents::Card {
                set: self.set(id, &set, Some(number))?,
                number,
                print: Print::from_flags(holo, reverse),
                is_from_binder: false,
            },
            Owed::Item { goods: Goods::Card { set, number, print }, .. } => {
                Contents::Card { set: self.set(id, &set, Some(number))?, number, print, is_from_binder: true }
            }
            Owed::Item { goods: Goods::Pack { set, wrapper }, count } => {
                Contents::Packs { set: self.set(id, &set, None)?, wrapper, count }
            }
            Owed::Item { goods: Goods::Currency { currency }, count } => {
                Contents::Currency { currency, count }
            }
            Owed::Prize(reward) => {
                let event = &self.receipt(id)?.event;
                let tier = event
                    .subject()
                    .zip(event.pull_at(id.position))
                    .map(|(banner, pull)| TierWon::of(banner, pull));
                Contents::Prize { reward, tier }
            }
        })
    }
}

impl Outbox<'_> {
    /// Those of `uuids` who are owed anything.
    pub fn owed_among(&self, uuids: &[&str]) -> Result<Vec<String>> {
        Ok(self.engine.ledger.read(|books| books.owed_among(uuids))?)
    }

    /// The oldest `limit` of a player's rewards owed.
    pub fn parcels(&self, named: &PlayerRef, limit: u32) -> Result<Vec<Parcel>> {
        self.engine.ledger.read(|books| {
            let Some(player) = books.player(named)? else { return Ok(Vec::new()) };
            let live = self.engine.context.live(books)?;
            let mut packer = Packer { books, catalog: live.snapshot.catalog(), receipt: None };
            let owed = books.rewards_owed(player.id, limit)?.into_iter();
            owed.map(|(id, owed)| Ok(Parcel { id, contents: packer.contents(id, owed)? })).collect()
        })
    }

    /// As [`crate::Admin::identify`], for the players whom the books do not already know so.
    pub fn identify_all(&self, players: &[(PlayerRef, PlayerRef)]) -> Result<()> {
        let mut strangers = Vec::new();
        self.engine.ledger.read(|books| {
            for (uuid, name) in players {
                if books.player(uuid)?.and_then(|known| known.name) != Some(name.to_string()) {
                    strangers.push((uuid, name));
                }
            }
            Ok::<_, LedgerError>(())
        })?;
        for (uuid, name) in strangers {
            match self.engine.admin().identify(uuid, name) {
                Err(error @ crate::Error::Unavailable(_)) => return Err(error),
                // Such as two wallets that are too full to join, which must not stop everybody's rewards.
                Err(error) => tracing::warn!(%error, %uuid, %name, "a name could not be tied to its UUID"),
                Ok(_) => {}
            }
        }
        Ok(())
    }
}
