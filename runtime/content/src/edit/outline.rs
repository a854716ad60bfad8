//! Finds the brackets and commas of a list or a group. The syntax tree has only the spans of values.

use super::render::Format;
use crate::syntax::{self, Node};

/// One item of a list, or one key with its value.
#[derive(Debug, Clone, Copy)]
pub struct Element {
    pub start: usize,
    pub end: usize,
    pub comma: Option<usize>,
}

impl Element {
    /// Returns the offset after the element's comma, or after the element if it has no comma.
    pub fn after(&self) -> usize {
        self.comma.map_or(self.end, |comma| comma + 1)
    }
}

pub struct Brackets {
    pub open: usize,
    pub close: usize,
    pub elements: Vec<Element>,
}

impl Brackets {
    /// `node` is a list or a group that was parsed from `text`.
    pub fn of(node: &Node, text: &str, format: Format) -> Option<Self> {
        let next_token = |from: usize| {
            let rest = text.get(from..)?;
            let rest = match format {
                Format::Json => syntax::skip_json_comments(rest),
                Format::Ron => syntax::skip_ron_comments(rest),
            };
            Some(text.len() - rest.len())
        };
        // In RON a name may come before the bracket.
        let name = text[node.span.start..].find(|letter: char| !letter.is_alphanumeric() && letter != '_')?;
        let (open, close) = (next_token(node.span.start + name)?, node.span.end.checked_sub(1)?);
        let (mut elements, mut from) = (Vec::new(), open + 1);
        for child in node.items().iter().chain(node.members().iter().map(|member| &member.node)) {
            let (start, mut end) = (next_token(from)?, child.span.end);
            let mut next = next_token(end)?;
            // The span of RON's `Some(value)` is that of the value alone.
            while next < close && text[next..].starts_with(')') {
                (end, next) = (next + 1, next_token(next + 1)?);
            }
            elements.push(Element { start, end, comma: text[next..].starts_with(',').then_some(next) });
            from = next + 1;
        }
        (open < close).then_some(Self { open, close, elements })
    }
}
