//! The imports of a banner rule.

use std::sync::Arc;

use pullsmith_rules::banner::{Banner, Entry, Prize};
use pullsmith_rules::chance::Chance;
use pullsmith_rules::plugin::{Hook, Query, Subject};
use wasmtime::Result;

use super::{Guest, invalid};
use crate::bindings::pull;

impl Guest {
    fn banner(&self) -> Result<Arc<Banner>> {
        match &self.subject {
            Subject::Banner(banner) => Ok(banner.clone()),
            Subject::Set(_) => Err(invalid("asked about a banner while filling a pack")),
        }
    }

    fn ask_whether(&mut self, query: Query) -> Result<bool> {
        Ok(self.ask_number::<u8>(query)? == 1)
    }
}

fn entry_info(entry: &Entry) -> pull::EntryInfo {
    let kind = match entry.prize {
        Prize::Pokemon(_) => pull::PrizeKind::Pokemon,
        Prize::Item(_) => pull::PrizeKind::Item,
        Prize::Pack(_) => pull::PrizeKind::Pack,
        Prize::Currency(_) => pull::PrizeKind::Currency,
        Prize::Command(_) => pull::PrizeKind::Command,
    };
    pull::EntryInfo { kind, id: entry.prize.kind_and_id().1.to_owned(), weight: entry.weight }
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

    fn won_recipe(&mut self) -> Result<pull::Recipe> {
        let (banner, early) = (self.banner()?, || invalid("asked for the recipe outside the `finish` hook"));
        if self.hook != Hook::Finish {
            return Err(early());
        }
        let entries = banner.pools[self.tier()? as usize].entries(self.featured()?);
        let recipe = entries[self.entry()? as usize].prize.pokemon().ok_or_else(early)?;
        Ok(pull::Recipe {
            min_level: recipe.level.min,
            max_level: recipe.level.max,
            min_perfect_ivs: recipe.perfect_ivs.min,
            max_perfect_ivs: recipe.perfect_ivs.max,
            shiny_chance: recipe.shiny_chance.to_f64(),
        })
    }
}
