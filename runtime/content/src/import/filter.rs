//! Picks rows by `--where`, and notices a list that still holds several sets.

use std::collections::BTreeMap;

use super::records::{Record, Records, texts};
use super::titles::{self, squash};
use super::{RowFilter, cells};
use crate::faults::Faults;
use crate::source::{Span, quoted};

/// The most values that a message names.
const SHOWN: usize = 8;

/// Normalises a value for comparison. Text loses its case, and a number loses its leading zeros.
fn loose(value: &str) -> String {
    cells::figure_of(value).map_or_else(|| cells::plain(value), |number| number.to_string())
}

fn has_value(row: &Record, title: usize, value: &str) -> bool {
    let own = row.cell(title).map(texts).unwrap_or_default();
    own.iter().any(|own| loose(own) == value) || (own.is_empty() && value.is_empty())
}

/// Returns each value of a column and its number of rows, in the order of the list.
fn values(records: &Records, title: usize) -> Vec<(String, usize)> {
    let (mut values, mut places) = (Vec::<(String, usize)>::new(), BTreeMap::new());
    for value in records.column(title).flat_map(texts) {
        let place = *places.entry(loose(&value)).or_insert_with(|| {
            values.push((value, 0));
            values.len() - 1
        });
        values[place].1 += 1;
    }
    values
}

fn describe(values: &[(String, usize)]) -> String {
    let shown = values.iter().take(SHOWN).map(|(value, rows)| format!("{} ({rows})", quoted(value)));
    let more = (values.len() > SHOWN).then(|| format!("and {} more", values.len() - SHOWN));
    shown.chain(more).collect::<Vec<_>>().join(", ")
}

/// A row must pass the filters of every column, and may have any of the values that one column keeps.
pub fn apply(records: &mut Records, filters: &[RowFilter], faults: &mut Faults) -> Option<()> {
    let mut by_title: BTreeMap<usize, Vec<(String, bool)>> = BTreeMap::new();
    for filter in filters {
        let Some(title) = records.titled(&filter.title) else {
            let message = format!("`--where` names the column {}, which is not there", quoted(&filter.title));
            faults.error(records.header, message, records.hint_of_titles(&filter.title));
            return None;
        };
        let value = loose(&filter.value);
        if filter.keeps && !records.rows.iter().any(|row| has_value(row, title, &value)) {
            let message = format!("no row has {} as its {}", quoted(&filter.value), quoted(&filter.title));
            let values = values(records, title);
            let hint = if values.is_empty() {
                "it is empty".to_owned()
            } else {
                format!("it has {}", describe(&values))
            };
            faults.error(records.titles[title].span, message, hint);
            return None;
        }
        by_title.entry(title).or_default().push((value, filter.keeps));
    }
    for (title, wanted) in by_title {
        records.rows.retain(|row| {
            let has_one =
                |keeps: bool| wanted.iter().any(|(value, own)| *own == keeps && has_value(row, title, value));
            !has_one(false) && (has_one(true) || wanted.iter().all(|(_, keeps)| !keeps))
        });
    }
    if records.rows.is_empty() && !filters.is_empty() {
        faults.error(records.header, "no row passes every `--where`", "leave one out");
        return None;
    }
    Some(())
}

/// The diagnostic for a list that mixes sets.
pub struct SeveralSets {
    pub span: Span,
    pub message: String,
    pub hint: String,
}

/// Returns the column that says which set a card is from.
pub fn set_column(records: &Records) -> Option<usize> {
    let titles: Vec<String> = records.titles.iter().map(|title| squash(&title.text)).collect();
    // To a Pokémon collector an edition is a printing, and to a Magic collector it is a set.
    let is_printing =
        |text: String| ["1st", "first", "unlimited"].iter().any(|word| text.to_lowercase().contains(word));
    let holds_sets = |&title: &usize| {
        titles[title] != "edition" || !records.column(title).flat_map(texts).any(is_printing)
    };
    titles::of_set().filter_map(|known| titles.iter().position(|title| *title == known)).find(holds_sets)
}

pub fn several_sets(records: &Records) -> Option<SeveralSets> {
    let title = set_column(records)?;
    let (sets, title) = (values(records, title), &records.titles[title]);
    let [(first, _), _, ..] = &sets[..] else { return None };
    Some(SeveralSets {
        span: title.span,
        message: format!("the list holds {} sets: {}", sets.len(), describe(&sets)),
        hint: format!(
            "import one at a time, as with {}",
            quoted(&format!("--where \"{}={first}\"", title.text))
        ),
    })
}
