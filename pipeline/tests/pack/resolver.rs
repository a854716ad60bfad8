//! What the game shows from a pack, written from its rules and sharing no code with the merge.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use serde_json::Value;

/// The pack format of each release.
pub const FORMATS: [u64; 11] = [34, 42, 46, 55, 63, 64, 69, 75, 84, 88, 97];

/// What an item shows where no pack changes it.
pub const VANILLA: &str = "vanilla";

#[derive(Debug, Clone, Copy)]
pub struct Stack {
    pub number: f32,
    pub string: &'static str,
    pub flag: bool,
    pub is_in_use: bool,
}

pub struct Client<'a> {
    files: &'a BTreeMap<String, Vec<u8>>,
    format: u64,
    /// The folders that it reads, the one that wins last.
    folders: Vec<String>,
    parsed: RefCell<HashMap<String, Rc<Value>>>,
}

fn items(value: &Value) -> impl DoubleEndedIterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn name(value: &Value) -> &str {
    value.as_str().unwrap().trim_start_matches("minecraft:")
}

fn float(value: &Value, default: f32) -> f32 {
    value.as_f64().map_or(default, |number| number as f32)
}

fn draw(node: &Value, stack: Stack) -> Vec<String> {
    let is_by_data =
        node["property"].as_str().is_some_and(|property| property.ends_with("custom_model_data"));
    let child = match name(&node["type"]) {
        "model" => return vec![name(&node["model"]).to_owned()],
        "composite" => return items(&node["models"]).flat_map(|part| draw(part, stack)).collect(),
        "condition" if [stack.is_in_use, stack.flag][usize::from(is_by_data)] => &node["on_true"],
        "condition" => &node["on_false"],
        "select" => {
            let matches = |case: &&Value| {
                case["when"] == stack.string || items(&case["when"]).any(|one| one == stack.string)
            };
            items(&node["cases"]).find(matches).map_or(&node["fallback"], |case| &case["model"])
        }
        "range_dispatch" => {
            let number = if float(&node["index"], 0.0) == 0.0 { stack.number } else { 0.0 };
            let threshold = |entry: &Value| float(&entry["threshold"], 0.0);
            let reached = items(&node["entries"])
                .filter(|entry| threshold(entry) <= number * float(&node["scale"], 1.0));
            let best = reached.max_by(|one, other| threshold(one).total_cmp(&threshold(other)));
            best.map_or(&node["fallback"], |entry| &entry["model"])
        }
        other => panic!("a node of type {other}"),
    };
    draw(child, stack)
}

impl<'a> Client<'a> {
    pub fn new(files: &'a BTreeMap<String, Vec<u8>>, format: u64) -> Self {
        let mcmeta: Value = serde_json::from_slice(&files["pack.mcmeta"]).unwrap();
        let is_active = |entry: &&Value| {
            let [min, max] = match format {
                ..=64 => [&entry["formats"][0], &entry["formats"][1]],
                _ => [&entry["min_format"], &entry["max_format"]],
            };
            (min.as_u64().unwrap()..=max.as_u64().unwrap()).contains(&format)
        };
        let overlays = items(&mcmeta["overlays"]["entries"]).filter(is_active);
        let overlays = overlays.map(|entry| format!("{}/", entry["directory"].as_str().unwrap()));
        Self {
            files,
            format,
            folders: [String::new()].into_iter().chain(overlays).collect(),
            parsed: RefCell::default(),
        }
    }

    /// Null if there is no such file.
    pub fn json(&self, path: &str) -> Rc<Value> {
        let read = || {
            let bytes =
                self.folders.iter().rev().find_map(|folder| self.files.get(&format!("{folder}{path}")));
            Rc::new(bytes.map_or(Value::Null, |bytes| serde_json::from_slice(bytes).unwrap()))
        };
        self.parsed.borrow_mut().entry(path.to_owned()).or_insert_with(read).clone()
    }

    /// The file in which this release looks up an item's look.
    pub fn chooser(&self, item: &str) -> Rc<Value> {
        self.json(&format!(
            "assets/minecraft/{}/{item}.json",
            if self.format < 46 { "models/item" } else { "items" }
        ))
    }

    /// The models that a stack of a vanilla item shows.
    pub fn show(&self, item: &str, stack: Stack) -> String {
        let (file, own) = (self.chooser(item), format!("item/{item}"));
        let shown = if file.is_null() {
            return VANILLA.to_owned();
        } else if self.format < 46 {
            let matches = |entry: &&Value| {
                entry["predicate"].as_object().unwrap().iter().all(|(key, least)| {
                    let value =
                        if key == "pulling" { f32::from(stack.is_in_use) } else { stack.number.trunc() };
                    value >= float(least, 0.0)
                })
            };
            items(&file["overrides"])
                .rfind(matches)
                .map_or(own.as_str(), |entry| name(&entry["model"]))
                .to_owned()
        } else {
            draw(&file["model"], stack).join(" + ")
        };
        if shown == own { VANILLA.to_owned() } else { shown }
    }
}
