//! What a merged pack shows is what it showed alone, in every release, or else the bake says what was lost.

use std::collections::BTreeMap;

use pullsmith_content::Diagnostic;
use serde_json::{Value, json};

use crate::merging::{bytes, merging, write_zip};
use crate::resolver::{Client, FORMATS, Stack, VANILLA};
use crate::{Zip, lines, try_bake};

type Files = BTreeMap<String, Vec<u8>>;

const CASES: u64 = 60;
const PACKS: usize = 3;
const ITEMS: [&str; 3] = ["paper", "stick", "bow"];
const STRINGS: [&str; 4] = ["", "a", "b", "c"];
const LANGUAGE: &str = "assets/minecraft/lang/en_us.json";
const MODEL: &str = "assets/common/models/shared.json";

/// Writes one random pack. It mostly keeps to numbers of its own, so that most merges are not refused.
struct Author {
    state: u64,
    pack: usize,
    models: u32,
}

impl Author {
    fn below(&mut self, count: usize) -> usize {
        self.state =
            self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.state >> 33) as usize % count
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    /// In ascending order.
    fn numbers(&mut self) -> Vec<i32> {
        let own = [-4, 1, 4, 7, 10, 998, 1015].map(|number| number + self.pack as i32);
        let mut numbers: Vec<i32> = own.into_iter().filter(|_| self.one_in(3)).collect();
        numbers.extend([0, 5, 1003].into_iter().filter(|_| self.one_in(60)));
        numbers.sort_unstable();
        numbers.dedup();
        numbers
    }

    fn model(&mut self, item: &str) -> String {
        self.models += 1;
        if self.one_in(8) {
            format!("minecraft:item/{item}")
        } else {
            format!("pack{}:m{}", self.pack, self.models)
        }
    }

    fn overrides(&mut self, item: &str) -> Value {
        let mut entries = Vec::new();
        if self.one_in(2) {
            let model = if self.one_in(5) { self.model(item) } else { "item/drawn".to_owned() };
            entries.push(json!({ "predicate": { "pulling": 1 }, "model": model }));
        }
        for number in self.numbers() {
            if !self.one_in(5) {
                entries
                    .push(json!({ "predicate": { "custom_model_data": number }, "model": self.model(item) }));
            }
            if self.one_in(3) {
                let predicate = json!({ "custom_model_data": number, "pulling": 1 });
                entries.push(json!({ "predicate": predicate, "model": self.model(item) }));
            }
        }
        if !entries.is_empty() && self.one_in(8) {
            entries.rotate_left(1);
        }
        json!({ "parent": "item/generated", "textures": { "layer0": format!("item/{item}") }, "overrides": entries })
    }

    /// An ordinary stack takes some branches, and those mostly end in the item's own model.
    fn node(&mut self, item: &str, depth: usize, is_ordinary: bool) -> Value {
        let data = "custom_model_data";
        let child = |author: &mut Self, is_default: bool| {
            let depth = if is_default { depth - 1 } else { author.below(depth) };
            author.node(item, depth, is_ordinary && is_default)
        };
        match if depth == 0 { 0 } else { self.below(12) } {
            0 if is_ordinary && !self.one_in(10) => {
                json!({ "type": "model", "model": format!("item/{item}") })
            }
            0 => json!({ "type": "minecraft:model", "model": self.model(item) }),
            1 => json!({ "type": "composite", "models": [child(self, true), child(self, false)] }),
            2 => {
                json!({ "type": "condition", "property": "using_item", "on_true": child(self, true), "on_false": child(self, true) })
            }
            3 => {
                json!({ "type": "condition", "property": data, "on_true": child(self, false), "on_false": child(self, true) })
            }
            4 | 5 => {
                let string = STRINGS[1 + if self.one_in(6) { 0 } else { self.pack }];
                let when = if self.one_in(2) {
                    json!(string)
                } else {
                    json!([string, "unused"][..1 + self.below(2)])
                };
                let cases = [json!({ "when": when, "model": child(self, false) })];
                json!({ "type": "select", "property": data, "cases": cases, "fallback": child(self, true) })
            }
            _ => {
                let (scale, early) =
                    ([1.0, 1.0, 2.0, 0.1][self.below(4)], [0.0, 0.0, 0.0, 0.5][self.below(4)]);
                let numbers = self.numbers().into_iter().rev();
                let entry = |number: i32| json!({ "threshold": (f64::from(number) - early) * scale, "model": child(self, false) });
                let entries: Vec<Value> = numbers.map(entry).collect();
                json!({
                    "type": "range_dispatch", "property": "minecraft:custom_model_data", "scale": scale,
                    "index": u8::from(self.one_in(10)), "entries": entries, "fallback": child(self, true),
                })
            }
        }
    }

    fn pack(&mut self) -> Files {
        let (mut files, mut overlays) = (Files::new(), Vec::new());
        for folder in ["", "v1.0/", "v1_0/"] {
            if !folder.is_empty() {
                if self.one_in(2) {
                    continue;
                }
                let ends = [30, 34, 42, 46, 50, 63, 64, 69, 84, 999];
                let (one, other) = (ends[self.below(ends.len())], ends[self.below(ends.len())]);
                let (min, max, directory) = (one.min(other), one.max(other), folder.trim_end_matches('/'));
                overlays.push(json!({ "directory": directory, "formats": [min, max], "min_format": min, "max_format": max }));
            }
            let mut add = |author: &mut Self, path: &str, write: &dyn Fn(&mut Self) -> Value| {
                if author.one_in(if folder.is_empty() { 2 } else { 4 }) {
                    files.insert(format!("{folder}{path}"), bytes(write(author)));
                }
            };
            for item in ITEMS {
                add(self, &format!("assets/minecraft/models/item/{item}.json"), &|author| {
                    author.overrides(item)
                });
                let definition = |author: &mut Self| json!({ "model": author.node(item, 2, true) });
                add(self, &format!("assets/minecraft/items/{item}.json"), &definition);
            }
            add(self, LANGUAGE, &|author| json!({ STRINGS[author.below(4)]: author.model("") }));
            add(self, MODEL, &|author| json!({ "parent": author.model("") }));
        }
        files.insert("pack.mcmeta".to_owned(), bytes(json!({ "overlays": { "entries": overlays } })));
        files
    }
}

fn stacks(number: i32) -> impl Iterator<Item = Stack> {
    let marks = STRINGS.map(|string| (string, false)).into_iter().chain([("", true), ("a", true)]);
    marks.flat_map(move |(string, flag)| {
        [false, true].map(|is_in_use| Stack { number: number as f32, string, flag, is_in_use })
    })
}

/// How many looks were compared, and how many of those differed with a warning.
#[derive(Default)]
struct Tally {
    compared: u32,
    excused: u32,
}

struct Release<'a> {
    alone: Vec<Client<'a>>,
    merged: Client<'a>,
    warnings: &'a [Diagnostic],
    case: String,
}

impl Release<'_> {
    fn is_told(&self, pack: usize, words: &[&str]) -> bool {
        let own = self.warnings.iter().filter(|found| found.place.file == format!("{pack}.zip"));
        own.into_iter().any(|found| words.iter().all(|word| found.message.contains(word)))
    }

    fn check_item(&self, item: &str, tally: &mut Tally) {
        let looks = |client: &Client<'_>, number| {
            stacks(number).map(|stack| client.show(item, stack)).collect::<Vec<_>>()
        };
        let (id, is_sorted) = (format!("minecraft:{item}"), |pack| !self.is_told(pack, &[item, "ascending"]));
        for (pack, alone) in self.alone.iter().enumerate().filter(|(pack, _)| is_sorted(*pack)) {
            if alone.chooser(item).is_null() {
                continue;
            }
            let (unnumbered, mut below) = (looks(alone, 0), looks(alone, -6));
            // No pack names a number between these ranges.
            for number in (-5..=13).chain(998..=1004).chain(1015..=1018) {
                let before = looks(alone, number);
                let is_step = std::mem::replace(&mut below, before.clone()) != before;
                let is_own = before != unnumbered && before.iter().any(|look| look != VANILLA);
                if is_own && is_step {
                    tally.compared += 1;
                    assert_eq!(
                        looks(&self.merged, number),
                        before,
                        "{}: {item} {number} of pack {pack}",
                        self.case
                    );
                }
            }
            // With no number: the ordinary stack, and those with a string or a flag that this pack looks for.
            for (stack, before) in stacks(0).zip(&unnumbered).filter(|(_, look)| *look != VANILLA) {
                let marks = usize::from(stack.flag) + usize::from(!stack.string.is_empty());
                let ordinary = Stack { string: "", flag: false, ..stack };
                if marks == 2 || (marks == 1 && *before == alone.show(item, ordinary)) {
                    continue;
                }
                tally.compared += 1;
                if self.merged.show(item, stack) != *before {
                    tally.excused += 1;
                    let is_told = self.is_told(pack, &[&format!("{id} with no number")]);
                    assert!(is_told, "{}: {item} {stack:?} of pack {pack} showed {before}", self.case);
                }
            }
        }
        for stack in
            stacks(0).filter(|stack| self.alone.iter().all(|alone| alone.show(item, *stack) == VANILLA))
        {
            assert_eq!(self.merged.show(item, stack), VANILLA, "{}: {item} {stack:?}", self.case);
        }
        if item == "bow" && self.alone.iter().all(|alone| alone.chooser(item).is_null()) {
            assert!(self.merged.chooser(item).is_null(), "{}: the game's own bow is replaced", self.case);
        }
    }

    fn check_files(&self, tally: &mut Tally) {
        for (pack, alone) in self.alone.iter().enumerate() {
            for path in [LANGUAGE, MODEL] {
                for (key, before) in alone.json(path).as_object().into_iter().flatten() {
                    tally.compared += 1;
                    if self.merged.json(path)[key] != *before {
                        tally.excused += 1;
                        let is_beaten =
                            self.alone[pack + 1..].iter().any(|later| later.json(path).get(key).is_some());
                        assert!(
                            is_beaten && self.is_told(pack, &[path]),
                            "{}: {path} of pack {pack}",
                            self.case
                        );
                    }
                }
            }
        }
        for stack in stacks(1003) {
            assert_eq!(
                self.merged.show("paper", stack),
                "pullsmith:item/card/demo/mini/1_holo",
                "{}",
                self.case
            );
        }
    }
}

#[test]
fn each_pack_shows_what_it_showed_alone_or_the_bake_says_what_was_lost() {
    let (files, mut tally, mut refused) = (merging(&[&[][..]; PACKS]), Tally::default(), 0);
    for seed in 0..CASES {
        let author = |pack: usize| Author { state: seed * 7919 + pack as u64 * 104_729, pack, models: 0 };
        let packs: Vec<Files> = (0..PACKS).map(|pack| author(pack).pack()).collect();
        for (index, pack) in packs.iter().enumerate() {
            let entries = pack.iter().map(|(path, bytes)| (path.as_str(), bytes.clone()));
            let entries: Vec<_> = entries.chain([("assets/a/credits.txt", Vec::new())]).collect();
            write_zip(&files, &format!("{index}.zip"), &entries);
        }
        let warnings = match try_bake(&files) {
            Ok(baked) => baked.diagnostics,
            Err(faults) => {
                let mut errors = faults.iter().filter(|found| found.is_error());
                assert!(errors.all(|found| found.message.contains("claimed by both")), "{}", lines(&faults));
                refused += 1;
                continue;
            }
        };
        let zip = Zip::read(&files.path("dist/resource-pack.zip"));
        let listing =
            |(path, bytes): (&String, &Vec<u8>)| format!("{path} {}\n", String::from_utf8_lossy(bytes));
        let story = packs.iter().flatten().map(listing).collect::<String>() + &lines(&warnings);
        for format in FORMATS {
            let release = Release {
                alone: packs.iter().map(|pack| Client::new(pack, format)).collect(),
                merged: Client::new(&zip.0, format),
                warnings: &warnings,
                case: format!("{story}Seed {seed}, format {format}"),
            };
            ITEMS.iter().for_each(|item| release.check_item(item, &mut tally));
            release.check_files(&mut tally);
        }
    }
    let Tally { compared, excused } = tally;
    assert!(
        refused < CASES / 2 && compared > 3000 && excused < compared / 4,
        "{refused} {compared} {excused}"
    );
}
