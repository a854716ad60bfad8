//! Keeps the `custom_model_data` ranges of all sets apart and within the game's limit.

use std::ops::RangeInclusive;

use pullsmith_rules::limits::MODEL_DATA;
use pullsmith_rules::pack::{REVERSE_OFFSET, Set, sets_in_reverse};

use super::SetPlaces;
use crate::diagnostic::Diagnostic;

/// The mod's own six sets lie below this, whether or not this root has them.
pub const FIRST_FREE_BASE: u32 = 7000;

pub fn check_ranges(sets: Vec<(&Set, &SetPlaces)>) -> Vec<Diagnostic> {
    check_ranges_avoiding(sets, &[])
}

/// Works like [`check_ranges`], but its hints also avoid the `used` numbers.
pub fn check_ranges_avoiding(
    mut sets: Vec<(&Set, &SetPlaces)>,
    used: &[RangeInclusive<u32>],
) -> Vec<Diagnostic> {
    sets.sort_by_key(|(set, _)| set.model_data_base);
    let mut taken: Vec<RangeInclusive<u32>> = sets.iter().map(|(set, _)| set.model_data_range()).collect();
    taken.extend_from_slice(used);
    let mut diagnostics = check_reverse_ranges(&sets);
    let mut furthest: Option<(&Set, &SetPlaces)> = None;
    for (set, places) in sets {
        let range = set.model_data_range();
        let describe = |set: &Set| {
            format!("`{}` uses {} to {}", set.id, set.model_data_base, set.model_data_range().end())
        };
        let clash = furthest.filter(|(other, _)| other.model_data_range().end() >= range.start());
        if *range.end() > MODEL_DATA {
            let message = format!("{}, past the custom_model_data limit of {MODEL_DATA}", describe(set));
            diagnostics.push(places.model_data_base.error(message, reserve(&range, &mut taken)));
        } else if let Some((other, theirs)) = clash {
            let theirs = &theirs.model_data_base;
            let message = format!(
                "custom_model_data ranges overlap: {}, and {} ({theirs})",
                describe(set),
                describe(other)
            );
            diagnostics.push(
                places
                    .model_data_base
                    .error(message, reserve(&range, &mut taken))
                    .also(theirs, "the other set"),
            );
        }
        if clash.is_none_or(|(other, _)| other.model_data_range().end() < range.end()) {
            furthest = Some((set, places));
        }
    }
    diagnostics
}

/// Reverse prints lie at a fixed distance from their sets, so they can clash only with a set whose base is very high.
fn check_reverse_ranges(sets: &[(&Set, &SetPlaces)]) -> Vec<Diagnostic> {
    let in_reverse = sets_in_reverse(sets.iter().map(|(set, _)| *set));
    let check = |(set, places): &(&Set, &SetPlaces)| {
        let range = set.reverse_model_data_range();
        let overlaps = |other: &&Set| {
            other.model_data_base <= *range.end() && range.start() <= other.model_data_range().end()
        };
        let fault = match sets.iter().map(|(other, _)| *other).find(overlaps) {
            _ if *range.end() > MODEL_DATA => format!("past the custom_model_data limit of {MODEL_DATA}"),
            Some(other) => format!("which overlaps the range of `{}`", other.id),
            None => return None,
        };
        let message =
            format!("the reverse prints of `{}` use {} to {}, {fault}", set.id, range.start(), range.end());
        let hint = format!(
            "a reverse print is {REVERSE_OFFSET} above its regular print, so keep every set below that"
        );
        Some(places.model_data_base.error(message, hint))
    };
    sets.iter().filter(|(set, _)| in_reverse.contains(&set.id)).filter_map(check).collect()
}

/// Returns the lowest round base to which `range` could move without touching any that is `taken`.
pub fn free_model_base(range: &RangeInclusive<u32>, taken: &[RangeInclusive<u32>]) -> Option<u32> {
    let length = range.end() - range.start();
    let mut base = FIRST_FREE_BASE;
    while let Some(used) = taken.iter().find(|used| *used.start() <= base + length && base <= *used.end()) {
        base = (used.end() + 1).next_multiple_of(1000);
    }
    (base + length <= MODEL_DATA).then_some(base)
}

/// Returns a hint that names a free base. The base is then marked as taken, so that no two hints name the same one.
fn reserve(range: &RangeInclusive<u32>, taken: &mut Vec<RangeInclusive<u32>>) -> String {
    let Some(base) = free_model_base(range, taken) else {
        return "a card uses base + 2 × its number and the value after that, so give the cards lower numbers"
            .to_owned();
    };
    taken.push(base..=base + (range.end() - range.start()));
    format!("a `model_data_base` of {base} is free")
}
