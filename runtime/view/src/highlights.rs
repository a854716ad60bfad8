//! The wins that are worth telling other people of.

use pullsmith_engine::{CardId, PulledCard, Receipt};
use pullsmith_lang::t;
use pullsmith_ledger::Rolls;

use crate::{Art, Grade, Rank, View};

/// A prize of a banner's best tier, or a card of the rarest rarity in its set.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Highlight {
    pub title: String,
    pub rank: Rank,
    pub art: Art,
    /// The name of the banner or the set.
    pub source: String,
}

impl View<'_> {
    pub fn highlights(&self, receipt: &Receipt) -> Vec<Highlight> {
        match receipt.event.rolls() {
            None => Vec::new(),
            Some(Rolls::Pulls { banner: id, pulls, .. }) => {
                let banner = self.catalog.banners.get(id).map(|banner| &**banner);
                let ranked = pulls.iter().map(|pull| (pull, self.tier(banner, &pull.tier)));
                (ranked.filter(|(_, rank)| rank.grade == Grade::Legendary))
                    .map(|(pull, rank)| {
                        let prize = self.reward_from(banner, &pull.reward);
                        Highlight { title: prize.title, rank, art: prize.art, source: self.banner_name(id) }
                    })
                    .collect()
            }
            Some(Rolls::Packs { set, packs }) => {
                let rarest = self.rarest_of(set);
                let highlight = |card: &PulledCard| Highlight {
                    title: card.name.clone(),
                    rank: self.card_rank(set, card),
                    art: Art::Card(CardId { set: set.into(), number: card.number, print: card.print }),
                    source: self.set_name(set),
                };
                let cards = packs.iter().flat_map(|pack| &pack.cards).filter(|card| card.set_or(set) == set);
                cards.filter(|card| Some(&*card.rarity) == rarest).map(highlight).collect()
            }
        }
    }

    /// A set whose cards are all of one rarity has no rarest.
    fn rarest_of(&self, set: &str) -> Option<&str> {
        let set = self.catalog.sets.get(set)?;
        let ranks = || set.cards.iter().map(|card| card.rarity);
        ranks().max().filter(|&most| Some(most) != ranks().min()).map(|most| set.rarities[most].id.as_str())
    }

    /// Tells others of a win, such as `Ash won Mew from Faraway Island!`.
    pub fn announce(&self, player: &str, win: &Highlight) -> String {
        t!(self, "news-won", name = player, prize = &win.title, source = &win.source)
    }

    pub fn announce_finished(&self, player: &str, set: &str) -> String {
        t!(self, "news-finished", name = player, set = self.set_name(set))
    }
}
