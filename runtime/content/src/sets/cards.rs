//! Gathers a set's cards from its list or its card files.

use std::collections::BTreeMap;

use pullsmith_rules::limits::CARDS_PER_SET;
use pullsmith_rules::names;
use pullsmith_rules::pack::{Card, Wrapper};

use super::format::CardFile;
use super::rarities::Rarities;
use crate::diagnostic::{Diagnostic, Place};
use crate::faults::Faults;
use crate::layout::SetFiles;
use crate::scan::Files;
use crate::shape::{At, List, Shape, parse_table, read_file};
use crate::source::{Span, quoted};
use crate::syntax::Value;

/// A card, the index of its file, and the span of its number there.
type LocatedCard = (Card, usize, Span);

/// Reads the cards and sorts them by number, so that the order of rows and files never affects a roll.
/// `wrappers` is `None` if an error may have hidden some of the set's.
pub fn read(
    paths: &SetFiles,
    files: &Files,
    rarities: &Rarities,
    wrappers: Option<&[Wrapper]>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<Card> {
    let too_many = |path: &str| {
        Place::whole_file(path).error(
            format!("the set has more than the limit of {CARDS_PER_SET} cards"),
            "split it into several sets",
        )
    };
    if let Some(path) = paths.cards.get(CARDS_PER_SET) {
        diagnostics.push(too_many(path));
        return Vec::new();
    }
    let mut cards: BTreeMap<u32, LocatedCard> = BTreeMap::new();
    let mut sources: Vec<Faults> = Vec::new();
    for path in paths.list.iter().chain(&paths.cards) {
        let Some(mut faults) = files.open(path, diagnostics) else { continue };
        let entries = match paths.list.as_ref() == Some(path) {
            false => read_file(&mut faults).into_iter().collect(),
            true => match parse_table::<CardFile>(&mut faults) {
                Some(node) if matches!(&node.value, Value::List(rows) if rows.len() + paths.cards.len() > CARDS_PER_SET) =>
                {
                    diagnostics.push(too_many(path));
                    Vec::new()
                }
                node => node
                    .and_then(|node| List::read(&node, "the file", &mut faults))
                    .map_or(Vec::new(), |list| list.items),
            },
        };
        for (card, span) in entries
            .iter()
            .filter_map(|entry| card(entry, rarities, wrappers, &mut faults))
            .collect::<Vec<_>>()
        {
            match cards.get(&card.number) {
                None => drop(cards.insert(card.number, (card, sources.len(), span))),
                Some(&(_, file, first)) => faults.add(|source| {
                    let first = sources.get(file).map_or(source, |earlier| &earlier.source).place(first);
                    let message =
                        format!("card number {} appears twice; the first is at {first}", card.number);
                    let hint = "give each card a number of its own; `label` can hold what is printed on it";
                    source.place(span).error(message, hint).also(&first, "first here")
                }),
            }
        }
        sources.push(faults);
    }
    diagnostics.extend(sources.into_iter().flat_map(Faults::finish));
    cards.into_values().map(|(card, ..)| card).collect()
}

fn card(
    file: &At<CardFile>,
    rarities: &Rarities,
    wrappers: Option<&[Wrapper]>,
    faults: &mut Faults,
) -> Option<(Card, Span)> {
    let rarity = file.rarity.at().and_then(|rarity| rarities.rank(rarity, rarity.span, faults));
    let card = Card {
        number: file.number.number()?,
        name: file.name.text().unwrap_or_default(),
        rarity: rarity.unwrap_or_default(),
        id: file.id.text(),
        label: file.label.text(),
        supertype: file.supertype.get().copied(),
        energy_type: file.energy_type.get().map(|name| name.to_lowercase()),
        hp: file.hp.number(),
        pokedex: file.pokedex.number(),
        evolves_from_pokedex: file.evolves_from_pokedex.number(),
        text: file.text.text(),
        tags: file.tags.get().map_or(Vec::new(), |tags| tags.0.clone()),
        wrappers: wrappers.map_or(Vec::new(), |known| tied_wrappers(file, known, faults)),
    };
    Some((card, file.number.span()?))
}

/// Returns the wrappers that a card names, as the set spells them.
fn tied_wrappers(file: &CardFile, known: &[Wrapper], faults: &mut Faults) -> Vec<String> {
    let Some(written) = file.wrappers.at() else { return Vec::new() };
    let known = || known.iter().map(|wrapper| wrapper.name.as_str());
    let mut tied = Vec::new();
    for typed in &written.0 {
        match known().find(|name| name.eq_ignore_ascii_case(typed) || *name == names::to_id(typed)) {
            Some(name) => tied.push(name.to_owned()),
            None => faults.error(
                written.span,
                format!("unknown wrapper {}", quoted(typed)),
                format!("{} (or add it to the set's `wrappers`)", names::hint(typed, known())),
            ),
        }
    }
    tied.sort();
    tied.dedup();
    tied
}
