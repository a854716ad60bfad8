//! Finds the smallest changes that make a text read as another value. Comments and layout are kept.

use serde_json::Value as Json;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::outline::{Brackets, Element};
use super::render::{Format, WIDTH, is_word};
use crate::source::Span;
use crate::syntax::{Node, Value};

pub struct Splicer<'a> {
    text: &'a str,
    format: Format,

    edits: Vec<(Span, String)>,
}

/// One element of a list or group after the edit.
enum Part {
    Kept(usize),
    New(String),
}

/// Returns an item's first value, which identifies the item while its details change.
fn identity(item: &Json) -> String {
    item.as_object().and_then(|members| members.values().next()).unwrap_or(item).to_string()
}

/// Returns the edits that turn `old` into `new`. They are in order and do not overlap.
pub fn edits(text: &str, format: Format, old: &Node, new: &Json) -> Option<Vec<(Span, String)>> {
    let mut splicer = Splicer { text, format, edits: Vec::new() };
    splicer.value(old, new, "")?;
    splicer.edits.sort_by_key(|(span, _)| (span.start, span.end));
    splicer.edits.is_sorted_by(|(one, _), (next, _)| one.end <= next.start).then_some(splicer.edits)
}

impl Splicer<'_> {
    fn put(&mut self, span: std::ops::Range<usize>, text: impl Into<String>) {
        self.edits.push((span.into(), text.into()));
    }

    fn line_start(&self, at: usize) -> usize {
        self.text[..at].rfind('\n').map_or(0, |end| end + 1)
    }

    fn line_end(&self, at: usize) -> usize {
        self.text[at..].find('\n').map_or(self.text.len(), |length| at + length)
    }

    fn indent_at(&self, at: usize) -> &str {
        let line = &self.text[self.line_start(at)..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    fn begins_line(&self, at: usize) -> bool {
        self.text[self.line_start(at)..at].trim().is_empty()
    }

    /// Returns whether nothing but a comment follows `at` on its line.
    fn ends_line(&self, at: usize) -> bool {
        let rest = self.text[at..self.line_end(at)].trim();
        rest.is_empty() || rest.starts_with("//")
    }

    fn value(&mut self, old: &Node, new: &Json, key: &str) -> Option<()> {
        if old.plain() == *new {
            return Some(());
        }
        // An empty list or group is written afresh, unless it holds a comment.
        let is_worth_keeping = |found: &Brackets| {
            !found.elements.is_empty() || !self.text[found.open + 1..found.close].trim().is_empty()
        };
        let is_nested = matches!(old.value, Value::List(_) | Value::Map(_));
        let brackets =
            is_nested.then(|| Brackets::of(old, self.text, self.format)).flatten().filter(is_worth_keeping);
        match (&old.value, new, brackets) {
            (Value::List(items), Json::Array(list), Some(brackets))
                if !self.outgrows_line(&brackets, new, key) =>
            {
                self.list(items, list, &brackets)
            }
            (Value::Map(_), Json::Object(new), Some(brackets))
                if self.text[brackets.open..].starts_with('{') || new.keys().all(|key| is_word(key)) =>
            {
                self.group(old, new, &brackets)
            }
            _ => {
                let span = old.span;
                self.put(span.start..span.end, self.format.render(new, key, self.indent_at(span.start)));
                Some(())
            }
        }
    }

    /// A list of groups that was on one line, with no comment, is written afresh once it gains more than that can hold.
    fn outgrows_line(&self, brackets: &Brackets, new: &Json, key: &str) -> bool {
        let (old, items) =
            (&self.text[brackets.open..brackets.close], new.as_array().map_or(&[][..], Vec::as_slice));
        items.len() > brackets.elements.len()
            && items.iter().all(Json::is_object)
            && !old.contains('\n')
            && !old.contains("/*")
            && self.format.render(new, key, self.indent_at(brackets.open)).contains('\n')
    }

    /// Returns the indentation of the lines that the elements are on.
    fn inner_indent(&self, brackets: &Brackets) -> String {
        match brackets.elements.first() {
            Some(first) => self.indent_at(first.start).to_owned(),
            None => format!("{}{}", self.indent_at(brackets.open), self.format.step()),
        }
    }

    fn group(&mut self, old: &Node, new: &serde_json::Map<String, Json>, brackets: &Brackets) -> Option<()> {
        let mut parts = Vec::new();
        for (index, member) in old.members().iter().enumerate() {
            if let Some(value) = new.get(&member.key) {
                self.value(&member.node, value, &member.key)?;
                parts.push(Part::Kept(index));
            }
        }
        let (is_struct, indent) = (self.text[brackets.open..].starts_with('('), self.inner_indent(brackets));
        for (key, value) in new.iter().filter(|(key, _)| old.member(key).is_none()) {
            let name = if is_struct { key.clone() } else { self.format.text(key) };
            parts.push(Part::New(format!("{name}: {}", self.format.render(value, key, &indent))));
        }
        self.arrange(brackets, &parts)
    }

    fn list(&mut self, old: &[Node], new: &[Json], brackets: &Brackets) -> Option<()> {
        let (was, indent) = (old.iter().map(Node::plain).collect::<Vec<Json>>(), self.inner_indent(brackets));
        let (text, format) = (self.text, self.format);
        // An item that only moves takes its own text along.
        let moved = |item: &Json| {
            let element = brackets.elements.get(was.iter().position(|other| other == item)?)?;
            Some(text[element.start..element.end].to_owned())
        };
        let is_reordered = was.len() == new.len() && new.iter().all(|item| was.contains(item));
        let [before, after] =
            [&was[..], new].map(|items| items.iter().map(identity).collect::<Vec<String>>());
        let stretches = match is_reordered {
            true => vec![(DiffTag::Replace, 0..old.len(), 0..new.len())],
            false => capture_diff_slices(Algorithm::Myers, &before, &after)
                .iter()
                .map(|op| op.as_tag_tuple())
                .collect(),
        };
        let mut parts = Vec::new();
        for (_, mut olds, news) in stretches {
            for item in &new[news] {
                let Some(index) = olds.next() else {
                    parts.push(Part::New(moved(item).unwrap_or_else(|| format.render(item, "", &indent))));
                    continue;
                };
                let Element { start, end, .. } = *brackets.elements.get(index)?;
                match moved(item).filter(|_| was[index] != *item && identity(&was[index]) != identity(item)) {
                    Some(text) => self.put(start..end, text),
                    None => self.value(&old[index], item, "")?,
                }
                parts.push(Part::Kept(index));
            }
        }
        self.arrange(brackets, &parts)
    }

    /// Adds and removes elements, with the commas that go with them.
    fn arrange(&mut self, brackets: &Brackets, parts: &[Part]) -> Option<()> {
        let elements = &brackets.elements;
        let has_trailing_comma =
            elements.last().map_or(self.format == Format::Ron, |last| last.comma.is_some());
        let (mut anchor, mut next_old, mut added) = (None::<Element>, 0, 0);
        for (position, part) in parts.iter().enumerate() {
            let needs_comma = position + 1 < parts.len() || has_trailing_comma;
            match part {
                Part::Kept(index) => {
                    let element = *elements.get(*index)?;
                    self.remove(&elements[next_old..*index]);
                    match element.comma {
                        None if needs_comma => self.put(element.end..element.end, ","),
                        Some(comma) if !needs_comma => self.put(comma..comma + 1, ""),
                        _ => {}
                    }
                    (anchor, next_old, added) = (Some(element), index + 1, 0);
                }
                Part::New(text) => {
                    let (at, comma) =
                        (anchor.map_or(brackets.open + 1, |it| it.after()), ",".repeat(needs_comma.into()));
                    let width = self.line_end(at) - self.line_start(at) + added + text.len() + 2;
                    let is_alone = anchor.as_ref().is_none_or(|anchor| self.begins_line(anchor.start));
                    if self.ends_line(at) && (is_alone || added > WIDTH || width > WIDTH) {
                        let end = self.line_end(at);
                        self.put(end..end, format!("\n{}{text}{comma}", self.inner_indent(brackets)));
                        added = WIDTH + 1;
                    } else {
                        let (before, after) = if anchor.is_some() { (" ", "") } else { ("", " ") };
                        self.put(at..at, format!("{before}{text}{comma}{after}"));
                        added += text.len() + 2;
                    }
                }
            }
        }
        self.remove(&elements[next_old..]);
        Some(())
    }

    /// Removes adjacent elements, and the lines that this leaves blank. Comments between them are kept.
    fn remove(&mut self, elements: &[Element]) {
        let text = self.text;
        let is_beside = |one: &Element, next: &Element| {
            text[one.after()..next.start].trim_matches([' ', '\t']).is_empty()
        };
        for run in elements.chunk_by(is_beside) {
            let (start, end) = (run[0].start, run[run.len() - 1].after());
            let rest = &text[end..self.line_end(end)];
            let span = if self.begins_line(start) && rest.trim().is_empty() {
                self.line_start(start).saturating_sub(1)..end + rest.len()
            } else if !self.begins_line(start) && text[..start].trim_end().ends_with(',') {
                text[..start].trim_end().len()..end
            } else {
                start..end + rest.len() - rest.trim_start().len()
            };
            self.put(span, "");
        }
    }
}
