//! Holds a pack in memory.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::draw::Picture;
use crate::json_text;

#[derive(Clone)]
pub enum FileContent {
    Bytes(Vec<u8>),
    Picture(Picture),
}

impl FileContent {
    pub fn json(value: &impl Serialize) -> Self {
        let text: Box<str> = json_text(value).into();
        Self::Bytes(text.into_boxed_bytes().into())
    }

    /// Returns false for a picture, whose bytes are not known yet.
    pub fn has_bytes_of(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Bytes(one), Self::Bytes(other)) if one == other)
    }
}

/// The files of a pack, sorted by path, which is also their order in the zip.
#[derive(Default)]
pub struct Pack(pub BTreeMap<String, FileContent>);

/// Returns the path of the resource `namespace:name` in a `folder` such as `models`.
pub fn asset_path(folder: &str, id: &str, extension: &str) -> String {
    let (namespace, name) = id.split_once(':').unwrap_or(("minecraft", id));
    ["assets/", namespace, "/", folder, "/", name, ".", extension].concat()
}

impl Pack {
    pub fn json(&mut self, path: impl Into<String>, value: &impl Serialize) {
        self.0.insert(path.into(), FileContent::json(value));
    }

    pub fn model(&mut self, id: &str, model: &impl Serialize) {
        self.json(asset_path("models", id, "json"), model);
    }

    pub fn texture(&mut self, id: &str, picture: Picture) {
        self.0.insert(asset_path("textures", id, "png"), FileContent::Picture(picture));
    }

    pub fn pictures(&self) -> impl Iterator<Item = &Picture> {
        self.0
            .values()
            .filter_map(|entry| if let FileContent::Picture(picture) = entry { Some(picture) } else { None })
    }
}
