//! The path of a file or folder, as a setting gives it.

use std::ops::Deref;

use super::{Paragraph, Shape};
use crate::faults::Faults;
use crate::syntax::{BACKSLASH_HINT, Node};

pub struct FilePath(Paragraph);

impl Shape for FilePath {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        // In double quotes `C:\temp\new` is valid text, with a tab and a line break in it.
        if node.text().is_some_and(|text| text.trim().contains(char::is_control)) {
            let message = "this path holds a tab, a line break or another control character";
            faults.error(node.span, message, BACKSLASH_HINT);
            return None;
        }
        let path = Paragraph::read(node, key, faults)?;
        if !cfg!(windows) && matches!(path.as_bytes(), [_, b':', b'\\' | b'/', ..] | [b'\\', b'\\', ..]) {
            let message = "this is a Windows path, so on this system it names a file inside the content root";
            faults.warning(node.span, message, "write the path as this machine has it, with `/`");
        }
        Some(Self(path))
    }

    fn schema() -> serde_json::Value {
        Paragraph::schema()
    }
}

impl Deref for FilePath {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}
