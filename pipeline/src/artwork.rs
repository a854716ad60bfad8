//! Stores banner artwork that an admin uploads. Only the pixels are kept, and the file's name is discarded.

use std::io;
use std::path::Path;

use pullsmith_content::replace_file;

use crate::design::{ARTWORK_FOLDER, BANNER};
use crate::pixels::{Size, canvas, decode};

/// The web app draws banners at this many times their size in the game.
const SCALE: u32 = 2;

pub struct Artwork(Vec<u8>);

impl Artwork {
    /// Decodes an upload, crops it to a banner's shape, and encodes it again.
    pub fn read(upload: &[u8]) -> Result<Self, String> {
        let size = Size::new(BANNER.width * SCALE, BANNER.height * SCALE);
        decode::decode(upload, |source| Self(canvas::encode(canvas::resize(&source, size, true), false)))
    }

    /// Saves the artwork and returns its file name. The same picture always gets the same name.
    pub fn store(&self, root: &Path) -> io::Result<String> {
        let name = format!("upload_{}.png", &blake3::hash(&self.0).to_hex()[..16]);
        replace_file(&root.join(ARTWORK_FOLDER).join(&name), &self.0).map(|()| name)
    }
}
