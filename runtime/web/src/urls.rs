//! The paths that pages link to.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// Escapes one part of a path, or one value of a query.
pub fn in_url(text: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'_').remove(b'-').remove(b':').remove(b'.');
    utf8_percent_encode(text, ESCAPED).to_string()
}

pub fn card_picture(set: &str, number: u32) -> String {
    format!("/art/card/{}/{number}.png", in_url(set))
}

pub fn wrapper_picture(set: &str, wrapper: &str) -> String {
    format!("/art/wrapper/{}/{}.png", in_url(set), in_url(wrapper))
}

pub fn pokemon_picture(species: &str, aspects: &[String]) -> String {
    let aspects = aspects.iter().map(|aspect| in_url(aspect)).collect::<Vec<_>>().join(",");
    let query = if aspects.is_empty() { "" } else { "?aspects=" };
    format!("/art/pokemon/{}.png{query}{aspects}", in_url(species))
}
