//! Brings an existing set file into line with new cards. It is the owner's, so only what must change does.

use std::collections::BTreeMap;

use pullsmith_rules::pack::{Set, Slot};
use serde_json::json;

use super::new_set::{rarity_entry, rarity_list};
use super::slots;
use crate::source::{Faults, Source, Span};
use crate::syntax::{self, Node, Value};

struct Editor<'a> {
    text: &'a str,
    file: &'a Node,
    edits: Vec<(Span, String)>,
    changes: Vec<String>,
}

/// The file's new bytes, and a sentence for each change. `was` is what `bytes` compile to.
pub fn amend(path: &str, bytes: &[u8], was: &Set, set: &Set) -> (Vec<u8>, Vec<String>) {
    let mut faults = Faults::new(Source::decode(path, bytes));
    let Some(file) = syntax::parse(&mut faults, &[]) else { return (bytes.to_vec(), Vec::new()) };
    let mut editor =
        Editor { text: &faults.source.text, file: &file, edits: Vec::new(), changes: Vec::new() };
    if set.name != was.name {
        editor.set("name", json!(set.name).to_string());
        editor.changes.push(format!("`name` is now {}", set.name));
    }
    if set.total != was.total {
        editor.set("total", set.total.to_string());
        editor.changes.push(format!("`total` goes from {} to {}", was.total, set.total));
    }
    editor.declare_rarities(was, set);
    if !editor.redesign_slots(was, set) {
        editor.reach_new_rarities(was, set);
    }
    let Editor { mut edits, changes, .. } = editor;
    edits.reverse();
    edits.sort_by_key(|(span, _)| (span.start, span.end));
    (crate::edit::apply(bytes, &edits), changes)
}

impl Editor<'_> {
    fn insert(&mut self, at: usize, text: String) {
        self.edits.push(((at..at).into(), text));
    }

    fn written(&self, key: &str) -> Option<&str> {
        self.file.member(key).map(|node| &self.text[node.span.start..node.span.end])
    }

    /// A new key goes before another, where it needs no comma of theirs and parts no comment from its line.
    fn add_member(&mut self, group: &Node, key: &str, value: &str) {
        let Some(last) = group.members().last() else { return };
        // RON's spans leave a key's quotes out, and its structs have none.
        let at = last.key_span.start - usize::from(self.text[..last.key_span.start].ends_with('"'));
        let key = if self.text[at..].starts_with('"') { json!(key).to_string() } else { key.to_owned() };
        let before = self.text[..at].rsplit('\n').next().unwrap_or_default();
        let gap = if before.trim().is_empty() { format!("\n{before}") } else { " ".to_owned() };
        self.insert(at, format!("{key}: {value},{gap}"));
    }

    fn set(&mut self, key: &str, value: String) {
        match self.file.member(key) {
            Some(node) => self.edits.push((node.span, value)),
            None => self.add_member(self.file, key, &value),
        }
    }

    fn declare_rarities(&mut self, was: &Set, set: &Set) {
        let new = &set.rarities[was.rarities.len()..];
        self.changes.extend(new.iter().map(|rarity| format!("`{}` is declared", rarity.id)));
        match self.file.member("rarities").map(|list| (list.span, &list.value)) {
            _ if new.is_empty() => {}
            Some((span, Value::List(items))) => {
                let entries = new.iter().map(rarity_entry).collect::<Vec<_>>().join(",\n    ");
                match items.last() {
                    Some(last) => self.insert(last.span.end, format!(",\n    {entries}")),
                    None => self.insert(span.start + 1, entries),
                }
            }
            _ => self.set("rarities", rarity_list(new)),
        }
    }

    /// Slots that are to the letter as an import wrote them follow the cards. Tells whether they are.
    fn redesign_slots(&mut self, was: &Set, set: &Set) -> bool {
        let (old, new) = (slots::design(was), slots::design(set));
        let is_untouched = self.written("pack_slots") == Some(&old.slots)
            && self.written("pack_size") == Some(&old.size.to_string());
        if is_untouched && old.slots != new.slots {
            self.set("pack_slots", new.slots);
            self.set("pack_size", new.size.to_string());
            self.changes.push(format!("the slots are fitted to the new cards, {} to a pack", new.size));
        }
        is_untouched
    }

    /// A rarity that had cards and no slot was left out on purpose, so only new ones are given a slot.
    fn reach_new_rarities(&mut self, was: &Set, set: &Set) {
        let (had, sizes) = (was.rarity_sizes(), set.rarity_sizes());
        let distance =
            |slot: &Slot, rank: usize| slot.weights.iter().map(|(held, _)| held.abs_diff(rank)).min();
        let all_slots = || was.layouts.iter().flat_map(|layout| &layout.slots);
        let ordinary = &was.layouts[0].slots;
        let mut additions: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for rank in
            (0..sizes.len()).filter(|&rank| sizes[rank] > 0 && had.get(rank).is_none_or(|&had| had == 0))
        {
            let nearest = (0..ordinary.len()).min_by_key(|&index| distance(&ordinary[index], rank));
            if let Some(index) = nearest.filter(|_| all_slots().all(|slot| distance(slot, rank) != Some(0))) {
                additions.entry(index).or_default().push(rank);
            }
        }
        let written = self.file.member("pack_slots").map_or(&[][..], Node::items);
        for (index, ranks) in additions {
            let Some(weights) = written[index].member("rarities") else { continue };
            let held = &ordinary[index].weights;
            // The compiled weights are scaled up where the file's have decimals.
            let as_written = |member: &crate::syntax::Member| match &member.node.value {
                Value::Number(number) => Some(*number),
                Value::Text(text) => text.trim().replace(',', ".").parse::<f64>().ok(),
                _ => None,
            };
            let theirs: f64 = weights.members().iter().filter_map(as_written).sum();
            let ours: u64 = held.iter().map(|&(rank, _)| slots::weight(set, &sizes, rank)).sum();
            let fair = |rank: usize| slots::weight(set, &sizes, rank) as f64 * theirs / ours.max(1) as f64;
            // Beside weights of 2 and 1, even a weight of 1 would put a secret rare in every fourth pack.
            let least = ranks.iter().map(|&rank| fair(rank)).fold(f64::MAX, f64::min);
            let scale = 10_f64.powf((-least.log10()).ceil().max(0.0));
            if scale > 1.0 {
                for weight in weights.members().iter().map(|member| &member.node) {
                    if let Value::Number(number) = weight.value {
                        self.edits
                            .push((weight.span, pullsmith_rules::chance::significant(number * scale, 15)));
                    }
                }
                self.changes.push(format!("the weights of slot {} are multiplied by {scale}", index + 1));
            }
            for rank in ranks {
                let (id, weight) = (&set.rarities[rank].id, (fair(rank) * scale).round().min(1e9));
                self.add_member(weights, id, &weight.to_string());
                self.changes.push(format!("`{id}` joins slot {} with a weight of {weight}", index + 1));
            }
        }
    }
}
