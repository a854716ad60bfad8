//! `overrides` in an item's model, which games up to 1.21.3 read. The last entry that a stack reaches in all
//! of its predicates wins.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::steps::{Look, Number, TooLarge, count_bytes, push_entry};
use crate::game_json::{full_id, list, short_id};
use crate::json_text;

const NUMBER: &str = "custom_model_data";

/// An override without its number.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Override {
    predicate: BTreeMap<String, f64>,
    model: String,
}

pub struct ParsedOverrides {
    /// Each number's look, and whether it is that of a stack with no number.
    pub looks: Vec<(Number, Look, bool)>,
    /// The overrides that apply to a stack with no number.
    pub unnumbered: Vec<Override>,
    /// Numbers that never show even in their own pack, because a lower number comes after them.
    pub out_of_order: BTreeSet<Number>,
}

impl Override {
    fn of(model: &str) -> Self {
        Self { predicate: BTreeMap::new(), model: model.to_owned() }
    }

    /// Returns whether it matches every stack that `other` matches. No property is ever below 0.
    fn covers(&self, other: &Self) -> bool {
        self.predicate.iter().all(|(key, least)| least <= other.predicate.get(key).unwrap_or(&0.0))
    }

    fn is_unconditional(&self) -> bool {
        self.predicate.values().all(|least| *least <= 0.0)
    }
}

fn look(entries: &[Override], plain: &str) -> Look {
    match entries {
        [] => Look::Model(plain.to_owned()),
        [only] if only.is_unconditional() => Look::Model(only.model.clone()),
        _ => Look::Other(json_text(&entries)),
    }
}

pub fn read(model: &Value, plain: &str) -> Result<ParsedOverrides, TooLarge> {
    let mut by_number = BTreeMap::from([(Number::LOWEST, Vec::new()), (Number::ZERO, Vec::new())]);
    for (index, entry) in list(&model["overrides"]).iter().enumerate() {
        let Some(model) = entry["model"].as_str().map(full_id) else { continue };
        let tests = entry["predicate"].as_object().into_iter().flatten();
        // Gson reads "5" as 5.
        let least = |value: &Value| {
            value.as_f64().or_else(|| value.as_str()?.parse().ok()).filter(|least: &f64| least.is_finite())
        };
        let mut predicate: BTreeMap<String, f64> =
            tests.filter_map(|(key, value)| Some((short_id(key).to_owned(), least(value)?))).collect();
        let number = predicate.remove(NUMBER).map_or(Number::LOWEST, |least| Number::of(least.ceil() as f32));
        by_number.entry(number).or_default().push((index, Override { predicate, model }));
    }

    // These are the overrides that the numbers so far have reached, by their position in the file.
    let mut reached: BTreeMap<(usize, usize), Override> = BTreeMap::new();
    let (mut lists, mut out_of_order, mut bytes, mut moved) = (Vec::new(), BTreeSet::new(), 0, 0);
    for (number, entries) in by_number {
        let floor =
            reached.first_key_value().filter(|(_, entry)| entry.is_unconditional()).map(|(at, _)| at.0);
        let is_buried =
            entries.last().is_some_and(|(index, _)| number > Number::ZERO && Some(*index) < floor);
        out_of_order.extend(is_buried.then_some(number));
        for (index, entry) in entries {
            moved += 1;
            reached.insert(floor.filter(|_| is_buried).map_or((index, 0), |floor| (floor, moved)), entry);
        }
        let mut seen = HashSet::new();
        let mut live = BTreeMap::new();
        while let Some((at, entry)) = reached.pop_last() {
            if entry.is_unconditional() {
                reached.clear();
            }
            if seen.insert(json_text(&entry.predicate).to_string()) {
                count_bytes(&mut bytes, entry.model.len() + 40)?;
                live.insert(at, entry);
            }
        }
        reached = live;
        let is_base = |entry: &&Override| entry.is_unconditional() && entry.model == plain;
        lists.push((number, reached.values().skip_while(is_base).cloned().collect::<Vec<_>>()));
    }
    let unnumbered = lists.iter().find(|(number, _)| *number == Number::ZERO).map(|(_, list)| list.clone());
    let unnumbered = unnumbered.unwrap_or_default();
    let looks =
        lists.iter().map(|(number, list)| (*number, look(list, plain), *list == unnumbered)).collect();
    Ok(ParsedOverrides { looks, unnumbered, out_of_order })
}

/// Puts a lower pack's overrides for stacks with no number under `top`. Returns whether they all still show.
pub fn combine(top: &mut Vec<Override>, mut under: Vec<Override>, plain: &str) -> bool {
    // Each override is tested with the stack that only just matches it.
    let is_hidden = |stack: &Override| {
        let [higher, lower] = [&*top, &under].map(|list| list.iter().rfind(|entry| entry.covers(stack)));
        higher.zip(lower).is_some_and(|(higher, lower)| higher.model != lower.model && lower.model != plain)
    };
    let is_kept = !top.iter().chain(&under).any(is_hidden);
    under.retain(|entry| !top.iter().any(|higher| higher.covers(entry)));
    top.splice(..0, under);
    is_kept
}

/// Returns whether a stack with no number can still show the item's own model.
pub fn shows_base(unnumbered: &[Override]) -> bool {
    !unnumbered.iter().any(Override::is_unconditional)
}

/// Writes the item's model: `base`, with overrides for the `steps`.
pub fn write(
    base: &Value,
    steps: &[(Number, Option<&Look>)],
    unnumbered: &[Override],
    plain: &str,
) -> Result<Vec<u8>, TooLarge> {
    super::object_with(base, "overrides", |text| {
        text.push('[');
        let mut bytes = 0;
        for &(number, look) in steps {
            let mut list = match look {
                Some(Look::Model(model)) => vec![Override::of(model)],
                Some(Look::Other(text)) => serde_json::from_str(text.get()).expect("`look` wrote it"),
                None => unnumbered.to_vec(),
            };
            if number == Number::LOWEST {
                list.retain(|entry| *entry != Override::of(plain));
            } else if !list.first().is_some_and(Override::is_unconditional) {
                // Without this, the look of a lower number would show where none of the overrides matches.
                list.insert(0, Override::of(plain));
            }
            for Override { predicate, model } in list {
                let numbered = (number != Number::LOWEST).then(|| format!("\"{NUMBER}\":{number}"));
                let tests = predicate.iter().map(|(key, least)| format!("{}:{least}", json!(key)));
                let tests = numbered.into_iter().chain(tests).collect::<Vec<_>>().join(",");
                let entry = format!(r#"{{"predicate":{{{tests}}},"model":{}}}"#, json!(model));
                push_entry(text, &mut bytes, &entry)?;
            }
        }
        text.push(']');
        Ok(())
    })
}
