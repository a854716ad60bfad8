//! Turns a seed into a receipt. Stored requests and previews share this, so a preview with a receipt's
//! seed shows the same cards.

use jiff::Timestamp;
use pullsmith_ledger::{Asset, Changes, Event, Giver, Place, Postings, Receipt, Winnings};
use pullsmith_rules::banner::{Banner, Payout, Prize, Reward};
use pullsmith_rules::catalog::{Catalog, Gift, Price};
use pullsmith_rules::dice::{ALGORITHM, SeededDice};
use pullsmith_rules::plugin::Participant;
use rand::TryRng;
use rand::rngs::SysRng;

use crate::recording_dice::RecordingDice;
use crate::refusal::Refusal;
use crate::terms::ShownTerms;
use crate::{Error, Result, Snapshot};

/// A pull may win a bundle of hundreds of cards, so what a preview wins has a limit too.
pub(crate) const PREVIEW_PRIZES: u32 = 1_000_000;

/// Packs or pulls in one preview. `sim` counts more without listing them.
pub(crate) const PREVIEW_ROLLS: u32 = 100_000;

pub(crate) fn fill_from_system(bytes: &mut [u8]) -> Result<()> {
    SysRng
        .try_fill_bytes(bytes)
        .map_err(|error| Error::Unavailable(format!("the system gave no random bytes: {error}")))
}

/// A seed has 53 bits, so that it survives every JSON reader.
pub(crate) fn fresh_seed() -> Result<u64> {
    let mut bytes = [0; 8];
    fill_from_system(&mut bytes)?;
    Ok(u64::from_le_bytes(bytes) >> 11)
}

/// Wrappers have dice of their own, so that picking one never moves the dice of a card or a prize.
pub(crate) fn wrapper_dice(seed: u64) -> SeededDice {
    SeededDice::stream(seed, 0)
}

/// A receipt in the making.
pub(crate) struct Roll<'a> {
    pub snapshot: &'a Snapshot,
    /// It is None in a preview.
    pub time: Option<Timestamp>,
    seed: u64,
    pub dice: RecordingDice,
    pub wrapper_dice: SeededDice,
    pub postings: Postings,
    pub shown: Option<ShownTerms<'a>>,
    /// Within the ledger's writer no plugin is compiled or entered. Rules there get by on the runs that they
    /// remember, or else fail.
    pub is_in_writer: bool,
    /// In a replay, the player as the rules saw them before each pack or pull.
    pub players_seen: Vec<Participant>,
    /// In a replay, each pull from which on the player's pool was another, with the banner as it was then.
    pub pools_seen: Vec<(usize, Banner)>,
}

impl<'a> Roll<'a> {
    pub fn new(snapshot: &'a Snapshot, time: Option<Timestamp>, seed: Option<u64>) -> Result<Self> {
        let seed = seed.map_or_else(fresh_seed, Ok)?;
        let (dice, wrapper_dice) = (RecordingDice::new(seed), wrapper_dice(seed));
        let (postings, shown, is_in_writer, players_seen, pools_seen) = Default::default();
        Ok(Self {
            snapshot,
            time,
            seed,
            dice,
            wrapper_dice,
            postings,
            shown,
            is_in_writer,
            players_seen,
            pools_seen,
        })
    }

    pub fn catalog(&self) -> &'a Catalog {
        self.snapshot.catalog()
    }

    pub fn pay(&mut self, price: &Price) {
        self.postings.debit(Place::Wallet, Asset::currency(&price.currency), price.amount);
    }

    pub fn credit(&mut self, currency: &str, amount: u64) {
        self.postings.credit(Place::Wallet, Asset::currency(currency), amount);
    }

    /// Puts sealed packs into the wallet, and draws a wrapper for each.
    pub fn seal(&mut self, set: &str, count: u64) -> Result<()> {
        let set = self.catalog().set(set)?;
        for _ in 0..count {
            self.postings.credit(
                Place::Wallet,
                Asset::pack(&set.id, set.pick_wrapper(&mut self.wrapper_dice)),
                1,
            );
        }
        Ok(())
    }

    pub fn give(&mut self, gift: &Gift) -> Result<()> {
        gift.currencies.iter().for_each(|(currency, &amount)| self.credit(currency, amount));
        gift.packs.iter().try_for_each(|(set, &count)| self.seal(set, count))
    }

    /// Whether the cards of this receipt go into the binder.
    pub fn is_in_binder(&self) -> bool {
        self.catalog().economy.cards.in_binder
    }

    /// Rolls prizes that are all given.
    pub fn settle<'p>(&mut self, prizes: impl IntoIterator<Item = &'p Prize>) -> Winnings {
        let dice = self.dice.begin_roll();
        let rewards = prizes.into_iter().map(|prize| prize.settle(dice)).collect();
        Winnings { rewards, in_binder: self.is_in_binder() }
    }

    /// Puts the currency and the packs among some rewards into the wallet.
    pub fn bank<'r>(&mut self, rewards: impl IntoIterator<Item = &'r Reward>) -> Result<()> {
        for payout in rewards.into_iter().flat_map(Reward::payouts) {
            match payout {
                Payout::Currency(won) => self.credit(&won.currency, won.amount),
                Payout::Packs(won) => self.seal(&won.pack, won.count.into())?,
                Payout::Cards(_) | Payout::InGame(_) => {}
            }
        }
        Ok(())
    }

    /// Adds the cards and Pokémon of an event to the player's collection, and to their binder if that keeps them.
    pub fn collect_winnings(&mut self, event: &Event) {
        let is_in_binder = event.is_in_binder();
        for asset in event.handed_out().iter().filter_map(|(_, owed)| owed.collected()) {
            if is_in_binder && asset.home() == Place::Binder {
                self.postings.credit(Place::Binder, asset.clone(), 1);
            }
            self.postings.credit(Place::Collection, asset, 1);
        }
    }

    /// Posts all that an event's prizes give, and returns it.
    pub fn award(&mut self, event: Event) -> Result<Event> {
        self.bank(event.rewards().map(|(reward, _)| reward))?;
        self.collect_winnings(&event);
        Ok(event)
    }

    /// Refuses a request whose player was shown other `terms`.
    pub fn ensure_terms(&self, terms: impl FnOnce() -> String) -> Result<()> {
        match self.shown {
            Some(shown) if shown.0 != terms() => Err(Refusal::PriceChanged.into()),
            _ => Ok(()),
        }
    }

    pub fn into_receipt(self, player: Option<String>, event: Event) -> Receipt {
        let postings = self.postings.into_list();
        Receipt {
            id: None,
            player,
            time: self.time,
            revision: self.snapshot.revision().id.clone(),
            seed: self.seed,
            algorithm: ALGORITHM,
            event,
            counterparty: None,
            changes: Changes::of(&postings),
            postings,
            giver: Giver::default(),
        }
    }
}
