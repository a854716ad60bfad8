//! Maps a list's rarities to the set's, and declares those that it lacks.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use pullsmith_rules::limits::RARITIES_PER_SET;
use pullsmith_rules::names::{is_typo, title_case, to_id};
use pullsmith_rules::pack::{FULL_ART, Rarity};

use super::ladder;
use super::list::Row;
use super::rarity_names::{self, spelt_id};
use crate::faults::Faults;
use crate::shape::At;
use crate::source::quoted;

/// One way that the list writes a rarity.
struct Spelling {
    typed: At<String>,
    id: String,
    cards: usize,
}

impl Spelling {
    /// Finds this rarity among the set's. An exact id or name comes first, so that a rarity keeps its cards whatever
    /// its name would otherwise be read as.
    fn rank(&self, rarities: &[Rarity]) -> Option<usize> {
        let by = |fits: &dyn Fn(&Rarity) -> bool| rarities.iter().position(fits);
        let spelt = spelt_id(&self.typed);
        by(&|rarity| rarity.id == *self.typed)
            .or_else(|| by(&|rarity| rarity.name == *self.typed))
            .or_else(|| by(&|rarity| to_id(&rarity.id) == self.id))
            .or_else(|| by(&|rarity| spelt_id(&rarity.name) == spelt))
    }
}

fn spellings(rows: &[Row]) -> Vec<Spelling> {
    let mut found: BTreeMap<&str, (&At<String>, usize)> = BTreeMap::new();
    for typed in rows.iter().filter_map(|row| row.rarity.as_ref()) {
        found.entry(typed).or_insert((typed, 0)).1 += 1;
    }
    let ids = rarity_names::ids(&found.keys().copied().collect::<Vec<_>>());
    let spelling =
        |((typed, cards), id): ((&At<String>, usize), String)| Spelling { typed: typed.clone(), id, cards };
    found.into_values().zip(ids.into_values()).map(spelling).collect()
}

/// Adds to `rarities` those that only the rows have, and gives each row its rank. A row without a rarity is common.
pub fn settle(rows: &mut [Row], rarities: &mut Vec<Rarity>, faults: &mut Faults, guesses: &mut Vec<String>) {
    let spellings = spellings(rows);
    let mut new: BTreeMap<&str, (&At<String>, usize)> = BTreeMap::new();
    for spelling in spellings.iter().filter(|spelling| spelling.rank(rarities).is_none()) {
        new.entry(&spelling.id).or_insert((&spelling.typed, 0)).1 += spelling.cards;
    }
    let had: Vec<String> = rarities.iter().map(|rarity| rarity.id.clone()).collect();
    // Rarities beyond the limit are refused below, so they need not be compared here.
    let all: Vec<&str> =
        had.iter().map(String::as_str).chain(new.keys().copied().take(RARITIES_PER_SET)).collect();
    let mut new: Vec<_> = new.into_iter().collect();
    new.sort_by_cached_key(|(id, (_, cards))| (ladder::position(id, &all), Reverse(*cards)));
    for &(id, (typed, _)) in &new {
        if let Some(meant) = typo_of(id) {
            let hint = format!("did you mean `{meant}`? If not, declare it in the set's `rarities`");
            faults.error(typed.span, format!("unknown rarity {}", quoted(typed)), hint);
        } else if rarities.len() == RARITIES_PER_SET {
            let message = format!("a set may have at most {RARITIES_PER_SET} rarities");
            return faults.error(
                typed.span,
                message,
                "merge some, and check that this column really holds rarities",
            );
        } else {
            let is_spelt_as_id = typed.contains('_') || **typed == id;
            let name = match spelt_id(typed) {
                // A letter or a digit alone would tell players nothing.
                spelt if spelt.len() == 1 && spelt != id => title_case(id),
                _ if is_spelt_as_id => title_case(&typed.to_lowercase()),
                _ => typed.value.clone(),
            };
            let mut rarity = Rarity::new(id, name, ladder::is_holo(id, &all));
            rarity.look.layout = ladder::is_full_art(id, &all).then(|| FULL_ART.to_owned());
            rarities.push(rarity);
        }
    }
    let ranks: BTreeMap<&str, usize> = spellings
        .iter()
        .filter_map(|spelling| Some((spelling.typed.as_str(), spelling.rank(rarities)?)))
        .collect();
    for row in rows.iter_mut() {
        row.card.rarity =
            row.rarity.as_ref().and_then(|typed| ranks.get(typed.as_str())).map_or(0, |rank| *rank);
    }
    guesses.extend(renamed(&ranks, rarities));
    let unknown: Vec<&At<String>> =
        new.iter().filter(|(id, _)| !ladder::is_known(id)).map(|(_, (typed, _))| *typed).collect();
    tell_of_unknown(&unknown, rows.iter().any(|row| row.card.rarity == 0), faults, guesses);
}

/// Returns a sentence that lists the rarities which were read as one of another name.
fn renamed(ranks: &BTreeMap<&str, usize>, rarities: &[Rarity]) -> Option<String> {
    let is_renamed = |&(typed, &rank): &(&&str, &usize)| {
        spelt_id(typed) != to_id(&rarities[rank].id) && *typed != rarities[rank].id
    };
    let mut renamed: Vec<_> = ranks.iter().filter(is_renamed).collect();
    renamed.sort_by_key(|(_, rank)| **rank);
    let told = renamed.iter().map(|&(typed, &rank)| format!("{} as `{}`", quoted(typed), rarities[rank].id));
    (!renamed.is_empty())
        .then(|| format!("The import read the rarity {}.", told.collect::<Vec<_>>().join(", ")))
}

fn tell_of_unknown(
    unknown: &[&At<String>],
    has_commons: bool,
    faults: &mut Faults,
    guesses: &mut Vec<String>,
) {
    let names = unknown.iter().map(|typed| quoted(typed)).collect::<Vec<_>>().join(", ");
    match unknown {
        [] => {}
        [first, _, ..] if !has_commons => faults.warning(
            first.span,
            format!("no rarity was recognised as common, so the cards of {names} will be about equally likely"),
            "write `common`, `uncommon` and `rare` in the list, or set the weights in the set's `pack_slots`",
        ),
        _ => guesses.push(format!(
            "The rank of {names} is not known, so the import guessed above `rare`, in the rare slot. Edit the set's `pack_slots` to change that."
        )),
    }
}

/// Returns the built-in rarity that `id` is a typo of. If `Comon` were declared as a rarity, it would outrank every
/// holo.
fn typo_of(id: &str) -> Option<String> {
    let built_in = Rarity::built_in().into_iter().map(|rarity| rarity.id);
    built_in.filter(|_| !ladder::is_known(id)).find(|meant| is_typo(id, meant))
}
