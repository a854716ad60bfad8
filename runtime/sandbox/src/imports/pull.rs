//! The imports of a banner rule.

use std::sync::Arc;

use pullsmith_rules::banner::{Banner, Entry, EntryRef, PrizeKind};
use pullsmith_rules::chance::Chance;
use pullsmith_rules::plugin::{Query, Reply, Subject};
use wasmtime::Result;

use super::{Guest, invalid, unexpected};
use crate::bindings::{host, pull};

impl Guest {
    fn banner(&self) -> Result<Arc<Banner>> {
        match &self.binding()?.subject {
            Subject::Banner(banner) => Ok(banner.clone()),
            Subject::Set(_) => Err(invalid("asked about a banner while filling a pack")),
        }
    }

    fn ask_whether(&mut self, query: Query) -> Result<bool> {
        Ok(self.ask_number::<u8>(query)? == 1)
    }
}

fn entry_info(entry: &Entry) -> pull::EntryInfo {
    let (kind, id) = entry.prize.kind_and_id();
    let kind = match kind {
        PrizeKind::Pokemon => pull::PrizeKind::Pokemon,
        // The interface is frozen, and has no kinds for a card and a bundle.
        PrizeKind::Item | PrizeKind::Card | PrizeKind::Bundle => pull::PrizeKind::Item,
        PrizeKind::Pack => pull::PrizeKind::Pack,
        PrizeKind::Currency => pull::PrizeKind::Currency,
        PrizeKind::Command => pull::PrizeKind::Command,
    };
    pull::EntryInfo { kind, id: id.to_owned(), weight: entry.weight }
}

fn prize((EntryRef { tier, featured, entry: index }, entry): (EntryRef, &Entry)) -> pull::Prize {
    let pull::EntryInfo { kind, id, weight } = entry_info(entry);
    pull::Prize { place: host::Place { tier, featured, entry: index }, kind, id, weight }
}

impl pull::Host for Guest {
    fn tiers(&mut self) -> Result<Vec<pull::TierInfo>> {
        let banner = self.banner()?;
        self.charge(200 * banner.tiers.len())?;
        let last = banner.tiers.len() - 1;
        let rest = banner.tiers[..last].iter().fold(Chance::ALWAYS, |rest, tier| rest.minus(tier.chance));
        let tiers = banner.tiers.iter().enumerate().map(|(index, tier)| pull::TierInfo {
            id: tier.id.clone(),
            chance: if index == last { rest } else { tier.chance }.to_f64(),
            featured_chance: tier.featured_chance.to_f64(),
            guarantee: tier.guarantee,
        });
        Ok(tiers.collect())
    }

    fn entries(&mut self, tier: u32, featured: bool) -> Result<Vec<pull::EntryInfo>> {
        let banner = self.banner()?;
        let entries = banner.pools[banner.named_tier(tier)?].entries(featured);
        self.charge(200 * entries.len())?;
        Ok(entries.iter().map(entry_info).collect())
    }

    fn prizes(&mut self) -> Result<Vec<pull::Prize>> {
        let banner = self.banner()?;
        self.charge(200 * banner.entries().count())?;
        Ok(banner.entries().map(prize).collect())
    }

    fn has_won(&mut self, species: String) -> Result<bool> {
        self.charge(species.len())?;
        self.ask_whether(Query::HasWon(species))
    }

    fn times_won(&mut self, species: String) -> Result<u64> {
        self.charge(species.len())?;
        self.ask_number(Query::TimesWon(species))
    }

    fn misses(&mut self, tier: u32) -> Result<u32> {
        self.ask_number(Query::Misses(tier))
    }

    fn guaranteed(&mut self, tier: u32) -> Result<bool> {
        self.ask_whether(Query::Guaranteed(tier))
    }

    fn tier(&mut self) -> Result<u32> {
        self.ask_number(Query::Tier)
    }

    fn featured(&mut self) -> Result<bool> {
        self.ask_whether(Query::Featured)
    }

    fn entry(&mut self) -> Result<u32> {
        self.ask_number(Query::Entry)
    }

    fn won_prize(&mut self) -> Result<pull::Prize> {
        let at = EntryRef { tier: self.tier()?, featured: self.featured()?, entry: self.entry()? };
        Ok(prize((at, self.banner()?.named_entry(at)?)))
    }

    fn won_recipe(&mut self) -> Result<pull::Recipe> {
        match self.ask(Query::Recipe)? {
            Reply::Recipe([min_level, max_level, min_perfect_ivs, max_perfect_ivs], shiny_bits) => {
                let shiny_chance = f64::from_bits(shiny_bits);
                Ok(pull::Recipe { min_level, max_level, min_perfect_ivs, max_perfect_ivs, shiny_chance })
            }
            other => Err(unexpected(&other)),
        }
    }
}
