//! One Fluent file. It is parsed when it is first read, since most commands use only one language.

use std::borrow::Cow;
use std::sync::{Arc, OnceLock};

use fluent_bundle::FluentResource;

pub(crate) struct MessageFile {
    text: Cow<'static, str>,
    parsed: OnceLock<Arc<FluentResource>>,
}

impl MessageFile {
    pub fn new(text: impl Into<Cow<'static, str>>) -> Arc<Self> {
        Arc::new(Self { text: text.into(), parsed: OnceLock::new() })
    }

    /// Keeps every message that parses. Tests check the built-in files, and the compiler checks the owner's.
    pub fn resource(&self) -> &Arc<FluentResource> {
        let parse =
            || FluentResource::try_new(self.text.to_string()).unwrap_or_else(|(resource, _)| resource);
        self.parsed.get_or_init(|| Arc::new(parse()))
    }
}
