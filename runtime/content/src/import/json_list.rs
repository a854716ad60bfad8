//! Finds the list of cards inside a JSON file.

use pullsmith_lang::counted;
use pullsmith_rules::names;

use super::records::flatten;
use super::{ReadOptions, titles};
use crate::faults::Faults;
use crate::source::{Span, quoted};
use crate::syntax::{Node, Value};

/// How deep in a file a list is looked for. `--list` may go deeper.
const DEEPEST: usize = 5;

/// The most lists that a message names.
const SHOWN: usize = 8;

/// Returns the items of a list, or the values of a group that is keyed by id.
fn children(node: &Node) -> Vec<&Node> {
    node.items().iter().chain(node.members().iter().map(|member| &member.node)).collect()
}

fn is_card(node: &Node, options: &ReadOptions) -> bool {
    let mut has_name = false;
    flatten(node, "", 2, &mut |key, _, value| {
        has_name |= value.text().is_some() && (titles::is_name(key) || options.is_name(key));
    });
    // A set has a name too, but unlike a card it holds `cards`.
    has_name && node.member("cards").is_none_or(|cards| children(cards).is_empty())
}

fn holds_cards(node: &Node, options: &ReadOptions) -> bool {
    match &node.value {
        Value::List(items) => items.first().is_some_and(|first| is_card(first, options)),
        Value::Map(members) => {
            members.len() > 1 && members.iter().all(|member| is_card(&member.node, options))
        }
        _ => false,
    }
}

/// Gathers every list of things with names, each with its path.
fn search<'a>(
    node: &'a Node,
    path: &mut Vec<String>,
    options: &ReadOptions,
    found: &mut Vec<(String, &'a Node)>,
) {
    if holds_cards(node, options) {
        found.push((path.join("."), node));
    } else if path.len() < DEEPEST {
        let items = node.items().iter().enumerate().map(|(index, item)| (index.to_string(), item));
        let members = node.members().iter().map(|member| (member.key.clone(), &member.node));
        for (step, child) in items.chain(members) {
            path.push(step);
            search(child, path, options, found);
            path.pop();
        }
    }
}

/// Returns the cards at `--list`, or else those of the one list that the file plainly means.
pub fn find<'a>(
    file: &'a Node,
    options: &ReadOptions,
    faults: &mut Faults,
    guesses: &mut Vec<String>,
) -> Option<Vec<&'a Node>> {
    let list = match &options.list_path {
        Some(path) => follow(file, path, faults)?,
        None => choose(file, options, faults, guesses)?,
    };
    let cards = children(list);
    if let Some(total) = cards.first().and_then(|first| first.member("printedTotal")) {
        faults.error(total.span, "this is a list of sets, not of cards", "import a file of cards/en/");
        return None;
    }
    Some(cards)
}

fn choose<'a>(
    file: &'a Node,
    options: &ReadOptions,
    faults: &mut Faults,
    guesses: &mut Vec<String>,
) -> Option<&'a Node> {
    let mut found = Vec::new();
    search(file, &mut Vec::new(), options, &mut found);
    let ends_in = |last: &[&str]| {
        let fits = |path: &str| last.iter().any(|last| path == *last || path.ends_with(&format!(".{last}")));
        found.iter().filter(|(path, _)| fits(path)).collect::<Vec<_>>()
    };
    let called_cards = ends_in(&["cards", "cards.all"]);
    // These are the cards even if their names have an unknown key. Lists inside them, such as attacks, are not.
    let mut usual = [Some(file), file.member("cards"), file.member("data")].into_iter().flatten();
    if let Some(list) = usual.find(|node| called_cards.is_empty() && matches!(node.value, Value::List(_))) {
        return Some(list);
    }
    let ranked = [called_cards, ends_in(&["data"]), found.iter().collect()];
    let likeliest = ranked.into_iter().find(|lists| !lists.is_empty()).unwrap_or_default();
    match likeliest[..] {
        [(path, list)] => {
            if !["", "data", "cards"].contains(&path.as_str()) || found.len() > 1 {
                guesses.push(format!("The cards are those at {}; --list picks another list.", quoted(path)));
            }
            return Some(list);
        }
        [] => {
            let hint = "give a list such as [{\"number\": 1, \"name\": \"Abra\", \"rarity\": \"common\"}], or say \
                        where it is with --list PATH";
            faults.error(Span::default(), "no list of cards was found in this file", hint);
        }
        [(first, list), ..] => {
            let describe = |(path, list): &&(String, &Node)| {
                format!("{} ({})", quoted(path), counted(children(list).len(), "card"))
            };
            let shown: Vec<String> = likeliest.iter().take(SHOWN).map(describe).collect();
            let more = if likeliest.len() > SHOWN { " and more" } else { "" };
            let message = format!("this file holds {} lists: {}{more}", likeliest.len(), shown.join(", "));
            let hint = format!("pick one, as with {}", quoted(&format!("--list {first}")));
            faults.error((list.span.start..list.span.start + 1).into(), message, hint);
        }
    }
    None
}

/// Follows a path of keys and indices, such as `data.cards` or `sets.0.cards`. A path that begins with `/` is split
/// at `/`.
fn follow<'a>(file: &'a Node, path: &str, faults: &mut Faults) -> Option<&'a Node> {
    let marks: &[char] = if path.starts_with('/') { &['/'] } else { &['.', '[', ']'] };
    let mut node = file;
    for step in path.trim_start_matches('$').split(marks).filter(|step| !step.is_empty()) {
        let Some(next) = node.member(step).or_else(|| node.items().get(step.parse::<usize>().ok()?)) else {
            let hint = match node.items().len() {
                0 => names::hint(step, node.members().iter().map(|member| member.key.as_str())),
                count => format!("this is a list, so choose a number from 0 to {}", count - 1),
            };
            let message = format!("`--list` leads to {}, which is not there", quoted(step));
            faults.error((node.span.start..node.span.start + 1).into(), message, hint);
            return None;
        };
        node = next;
    }
    let is_group = |node: &&Node| matches!(node.value, Value::Map(_));
    if matches!(node.value, Value::List(_)) || (is_group(&node) && children(node).iter().all(is_group)) {
        return Some(node);
    }
    let keys = names::hint("", node.members().iter().map(|member| member.key.as_str()));
    let hint = if is_group(&node) { format!("go one key further: {keys}") } else { "name a list".to_owned() };
    faults.error(
        (node.span.start..node.span.start + 1).into(),
        format!("{} is not a list of cards", quoted(path)),
        hint,
    );
    None
}
