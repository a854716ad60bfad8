//! The top-level modules of each crate must form layers: none may import itself by way of others.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use walkdir::WalkDir;

/// The modules that each module imports.
type Imports = BTreeMap<String, BTreeSet<String>>;

/// Splits source code into words and signs. Comments and the unit tests at its end are left out.
fn tokens(source: &str) -> Vec<&str> {
    let is_sign = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let lines = source.lines().take_while(|line| !line.starts_with("mod tests"));
    let pieces =
        lines.filter(|line| !line.trim().starts_with("//")).flat_map(|line| line.split_inclusive(is_sign));
    let split = pieces.flat_map(|piece| <[&str; 2]>::from(piece.split_at(piece.find(is_sign).unwrap_or(0))));
    split.filter(|token| !token.trim().is_empty()).collect()
}

/// Returns the names that follow `parent::`, such as `a` and `c` in `parent::{a::b, c}`.
fn names_under<'a>(parent: &str, tokens: &[&'a str]) -> Vec<&'a str> {
    let mut names = Vec::new();
    for start in (3..tokens.len()).filter(|&at| tokens[at - 3..at] == [parent, ":", ":"]) {
        let mut depth = 0;
        for pair in tokens[start - 1..].windows(2) {
            depth += i32::from(pair[1] == "{") - i32::from(pair[1] == "}");
            if depth == 0 || (depth == 1 && ["{", ","].contains(&pair[0])) {
                names.push(pair[1]);
            }
            if depth <= 0 {
                break;
            }
        }
    }
    names
}

/// `files` holds the text of a crate's source files, by their paths from `src`.
fn imports(files: &BTreeMap<String, String>) -> Imports {
    let module_of = |path: &str| path.split(['/', '.']).next().unwrap_or_default().to_owned();
    let root = tokens(files.get("lib.rs").or(files.get("main.rs")).expect("a crate has a root"));
    // A name that the crate's root re-exports counts as the module that it comes from.
    let modules: BTreeSet<String> = files.keys().map(|path| module_of(path)).collect();
    let reexports = modules
        .iter()
        .flat_map(|module| names_under(module, &root).into_iter().zip([module].into_iter().cycle()));
    let owners: BTreeMap<&str, &String> =
        reexports.chain(modules.iter().map(|it| (it.as_str(), it))).collect();
    let mut imports = Imports::new();
    for (path, text) in files {
        let (module, tokens) = (module_of(path), tokens(text));
        let is_top = [format!("{module}.rs"), format!("{module}/mod.rs")].contains(path);
        let names =
            [names_under("crate", &tokens), if is_top { names_under("super", &tokens) } else { Vec::new() }];
        let words = names.concat().into_iter().filter(|&name| name != "}" && name != "self");
        let others = words.filter_map(|name| owners.get(name)).filter(|other| ***other != module);
        imports.entry(module.clone()).or_default().extend(others.map(|other| other.to_string()));
    }
    imports
}

/// Returns the shortest circle through each module that is on one, starting from its first name.
fn circles(imports: &Imports) -> BTreeSet<String> {
    let through = |start: &String| {
        let (mut paths, mut seen) =
            (std::collections::VecDeque::from([vec![start.as_str()]]), BTreeSet::new());
        while let Some(mut path) = paths.pop_front() {
            let next = &imports[*path.last()?];
            if next.contains(start) {
                let first = (0..path.len()).min_by_key(|&index| path[index])?;
                path.rotate_left(first);
                return Some(format!("{} -> {}", path.join(" -> "), path[0]));
            }
            paths.extend(next.iter().filter(|it| seen.insert(*it)).map(|it| [&path[..], &[it]].concat()));
        }
        None
    };
    imports.keys().filter_map(through).collect()
}

#[test]
fn no_crate_has_a_circle_of_imports() {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let runtime = fs::read_dir(checkout.join("runtime")).unwrap().map(|entry| entry.unwrap().path());
    let mut found = Vec::new();
    for folder in runtime.chain(["pipeline", "xtask"].map(|name| checkout.join(name))) {
        let src = folder.join("src");
        let paths = WalkDir::new(&src).into_iter().map(|entry| entry.unwrap().into_path());
        let files = paths.filter(|path| path.extension().is_some_and(|it| it == "rs")).map(|path| {
            let name = path.strip_prefix(&src).unwrap().to_string_lossy().replace('\\', "/");
            (name, fs::read_to_string(path).unwrap())
        });
        let name = folder.file_name().unwrap().display();
        found.extend(circles(&imports(&files.collect())).iter().map(|circle| format!("{name}: {circle}")));
    }
    assert!(found.is_empty(), "these modules import each other:\n{}", found.join("\n"));
}

#[test]
fn a_circle_is_found_through_groups_and_reexports_but_not_through_comments_or_tests() {
    let circles_with = |c: &str| {
        let files = [
            ("lib.rs", "mod a; mod b; mod c; pub use a::{One, Two};"),
            ("a.rs", "use crate::{\n    b::{self, Three},\n};"),
            ("b/inner.rs", "fn f() { crate::c::g() }"),
            ("c.rs", c),
        ];
        Vec::from_iter(circles(&imports(&files.map(|(path, text)| (path.into(), text.into())).into())))
    };
    assert_eq!(circles_with("use crate::Two;"), ["a -> b -> c -> a"]);
    assert_eq!(circles_with("use super::b;"), ["b -> c -> b"]);
    assert!(circles_with("/// See [`crate::a`].\nmod tests {\n    use crate::a;\n}").is_empty());
}
