//! Reads a cell as people write it, such as `120 HP`, `n/a` or `Trainer - Item`.

use pullsmith_rules::limits::MODEL_DATA;
use pullsmith_rules::pack::Supertype;
use unicode_normalization::UnicodeNormalization;

use super::records::texts;
use crate::shape::whole_number;
use crate::species::fold;
use crate::syntax::{Node, Value};

/// The ways in which people mark a cell as blank.
const BLANKS: [&str; 6] = ["", "-", "–", "—", "n/a", "none"];

/// The limit of a card's `text`.
const LONGEST_TEXT: usize = 4096;

const TRAINER_KINDS: [&str; 6] = ["item", "supporter", "stadium", "tool", "pokemontool", "fossil"];

/// Trims text, lowers its case, and turns full-width letters into ordinary ones.
pub fn plain(text: &str) -> String {
    text.trim().nfkc().collect::<String>().to_lowercase()
}

/// Parses a whole number, including one in full-width digits or in a spreadsheet's `4.00E+00`.
pub fn figure_of(text: &str) -> Option<f64> {
    let text = plain(text);
    let scientific =
        || text.parse::<f64>().ok().filter(|number| text.contains("e+") && number.fract() == 0.0);
    whole_number(&text).or_else(scientific)
}

pub fn card_number(text: &str) -> Option<u32> {
    figure_of(text).filter(|number| (1.0..=f64::from(MODEL_DATA / 2)).contains(number)).map(|n| n as u32)
}

/// Returns the supertype that a word such as `Pokémon`, `Supporter` or `Basic Energy` stands for.
pub fn supertype_of(text: &str) -> Option<Supertype> {
    match fold(text).as_str() {
        "pokemon" => Some(Supertype::Pokemon),
        "energy" | "basicenergy" | "specialenergy" => Some(Supertype::Energy),
        word => {
            let kind = word.strip_prefix("trainer").unwrap_or(word);
            (word == "trainer" || TRAINER_KINDS.contains(&kind)).then_some(Supertype::Trainer)
        }
    }
}

fn is_figure_key(key: &str) -> bool {
    ["hp", "pokedex", "evolves_from_pokedex"].contains(&key)
}

/// Converts a cell to the form that `key` takes, or returns `None` if it is blank. A value that makes no sense is
/// left for the card's reader to refuse.
pub fn tidy(key: &str, cell: &Node) -> Option<Node> {
    let texts = texts(cell);
    let Some(first) = texts.first() else { return matches!(cell.value, Value::Map(_)).then(|| cell.clone()) };
    let lower = plain(first);
    if key != "name" && texts.len() == 1 && BLANKS.contains(&lower.as_str()) {
        return None;
    }
    let figure = match key {
        "hp" => lower.trim_start_matches("hp").trim_end_matches("hp").trim(),
        "pokedex" => lower.split([',', ';', '|', '/']).next().unwrap_or_default(),
        _ => &lower,
    };
    let value = match (key, figure_of(figure).filter(|_| is_figure_key(key))) {
        (_, Some(0.0)) => return None,
        (_, Some(number)) => Value::Number(number),
        ("supertype", _) => {
            Value::Text(supertype_of(first).map_or_else(|| first.clone(), |kind| format!("{kind:?}")))
        }
        ("text", _) => Value::Text(texts.join("\n").replace("\r\n", "\n")),
        _ => cell.value.clone(),
    };
    Some(Node { span: cell.span, value })
}

/// Returns whether a cell that [`tidy`] gave can be a value of `key`.
pub fn fits(key: &str, cell: &Node) -> bool {
    match (key, &cell.value) {
        (_, Value::Number(number)) if is_figure_key(key) => (1.0..=1e6).contains(number),
        _ if is_figure_key(key) => false,
        ("text", Value::Text(text)) => text.chars().count() <= LONGEST_TEXT,
        ("supertype", _) => cell.text().and_then(supertype_of).is_some(),
        ("type" | "tags" | "wrappers", Value::List(items)) => items.iter().all(|item| item.text().is_some()),
        ("type" | "tags" | "wrappers", value) => matches!(value, Value::Text(_)),
        (_, value) => matches!(value, Value::Text(_) | Value::Number(_)),
    }
}
