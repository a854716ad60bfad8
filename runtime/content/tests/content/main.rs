mod art_names;
mod banners;
mod economy;
mod edit;
mod files;
mod import;
mod layout;
mod models;
mod parsers;
mod plugins;
mod presentation;
mod prizes;
mod sets;
mod settings;
mod sheets;
mod weights;
mod windows;

use std::sync::Arc;

use pullsmith_content::{Compilation, Compiler, Revision};
use pullsmith_fixture::Fixture;

fn compile(fixture: &Fixture) -> Arc<Compilation> {
    Compiler::new(fixture.root()).compile()
}

#[track_caller]
fn revision(fixture: &Fixture) -> Arc<Revision> {
    let compilation = compile(fixture);
    compilation.revision.clone().unwrap_or_else(|| panic!("{:#?}", compilation.diagnostics))
}

/// Each of `expected` stands for one diagnostic, in order, as pieces parted by ` … `.
#[track_caller]
fn check(fixture: &Fixture, expected: &[&str]) {
    let compilation = compile(fixture);
    let line = |found: &pullsmith_content::Diagnostic| {
        let (place, kind) = (&found.place, if found.is_error() { "error" } else { "warning" });
        assert!(found.render().contains(&place.file) && !found.hint.is_empty());
        format!("{kind} {place}:{} {} | {}", place.column, found.message, found.hint)
    };
    let found: Vec<String> = compilation.diagnostics.iter().map(line).collect();
    let fits = found
        .iter()
        .zip(expected)
        .all(|(found, expected)| expected.split(" … ").all(|piece| found.contains(piece)));
    assert!(fits && found.len() == expected.len(), "expected {expected:#?}\nfound {found:#?}");
    assert_eq!(compilation.revision.is_none(), found.iter().any(|found| found.starts_with("error")));
}

/// The same, after one replacement in one file.
#[track_caller]
fn check_edit(parts: &[&str], file: &str, from: &str, to: &str, expected: &[&str]) {
    let fixture = Fixture::new(parts);
    fixture.replace(file, from, to);
    check(&fixture, expected);
}
