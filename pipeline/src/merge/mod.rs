//! Merges other packs into Pullsmith's, since a server can send only one.
//!
//! A path that one pack has is copied, overlays and all. A path that several have is worked out for each
//! release from what that release finds in each pack, and the results that differ go in overlays of our own.

mod combine;
mod item;
mod mcmeta;
mod report;
mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;
use std::path::Path;

use pullsmith_content::Compilation;
use pullsmith_rules::names::to_id;
use serde_json::{Value, json};

use self::combine::Kind;
use self::item::Item;
use self::report::{Report, any_of};
use self::source::{OURS, Source, TOP};
use crate::game::{self, Overlay, Release};
use crate::game_json;
use crate::pack::{FileContent, Pack};
use crate::paths::MCMETA;
use crate::target::{Carrier, PackPlan};

/// What one path holds in runs of releases, oldest first. Releases that never read the path are left out.
type Versions = Vec<(RangeInclusive<Release>, Option<FileContent>)>;

/// Finishes the planned pack. A later pack overrides an earlier one, Pullsmith's files override those, and the
/// owner's `assets/` overrides everything.
pub fn finish(root: &Path, compilation: &Compilation, plan: &mut PackPlan) {
    let PackPlan { pack, description, carriers, overlays, diagnostics, .. } = plan;
    let mut sources: Vec<Source> =
        compilation.pack.merge.iter().filter_map(|name| Source::read(root, name, diagnostics)).collect();
    let owners = Source::owners(root, diagnostics);
    sources.push(take_contested(pack, sources.iter().chain(&owners)));
    sources.extend(owners);

    let eras = Release::runs(|release| {
        let active = sources.iter().map(|source| Overlay::active(&source.mcmeta.overlays, release).collect());
        // Only other packs' definitions can use what 1.21.4 lacks.
        let has_component_property = sources.len() > 1 && release.has_component_property();
        (release.has_definitions(), has_component_property, active.collect::<Vec<Vec<&str>>>())
    });
    let mut report = Report::default();
    let mut merged: BTreeMap<String, Versions> = BTreeMap::new();
    for id in shared_items(carriers, &sources) {
        merged.extend(Item::new(&id, carriers, &sources).merge(&eras, &mut report));
    }
    for path in shared_paths(&sources) {
        merged.entry(path.to_owned()).or_insert_with(|| {
            eras.iter()
                .map(|era| (era.clone(), merge_file(path, &sources, *era.start(), &mut report)))
                .collect()
        });
    }
    let sections = merge_sections(&sources, &mut report);

    for (index, mut source) in sources.into_iter().enumerate() {
        source.files.retain(|path, _| !merged.contains_key(path));
        copy(index, source, pack, overlays);
    }
    for (path, versions) in merged {
        write_versions(&path, versions, pack, overlays);
    }
    let mut mcmeta = game::pack_mcmeta(description, overlays);
    game_json::unite(&mut mcmeta, sections);
    pack.json(MCMETA, &mcmeta);
    diagnostics.extend(report.finish(compilation));
}

/// Moves those of Pullsmith's files that the `others` also affect into a source of their own.
fn take_contested<'a>(pack: &mut Pack, others: impl Iterator<Item = &'a Source>) -> Source {
    let mut ours = Source { name: OURS.to_owned(), ..Source::default() };
    for path in others.flat_map(|other| other.files.keys()) {
        let of_item = game::item_of(path).into_iter().flat_map(|item| game::item_paths(&item));
        for path in of_item.chain([path.clone(), texture_of(path).to_owned()]) {
            ours.files.extend(pack.0.remove(&path).map(|entry| (path, [(TOP.to_owned(), entry)].into())));
        }
    }
    ours
}

/// Returns the texture that a `.png.mcmeta` belongs to, or else the path itself.
fn texture_of(path: &str) -> &str {
    path.strip_suffix(".mcmeta").unwrap_or(path)
}

/// Returns Pullsmith's carriers, and any item that several packs have files for if one of them chooses between
/// looks.
fn shared_items(carriers: &[Carrier], sources: &[Source]) -> BTreeSet<String> {
    let chooses = |entry: &FileContent| {
        let FileContent::Bytes(bytes) = entry else { return false };
        let text = String::from_utf8_lossy(bytes);
        ["overrides", "property"].iter().any(|key| text.contains(key))
    };
    let is_shared = |item: &String| {
        let paths = game::item_paths(item);
        let holders =
            || sources.iter().filter(|source| paths.iter().any(|path| source.files.contains_key(path)));
        let copies = holders().flat_map(|source| paths.iter().filter_map(|path| source.files.get(path)));
        holders().count() > 1 && copies.flat_map(BTreeMap::values).any(chooses)
    };
    let items: BTreeSet<String> = sources
        .iter()
        .flat_map(|source| source.files.keys())
        .filter_map(|path| game::item_of(path))
        .collect();
    items.into_iter().filter(is_shared).chain(carriers.iter().map(|carrier| carrier.item.clone())).collect()
}

fn shared_paths(sources: &[Source]) -> BTreeSet<&str> {
    let is_shared = |path: &&str| {
        let has =
            |source: &&Source| [*path, texture_of(path)].iter().any(|one| source.files.contains_key(*one));
        sources.iter().filter(has).count() > 1
    };
    sources.iter().flat_map(|source| source.files.keys().map(String::as_str)).filter(is_shared).collect()
}

/// Returns what `release` would make of `path` if it had all the packs.
fn merge_file(path: &str, sources: &[Source], release: Release, report: &mut Report) -> Option<FileContent> {
    // An animation does not apply to a texture that replaces the one it came with. The exception is the owner's
    // foil, which may rely on the built-in animation.
    let texture = sources.iter().rposition(|source| source.file(texture_of(path), release).is_some());
    let is_hidden =
        |index: usize| path != texture_of(path) && Some(index) < texture && sources[index].name != OURS;
    let holders: Vec<&Source> = (sources.iter().enumerate().rev())
        .filter(|(index, source)| !is_hidden(*index) && source.file(path, release).is_some())
        .map(|(_, source)| source)
        .collect();
    let entry = |source: &Source| source.file(path, release).map(|(_, entry)| entry.clone());
    let top = entry(holders.first()?)?;
    let is_top =
        |source: &&Source| source.file(path, release).is_some_and(|(_, entry)| entry.has_bytes_of(&top));
    if holders[1..].iter().all(is_top) {
        return Some(top);
    }
    if let Some(combined) = Kind::of(path).and_then(|kind| combine(kind, path, &holders, release, report)) {
        return Some(FileContent::json(&combined));
    }
    let parsed = |source: &Source| {
        let is_json = path.ends_with(".json") || path.ends_with(".mcmeta");
        is_json.then(|| source.json(path, release)?.ok()).flatten()
    };
    for lower in holders[1..].iter().filter(|source| !is_top(source)) {
        if !parsed(lower).zip(parsed(holders[0])).is_some_and(|(one, other)| game_json::same(&one, &other)) {
            report.lose(&lower.name, &holders[0].name, "files", path.to_owned());
        }
    }
    Some(top)
}

/// Combines one file of several packs. `holders` are the packs that have it, highest first. Returns `None` if no
/// copy can be read.
fn combine(
    kind: Kind,
    path: &str,
    holders: &[&Source],
    release: Release,
    report: &mut Report,
) -> Option<Value> {
    let mut combined: Option<Value> = None;
    for (index, source) in holders.iter().enumerate() {
        match (source.json(path, release)?, &mut combined) {
            (Ok(file @ Value::Object(_)), None) => combined = Some(file),
            (Ok(file @ Value::Object(_)), Some(top)) => {
                let winner = any_of(&holders[..index]);
                for part in kind.combine(top, file) {
                    report.lose(&source.name, &winner, kind.parts(), format!("{part} in {path}"));
                }
            }
            (Ok(_), _) => {
                report.lose(&source.name, "merging", "files that are not JSON objects", path.to_owned())
            }
            (Err(faults), _) => faults.into_iter().for_each(|fault| {
                let message =
                    format!("{}, so it is not combined with the other packs' copies", fault.message);
                report.add(fault.place.warning(message, fault.hint));
            }),
        }
    }
    combined
}

/// Returns the sections of every `pack.mcmeta` that come along.
fn merge_sections(sources: &[Source], report: &mut Report) -> Value {
    let (mut sections, mut higher) = (json!({}), Vec::new());
    for source in sources.iter().rev().filter(|source| !source.mcmeta.sections.is_empty()) {
        for key in game_json::unite(&mut sections, source.mcmeta.sections.clone().into()) {
            report.lose(&source.name, &any_of(&higher), "settings", format!("`{}` in {MCMETA}", &key[1..]));
        }
        higher.push(source);
    }
    sections
}

/// Adds a source's files as they are. Its overlays get names that no other pack's have.
fn copy(index: usize, source: Source, pack: &mut Pack, overlays: &mut Vec<Overlay>) {
    let folders = source.files.values().flat_map(BTreeMap::keys).filter(|folder| *folder != TOP);
    let mut renamed: BTreeMap<String, String> = BTreeMap::new();
    for folder in folders.collect::<BTreeSet<_>>() {
        let mut name =
            format!("merged{index}_{}", to_id(folder).replace(|letter: char| !letter.is_ascii(), ""));
        while renamed.values().any(|taken| *taken == name) {
            name.push('_');
        }
        renamed.insert(folder.clone(), name);
    }
    overlays.extend(source.mcmeta.overlays.into_iter().filter_map(|overlay| {
        Some(Overlay { directory: renamed.get(&overlay.directory)?.clone(), ..overlay })
    }));
    for (path, copies) in source.files {
        let place =
            |folder: &str| renamed.get(folder).map_or_else(|| path.clone(), |name| format!("{name}/{path}"));
        pack.0.extend(copies.into_iter().map(|(folder, entry)| (place(&folder), entry)));
    }
}

fn write_versions(path: &str, mut versions: Versions, pack: &mut Pack, overlays: &mut Vec<Overlay>) {
    versions.dedup_by(|(later, one), (earlier, other)| {
        let is_same = match (one, other) {
            // Only our own pack has pictures, and it has no overlays.
            (None, None) | (Some(FileContent::Picture(_)), Some(FileContent::Picture(_))) => true,
            (Some(one), Some(other)) => one.has_bytes_of(other),
            _ => false,
        };
        if is_same {
            *earlier = *earlier.start()..=*later.end();
        }
        is_same
    });
    // The newest version goes at the top of the pack, where future releases find it. An overlay cannot remove a
    // file, though.
    if versions.iter().all(|(_, entry)| entry.is_some()) {
        pack.0.extend(versions.pop().and_then(|(_, entry)| Some((path.to_owned(), entry?))));
    }
    for (releases, entry) in versions {
        let (overlay, Some(entry)) = (Overlay::of(releases), entry) else { continue };
        pack.0.insert(format!("{}/{path}", overlay.directory), entry);
        if !overlays.contains(&overlay) {
            overlays.push(overlay);
        }
    }
}
