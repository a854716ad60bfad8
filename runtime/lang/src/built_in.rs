//! The languages in `messages/`, which the binary embeds. No code lists them.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use fluent_bundle::FluentResource;
use include_dir::{Dir, DirEntry, include_dir};

static FILES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/messages");

/// The Fluent text of each built-in language, by tag. A language is `<tag>.ftl`, or a folder `<tag>` of such files.
pub fn built_in_sources() -> &'static BTreeMap<&'static str, String> {
    static SOURCES: LazyLock<BTreeMap<&str, String>> = LazyLock::new(|| {
        let language = |entry: &'static DirEntry<'static>| {
            let files = entry.as_file().into_iter().chain(entry.as_dir().into_iter().flat_map(Dir::files));
            let texts: Vec<&str> = files.filter_map(|file| file.contents_utf8()).collect();
            Some((entry.path().file_stem()?.to_str()?, texts.join("\n")))
        };
        FILES.entries().iter().filter_map(language).collect()
    });
    &SOURCES
}

pub(crate) fn resources() -> &'static BTreeMap<&'static str, Arc<FluentResource>> {
    static RESOURCES: LazyLock<BTreeMap<&str, Arc<FluentResource>>> =
        LazyLock::new(|| built_in_sources().iter().map(|(&tag, text)| (tag, parse(text))).collect());
    &RESOURCES
}

/// Keeps every message that parses. Tests check the built-in files, and the compiler checks the owner's.
pub(crate) fn parse(text: &str) -> Arc<FluentResource> {
    Arc::new(FluentResource::try_new(text.to_owned()).unwrap_or_else(|(resource, _)| resource))
}
