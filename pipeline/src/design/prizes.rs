//! Designs the picture of a prize that is not a Pokémon or a pack.

use std::collections::BTreeMap;

use serde_json::json;

use super::figures::Figure;
use super::{template, whole};
use crate::draw::{Art, ItemFaces, Paint, Picture};
use crate::library::{Library, stem_of};
use crate::pixels::Size;

/// The folder below `textures/` that holds the pictures which prizes name.
pub const PRIZE_FOLDER: &str = "gacha/prize";

const ICON: Size = Size::new(256, 256);

/// The owner's pictures of prizes, keyed by file name without its extension.
pub struct PrizePictures(BTreeMap<String, Art>);

fn icon(figure: &Figure) -> Paint {
    template("prize.svg", json!({ "figure": figure }))
}

impl PrizePictures {
    pub fn of(library: &Library<'_>) -> Self {
        Self(library.textures_in(&format!("{PRIZE_FOLDER}/")))
    }

    /// A prize that names no picture, or a missing one, is shown as a gift.
    pub fn named(&self, file: Option<&str>) -> Picture {
        let own = file.and_then(|file| self.0.get(&stem_of(file))).cloned();
        Picture::of(ICON, own.map_or_else(|| icon(&Figure::GIFT), whole))
    }

    pub fn item(id: &str, faces: Option<ItemFaces>) -> Picture {
        Picture::of(ICON, faces.map_or_else(|| icon(&Figure::of_item(id)), |faces| Paint::Item(faces.into())))
    }
}
