//! Merges a list's rows with the cards that the set has, or once had.

use std::collections::BTreeSet;

use pullsmith_rules::pack::Card;

use super::list::Row;
use super::report::{CardName, Renamed};
use super::{numbers, species};

pub struct Merged {
    /// The set's cards in order of number. `retired` is in that order too.
    pub cards: Vec<Card>,
    pub retired: Vec<Card>,
    pub added: Vec<CardName>,
    pub removed: Vec<CardName>,
    pub renamed: Vec<Renamed>,
    pub without_rarity: usize,
}

pub fn merge(rows: &[Row], current: &[Card], retired: &[Card], is_of_pokemon: bool) -> Merged {
    let mut cards: Vec<Card> = rows.iter().map(|row| row.card.clone()).collect();
    let was = numbers::recognise(&cards, current, retired);
    numbers::assign(&mut cards, &was, current.iter().chain(retired).map(|card| card.number).collect());

    let gives_stages = rows.iter().any(|row| row.evolves);
    let gives_rarities = rows.iter().any(|row| row.rarity.is_some());
    let given = FilledColumns::by(rows);
    let (mut renamed, mut without_rarity) = (Vec::new(), 0);
    for ((card, was), row) in cards.iter_mut().zip(&was).zip(rows) {
        if let Some(was) = was.filter(|was| was.name != card.name) {
            renamed.push(Renamed { number: card.number, from: was.name.clone(), to: card.name.clone() });
        }
        match was {
            Some(was) if !gives_rarities => card.rarity = was.rarity,
            _ => without_rarity += usize::from(row.rarity.is_none()),
        }
        // A renamed card may be another Pokémon, so the old facts are kept only if the name is the same.
        if let Some(was) = was.filter(|was| was.name == card.name) {
            given.keep_the_rest(card, was, gives_stages);
        }
        if is_of_pokemon {
            species::complete(card, gives_stages);
        }
    }
    cards.sort_by_key(|card| card.number);

    let numbers = |cards: &[Card]| cards.iter().map(|card| card.number).collect::<BTreeSet<u32>>();
    let (before, after) = (numbers(current), numbers(&cards));
    let is_gone = |card: &&Card| !after.contains(&card.number);
    let mut retired: Vec<Card> = current.iter().chain(retired).filter(is_gone).cloned().collect();
    retired.sort_by_key(|card| card.number);
    Merged {
        added: cards.iter().filter(|card| !before.contains(&card.number)).map(CardName::of).collect(),
        removed: current.iter().filter(is_gone).map(CardName::of).collect(),
        cards,
        retired,
        renamed,
        without_rarity,
    }
}

/// The columns that the list fills for some card. The owner's edits to the others are kept.
struct FilledColumns {
    id: bool,
    supertype: bool,
    energy_type: bool,
    hp: bool,
    pokedex: bool,
    text: bool,
    tags: bool,
    wrappers: bool,
}

impl FilledColumns {
    fn by(rows: &[Row]) -> Self {
        let any = |has: fn(&Card) -> bool| rows.iter().any(|row| has(&row.card));
        Self {
            id: any(|card| card.id.is_some()),
            supertype: any(|card| card.supertype.is_some()),
            energy_type: any(|card| card.energy_type.is_some()),
            hp: any(|card| card.hp.is_some()),
            pokedex: any(|card| card.pokedex.is_some()),
            text: any(|card| card.text.is_some()),
            tags: any(|card| !card.tags.is_empty()),
            wrappers: any(|card| !card.wrappers.is_empty()),
        }
    }

    fn keep_the_rest(&self, card: &mut Card, was: &Card, gives_stages: bool) {
        fn keep<T: Clone>(is_given: bool, new: &mut T, old: &T) {
            if !is_given {
                new.clone_from(old);
            }
        }
        keep(self.id, &mut card.id, &was.id);
        keep(self.supertype, &mut card.supertype, &was.supertype);
        keep(self.energy_type, &mut card.energy_type, &was.energy_type);
        keep(self.hp, &mut card.hp, &was.hp);
        keep(self.pokedex, &mut card.pokedex, &was.pokedex);
        keep(gives_stages, &mut card.evolves_from_pokedex, &was.evolves_from_pokedex);
        keep(self.text, &mut card.text, &was.text);
        keep(self.tags, &mut card.tags, &was.tags);
        keep(self.wrappers, &mut card.wrappers, &was.wrappers);
    }
}
