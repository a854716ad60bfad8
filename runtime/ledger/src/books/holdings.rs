//! The amounts of assets that players have. Only postings change them.

use std::collections::BTreeMap;

use pullsmith_rules::ids::SetId;
use pullsmith_rules::pack::{CardId, Print};

use super::transaction::{Books, ReadAhead};
use crate::asset::Asset;
use crate::changes::PackCount;
use crate::error::{LedgerError, Result};
use crate::event::Taken;
use crate::ids::PlayerId;
use crate::posting::Place;

const IN_PLACE: &str = "SELECT kind, subject, detail, amount FROM holdings WHERE player = ?1 AND place = ?2";
const OF_SUBJECT: &str = "SELECT kind, subject, detail, amount FROM holdings
                          WHERE player = ?1 AND place = ?2 AND kind = ?3 AND subject = ?4";
const POKEMON: &str = "SELECT kind, subject, detail, amount FROM holdings WHERE player = ?1 AND place = 'collection' AND kind = 'pokemon'";

/// The `kind`, `subject`, `detail` and `amount` of a holding.
pub(super) type HoldingRow = (String, String, String, i64);

/// Copies of one set's cards, by number and then by print.
pub type Prints = BTreeMap<u32, BTreeMap<Print, u64>>;

/// As much of a collection as one rule plugin can ask about.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum CollectionPart {
    Cards(SetId),
    Pokemon,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CardCount {
    pub set: String,
    pub number: u32,
    /// The copies in all prints together.
    pub count: u64,
}

pub(super) fn read_wallets_ahead(players: &[PlayerId]) -> ReadAhead {
    ReadAhead::new(IN_PLACE, players.iter().map(|player| (player, Place::Wallet.name())))
}

pub(super) fn read_collections_ahead(parts: &[(PlayerId, &CollectionPart)]) -> [ReadAhead; 2] {
    let (mut cards, mut pokemon) = (Vec::new(), Vec::new());
    for &(player, part) in parts {
        match part {
            CollectionPart::Cards(set) => {
                cards.push((player, Place::Collection.name(), "card", set.as_str()))
            }
            CollectionPart::Pokemon => pokemon.push([player]),
        }
    }
    [ReadAhead::new(OF_SUBJECT, cards), ReadAhead::new(POKEMON, pokemon)]
}

pub(super) fn holding((kind, subject, detail, amount): HoldingRow) -> Result<(Asset, u64)> {
    let unknown = || LedgerError::Failed(format!("a holding of the kind `{kind}` cannot be read"));
    Ok((Asset::from_columns(&kind, subject, detail).ok_or_else(unknown)?, amount as u64))
}

fn card_counts(holdings: BTreeMap<Asset, u64>) -> Vec<CardCount> {
    let mut counts: BTreeMap<(String, u32), u64> = BTreeMap::new();
    for (asset, count) in holdings.into_iter().filter(|&(_, count)| count > 0) {
        if let Asset::Card { set, number, .. } = asset {
            *counts.entry((set.into(), number)).or_default() += count;
        }
    }
    counts.into_iter().map(|((set, number), count)| CardCount { set, number, count }).collect()
}

pub(super) fn pack_counts(holdings: BTreeMap<Asset, u64>) -> Vec<PackCount> {
    let packs = |(asset, count)| {
        let Asset::Pack { set, wrapper } = asset else { return None };
        Some(PackCount { set: set.into(), wrapper, count })
    };
    holdings.into_iter().filter_map(packs).collect()
}

impl Books<'_> {
    /// All that a player has in one place. An asset that was used up stays, with an amount of 0.
    pub fn holdings(&self, player: PlayerId, place: Place) -> Result<BTreeMap<Asset, u64>> {
        self.with_unwritten(self.cached(IN_PLACE, (player, place.name()))?, player, place)
    }

    /// Adds all the unwritten postings to a place, even those of assets that the query did not ask for.
    fn with_unwritten(
        &self,
        rows: Vec<HoldingRow>,
        player: PlayerId,
        place: Place,
    ) -> Result<BTreeMap<Asset, u64>> {
        let mut holdings = rows.into_iter().map(holding).collect::<Result<BTreeMap<_, _>>>()?;
        for posted in
            self.unwritten().iter().filter(|it| it.player == player || it.counterparty == Some(player))
        {
            for posting in &posted.receipt.postings {
                if posting.place == place && posted.player_of(posting.party) == Some(player) {
                    let amount = holdings.entry(posting.asset.clone()).or_default();
                    *amount = amount.saturating_add_signed(posting.amount);
                }
            }
        }
        Ok(holdings)
    }

    /// The currencies in the wallet.
    pub fn balances(&self, player: PlayerId) -> Result<BTreeMap<String, u64>> {
        let balance = |(asset, amount)| {
            let Asset::Currency { currency } = asset else { return None };
            Some((currency.into(), amount))
        };
        Ok(self.holdings(player, Place::Wallet)?.into_iter().filter_map(balance).collect())
    }

    /// The packs in the wallet, in order of set and wrapper.
    pub fn sealed_packs(&self, player: PlayerId) -> Result<Vec<PackCount>> {
        self.holdings(player, Place::Wallet).map(pack_counts)
    }

    /// What the player has taken as items, and nobody has redeemed.
    pub fn escrow(&self, player: PlayerId) -> Result<Vec<Taken>> {
        let taken =
            |(asset, count): (Asset, u64)| Some(Taken { goods: asset.as_goods()?, count: count as u32 });
        Ok(self
            .holdings(player, Place::Escrow)?
            .into_iter()
            .filter(|&(_, count)| count > 0)
            .filter_map(taken)
            .collect())
    }

    /// The cards in the collection, in order of set and number.
    pub fn cards(&self, player: PlayerId) -> Result<Vec<CardCount>> {
        self.holdings(player, Place::Collection).map(card_counts)
    }

    /// All that a player has in one place of one `kind` and `subject`, which for cards is a set.
    pub(super) fn holdings_of(
        &self,
        player: PlayerId,
        place: Place,
        (kind, subject): (&str, &str),
    ) -> Result<BTreeMap<Asset, u64>> {
        let stored = self.cached(OF_SUBJECT, (player, place.name(), kind, subject))?;
        let mut holdings = self.with_unwritten(stored, player, place)?;
        holdings.retain(|asset, amount| {
            *amount > 0 && matches!(asset.columns(), (of, about, _) if (of, about) == (kind, subject))
        });
        Ok(holdings)
    }

    /// The copies of one set's cards in the collection, by number.
    pub fn cards_of_set(&self, player: PlayerId, set: &str) -> Result<BTreeMap<u32, u64>> {
        let cards = card_counts(self.holdings_of(player, Place::Collection, ("card", set))?);
        Ok(cards.into_iter().map(|card| (card.number, card.count)).collect())
    }

    /// The copies of one set's cards in one place, by number and then by print.
    pub fn prints_of_set(&self, player: PlayerId, place: Place, set: &str) -> Result<Prints> {
        let mut cards = Prints::new();
        for (asset, count) in self.holdings_of(player, place, ("card", set))? {
            if let Asset::Card { number, print, .. } = asset {
                cards.entry(number).or_default().insert(print, count);
            }
        }
        Ok(cards)
    }

    /// The cards in the binder, of one set or of all.
    pub fn binder(&self, player: PlayerId, set: Option<&str>) -> Result<BTreeMap<CardId, u64>> {
        let held = match set {
            Some(set) => self.holdings_of(player, Place::Binder, ("card", set))?,
            None => self.holdings(player, Place::Binder)?,
        };
        Ok(held
            .into_iter()
            .filter(|&(_, count)| count > 0)
            .filter_map(|(it, count)| Some((it.as_card()?, count)))
            .collect())
    }

    /// The counts of one scope, by name. A count of 0 is left out.
    pub fn tallies(&self, player: PlayerId, scope: &str) -> Result<BTreeMap<String, u64>> {
        let counts = self.holdings_of(player, Place::Tally, ("tally", scope))?.into_iter();
        Ok(counts.map(|(asset, count)| (asset.columns().2.into_owned(), count)).collect())
    }

    /// The wins in the collection, by species.
    pub fn pokemon_won(&self, player: PlayerId) -> Result<BTreeMap<String, u64>> {
        let wins = |(asset, count)| {
            let Asset::Pokemon { species } = asset else { return None };
            Some((species, count))
        };
        let holdings = self.with_unwritten(self.cached(POKEMON, [player])?, player, Place::Collection)?;
        Ok(holdings.into_iter().filter_map(wins).collect())
    }
}
