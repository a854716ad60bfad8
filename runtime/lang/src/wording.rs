//! The languages of one revision, and the choice of one for a reader.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use pullsmith_rules::catalog::Catalog;

use crate::brand::Shared;
use crate::layer::Layer;
use crate::message_file::MessageFile;
use crate::tag::{fallbacks, truncations};
use crate::{Brand, ENGLISH, Language, PSEUDO, built_in, canonical_tag};

/// Later entries of an `Accept-Language` header are ignored.
const MOST_ACCEPTED: usize = 16;

/// The built-in messages, with the owner's messages, brand and currencies laid over them.
#[derive(Debug)]
pub struct Wording {
    languages: Vec<Language>,
    english: Language,
    pseudo: Language,
    default: Option<String>,
}

/// One file of messages.
struct File<'a> {
    tag: &'a str,
    is_built_in: bool,
    messages: Arc<MessageFile>,
}

/// The indices of the files that a message for `tag` is looked up in, in order.
fn search_order(files: &[File<'_>], tag: &str) -> Vec<usize> {
    fallbacks(tag).flat_map(|tag| (0..files.len()).filter(move |&index| files[index].tag == tag)).collect()
}

impl Wording {
    /// The wording of a server whose owner has changed nothing.
    pub fn built_in() -> &'static Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Wording>> = LazyLock::new(|| Wording::new(&Catalog::default()).into());
        &BUILT_IN
    }

    pub fn new(catalog: &Catalog) -> Self {
        let presentation = &catalog.presentation;
        let shared = Arc::new(Shared::of(catalog));

        // The owner's files come first, so that they win.
        let owners = (presentation.messages.iter()).map(|(tag, text)| File {
            tag,
            is_built_in: false,
            messages: MessageFile::new(text.to_string()),
        });
        let built_in = (built_in::files().iter()).map(|(tag, messages)| File {
            tag,
            is_built_in: true,
            messages: messages.clone(),
        });
        let files: Vec<File<'_>> = owners.chain(built_in).collect();
        let layer = |index: usize, tag: &str| {
            let File { tag: own_tag, is_built_in, messages } = &files[index];
            let searched =
                search_order(&files, own_tag).into_iter().map(|index| files[index].messages.clone());
            Arc::new(Layer::new(tag, *is_built_in, messages.clone(), searched.collect()))
        };
        let layers: Vec<_> = (0..files.len()).map(|index| layer(index, files[index].tag)).collect();
        let stack = |tag| search_order(&files, tag).into_iter().map(|index| layers[index].clone());
        let language = |tag| Language::new(tag, stack(tag).collect(), shared.clone());

        let disguised = search_order(&files, ENGLISH).into_iter().map(|index| layer(index, PSEUDO));
        let tags: BTreeSet<&str> = files.iter().map(|file| file.tag).collect();
        Self {
            languages: tags.into_iter().map(language).collect(),
            english: language(ENGLISH),
            pseudo: Language::new(PSEUDO, disguised.chain(stack(ENGLISH)).collect(), shared.clone()),
            default: presentation.language.clone(),
        }
    }

    /// Every language that players are offered, in order of tag.
    pub fn languages(&self) -> &[Language] {
        &self.languages
    }

    pub fn english(&self) -> Language {
        self.english.clone()
    }

    /// The language of a player about whom nothing is known.
    pub fn default_language(&self) -> Language {
        self.default.as_deref().and_then(|tag| self.find(tag)).unwrap_or_else(|| self.english())
    }

    pub fn brand(&self) -> &Brand {
        self.english.brand()
    }

    /// The language with this tag, or else another variety of it. So `fr-CA` finds `fr`, and `pt` finds `pt-BR`.
    pub fn find(&self, typed: &str) -> Option<Language> {
        let wanted = canonical_tag(typed)?;
        let all = || self.languages.iter().chain([&self.pseudo]);
        let exact = truncations(&wanted).find_map(|tag| all().find(|language| language.tag() == tag));
        let is_variety =
            |language: &&Language| truncations(language.tag()).last() == truncations(&wanted).last();
        exact.or_else(|| all().find(is_variety)).cloned()
    }

    /// The player's choice, or else the best language of an `Accept-Language` header, or else the default.
    pub fn choose(&self, choice: Option<&str>, accept_language: Option<&str>) -> Language {
        let accepted = || {
            let entries: Vec<&str> = accept_language?.split(',').take(MOST_ACCEPTED).collect();
            let ranked = accept_language::parse_with_quality(&entries.join(","));
            ranked.iter().filter(|(_, quality)| *quality > 0.0).find_map(|(tag, _)| self.find(tag))
        };
        choice.and_then(|tag| self.find(tag)).or_else(accepted).unwrap_or_else(|| self.default_language())
    }
}
