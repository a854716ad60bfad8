//! Checks what a revision that compiles would do to the live one.

use pullsmith_content::{Compilation, Diagnostic, Place, Revision, SERVER_FILE, ServerSettings};
use pullsmith_lang::counted;
use pullsmith_ledger::Books;
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::pack::Set;

use super::{Trigger, model_numbers, stranded};
use crate::Result;

const RELEASE: &str = "it goes live by itself once it is complete; if it is meant to be like this, run `pullsmith banner reload`";

fn is_short(set: &Set) -> bool {
    set.cards.len() < set.total as usize
}

/// Returns an error for each sign of an unfinished upload or move. `unclosed` are the files that a program is still
/// writing.
pub(super) fn deferrals(
    live: &Revision,
    compilation: &Compilation,
    unclosed: &[String],
    trigger: Trigger,
) -> Vec<Diagnostic> {
    let Some(new) = compilation.revision.as_ref().filter(|_| !matches!(trigger, Trigger::Forced(_))) else {
        return Vec::new();
    };
    // A spreadsheet keeps its file open, which is harmless for as long as its set is the live one.
    let is_live = |part: &String| live.manifest.get(part) == new.manifest.get(part);
    let writing = (compilation.files.iter())
        .filter(|(path, part)| unclosed.contains(path) && !part.as_ref().is_some_and(is_live));
    let deferral = |(path, _): &(String, _)| {
        Place::whole_file(path).error(
            format!("the reload is deferred: a program is still writing `{path}`"),
            "it goes live by itself once the file is closed; if it is complete, run `pullsmith banner reload`",
        )
    };
    let mut deferred: Vec<Diagnostic> = writing.map(deferral).collect();
    if trigger != Trigger::Start && new.id != live.id {
        deferred.extend(missing_content(&live.catalog, &new.catalog, compilation, trigger));
    }
    deferred
}

fn missing_content(
    old: &Catalog,
    new: &Catalog,
    compilation: &Compilation,
    trigger: Trigger,
) -> Vec<Diagnostic> {
    let may_be_short = |set: &Set| match old.sets.get(&set.id) {
        Some(was) => is_short(was) && was.cards.len() <= set.cards.len(),
        // An author may try a set out before it is finished.
        None => trigger == Trigger::Command,
    };
    let short_sets = new.sets.values().filter(|set| is_short(set) && !may_be_short(set)).map(|set| {
        let message = format!(
            "the reload is deferred: `{}` has only {} of its {}",
            set.id,
            set.cards.len(),
            counted(set.total, "card")
        );
        compilation.set_places[&set.id].total.error(message, RELEASE)
    });
    let mattered =
        |folder: &str| if folder == "data" { !old.sets.is_empty() } else { !old.banners.is_empty() };
    let lost_folders = compilation.missing_folders.iter().filter(|folder| mattered(folder));
    let lost_folders = lost_folders.map(|folder| {
        Place::whole_file(folder).error(format!("the reload is deferred: `{folder}` is gone"), RELEASE)
    });
    // Unlike the other formats, TOML and Fluent are valid when an upload has only just truncated them.
    let empty_files = compilation.empty_settings.iter().map(|file| {
        Place::whole_file(file).error(
            format!("the reload is deferred: `{file}` is empty"),
            "it goes live by itself once it is written; if you mean the defaults, put a comment in the file",
        )
    });
    short_sets.chain(lost_folders).chain(empty_files).collect()
}

/// Returns the compiler's warnings about those short sets that `old` did not have.
pub(super) fn new_short_sets(
    old: Option<&Catalog>,
    new: &Catalog,
    compilation: &Compilation,
) -> Vec<Diagnostic> {
    let is_new = |set: &Set| old.is_none_or(|old| !old.sets.contains_key(&set.id));
    let sets = new.sets.values().filter(|set| is_short(set) && is_new(set));
    let places: Vec<&Place> = sets.map(|set| &compilation.set_places[&set.id].total).collect();
    compilation.diagnostics.iter().filter(|found| places.contains(&&found.place)).cloned().collect()
}

/// Returns warnings of what `new` would do to the items, pity and currency that players have.
pub(crate) fn effects(
    books: &Books<'_>,
    old: &Catalog,
    new: &Catalog,
    compilation: &Compilation,
) -> Result<Vec<Diagnostic>> {
    let finders =
        [model_numbers::moved, model_numbers::reused, model_numbers::removed_cards, stranded::warnings];
    Ok(finders.iter().map(|find| find(books, old, new, compilation)).collect::<Result<Vec<_>>>()?.concat())
}

/// Warns if settings are still in force although no file gives them any more.
pub(super) fn settings_kept(in_use: &ServerSettings, compilation: &Compilation) -> Option<Diagnostic> {
    let keys = in_use.differences(&ServerSettings::default());
    (!compilation.has_server_file && !keys.is_empty()).then(|| {
        Place::whole_file(SERVER_FILE).warning(
            format!(
                "this file is absent or empty, so the previous values are still used for `{}`",
                keys.join("`, `")
            ),
            "put it back; for the defaults, write one that holds only a comment",
        )
    })
}

pub(super) fn restarts_needed(running: &ServerSettings, compilation: &Compilation) -> Vec<Diagnostic> {
    if !compilation.has_server_file {
        return Vec::from_iter(settings_kept(running, compilation));
    }
    let changed = compilation.server.iter().flat_map(|edited| edited.differences(running));
    let warning = |key: &str| {
        let place =
            compilation.server_places.get(key).cloned().unwrap_or_else(|| Place::whole_file(SERVER_FILE));
        place.warning(
            format!("the change to `{key}` needs a restart"),
            "restart `serve`; until then it keeps the old value",
        )
    };
    changed.map(warning).collect()
}
