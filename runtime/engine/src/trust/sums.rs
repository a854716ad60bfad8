//! What one player's receipts add up to, worked out apart from the code that posts them.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use pullsmith_ledger::{Asset, Books, GroupPity, Place, PlayerId, ReceiptId, StoredReceipt};

use crate::Result;

/// Something that the books keep a number for.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Figure {
    Holding(Place, Asset),
    /// These two are named by a pity group and a tier.
    Pity(String),
    Guarantee(String),
    Rewards,
}

impl fmt::Display for Figure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Holding(Place::Wallet | Place::Collection | Place::Tally, asset) => write!(out, "{asset}"),
            Self::Holding(Place::Binder, asset) => write!(out, "{asset} in the binder"),
            Self::Holding(Place::Escrow, asset) => write!(out, "{asset} in escrow"),
            Self::Pity(counter) => write!(out, "pity of {counter}"),
            Self::Guarantee(counter) => write!(out, "guarantee of {counter}"),
            Self::Rewards => write!(out, "rewards on record"),
        }
    }
}

pub struct Sums {
    player: PlayerId,
    /// A figure that is absent is 0.
    figures: BTreeMap<Figure, i128>,
}

impl Sums {
    pub fn new(player: PlayerId) -> Self {
        Self { player, figures: BTreeMap::new() }
    }

    fn add(&mut self, figure: Figure, amount: impl Into<i128>) {
        *self.figures.entry(figure).or_default() += amount.into();
    }

    fn set_pity<'a>(&mut self, groups: impl IntoIterator<Item = (&'a String, &'a GroupPity)>) {
        for (group, tiers) in groups {
            for (tier, pity) in tiers {
                self.figures.insert(Figure::Pity(format!("{group}/{tier}")), pity.count.into());
                self.figures.insert(Figure::Guarantee(format!("{group}/{tier}")), pity.guarantee.into());
            }
        }
    }

    pub fn add_receipt(&mut self, stored: &StoredReceipt) {
        for posting in &stored.receipt.postings {
            if stored.player_of(posting.party) == Some(self.player) {
                self.add(Figure::Holding(posting.place, posting.asset.clone()), posting.amount);
            }
        }
        if stored.player == self.player {
            self.set_pity(stored.receipt.event.pity_after());
            self.add(Figure::Rewards, stored.receipt.event.owed().len() as u64);
        }
    }

    /// Sums all of a player's receipts within one view of the books.
    pub fn of(books: &Books<'_>, player: PlayerId) -> Result<Self> {
        let (mut sums, mut page) =
            (Self::new(player), books.receipts_of_party(player, ReceiptId::default())?);
        while let Some(last) = page.last() {
            page.iter().for_each(|stored| sums.add_receipt(stored));
            page = books.receipts_of_party(player, last.id)?;
        }
        Ok(sums)
    }

    fn in_books(books: &Books<'_>, player: PlayerId) -> Result<Self> {
        let mut found = Self::new(player);
        for place in Place::ALL {
            for (asset, amount) in books.holdings(player, place)? {
                found.add(Figure::Holding(place, asset), amount);
            }
        }
        found.set_pity(&books.pity(player)?);
        found.add(Figure::Rewards, books.count_rewards(player)?);
        Ok(found)
    }

    /// Gives a sentence for each figure in the books that is not its sum.
    pub fn differences(&self, books: &Books<'_>) -> Result<Vec<String>> {
        let in_books = Self::in_books(books, self.player)?;
        let differs = |figure: &Figure| {
            let [held, summed] = [&in_books, self].map(|sums| sums.figures.get(figure).copied().unwrap_or(0));
            (held != summed)
                .then(|| format!("{figure}: the books hold {held}, and the receipts come to {summed}"))
        };
        let figures: BTreeSet<&Figure> = in_books.figures.keys().chain(self.figures.keys()).collect();
        Ok(figures.into_iter().filter_map(differs).collect())
    }
}
