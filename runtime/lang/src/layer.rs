//! The messages of one file, ready to be formatted.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use fluent_syntax::ast::Entry;

use crate::message_file::MessageFile;
use crate::{PSEUDO, digits, pseudo};

pub(crate) struct Layer {
    pub tag: String,
    pub is_built_in: bool,
    file: Arc<MessageFile>,
    searched: Vec<Arc<MessageFile>>,
    ids: OnceLock<BTreeMap<String, usize>>,
    bundle: OnceLock<FluentBundle<Arc<FluentResource>>>,
}

impl Layer {
    /// A reference to another message is looked up in `searched`, in order. The plural rules are those of `tag`.
    pub fn new(
        tag: &str,
        is_built_in: bool,
        file: Arc<MessageFile>,
        searched: Vec<Arc<MessageFile>>,
    ) -> Self {
        Self {
            tag: tag.to_owned(),
            is_built_in,
            file,
            searched,
            ids: OnceLock::new(),
            bundle: OnceLock::new(),
        }
    }

    /// The index of each message among the file's entries.
    pub fn ids(&self) -> &BTreeMap<String, usize> {
        let id = |(index, entry): (usize, &Entry<&str>)| match entry {
            Entry::Message(message) => Some((message.id.name.to_owned(), index)),
            _ => None,
        };
        self.ids.get_or_init(|| self.file.resource().entries().enumerate().filter_map(id).collect())
    }

    /// It holds every file of the language and of its fallbacks, so that a message can refer to any other.
    fn bundle(&self) -> &FluentBundle<Arc<FluentResource>> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.tag.parse().unwrap_or_default()]);
            // Minecraft draws a box for each of Unicode's isolation marks.
            bundle.set_use_isolating(false);
            bundle.set_formatter(Some(digits::format_argument));
            bundle.set_transform((self.tag == PSEUDO).then_some(pseudo::disguise));
            self.searched
                .iter()
                .rev()
                .for_each(|file| bundle.add_resource_overriding(file.resource().clone()));
            bundle
        })
    }

    /// None if this file lacks the message, or if it cannot be formatted. That happens where an archived
    /// override uses a variable that a later release has dropped.
    pub fn format(&self, id: &str, args: &FluentArgs<'_>) -> Option<String> {
        let Entry::Message(message) = self.file.resource().get_entry(*self.ids().get(id)?)? else {
            return None;
        };
        let mut errors = Vec::new();
        let text = self.bundle().format_pattern(message.value.as_ref()?, Some(args), &mut errors);
        errors.is_empty().then(|| if self.tag == PSEUDO { pseudo::bracket(&text) } else { text.into_owned() })
    }
}
