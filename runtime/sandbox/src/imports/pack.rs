//! The imports of a slot rule.

use std::sync::Arc;

use pullsmith_rules::pack::{Cards, Set, Supertype};
use pullsmith_rules::plugin::{Cause, Query, Reply, Subject};
use wasmtime::Result;

use super::{Guest, invalid, number, unexpected};
use crate::bindings::pack;

impl Guest {
    fn set(&self) -> Result<Arc<Set>> {
        match &self.binding()?.subject {
            Subject::Set(set) => Ok(set.clone()),
            Subject::Banner(_) => Err(invalid("asked about a pack during a pull")),
        }
    }

    /// Converts a selection of cards, and charges for a search of the whole set.
    fn search(&mut self, among: pack::Cards) -> Result<Cards> {
        let named = match &among {
            pack::Cards::Numbers(numbers) => 30 * numbers.len(),
            pack::Cards::Tag(text) | pack::Cards::EnergyType(text) => text.len(),
            _ => 0,
        };
        self.charge(10 * self.set()?.cards.len() + named).map(|()| among.into())
    }
}

impl pack::Host for Guest {
    fn rarities(&mut self) -> Result<Vec<pack::RarityInfo>> {
        let set = self.set()?;
        self.charge(200 * set.rarities.len())?;
        Ok(set
            .rarities
            .iter()
            .map(|rarity| pack::RarityInfo { id: rarity.id.clone(), holo: rarity.holo })
            .collect())
    }

    fn select(&mut self, among: pack::Cards) -> Result<Vec<u32>> {
        let (among, set) = (self.search(among)?, self.set()?);
        Ok(among.select(&set).map_err(Cause::from)?.collect())
    }

    fn describe(&mut self, number: u32) -> Result<pack::CardInfo> {
        let set = self.set()?;
        let card = set.named_card(number).map_err(Cause::from)?;
        self.charge(500 + card.name.len() + card.tags.iter().map(|tag| 200 + tag.len()).sum::<usize>())?;
        Ok(pack::CardInfo {
            number,
            name: card.name.clone(),
            rarity: card.rarity as u32,
            supertype: card.supertype.map(|supertype| match supertype {
                Supertype::Pokemon => pack::Supertype::Pokemon,
                Supertype::Trainer => pack::Supertype::Trainer,
                Supertype::Energy => pack::Supertype::Energy,
            }),
            energy_type: card.energy_type.clone(),
            hp: card.hp,
            pokedex: card.pokedex,
            evolves_from_pokedex: card.evolves_from_pokedex,
            tags: card.tags.clone(),
        })
    }

    fn missing(&mut self, among: pack::Cards) -> Result<Vec<u32>> {
        let among = self.search(among)?;
        self.charge(50 * self.set()?.cards.len())?;
        self.ask_numbers(Query::Missing(among))
    }

    fn copies(&mut self, number: u32) -> Result<u64> {
        self.ask_number(Query::Copies(number))
    }

    fn count(&mut self, among: pack::Cards) -> Result<u32> {
        let among = self.search(among)?;
        self.ask_number(Query::Count(among))
    }

    fn drawn(&mut self, among: pack::Cards) -> Result<Vec<u32>> {
        let among = self.search(among)?;
        self.ask_numbers(Query::Drawn(among))
    }

    fn swap(&mut self, out: pack::Cards, into: pack::Cards) -> Result<()> {
        let (out, into) = (self.search(out)?, self.search(into)?);
        self.ask(Query::Swap { out, into }).map(drop)
    }

    fn slot(&mut self) -> Result<pack::SlotInfo> {
        let [layout, index, position] = self.ask_numbers(Query::Slot)?[..] else {
            wasmtime::bail!("the host named no slot");
        };
        let set = self.set()?;
        let layout = &set.layouts[layout as usize];
        let slot = &layout.slots[index as usize];
        let named = slot.weights.iter().filter_map(|&(sheet, _)| set.named_sheet(sheet));
        self.charge(named.map(|sheet| 10 * sheet.printings.len()).sum::<usize>())?;
        let rarities = set.ranks_in(slot).into_iter().map(|rank| rank as u32).collect();
        Ok(pack::SlotInfo {
            pack_variant: layout.variant.clone(),
            index,
            count: slot.count,
            position,
            rarities,
        })
    }

    fn built_in_rarity(&mut self) -> Result<Option<u32>> {
        match self.ask(Query::BuiltInRarity)? {
            Reply::Nothing => Ok(None),
            rank => number(rank).map(Some),
        }
    }

    fn proposed(&mut self) -> Result<Option<pack::Cards>> {
        match self.ask(Query::Proposed)? {
            Reply::Nothing => Ok(None),
            Reply::Cards(cards) => self.charge(10 * self.set()?.cards.len()).map(|()| Some(cards.into())),
            other => Err(unexpected(&other)),
        }
    }
}
