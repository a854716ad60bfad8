//! Holds the built-in languages to each other, and to the Rust, templates and scripts that use them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::Entry;
use fluent_syntax::parser::parse_runtime;
use fluent_syntax::serializer::serialize;
use pullsmith_lang::{ENGLISH, NameKind, built_in_sources, canonical_tag, check};

/// The text of each message in a file, by id.
fn messages(text: &str) -> BTreeMap<&str, String> {
    let body = parse_runtime(text).unwrap().body;
    let message = |entry| match &entry {
        Entry::Message(message) => {
            Some((message.id.name, serialize(&fluent_syntax::ast::Resource { body: vec![entry] })))
        }
        _ => None,
    };
    body.into_iter().filter_map(message).collect()
}

fn english() -> BTreeMap<&'static str, String> {
    messages(built_in_sources()[ENGLISH])
}

fn is_in_id(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "-_".contains(letter)
}

fn leading_id(text: &str) -> &str {
    text.split(|letter| !is_in_id(letter)).next().unwrap()
}

fn variables(message: &str) -> BTreeSet<&str> {
    message.split('$').skip(1).map(leading_id).filter(|name| !name.is_empty()).collect()
}

/// The path and the text of every file that ships, and that can name a message.
fn sources() -> Vec<(String, String)> {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap();
    let is_shipped = |entry: &walkdir::DirEntry| {
        !["tests", "browser", "node_modules"].iter().any(|name| entry.file_name() == *name)
    };
    let entries = ["runtime", "pipeline"].into_iter().flat_map(|folder| {
        walkdir::WalkDir::new(checkout.join(folder)).into_iter().filter_entry(is_shipped).map(Result::unwrap)
    });
    let is_source = |path: &Path| {
        ["rs", "html", "js", "mcfunction", "json"].iter().any(|end| path.extension() == Some(end.as_ref()))
    };
    (entries.filter(|entry| is_source(entry.path())))
        .map(|entry| {
            let name = entry.path().strip_prefix(checkout).unwrap().to_string_lossy().replace('\\', "/");
            (name, std::fs::read_to_string(entry.path()).unwrap())
        })
        .collect()
}

/// Each quoted word in `text` that could be an id, with the text before its quotes and the text after them.
fn literals(text: &str) -> impl Iterator<Item = (&str, &str, &str)> {
    text.match_indices(['"', '\'']).filter_map(|(at, quote)| {
        let id = leading_id(&text[at + 1..]);
        let after = text[at + 1 + id.len()..].strip_prefix(quote)?;
        (!id.is_empty()).then(|| (&text[..at], id, after))
    })
}

/// The name of the call whose brackets are open at the end of `before`, such as `t!` or `.text`.
fn enclosing_call(before: &str) -> &str {
    let mut depth = 0;
    let opening = before.rfind(|letter| {
        depth += i32::from(letter == ')') - i32::from(letter == '(');
        depth < 0 || letter == ';'
    });
    let head = &before[..opening.unwrap_or(0)];
    let name = head.trim_end_matches(|letter| is_in_id(letter) || letter == '!');
    &head[name.strip_suffix('.').unwrap_or(name).len()..]
}

/// The rest of the arguments of the call that is open at the start of `after`.
fn rest_of_call(after: &str) -> &str {
    let mut depth = 0;
    let closing = after.find(|letter| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        depth < 0
    });
    &after[..closing.unwrap_or(0)]
}

#[test]
fn every_language_passes_the_checks_that_an_owners_file_must() {
    for (&tag, text) in built_in_sources() {
        assert_eq!(canonical_tag(tag).as_deref(), Some(tag));
        let problems = check(&BTreeMap::from([(tag, *text)])).remove(tag).unwrap().problems;
        assert_eq!(problems, [], "{tag}");
    }
    assert!(["en", "es", "fr", "ko", "pt-BR"].iter().all(|tag| built_in_sources().contains_key(tag)));
}

#[test]
fn every_language_has_the_messages_and_the_variables_of_english() {
    let (english, mut faults) = (english(), Vec::new());
    for (tag, text) in built_in_sources() {
        let own = messages(text);
        faults.extend(
            own.keys().filter(|id| !english.contains_key(*id)).map(|id| format!("only {tag} has {id}")),
        );
        for (id, original) in &english {
            // A language without plurals has no need of a count that only selects one.
            let needed = |message: &str| {
                variables(&message.replace("$count ->", "")).into_iter().collect::<Vec<_>>().join(" ")
            };
            match own.get(id) {
                None => faults.push(format!("{tag} lacks {id}")),
                Some(own) if needed(own) != needed(original) => {
                    faults.push(format!("{tag} has other variables in {id}"))
                }
                Some(_) => {}
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_message_is_used() {
    let (english, sources) = (english(), sources());
    let mut used: BTreeSet<&str> =
        sources.iter().flat_map(|(_, text)| literals(text)).map(|(_, id, _)| id).collect();
    used.extend(english.values().flat_map(|message| message.split("{ ").skip(1).map(leading_id)));
    // A name is looked up by the id of the thing that it names.
    let unused: Vec<_> =
        english.keys().filter(|id| !used.contains(*id) && NameKind::of_message(id).is_none()).collect();
    assert!(unused.is_empty(), "{unused:#?}");
}

#[test]
fn every_message_that_is_asked_for_exists_and_is_given_its_variables() {
    let (english, mut faults, mut asked) = (english(), Vec::new(), 0);
    let prefixes: BTreeSet<&str> = english.keys().filter_map(|id| Some(id.split_once('-')?.0)).collect();
    for (path, text) in sources() {
        for (before, id, after) in literals(&text) {
            if !id.split_once('-').is_some_and(|(prefix, _)| prefixes.contains(prefix)) || id.ends_with('-') {
                continue;
            }
            // Rust also keeps ids in tables. Elsewhere such a word can be the name of a class.
            let call = enclosing_call(before);
            if !path.ends_with(".rs") && !["t", ".text", ".format", ".parts"].contains(&call) {
                continue;
            }
            asked += 1;
            let Some(message) = english.get(id) else {
                faults.push(format!("{path} asks for {id}, which does not exist"));
                continue;
            };
            let given: Vec<&str> = rest_of_call(after).split(|letter| !is_in_id(letter)).collect();
            let lacking = variables(message).into_iter().filter(|variable| !given.contains(variable));
            // A script can pass all of its values in one object that is made elsewhere.
            let is_opaque = path.ends_with(".js") && after.starts_with(',') && !after.starts_with(", {");
            if ["t", "t!", ".text"].contains(&call) && !is_opaque {
                faults.extend(lacking.map(|variable| format!("{path} does not give {id} its ${variable}")));
            }
        }
    }
    assert!(faults.is_empty() && asked > 50, "{asked} were asked for: {faults:#?}");
}

#[test]
fn every_noun_that_is_counted_exists_and_none_is_unused() {
    let nouns: BTreeSet<String> =
        messages(include_str!("../../nouns.ftl")).keys().map(|id| id.replace('-', " ")).collect();
    let (mut counted, sources) = (BTreeSet::new(), sources());
    for (_, text) in &sources {
        for call in ["counted(", "noun_for("].iter().flat_map(|name| text.split(name).skip(1)) {
            let noun =
                rest_of_call(call).trim_end().strip_suffix('"').and_then(|rest| rest.rsplit('"').next());
            counted.extend(noun.map(str::to_owned));
        }
    }
    let missing: Vec<_> = counted.difference(&nouns).collect();
    // A noun can also reach the call through a variable.
    let is_quoted = |noun: &&String| sources.iter().any(|(_, text)| text.contains(&format!("\"{noun}\"")));
    let unused: Vec<_> = nouns.difference(&counted).filter(|noun| !is_quoted(noun)).collect();
    assert!(missing.is_empty() && unused.is_empty(), "missing: {missing:?}, unused: {unused:?}");
}
