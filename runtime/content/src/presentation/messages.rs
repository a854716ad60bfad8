//! Reads the owner's messages from `config/lang`, and turns their problems into diagnostics.

use std::collections::BTreeMap;

use pullsmith_lang::{Checked, FILE_BYTES, NameKind};
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::names;

use crate::diagnostic::{Diagnostic, Place};
use crate::faults::Faults;
use crate::layout::Layout;
use crate::scan::Files;

/// The messages of each file, by language tag. `catalog` has the sets and banners that they may name.
pub(super) fn read(
    catalog: &Catalog,
    layout: &Layout,
    files: &Files,
    diagnostics: &mut Vec<Diagnostic>,
) -> BTreeMap<String, String> {
    let mut opened = BTreeMap::new();
    for (tag, path) in layout.languages.iter().filter_map(|(tag, path)| Some((tag.as_str(), path.as_ref()?)))
    {
        match files.open(path, diagnostics) {
            Some(faults) if faults.source.text.len() > FILE_BYTES => {
                diagnostics.push(Place::whole_file(path).error(
                    format!("this file is larger than the limit of {} MiB", FILE_BYTES >> 20),
                    "keep only the messages that you have changed",
                ))
            }
            faults => opened.extend(faults.map(|faults| (tag, faults))),
        }
    }
    if opened.is_empty() {
        return BTreeMap::new();
    }
    let texts = opened.iter().map(|(&tag, faults)| (tag, faults.source.text.as_str())).collect();
    let all_checked = pullsmith_lang::check(&texts);
    let mut messages = BTreeMap::new();
    for ((tag, checked), mut faults) in all_checked.into_iter().zip(opened.into_values()) {
        warn_of_unknown_things(&checked, catalog, &mut faults);
        for problem in checked.problems {
            faults.error(problem.span.into(), problem.message, problem.hint);
        }
        diagnostics.extend(faults.finish());
        messages.insert(tag, checked.messages);
    }
    messages
}

/// A name may outlive its set or banner, since old receipts still show it. So only a near miss gets a warning.
fn warn_of_unknown_things(checked: &Checked, catalog: &Catalog, faults: &mut Faults) {
    let mut known: Vec<String> = Vec::new();
    known.extend(catalog.sets.keys().flat_map(|id| NameKind::Set.message_ids(id)));
    known.extend(catalog.currencies().flat_map(|id| NameKind::Currency.message_ids(id)));
    for kind in [NameKind::Banner, NameKind::Description] {
        known.extend(catalog.banners.keys().flat_map(|id| kind.message_ids(id)));
    }
    known.sort_unstable();
    known.dedup();
    for (id, span) in checked.ids.iter().filter(|(id, _)| known.binary_search(id).is_err()) {
        let kind = NameKind::of_message(id);
        let is_meant = |meant: &&String| NameKind::of_message(meant) == kind && names::is_typo(id, meant);
        if let Some(meant) =
            known.iter().filter(is_meant).find(|meant| checked.ids.iter().all(|(id, _)| id != *meant))
        {
            faults.warning(
                span.clone().into(),
                format!("`{id}` names nothing"),
                format!("did you mean `{meant}`?"),
            );
        }
    }
}
