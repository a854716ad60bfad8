mod again;
mod art;
mod boosters;
mod collectors;
mod database;
mod lists;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use proptest::test_runner::{Config, RngSeed};
use pullsmith_content::{Import, Imported};
use pullsmith_fixture::Fixture;
use pullsmith_rules::pack::Set;

const SET_FILE: &str = "data/demo/tcg/sets/mini/set.json";
const LIST_FILE: &str = "data/demo/tcg/sets/mini/cards.csv";

fn seeded() -> Config {
    Config { cases: 20, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() }
}

/// An import of `list` as `demo:mini`. The file has no extension, so its format is told from its text.
fn request(files: &Fixture, list: impl AsRef<[u8]>) -> Import {
    files.write("list", list);
    Import { list: files.path("list"), set: "demo:mini".to_owned(), ..Import::default() }
}

/// Imports, sees that the root then has no fault or warning, and returns the set as it loads.
#[track_caller]
fn run(files: &Fixture, request: &Import) -> (Imported, Arc<Set>) {
    let imported = request.run(files.root()).unwrap_or_else(|errors| panic!("{errors:#?}"));
    crate::check(files, &[]);
    let set = crate::revision(files).catalog.sets[&imported.set].clone();
    (imported, set)
}

#[track_caller]
fn import(files: &Fixture, list: impl AsRef<[u8]>) -> Arc<Set> {
    run(files, &request(files, list)).1
}

/// Each card as `number name`, with any label in brackets.
fn numbering(set: &Set) -> String {
    let cards = set.cards.iter().map(|card| match &card.label {
        Some(label) => format!("{} {} [{label}]", card.number, card.name),
        None => format!("{} {}", card.number, card.name),
    });
    cards.collect::<Vec<_>>().join(", ")
}

/// Every file and folder under `folder`.
fn tree(folder: &Path) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
    let mut found = BTreeMap::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(tree(&path));
        }
        found.insert(path.clone(), fs::read(path).ok());
    }
    found
}

/// That the import fails with each piece of `expected`, and leaves the root as it was.
#[track_caller]
fn check_refusal(files: &Fixture, request: &Import, expected: &str) {
    let before = tree(files.root());
    let errors = request.run(files.root()).expect_err(expected);
    let said: String =
        errors.iter().map(|found| format!("{} {} | {}\n", found.place, found.message, found.hint)).collect();
    assert!(expected.split(" … ").all(|piece| said.contains(piece)), "expected {expected}\nfound {said}");
    assert!(tree(files.root()) == before, "a refused import wrote something");
}
