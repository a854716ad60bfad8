//! Makes text safe to show in the game and to put into a command.

/// Drops what the game would read as formatting or as the end of a line. No-break spaces, which French has in
/// its numbers, become ordinary ones, since the game's default font need not have them.
pub fn plain_text(text: &str) -> String {
    let spaced = text.chars().map(|letter| if "\n\u{a0}\u{202f}".contains(letter) { ' ' } else { letter });
    spaced.filter(|&letter| !letter.is_control() && letter != '§').collect()
}

/// Cuts `text` to at most `letters` letters, of which the last is then an ellipsis.
pub fn shortened(text: &str, letters: usize) -> String {
    match letters.checked_sub(1) {
        _ if text.chars().count() <= letters => text.to_owned(),
        Some(kept) => text.chars().take(kept).chain(['…']).collect(),
        None => String::new(),
    }
}

/// Escapes `text` for a string that is enclosed in `quote`.
pub(crate) fn escaped(text: &str, quote: char) -> String {
    text.replace('\\', "\\\\").replace(quote, &format!("\\{quote}"))
}

pub(crate) fn snbt_string(text: &str) -> String {
    format!("\"{}\"", escaped(text, '"'))
}

/// Keeps only the letters of an id. Ids are checked when content is compiled, so this is a second line of defence.
pub(crate) fn safe_id(id: &str) -> String {
    id.chars().filter(|letter| letter.is_ascii_alphanumeric() || "_-.:/".contains(*letter)).collect()
}
