//! Builds a set's named sheets.

use std::collections::HashMap;

use pullsmith_rules::catalog::find_set_id;
use pullsmith_rules::limits::SHEETS_PER_SET;
use pullsmith_rules::pack::{Card, ExtraPrinting, Print, Set, Sheet};
use serde_json::json;

use super::format::{CardNumber, SetFile, SheetFile};
use super::rarities::Rarities;
use crate::faults::Faults;
use crate::prizes::KnownSets;
use crate::shape::{At, Id, List, Map, Shape, Weight, mismatch, whole_number, whole_weights};
use crate::source::{Span, quoted};
use crate::syntax::{Node, Value};

/// Card numbers, each with its weight.
pub struct SheetCards(Vec<(At<u32>, At<Weight>)>);

impl Shape for SheetCards {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        let mut cards = Vec::new();
        match node.value {
            Value::List(_) => {
                for At { value, span } in List::<CardNumber>::read(node, key, faults)?.items {
                    cards.push((At { value: value.0 as u32, span }, At { value: Weight(1.0), span }));
                }
            }
            Value::Map(_) => {
                for (name, weight) in Map::<Weight>::read(node, key, faults)?.0 {
                    match whole_number(&name).filter(|number| *number >= 1.0 && number.fract() == 0.0) {
                        Some(number) => {
                            cards.extend(weight.map(|it| (At { value: number as u32, span: name.span }, it)))
                        }
                        None => faults.error(
                            name.span,
                            format!("{} is not a card number", quoted(&name)),
                            "write each card's `number` and its weight, like `{\"12\": 2}`",
                        ),
                    }
                }
            }
            _ => {
                let wanted = "a list of card numbers, or their weights";
                return mismatch(node, key, wanted, "`[12, 15]` or `{\"12\": 2, \"15\": 1}`", faults);
            }
        }
        Some(Self(cards))
    }

    fn schema() -> serde_json::Value {
        json!({ "anyOf": [List::<CardNumber>::schema(), Map::<Weight>::schema()] })
    }
}

/// Returns the sheets of a file in order of name, so that the order of keys never affects a roll.
pub fn written(file: &SetFile) -> Vec<(&At<String>, Option<&At<SheetFile>>)> {
    let mut sheets: Vec<_> =
        file.sheets.entries().iter().map(|(name, sheet)| (name, sheet.as_ref())).collect();
    sheets.sort_by_key(|&(name, _)| &name.value);
    sheets
}

pub fn borrows(file: &SetFile) -> bool {
    file.sheets.entries().iter().flat_map(|(_, sheet)| sheet).any(|sheet| !sheet.set.is_absent())
}

/// Adds the file's sheets to a set that has its cards. Without `lenders`, a sheet that borrows stays empty.
/// `is_whole` is false if an error may have hidden some of the set's own cards.
pub fn add(set: &mut Set, file: &SetFile, lenders: Option<&KnownSets>, is_whole: bool, faults: &mut Faults) {
    if let Some((extra, _)) = file.sheets.entries().get(SHEETS_PER_SET) {
        let message = format!("a set may have at most {SHEETS_PER_SET} sheets");
        return faults.error(extra.span, message, "merge some of them; `cards` can give each card a weight");
    }
    let (mut extras, mut sheets) = (Extras::default(), Vec::new());
    for (name, file) in written(file) {
        if let Some((message, hint)) = Id::objection(name) {
            faults.error(name.span, message, hint);
        }
        let mut sheet = Sheet { name: name.value.clone(), repeats: false, printings: Vec::new() };
        if let Some(file) = file
            && let Some(source) = source(set, file, lenders, faults).filter(|it| is_whole || it.id != set.id)
        {
            for (card, weight) in cards(name, file, source, faults) {
                sheet.printings.push((extras.index(set, source, card, file.print.get().copied()), weight));
            }
            sheet.printings.sort_unstable();
            sheet.repeats = file.repeats.or(false);
        }
        sheets.push(sheet);
    }
    (set.sheets, set.extra_printings) = (sheets, extras.list);
}

/// Returns the set that a sheet takes its cards from.
fn source<'a>(
    own: &'a Set,
    file: &SheetFile,
    lenders: Option<&'a KnownSets>,
    faults: &mut Faults,
) -> Option<&'a Set> {
    if file.set.is_absent() {
        return Some(own);
    }
    let (typed, lenders) = file.set.at().zip(lenders)?;
    match find_set_id(typed, lenders.keys().map(String::as_str)) {
        Ok(id) if own.id == id => Some(own),
        Ok(id) => lenders[id].as_deref(),
        Err(unknown) => {
            faults.error(typed.span, unknown.message, unknown.hint);
            None
        }
    }
}

/// Returns the index in `source` and the weight of each card that passes a sheet's tests.
fn cards(name: &At<String>, file: &SheetFile, source: &Set, faults: &mut Faults) -> Vec<(usize, u64)> {
    let (rarities, written) = (Rarities::of(source), file.rarities.items());
    let ranks: Vec<usize> = written.iter().filter_map(|it| rarities.rank(it, it.span, faults)).collect();
    let tags: Option<Vec<String>> =
        file.tags.get().map(|all| all.0.iter().map(|it| it.to_lowercase()).collect());
    let passes = |card: &Card| {
        (file.rarities.is_absent() || ranks.contains(&card.rarity))
            && tags.as_ref().is_none_or(|tags| card.tags.iter().any(|tag| tags.contains(&tag.to_lowercase())))
    };
    let mut cards: Vec<(usize, u64)> = match file.cards.get() {
        Some(listed) => weighted(listed, source, faults),
        None => (0..source.cards.len()).map(|card| (card, 1)).collect(),
    };
    cards.sort_unstable();
    cards.retain(|&(card, _)| passes(&source.cards[card]));
    // A fault that is already reported may be why the sheet is empty.
    let is_explained = ranks.len() < written.len()
        || file.rarities.is_faulty()
        || file
            .cards
            .get()
            .is_some_and(|listed| listed.0.iter().any(|(number, _)| source.card(number.value).is_none()));
    if cards.is_empty() && !is_explained {
        let hint = format!("no card of `{}` passes all of its `rarities`, `tags` and `cards`", source.id);
        faults.error(name.span, format!("the sheet {} is empty", quoted(name)), hint);
    }
    cards
}

fn weighted(listed: &SheetCards, source: &Set, faults: &mut Faults) -> Vec<(usize, u64)> {
    let (mut cards, mut weights, mut seen) = (Vec::new(), Vec::new(), HashMap::<u32, Span>::new());
    for (At { value: number, span }, weight) in &listed.0 {
        match (source.cards.binary_search_by_key(number, |card| card.number), seen.insert(*number, *span)) {
            (_, Some(first)) => faults.repeated(*span, first, &format!("card {number}")),
            (Err(_), _) => {
                let message = format!("`{}` has no card {number}", source.id);
                faults.error(*span, message, "a sheet names cards by their `number`");
            }
            (Ok(card), None) => {
                cards.push(card);
                weights.push(weight.clone());
            }
        }
    }
    cards.into_iter().zip(whole_weights(&weights, faults)).collect()
}

/// The extra printings so far. Sheets that hold the same card in the same print share one.
#[derive(Default)]
struct Extras {
    list: Vec<ExtraPrinting>,
    /// The index of each printing, by its set, the index of its card there, and its print.
    indices: HashMap<(String, usize, Print), u32>,
}

impl Extras {
    fn index(&mut self, own: &Set, source: &Set, card: usize, print: Option<Print>) -> u32 {
        let original = source.printing(card as u32);
        let (print, is_own) = (print.unwrap_or(original.print), own.id == source.id);
        if is_own && print == original.print {
            return card as u32;
        }
        *self.indices.entry((source.id.to_string(), card, print)).or_insert_with(|| {
            self.list.push(match is_own {
                true => ExtraPrinting::Own { card, print },
                false => ExtraPrinting::Borrowed {
                    set: source.id.clone(),
                    card: original.card.clone().into(),
                    rarity: original.rarity.clone(),
                    print,
                    custom_model_data: source.card_model_data(original.card.number, print),
                },
            });
            (own.cards.len() + self.list.len() - 1) as u32
        })
    }
}
