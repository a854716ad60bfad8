//! Reads the game's `server.properties`.

use java_properties::{LineContent, PropertiesIter};

/// Finds the last value of `key`.
///
/// Lines that cannot be read are skipped. The library refuses an emoji that Java wrote as two `\u` escapes,
/// and one of those in the `motd` must not hide the password.
pub fn property(text: &str, key: &str) -> Option<String> {
    let lines = PropertiesIter::new_with_encoding(text.as_bytes(), encoding_rs::UTF_8).flatten();
    let values = lines.filter_map(|line| match line.consume_content() {
        LineContent::KVPair(name, value) => (name == key).then_some(value),
        LineContent::Comment(_) => None,
    });
    values.last()
}
