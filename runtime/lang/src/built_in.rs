//! The languages in `messages/`, which the binary embeds. No code lists them.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use fluent_bundle::FluentResource;
use include_dir::{Dir, File, include_dir};

static FILES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/messages");

/// The Fluent text of each built-in language, by tag. A language is `<tag>.ftl`.
pub fn built_in_sources() -> &'static BTreeMap<&'static str, String> {
    static SOURCES: LazyLock<BTreeMap<&str, String>> = LazyLock::new(|| {
        let language = |file: &'static File<'static>| {
            Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?.to_owned()))
        };
        FILES.files().filter_map(language).collect()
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
