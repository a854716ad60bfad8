//! The pseudo-language, which is English with every letter disguised. Any plain word that is left on a page
//! did not come from a message.

use std::borrow::Cow;

/// The tag of the pseudo-language. It can be chosen, but is never listed.
pub const PSEUDO: &str = "en-XA";

const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const DISGUISED: &str = "áƀçðéƒĝĥíĵķļɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";

pub(crate) fn disguise(text: &str) -> Cow<'_, str> {
    let disguised =
        |letter| PLAIN.find(letter).and_then(|index| DISGUISED.chars().nth(index)).unwrap_or(letter);
    text.chars().map(disguised).collect()
}

/// The brackets show where a sentence was put together from pieces, or was cut short.
pub(crate) fn bracket(text: &str) -> String {
    format!("⟦{text}⟧")
}
