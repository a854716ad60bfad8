//! The languages in `messages/`, which the binary embeds. No code lists them.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, File, include_dir};

use crate::message_file::MessageFile;

static FILES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/messages");

/// The Fluent text of each built-in language, by tag. A language is `<tag>.ftl`.
pub fn built_in_sources() -> &'static BTreeMap<&'static str, &'static str> {
    static SOURCES: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
        let language =
            |file: &'static File<'static>| Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?));
        FILES.files().filter_map(language).collect()
    });
    &SOURCES
}

pub(crate) fn files() -> &'static BTreeMap<&'static str, Arc<MessageFile>> {
    static MESSAGE_FILES: LazyLock<BTreeMap<&str, Arc<MessageFile>>> = LazyLock::new(|| {
        built_in_sources().iter().map(|(&tag, &text)| (tag, MessageFile::new(text))).collect()
    });
    &MESSAGE_FILES
}
