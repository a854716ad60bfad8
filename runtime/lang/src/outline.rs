//! What a message is made of, and how large it can grow once its references are filled in.

use std::collections::{BTreeSet, HashMap};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// Fluent gives up on a message that needs more placeables than this.
pub(crate) const MOST_PLACEABLES: usize = 100;

/// A message or a term. Terms are the Fluent entries whose names begin with a hyphen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Name<'a> {
    pub id: &'a str,
    pub is_term: bool,
}

impl std::fmt::Display for Name<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{}{}", if self.is_term { "-" } else { "" }, self.id)
    }
}

/// One entry, with all of its variants taken together. Each `&str` is a slice of its file.
#[derive(Default)]
pub(crate) struct Outline<'a> {
    pub variables: Vec<&'a str>,
    pub references: Vec<Name<'a>>,
    pub functions: Vec<&'a str>,
    pub attributes: Vec<&'a str>,
    bytes: usize,
    placeables: usize,
}

impl<'a> Outline<'a> {
    /// None for a comment, and for text that did not parse.
    pub fn of(entry: &Entry<&'a str>) -> Option<(Name<'a>, Self)> {
        let (name, value, attributes) = match entry {
            Entry::Message(it) => {
                (Name { id: it.id.name, is_term: false }, it.value.as_ref(), &it.attributes)
            }
            Entry::Term(it) => (Name { id: it.id.name, is_term: true }, Some(&it.value), &it.attributes),
            _ => return None,
        };
        let mut outline =
            Self { attributes: attributes.iter().map(|it| it.id.name).collect(), ..Self::default() };
        value.into_iter().for_each(|pattern| outline.add_pattern(pattern));
        Some((name, outline))
    }

    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.bytes += value.len(),
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) {
        self.placeables += 1;
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::StringLiteral { value } | InlineExpression::NumberLiteral { value } => {
                self.bytes += value.len();
            }
            InlineExpression::VariableReference { id } => self.variables.push(id.name),
            InlineExpression::FunctionReference { id, .. } => self.functions.push(id.name),
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::MessageReference { id, attribute } => {
                self.references.push(Name { id: id.name, is_term: false });
                self.attributes.extend(attribute.iter().map(|it| it.name));
            }
            InlineExpression::TermReference { id, attribute, arguments } => {
                self.references.push(Name { id: id.name, is_term: true });
                self.attributes.extend(attribute.iter().map(|it| it.name));
                for arguments in arguments.iter() {
                    let named = arguments.named.iter().map(|argument| &argument.value);
                    arguments.positional.iter().chain(named).for_each(|value| self.add_inline(value));
                }
            }
        }
    }
}

/// An entry with its references filled in.
#[derive(Default)]
pub(crate) struct Expansion<'a> {
    pub bytes: usize,
    /// A term's variables are not counted, since they are its own parameters.
    pub variables: BTreeSet<&'a str>,
    placeables: usize,
}

/// Why an entry cannot be filled in.
pub(crate) enum Runaway<'a> {
    /// These entries refer to each other in turn, and the last is one that came before.
    Cycle(Vec<Name<'a>>),
    TooManyPlaceables,
}

impl<'a> Expansion<'a> {
    /// A reference to something that `entries` lacks counts for nothing.
    pub fn of(name: Name<'a>, entries: &HashMap<Name<'a>, &Outline<'a>>) -> Result<Self, Runaway<'a>> {
        let mut expansion = Self::default();
        expansion.add(name, entries, &mut Vec::new()).map(|()| expansion)
    }

    /// Each reference is a placeable, so their limit also bounds the depth and the work of this walk.
    fn add(
        &mut self,
        name: Name<'a>,
        entries: &HashMap<Name<'a>, &Outline<'a>>,
        path: &mut Vec<Name<'a>>,
    ) -> Result<(), Runaway<'a>> {
        let Some(outline) = entries.get(&name) else { return Ok(()) };
        if path.contains(&name) {
            return Err(Runaway::Cycle([&path[..], &[name]].concat()));
        }
        self.bytes += outline.bytes;
        self.placeables += outline.placeables.max(outline.references.len());
        if self.placeables > MOST_PLACEABLES {
            return Err(Runaway::TooManyPlaceables);
        }
        self.variables.extend(outline.variables.iter().filter(|_| !name.is_term));
        path.push(name);
        outline.references.iter().try_for_each(|&reference| self.add(reference, entries, path))?;
        path.pop();
        Ok(())
    }
}
