//! Keeps the `custom_model_data` of items in the game meaningful. An item keeps its number for ever, whatever
//! happens to its set.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use pullsmith_content::{Compilation, Diagnostic, Place, free_model_base};
use pullsmith_lang::counted;
use pullsmith_ledger::{Books, LedgerError, PackCount};
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::pack::{Set, sets_in_reverse};

use crate::{Engine, Result, Root};

/// A set's id, and the numbers that some version of it had.
type UsedRange = (String, RangeInclusive<u32>);

#[doc(hidden)]
impl Root {
    /// Returns the model numbers of each set that was ever live, which a new set must not take.
    pub fn used_model_ranges(&self) -> Result<Vec<UsedRange>> {
        Engine::peek(self)?.map_or(Ok(Vec::new()), |engine| engine.ledger.read(used_ranges))
    }
}

impl Engine {
    /// Corrects the compiler's suggestions of a free base. The compiler knows only the files, so it may suggest the
    /// base of a deleted set.
    pub(super) fn suggest_unused_bases(
        &self,
        files: &Compilation,
        diagnostics: &mut [Diagnostic],
    ) -> Result<()> {
        if files.revision.is_some() || files.range_errors(&[]).is_empty() {
            return Ok(());
        }
        let used: Vec<_> = self.ledger.read(used_ranges)?.into_iter().map(|(_, range)| range).collect();
        for better in files.range_errors(&used) {
            if let Some(found) = diagnostics.iter_mut().find(|found| found.message == better.message) {
                *found = better;
            }
        }
        Ok(())
    }
}

fn used_ranges(books: &Books<'_>) -> Result<Vec<UsedRange>> {
    let mut used = Vec::new();
    for (id, hash) in books.archived_sets()? {
        let set: Set = serde_json::from_slice(&books.part(&hash)?).map_err(LedgerError::from)?;
        let range = (id, set.model_data_range());
        if !used.contains(&range) {
            used.push(range);
        }
    }
    Ok(used)
}

/// Warns of a set that takes numbers which another set's items may carry.
pub(super) fn reused(
    books: &Books<'_>,
    old: &Catalog,
    new: &Catalog,
    compilation: &Compilation,
) -> Result<Vec<Diagnostic>> {
    let overlaps = |one: &RangeInclusive<u32>, other: &RangeInclusive<u32>| {
        one.start() <= other.end() && other.start() <= one.end()
    };
    let old_range = |set: &Set| old.sets.get(&set.id).map(|was| was.model_data_range());
    let moved: Vec<_> =
        new.sets.values().filter(|set| old_range(set) != Some(set.model_data_range())).collect();
    if moved.is_empty() {
        return Ok(Vec::new());
    }
    let (used, issued) = (used_ranges(books)?, books.issued_sets()?);
    let live = new.sets.values().map(|set| set.model_data_range());
    let mut taken: Vec<_> = used.iter().map(|(_, range)| range.clone()).chain(live).collect();
    let mut warnings = Vec::new();
    for set in moved {
        let range = set.model_data_range();
        let clashes =
            |(id, theirs): &&UsedRange| *id != set.id && issued.contains(id) && overlaps(theirs, &range);
        let (Some((other, theirs)), Some(places)) =
            (used.iter().find(clashes), compilation.set_places.get(&set.id))
        else {
            continue;
        };
        let free = free_model_base(&range, &taken);
        taken.extend(free.map(|base| base..=base + (range.end() - range.start())));
        let remedy = free
            .map_or("choose other numbers".to_owned(), |base| format!("use a `model_data_base` of {base}"));
        warnings.push(places.model_data_base.warning(
            format!(
                "`{}` takes model numbers that `{other}` had, {} to {}, so items already issued would change their picture",
                set.id,
                theirs.start(),
                theirs.end()
            ),
            format!("unless it is the same set under a new id, {remedy}"),
        ));
    }
    Ok(warnings)
}

/// Warns where a set that has items in players' hands changes its numbers, or is deleted.
pub(super) fn moved(
    books: &Books<'_>,
    old: &Catalog,
    new: &Catalog,
    compilation: &Compilation,
) -> Result<Vec<Diagnostic>> {
    let mut warnings = Vec::new();
    let [reverse_before, reverse_now] =
        [old, new].map(|it| sets_in_reverse(it.sets.values().map(|set| &**set)));
    for &id in reverse_before.difference(&reverse_now) {
        if let Some(places) = compilation.set_places.get(id)
            && books.issued_cards(id)? > 0
        {
            warnings.push(places.model_data_base.warning(
                format!("no sheet has reverse prints of `{id}` any more, so any that are in the game lose their picture"),
                "keep a sheet with `\"print\": \"reverse\"`, even if no slot draws from it",
            ));
        }
    }
    for was in old.sets.values() {
        let now = new.sets.get(&was.id);
        if now.is_some_and(|now| now.model_data_base == was.model_data_base && now.wrappers == was.wrappers) {
            continue;
        }
        let moves = |packs: &&PackCount| {
            now.is_none_or(|now| now.pack_model_data(&packs.wrapper) != was.pack_model_data(&packs.wrapper))
        };
        let packs: u64 = books.issued_packs(&was.id)?.iter().filter(moves).map(|packs| packs.count).sum();
        let keeps_base = now.is_some_and(|now| now.model_data_base == was.model_data_base);
        let cards = if keeps_base { 0 } else { books.issued_cards(&was.id)? };
        let items = format!(
            "{} already issued ({}, {})",
            counted(cards + packs, "item"),
            counted(cards, "card"),
            counted(packs, "sealed pack")
        );
        match compilation.set_places.get(&was.id) {
            _ if cards + packs == 0 => {}
            Some(places) => warnings.push(places.model_data_base.warning(
                format!("this moves the model number of {items} of `{}`", was.id),
                format!("those in the game would show the wrong picture; keep `model_data_base` at {} and add wrappers at the end", was.model_data_base),
            )),
            None => warnings.push(Place::whole_file("data").warning(
                format!("`{}` is deleted, with {items}", was.id),
                "players keep them, but cannot open the packs until the set is back",
            )),
        }
    }
    Ok(warnings)
}

/// Warns where a set whose cards players have loses some of them.
pub(super) fn removed_cards(
    books: &Books<'_>,
    old: &Catalog,
    new: &Catalog,
    compilation: &Compilation,
) -> Result<Vec<Diagnostic>> {
    let mut warnings = Vec::new();
    for (id, places) in &compilation.set_places {
        let Some((was, now)) =
            old.sets.get(id).zip(new.sets.get(id)).filter(|(was, now)| !Arc::ptr_eq(was, now))
        else {
            continue;
        };
        let kept: BTreeSet<u32> = now.cards.iter().map(|card| card.number).collect();
        let gone: Vec<_> = was.cards.iter().filter(|card| !kept.contains(&card.number)).collect();
        if let Some(first) = gone.first()
            && books.issued_cards(id)? > 0
        {
            warnings.push(places.total.warning(
                format!(
                    "`{id}` loses {}, such as {} {}, which players may have",
                    counted(gone.len(), "card"),
                    first.number,
                    first.name
                ),
                "their copies are kept, but have no picture and no place in a binder until the card is back",
            ));
        }
    }
    Ok(warnings)
}
