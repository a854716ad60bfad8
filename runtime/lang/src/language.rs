//! One language of one revision, and the formatting of its messages.

use std::fmt;
use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentValue};
use icu_locale_core::Locale;

use crate::args::{fluent_args, slot_marks, split_at_slots};
use crate::brand::Shared;
use crate::layer::Layer;
use crate::{Arg, Brand, PSEUDO, Part, digits, pseudo};

/// A handle on one language. It is cheap to clone.
#[derive(Clone)]
pub struct Language(Arc<Inner>);

struct Inner {
    tag: String,
    locale: Locale,
    /// A message comes from the first of these that has it.
    layers: Vec<Arc<Layer>>,
    shared: Arc<Shared>,
}

impl Language {
    pub(crate) fn new(tag: &str, layers: Vec<Arc<Layer>>, shared: Arc<Shared>) -> Self {
        let locale = tag.parse().unwrap_or(Locale::UNKNOWN);
        Self(Arc::new(Inner { tag: tag.to_owned(), locale, layers, shared }))
    }

    pub fn tag(&self) -> &str {
        &self.0.tag
    }

    /// What its speakers call it, or else its tag.
    pub fn own_name(&self) -> String {
        if self.defines("language-name") { self.text("language-name") } else { self.tag().to_owned() }
    }

    pub fn brand(&self) -> &Brand {
        &self.0.shared.brand
    }

    /// A message that has no variables.
    pub fn text(&self, id: &str) -> String {
        self.format(id, &[])
    }

    /// A message, as plain text. Where there is no such message, or `args` lacks a variable, it is the id.
    pub fn format(&self, id: &str, args: &[(&str, Arg)]) -> String {
        self.resolve(id, &fluent_args(args))
    }

    /// A message, cut at each variable that `slots` names, so that the caller can put markup there. A number
    /// that is both in `args` and in `slots` still selects its plural form.
    pub fn parts(&self, id: &str, args: &[(&str, Arg)], slots: &[&str]) -> Vec<Part> {
        let mut args = fluent_args(args);
        for (&slot, mark) in slots.iter().zip(slot_marks()) {
            let value = match args.get(slot) {
                Some(FluentValue::Number(number)) => digits::printed_as(number, mark),
                _ => mark.to_string().into(),
            };
            args.set(slot, value);
        }
        split_at_slots(&self.resolve(id, &args), slots.len())
    }

    fn resolve(&self, id: &str, args: &FluentArgs<'_>) -> String {
        self.layers().find_map(|layer| layer.format(id, args)).unwrap_or_else(|| id.to_owned())
    }

    /// Whether there is such a message, here or in a language that this one falls back to.
    pub fn has(&self, id: &str) -> bool {
        self.layers().any(|layer| layer.ids().contains_key(id))
    }

    /// Whether this language has the message without falling back.
    pub fn defines(&self, id: &str) -> bool {
        self.layers().any(|layer| layer.tag == self.tag() && layer.ids().contains_key(id))
    }

    /// The id of every built-in message, in order.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.built_in_english().ids().keys().map(String::as_str)
    }

    /// Joins items with commas, or with whatever the language uses for them.
    pub fn list(&self, items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
        items.join(&self.text("list-separator"))
    }

    pub(crate) fn layers(&self) -> impl Iterator<Item = &Layer> {
        self.0.layers.iter().map(Arc::as_ref)
    }

    pub(crate) fn built_in_english(&self) -> &Layer {
        self.0.layers.last().expect("every language falls back to the built-in English")
    }

    pub(crate) fn locale(&self) -> &Locale {
        &self.0.locale
    }

    pub(crate) fn shared(&self) -> &Shared {
        &self.0.shared
    }

    /// Text that is ready for the reader without being a message. Only the pseudo-language changes it.
    pub(crate) fn verbatim(&self, text: &str) -> String {
        if self.tag() == PSEUDO { pseudo::bracket(&pseudo::disguise(text)) } else { text.to_owned() }
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.tag())
    }
}
