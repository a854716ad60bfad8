//! Text that players see. It is shown as it is written, so a chat plugin's colour codes get a warning.

use std::ops::Deref;

use super::Shape;
use crate::faults::Faults;
use crate::source::quoted;
use crate::syntax::Node;

/// The tags of MiniMessage, which many chat plugins and mods read, without their one-letter aliases.
const TAGS: &str = "black dark_blue dark_green dark_aqua dark_red dark_purple gold gray grey dark_gray \
    dark_grey blue green aqua red light_purple yellow white color colour gradient rainbow bold italic \
    underlined strikethrough obfuscated reset";

pub struct PlayerText<T>(T);

impl<T: Shape + Deref<Target = str>> Shape for PlayerText<T> {
    fn read(node: &Node, key: &str, faults: &mut Faults) -> Option<Self> {
        let text = T::read(node, key, faults)?;
        if let Some(first) = (text.char_indices()).find_map(|(at, _)| code_at(&text, at)) {
            let message = format!("{} is shown to players as text, not as a colour or style", quoted(first));
            let hint = match without_codes(&text).trim() {
                "" => "write plain text".to_owned(),
                plain => format!("write `{plain}`"),
            };
            faults.warning(node.span, message, hint);
        }
        Some(Self(text))
    }

    fn schema() -> serde_json::Value {
        T::schema()
    }
}

impl<T: Deref<Target = str>> Deref for PlayerText<T> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

fn is_hex_colour(text: &str) -> bool {
    text.strip_prefix('#').is_some_and(|hex| hex.len() == 6 && hex.bytes().all(|it| it.is_ascii_hexdigit()))
}

/// Returns the formatting code that begins at byte `at`, if one does.
fn code_at(text: &str, at: usize) -> Option<&str> {
    let rest = &text[at..];
    if let Some(inner) = rest.strip_prefix(['<', '{']) {
        let tag = &inner[..inner.find(['>', '}'])?];
        let name = tag.trim_start_matches(['/', '!']).split(':').next()?.to_ascii_lowercase();
        let is_tag = rest.starts_with('<') && TAGS.split(' ').any(|known| known == name);
        return (is_tag || is_hex_colour(&name)).then(|| &rest[..tag.len() + 2]);
    }
    let inner = rest.strip_prefix(['&', '§'])?;
    let mark = rest.len() - inner.len();
    if inner.get(..7).is_some_and(is_hex_colour) {
        return Some(&rest[..mark + 7]);
    }
    let after =
        inner.strip_prefix(|code: char| "0123456789abcdefklmnorx".contains(code.to_ascii_lowercase()))?;
    // `R&D` and `black&blue` are words, while `Vote&6Crate` holds a code.
    let is_within_word = rest.starts_with('&')
        && text[..at].ends_with(char::is_alphanumeric)
        && !after.starts_with(|next: char| next.is_uppercase() || next == '&');
    let is_capital_word = inner.starts_with(char::is_uppercase) && text[..at].ends_with(char::is_uppercase);
    (!is_within_word && !is_capital_word).then(|| &rest[..=mark])
}

fn without_codes(text: &str) -> String {
    let mut plain = text.to_owned();
    let mut at = 0;
    while let Some(letter) = plain[at..].chars().next() {
        match code_at(&plain, at).map(str::len) {
            Some(length) => plain.replace_range(at..at + length, ""),
            None => at += letter.len_utf8(),
        }
    }
    plain
}
