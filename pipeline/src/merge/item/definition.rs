//! An item's definition in `items/`, which games from 1.21.4 read. It is a tree of nodes, and any of them may
//! choose by number.

use std::collections::{BTreeSet, HashMap};

use serde_json::{Map, Value, json};

use super::steps::{Look, Number, TooLarge, count_bytes, push_entry};
use crate::game::{ModelNode, Release, model_node};
use crate::game_json::{full_id, id_at, list, same};
use crate::json_text;

const CUSTOM_DATA: &str = "custom_model_data";

/// A definition's JSON, with the nodes that choose by number made ready to look up.
enum Tree<'a> {
    Leaf(&'a Value),
    List(Vec<Tree<'a>>),
    Object(Vec<(&'a String, Tree<'a>)>),
    ByNumber { node: &'a Value, scale: f32, entries: Vec<(f32, Tree<'a>)>, fallback: Box<Tree<'a>> },
}

impl<'a> Tree<'a> {
    /// Adds to `starts` each number at which one of its choices changes.
    fn new(value: &'a Value, plain: &'a Value, starts: &mut BTreeSet<Number>) -> Self {
        let is_by_number = id_at(value, "type") == "range_dispatch"
            && id_at(value, "property") == CUSTOM_DATA
            && value["index"].as_f64().unwrap_or(0.0) == 0.0;
        match value {
            node if is_by_number => {
                let (scale, mut entries) = (node["scale"].as_f64().unwrap_or(1.0) as f32, Vec::new());
                for entry in list(&node["entries"]).iter().filter(|entry| entry["model"].is_object()) {
                    let Some(threshold) = entry["threshold"].as_f64().map(|least| least as f32) else {
                        continue;
                    };
                    let start = Number::where_changes(|number| number * scale >= threshold);
                    starts.extend(start);
                    entries.push((threshold, Self::new(&entry["model"], plain, starts)));
                }
                entries.sort_by(|(one, _), (other, _)| one.total_cmp(other));
                let fallback = Some(&node["fallback"]).filter(|found| found.is_object()).unwrap_or(plain);
                Self::ByNumber { node, scale, entries, fallback: Self::new(fallback, plain, starts).into() }
            }
            Value::Array(items) => {
                Self::List(items.iter().map(|item| Self::new(item, plain, starts)).collect())
            }
            Value::Object(members) => {
                Self::Object(members.iter().map(|(key, one)| (key, Self::new(one, plain, starts))).collect())
            }
            leaf => Self::Leaf(leaf),
        }
    }

    /// Returns the tree with every choice by number resolved, and adds those choices to `path`.
    fn at(&self, number: f32, path: &mut Vec<usize>) -> Value {
        match self {
            Self::Leaf(leaf) => (*leaf).clone(),
            Self::List(items) => items.iter().map(|item| item.at(number, path)).collect(),
            Self::Object(members) => {
                members.iter().map(|(key, one)| (key.as_str(), one.at(number, path))).collect()
            }
            Self::ByNumber { node, scale, entries, fallback } => {
                let reached = entries.partition_point(|(threshold, _)| number * scale >= *threshold);
                path.push(reached);
                let chosen = entries[..reached].last().map_or(&**fallback, |(_, one)| one).at(number, path);
                match node.get("transformation") {
                    Some(moved) => {
                        json!({ "type": "minecraft:composite", "models": [chosen], "transformation": moved })
                    }
                    None => chosen,
                }
            }
        }
    }
}

/// Explains why `release` would refuse a definition with this node in it. In a merged file, such a node would break
/// the looks of every pack.
pub fn fault(node: &Value, release: Release) -> Option<String> {
    let kind = id_at(node, "type");
    let lacks = |key: &str| Some(format!("a `{kind}` in it has no valid `{key}`"));
    let mut children: Vec<&Value> = Vec::from_iter(node.get("fallback").filter(|child| !child.is_null()));
    let models = |key: &str| list(&node[key]).iter().map(|entry| &entry["model"]);
    match kind {
        _ if id_at(node, "property") == "component" && !release.has_component_property() => {
            return Some("it chooses by `component`, which 1.21.4 does not support".to_owned());
        }
        "model" if !node["model"].is_string() => return lacks("model"),
        "range_dispatch" if list(&node["entries"]).iter().any(|entry| !entry["threshold"].is_number()) => {
            return lacks("threshold");
        }
        "range_dispatch" => children.extend(models("entries")),
        "select" => children.extend(models("cases")),
        "condition" => children.extend([&node["on_true"], &node["on_false"]]),
        "composite" => children.extend(list(&node["models"])),
        "model" | "special" | "empty" | "bundle/selected_item" => {}
        "" => return Some("a model in it has no `type`".to_owned()),
        // A mod may add types of its own.
        _ if kind.contains(':') => {}
        _ => return Some(format!("`{kind}` is not a type of model")),
    }
    children.into_iter().find_map(|child| fault(child, release))
}

/// Returns the model's id, if the node is nothing but a model.
fn only_model(node: &Value) -> Option<String> {
    let is_bare = id_at(node, "type") == "model" && node.as_object()?.len() == 2;
    node["model"].as_str().filter(|_| is_bare).map(full_id)
}

pub struct ParsedDefinition {
    /// Each number's look, and whether it is that of a stack with no number.
    pub looks: Vec<(Number, Look, bool)>,
    /// The node for a stack with no number.
    pub unnumbered: Value,
}

pub fn read(definition: &Value, plain: &str) -> Result<ParsedDefinition, TooLarge> {
    let (plain, mut starts) = (model_node(plain), BTreeSet::from([Number::LOWEST, Number::ZERO]));
    let top = Some(&definition["model"]).filter(|top| top.is_object()).unwrap_or(&plain);
    let tree = Tree::new(top, &plain, &mut starts);
    let unnumbered = tree.at(0.0, &mut Vec::new());
    let (mut looks, mut bytes, mut last_path) = (Vec::new(), 0, None);
    for &start in &starts {
        let mut path = Vec::new();
        let node = tree.at(start.value(), &mut path);
        let text = json_text(&node);
        count_bytes(&mut bytes, text.get().len())?;
        // A threshold in a branch that is not taken changes nothing.
        if last_path.as_ref() == Some(&path) && start != Number::ZERO {
            continue;
        }
        last_path = Some(path);
        looks.push((
            start,
            only_model(&node).map_or(Look::Other(text), Look::Model),
            same(&node, &unnumbered),
        ));
    }
    // Stacks mostly have whole numbers, so a look that starts at 4.5 also claims 5.
    let reached: BTreeSet<Number> = looks.iter().map(|(start, ..)| *start).collect();
    let at_whole_number = |(start, look, is_unnumbered): &(Number, Look, bool)| {
        let whole = Number::of(start.value().ceil());
        let lasts = whole != *start && reached.range(*start..=whole).count() == 1;
        lasts.then(|| (whole, look.clone(), *is_unnumbered))
    };
    looks.extend(looks.iter().filter_map(at_whole_number).collect::<Vec<_>>());
    Ok(ParsedDefinition { looks, unnumbered })
}

/// Returns the branch that an ordinary stack takes, if the node picks out stacks by data that a server puts on them.
fn ordinary_branch(node: &Value) -> Option<&'static str> {
    let is_by_data = matches!(id_at(node, "property"), CUSTOM_DATA | "component" | "has_component");
    let is_above_zero = |entry: &Value| entry["threshold"].as_f64() > Some(0.0);
    match id_at(node, "type") {
        _ if !is_by_data || node.get("transformation").is_some() => None,
        "condition" => Some("on_false"),
        "select" => Some("fallback"),
        "range_dispatch" => list(&node["entries"]).iter().all(is_above_zero).then_some("fallback"),
        _ => None,
    }
}

/// Returns what such a node shows for each value that it picks out.
fn special_cases(node: &Value) -> Vec<(String, &Value)> {
    let test = format!(
        "{} {} {} {} {} {}",
        id_at(node, "type"),
        id_at(node, "property"),
        id_at(node, "component"),
        id_at(node, "predicate"),
        node["value"],
        node["index"].as_f64().unwrap_or(0.0)
    );
    let mut cases =
        Vec::from_iter(node.get("on_true").or(node.get("entries")).map(|shown| (test.clone(), shown)));
    for case in list(&node["cases"]) {
        let values = case["when"].as_array().map_or(std::slice::from_ref(&case["when"]), Vec::as_slice);
        cases.extend(values.iter().map(|value| (format!("{test} {value}"), &case["model"])));
    }
    cases
}

/// Returns whether `tree` anywhere shows something else for a value that `node` picks out.
fn disagrees(node: &Value, tree: &Value) -> bool {
    let cases: HashMap<String, &Value> = special_cases(node).into_iter().collect();
    let differs = |(case, shown): &(String, &Value)| cases.get(case).is_some_and(|own| !same(own, shown));
    let mut waiting = vec![tree];
    while let Some(part) = waiting.pop() {
        if ordinary_branch(part).is_some() && special_cases(part).iter().any(differs) {
            return true;
        }
        waiting.extend(list(part).iter().chain(part.as_object().into_iter().flat_map(Map::values)));
    }
    false
}

/// Combines the packs' nodes for stacks with no number.
pub struct Combiner<'a> {
    pub plain: &'a str,
    /// Whether something of a lower node no longer shows.
    pub has_lost: bool,
}

impl Combiner<'_> {
    fn is_plain(&self, node: &Value) -> bool {
        node.is_null() || only_model(node).is_some_and(|model| model == self.plain)
    }

    /// Returns a node that shows what `top` does, and what `under` does wherever `top` leaves the item unchanged.
    pub fn over(&mut self, top: &Value, under: &Value) -> Value {
        if self.is_plain(top) && !under.is_null() {
            return under.clone();
        }
        if self.is_plain(under) || same(top, under) {
            return top.clone();
        }
        let with = |node: &Value, branch: &str, child: Value| {
            let mut node = node.clone();
            node[branch] = child;
            node
        };
        if let Some(branch) = ordinary_branch(top) {
            self.has_lost |= disagrees(top, under);
            return with(top, branch, self.over(&top[branch], under));
        }
        if let Some(branch) = ordinary_branch(under) {
            let rest = self.over(top, &under[branch]);
            let is_hidden = disagrees(under, top);
            self.has_lost |= is_hidden;
            return if is_hidden { rest } else { with(under, branch, rest) };
        }
        // A composite shows all of its parts at once, so to change one would change the look.
        let is_choice = id_at(top, "type") != "composite";
        is_choice.then(|| self.side_by_side(top, under)).flatten().unwrap_or_else(|| {
            self.has_lost = true;
            top.clone()
        })
    }

    /// Combines the branches of two nodes that make the same choice, such as whether a bow is drawn.
    fn side_by_side(&mut self, top: &Value, under: &Value) -> Option<Value> {
        match (top, under) {
            (Value::Object(top), Value::Object(under)) if top.len() == under.len() => {
                let member = |(key, one): (&String, &Value)| {
                    let other = under.get(key)?;
                    let is_node = one["type"].is_string() && other["type"].is_string();
                    Some((
                        key.clone(),
                        if is_node { self.over(one, other) } else { self.side_by_side(one, other)? },
                    ))
                };
                top.iter().map(member).collect::<Option<Map<_, _>>>().map(Value::Object)
            }
            (Value::Array(top), Value::Array(under)) if top.len() == under.len() => {
                top.iter().zip(under).map(|(one, other)| self.side_by_side(one, other)).collect()
            }
            _ => same(top, under).then(|| top.clone()),
        }
    }
}

/// Returns whether some stack with no number shows the item's own model.
pub fn shows_base(node: &Value, plain: &str) -> bool {
    match node {
        Value::String(id) => full_id(id) == plain,
        Value::Array(items) => items.iter().any(|item| shows_base(item, plain)),
        Value::Object(members) => members.values().any(|member| shows_base(member, plain)),
        _ => false,
    }
}

/// Returns the default value of a key beside `model`.
pub fn default_setting(key: &str) -> Value {
    match key {
        "hand_animation_on_swap" => true.into(),
        "oversized_in_gui" => false.into(),
        "swap_animation_scale" => 1.into(),
        _ => Value::Null,
    }
}

/// Writes the definition, with `settings` and a `model` that follows the `steps`.
pub fn write(
    settings: &Value,
    steps: &[(Number, Option<&Look>)],
    unnumbered: &Value,
) -> Result<Vec<u8>, TooLarge> {
    let unnumbered =
        only_model(unnumbered).map_or_else(|| unnumbered.clone(), |model| model_node(&model)).to_string();
    let node = |look: Option<&Look>| match look {
        Some(Look::Model(model)) => json_text(&ModelNode { model }).get().to_owned(),
        Some(Look::Other(text)) => text.get().to_owned(),
        None => unnumbered.clone(),
    };
    let fallback = node(steps[0].1);
    super::object_with(settings, "model", |text| {
        if steps.len() == 1 {
            *text += &fallback;
            return Ok(());
        }
        *text += r#"{"entries":["#;
        let mut bytes = 0;
        for &(number, look) in &steps[1..] {
            push_entry(text, &mut bytes, &format!(r#"{{"threshold":{number},"model":{}}}"#, node(look)))?;
        }
        *text += &format!(
            r#"],"fallback":{fallback},"property":"minecraft:{CUSTOM_DATA}","type":"minecraft:range_dispatch"}}"#
        );
        Ok(())
    })
}
