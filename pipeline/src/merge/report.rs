//! Collects what merging could not keep in any release, and reports each thing once.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use pullsmith_content::{Compilation, Diagnostic, FIRST_FREE_BASE, Place};
use pullsmith_rules::limits::MODEL_DATA;
use pullsmith_rules::pack::{CARD_ITEM, PACK_ITEM, Set, sets_in_reverse};

use super::item::Number;
use super::source::{OURS, Source};
use crate::listed;

/// Two packs give numbers of one item different looks.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Clash {
    pub pack: String,
    pub other: String,
    pub item: String,
}

#[derive(Default)]
pub struct Report {
    diagnostics: Vec<Diagnostic>,
    /// What was lost, keyed by the pack that loses, the packs that win, and the kind of thing.
    losses: BTreeMap<(String, String, &'static str), BTreeSet<String>>,
    clashes: BTreeMap<Clash, BTreeSet<Number>>,
    /// Numbers that other packs have on the items of our cards and packs.
    pub taken: BTreeSet<Number>,
}

/// Lists the names of the packs, one of which caused a loss.
pub fn any_of(sources: &[&Source]) -> String {
    sources.iter().map(|source| source.name.as_str()).collect::<Vec<_>>().join(" or ")
}

/// Formats numbers as ranges, such as `5, 1002 to 1013`.
pub fn spans(numbers: &BTreeSet<Number>) -> String {
    let numbers = Vec::from_iter(numbers);
    let runs = numbers.chunk_by(|one, next| one.value() + 1.0 == next.value()).map(|run| match run {
        [first, _, .., last] => format!("{first} to {last}"),
        _ => run.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "),
    });
    listed(runs.collect::<Vec<_>>(), ", ")
}

impl Report {
    /// Several releases may read the same file, so a repeat is dropped.
    pub fn add(&mut self, found: Diagnostic) {
        if !self.diagnostics.contains(&found) {
            self.diagnostics.push(found);
        }
    }

    /// Records a loss. `kind` is a plural, such as `files`. Pullsmith's own files lose only to the owner's
    /// `assets/`, which is not reported.
    pub fn lose(&mut self, loser: &str, winner: &str, kind: &'static str, what: String) {
        if loser != OURS {
            self.losses.entry((loser.to_owned(), winner.to_owned(), kind)).or_default().insert(what);
        }
    }

    pub fn clash(&mut self, clash: Clash, number: Number) {
        self.clashes.entry(clash).or_default().insert(number);
    }

    pub fn finish(mut self, compilation: &Compilation) -> Vec<Diagnostic> {
        for ((loser, winner, kind), things) in &self.losses {
            self.diagnostics.push(Place::whole_file(loser).warning(
                format!("{winner} replaces {kind} of this pack: {}", listed(things, ", ")),
                "a later pack overrides an earlier one, Pullsmith overrides those, and your own assets/ overrides them all",
            ));
        }
        let sets: Vec<&Set> = compilation
            .revision
            .iter()
            .flat_map(|live| live.catalog.sets.values())
            .map(|set| &**set)
            .collect();
        let in_reverse = sets_in_reverse(sets.iter().copied());
        let wish = compilation.pack.wish_model_data;
        let mut free = FreeNumbers {
            ours: sets.iter().map(|set| set.model_data_range()).chain([wish..=wish]).collect(),
            theirs: &self.taken,
        };
        let mut bases = BTreeMap::new();
        for (Clash { pack, other, item }, numbers) in &self.clashes {
            let place = Place::whole_file(pack);
            let claimed = |numbers: &BTreeSet<Number>, by: &str| {
                let verb = if numbers.len() == 1 { "is" } else { "are" };
                format!(
                    "custom_model_data {} on {item} {verb} claimed by both this pack and {by}",
                    spans(numbers)
                )
            };
            if other != OURS {
                let hint = "renumber them in one of the two packs, or merge only one";
                self.diagnostics.push(place.error(claimed(numbers, other), hint));
                continue;
            }
            let mut numbers = numbers.clone();
            if item == PACK_ITEM && numbers.remove(&wish.into()) {
                let hint = free.take(wish, 0).map_or_else(
                    || "renumber it in this pack".to_owned(),
                    |number| format!("`wish_model_data = {number}` under [pack] is free"),
                );
                self.diagnostics
                    .push(place.error(claimed(&[wish.into()].into(), "Pullsmith's wish item"), hint));
            }
            for set in &sets {
                let (start, end) = set.model_data_range().into_inner();
                let reverse =
                    in_reverse.contains(&set.id).then(|| set.reverse_model_data_range().into_inner());
                let ranges = reverse.into_iter().chain([(start, end)]);
                let own: BTreeSet<Number> = ranges
                    .flat_map(|(start, end)| numbers.range(Number::from(start)..=end.into()))
                    .copied()
                    .collect();
                if own.is_empty() {
                    continue;
                }
                let message = claimed(&own, &format!("Pullsmith's set `{}`", set.id));
                let card_item = &compilation.pack.card_item;
                let found = if item == CARD_ITEM && card_item != CARD_ITEM {
                    let hint = format!(
                        "this pack's look wins, which matters only if players hold paper cards from before \
                         cards were {card_item}"
                    );
                    place.warning(message, hint)
                } else {
                    let base =
                        *bases.entry(&set.id).or_insert_with(|| free.take(FIRST_FREE_BASE, end - start));
                    let instead =
                        base.map(|base| format!("a `model_data_base` of {base} is free, but cards "));
                    let instead = instead.map(|text| text + "that players hold keep their numbers; or ");
                    place.error(message, instead.unwrap_or_default() + "renumber them in this pack")
                };
                self.diagnostics
                    .push(found.also(&compilation.set_places[&set.id].model_data_base, "the set"));
            }
        }
        self.diagnostics
    }
}

struct FreeNumbers<'a> {
    ours: Vec<RangeInclusive<u32>>,
    theirs: &'a BTreeSet<Number>,
}

impl FreeNumbers<'_> {
    /// Reserves a free number, in steps of 1000 from `first`, that has `more` free numbers after it.
    fn take(&mut self, first: u32, more: u32) -> Option<u32> {
        let is_free = |&base: &u32| {
            self.ours.iter().all(|used| *used.end() < base || base + more < *used.start())
                && self.theirs.range(Number::from(base)..=(base + more).into()).next().is_none()
        };
        let base = (first..=MODEL_DATA - more).step_by(1000).find(is_free)?;
        self.ours.push(base..=base + more);
        Some(base)
    }
}
