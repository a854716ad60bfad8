//! Language tags, such as `pt-BR`, and which language each falls back to.

use unic_langid::LanguageIdentifier;

/// Every other language falls back to this one.
pub const ENGLISH: &str = "en";

/// The standard spelling of a tag, so that `pt_br` gives `pt-BR`. None if it is no tag.
pub fn canonical_tag(typed: &str) -> Option<String> {
    let tag: LanguageIdentifier = typed.parse().ok()?;
    // The grammar reserves longer codes, and so would accept a word such as `french`.
    (!tag.language.is_empty() && tag.language.as_str().len() <= 3).then(|| tag.to_string())
}

/// The tag itself, and then each shorter form of it: `zh-Hant-TW`, `zh-Hant`, `zh`.
pub(crate) fn truncations(tag: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(tag), |tag| Some(tag.rsplit_once('-')?.0))
}

/// The tags in which a message for `tag` is looked up, in order. They need not all exist.
pub(crate) fn fallbacks(tag: &str) -> impl Iterator<Item = &str> {
    truncations(tag).filter(|&tag| tag != ENGLISH).chain([ENGLISH])
}
