//! The messages that scripts fill in, as the JSON that `static/js/words.js` reads.
//!
//! A script can need a plural for a count that is chosen in the browser. So each message is formatted here for
//! some sample counts, and the script picks the sample that has its count's plural category.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use pullsmith_engine::Snapshot;
use pullsmith_view::{Language, Part};
use serde_json::json;

/// These cover every plural category that a whole number has in any language.
const SAMPLE_COUNTS: [u64; 12] = [0, 1, 2, 3, 4, 5, 6, 7, 11, 21, 100, 1_000_000];

/// Every variable that a script's message has.
const VARIABLES: [&str; 8] = ["count", "name", "price", "currency", "number", "chance", "gifts", "reason"];

/// Its even items are text, and its odd items are the names of variables.
type Pattern = Vec<String>;

/// Gives a pattern for each sample count, or only one if they are all the same.
fn forms(pattern_for: impl Fn(u64) -> Pattern) -> Vec<(u64, Pattern)> {
    let mut forms = SAMPLE_COUNTS.map(|count| (count, pattern_for(count))).to_vec();
    if forms.iter().all(|(_, pattern)| *pattern == forms[0].1) {
        forms.truncate(1);
    }
    forms
}

fn pattern(language: &Language, id: &str, count: u64) -> Pattern {
    let mut pattern = vec![String::new()];
    for part in language.parts(id, &[("count", count.into())], &VARIABLES) {
        match part {
            Part::Text(text) => pattern.last_mut().expect("a pattern ends in text").push_str(&text),
            Part::Slot(index) => pattern.extend([VARIABLES[index].to_owned(), String::new()]),
        }
    }
    pattern
}

fn table<'a>(language: &Language, currencies: impl Iterator<Item = &'a str>) -> String {
    let ids = language.ids().filter(|id| id.starts_with("script-")).chain(["amount-currency"]);
    let messages: BTreeMap<_, _> = ids.map(|id| (id, forms(|count| pattern(language, id, count)))).collect();
    let currencies: BTreeMap<_, _> =
        currencies.map(|id| (id, forms(|count| vec![language.currency_name(id, count)]))).collect();
    json!({ "messages": messages, "currencies": currencies }).to_string()
}

/// Every page carries the table, so it is made once for each language of the live revision.
pub fn json(live: &Snapshot, language: &Language) -> Arc<str> {
    static TABLES: Mutex<BTreeMap<(String, String), Arc<str>>> = Mutex::new(BTreeMap::new());
    let (mut tables, revision) = (TABLES.lock().unwrap_or_else(PoisonError::into_inner), &live.revision().id);
    tables.retain(|(made_for, _), _| made_for == revision);
    let entry = tables.entry((revision.clone(), language.tag().to_owned()));
    entry.or_insert_with(|| table(language, live.catalog().known_currencies().into_iter()).into()).clone()
}

#[cfg(test)]
mod tests {
    use pullsmith_view::Wording;

    #[test]
    fn every_variable_of_a_scripts_message_is_known() {
        for language in Wording::built_in().languages() {
            for id in language.ids().filter(|id| id.starts_with("script-")) {
                // A message that lacks one of its variables comes back as its id.
                assert_ne!(super::pattern(language, id, 2), [id], "{language:?}");
            }
        }
    }
}
