//! Merges rows that are the same card, and reports different cards that share a number or an id.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::list::{Row, printed};
use super::species::without_remarks;
use crate::faults::Faults;
use crate::source::{Span, quoted};

/// Returns what a row says is printed on the card.
fn number(row: &Row) -> Option<String> {
    if row.card.number > 0 { Some(row.card.number.to_string()) } else { printed(&row.card) }
}

/// Makes one card of the rows that agree in number, name and rarity, as those of a foil and a plain copy do.
///
/// Names repeat within a set, so rows with neither a number nor an id are merged only in a `collection`.
pub fn merge(rows: Vec<Row>, is_collection: bool) -> Vec<Row> {
    let (mut cards, mut places) = (Vec::<Row>::new(), HashMap::new());
    for row in rows {
        let (number, id) = (number(&row), row.card.id.clone());
        if number.is_none() && id.is_none() && !is_collection {
            cards.push(row);
            continue;
        }
        // Shops name a print after its card, as in `Oddish (Reverse Holo)`.
        let name = if number.is_some() { without_remarks(&row.card.name) } else { &row.card.name };
        let rarity = row.rarity.as_ref().map(|rarity| rarity.to_lowercase());
        match places.entry((number, row.card.label.clone(), id, name.to_lowercase(), rarity)) {
            Entry::Vacant(place) => {
                place.insert(cards.len());
                cards.push(row);
            }
            Entry::Occupied(place) => {
                let kept = &mut cards[*place.get()];
                // A list by wrapper has a row for each wrapper that a card comes in.
                let mut wrappers = std::mem::take(&mut kept.card.wrappers);
                wrappers.extend(row.card.wrappers.iter().cloned());
                if row.card.name.len() < kept.card.name.len() {
                    *kept = row;
                }
                kept.card.wrappers = wrappers;
            }
        }
    }
    cards
}

/// A row that has the id or the number of an earlier one.
pub struct Clash {
    span: Span,
    first: Span,
    what: Repeated,
}

enum Repeated {
    Id(String),
    Number(String),
    /// The rows have the same number and name, but different rarities.
    Card(String),
}

/// Finds the rows that clash. A number may repeat only between cards that have ids, since any other repeat is
/// probably a typo.
pub fn clashes(rows: &[Row]) -> Vec<Clash> {
    let (mut ids, mut numbers, mut clashes) = (HashMap::new(), HashMap::new(), Vec::new());
    for row in rows {
        if let Some(id) = &row.card.id
            && let Some(first) = ids.insert(id, row.span)
        {
            clashes.push(Clash { span: row.span, first, what: Repeated::Id(id.clone()) });
        } else if let Some(number) = number(row)
            && let Some(first) = numbers.insert(number.clone(), row)
            && (first.card.id.is_none() || row.card.id.is_none())
        {
            let what = if first.card.name == row.card.name {
                Repeated::Card(number)
            } else {
                Repeated::Number(number)
            };
            clashes.push(Clash { span: row.span, first: first.span, what });
        }
    }
    clashes
}

impl Clash {
    pub fn report(&self, faults: &mut Faults) {
        let (what, value, hint) = match &self.what {
            Repeated::Id(id) => ("the id", id, "correct one, or leave the ids out with --column id="),
            Repeated::Number(number) => (
                "card number",
                number,
                "correct one, or if both cards are printed that way, add an `id` column that tells them apart",
            ),
            Repeated::Card(number) => (
                "card number",
                number,
                "they differ in rarity: drop one with --where TITLE!=VALUE, or to keep both, name a column that \
                 tells them apart with --column id=TITLE",
            ),
        };
        faults.add(|source| {
            let first = source.place(self.first);
            let message = format!("{what} {} appears twice; the first is at {first}", quoted(value));
            source.place(self.span).error(message, hint).also(&first, "first here")
        });
    }
}
