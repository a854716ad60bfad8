//! Writes cards as a CSV.

use pullsmith_rules::pack::{Card, Rarity};
use serde_json::Value;

use crate::sets::format::CardFile;
use crate::shape::Record;
use crate::syntax::needs_text_mark;

/// Writes the cards, with only the columns that some card uses.
pub fn write(cards: &[Card], rarities: &[Rarity]) -> Vec<u8> {
    let row = |card: &Card| {
        let mut row = serde_json::to_value(card).expect("a card is plain data");
        row["rarity"] = rarities[card.rarity].id.as_str().into();
        row
    };
    let rows: Vec<Value> = cards.iter().map(row).collect();
    let is_used = |key: &str| rows.iter().any(|row| row.get(key).is_some());
    let columns: Vec<&str> =
        CardFile::KEYS.iter().filter(|key| key.required || is_used(key.name)).map(|key| key.name).collect();
    let mut writer = csv::Writer::from_writer(Vec::new());
    let header = columns.iter().map(|key| key.to_string()).collect();
    let rows = rows.iter().map(|row| columns.iter().map(|key| cell(&row[key])).collect::<Vec<_>>());
    for record in std::iter::once(header).chain(rows) {
        writer.write_record(record).expect("every row is as long as the header");
    }
    writer.into_inner().expect("memory can be written to")
}

fn cell(value: &Value) -> String {
    let text = match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(words) => words.iter().filter_map(Value::as_str).collect::<Vec<_>>().join("|"),
        number => number.to_string(),
    };
    if needs_text_mark(&text) { format!("'{text}") } else { text }
}
