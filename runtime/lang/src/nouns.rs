//! Counts in text for staff, which is English only. What a player reads is a whole message in `messages/`.

use std::sync::LazyLock;

use crate::args::fluent_args;
use crate::layer::Layer;
use crate::message_file::MessageFile;
use crate::{Arg, ENGLISH};

static NOUNS: LazyLock<Layer> = LazyLock::new(|| {
    let file = MessageFile::new(include_str!("../nouns.ftl"));
    Layer::new(ENGLISH, true, file.clone(), vec![file])
});

/// A count with its noun, such as `1 card` or `2 sealed packs`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{count} {}", noun_for(count, noun))
}

/// The form of a noun that goes with a count. The noun must be in `nouns.ftl`.
pub fn noun_for(count: impl Into<Arg>, noun: &str) -> String {
    let form = NOUNS.format(&noun.replace(' ', "-"), &fluent_args(&[("count", count.into())]));
    debug_assert!(form.is_some(), "nouns.ftl lacks `{noun}`");
    form.unwrap_or_else(|| noun.to_owned())
}
