//! The names of the pictures that the resource pack draws as letters of the game's font.
//!
//! A text names a picture by a translation key, which the pack translates as the picture's letters. So nothing
//! is numbered, and a client whose pack is old or missing shows the key's fallback.

use std::collections::BTreeSet;

use crate::text::safe_id;

/// The pack translates this key as nothing, so its fallback shows only to a player without the pack.
pub const WITHOUT_PACK: &str = "pullsmith.without_pack";

/// A pity bar has this many cells.
pub const BAR_CELLS: u32 = 10;

pub const COIN: &str = "coin";
pub const GIFT: &str = "gift";
pub const SHOP: &str = "shop";

/// Returns the key of a picture for an entity. It is a block tall, and centred on the entity.
pub fn on_stage(name: &str) -> String {
    format!("pullsmith.stage.{name}")
}

/// Returns the key of a picture for chat and dialogs. A tall one brings its own blank lines.
pub fn in_text(name: &str) -> String {
    format!("pullsmith.text.{name}")
}

pub fn pokemon<'a>(species: &str, aspects: impl IntoIterator<Item = &'a str>) -> String {
    let aspects: BTreeSet<String> = aspects.into_iter().map(safe_id).collect();
    aspects.iter().fold(safe_id(species), |name, aspect| format!("{name}.{aspect}"))
}

/// `file` is as a prize's entry names it. It may have any letters, so it is hashed.
pub fn named(file: &str) -> String {
    format!("prize/{}", &blake3::hash(file.as_bytes()).to_hex()[..10])
}

pub fn banner(id: &str) -> String {
    format!("banner/{id}")
}

/// `style` is a number from 1 for common to 5 for legendary.
pub fn frame(style: u8) -> String {
    format!("frame.{style}")
}

pub fn mark(style: u8) -> String {
    format!("mark.{style}")
}

pub fn bar(filled: u32) -> String {
    format!("bar.{filled}")
}
