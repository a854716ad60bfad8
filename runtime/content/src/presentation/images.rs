//! The logo and the icons, which are files in `config/images`.

use std::collections::BTreeMap;
use std::sync::Arc;

use imagesize::ImageType;
use pullsmith_rules::names;
use pullsmith_rules::presentation::ImageRef;

use crate::faults::Faults;
use crate::layout::Layout;
use crate::scan::Files;
use crate::shape::{At, Text};
use crate::source::quoted;

const FOLDER: &str = "config/images/";

/// Every version of an image stays in the ledger's archive, so they are kept small.
const MOST_BYTES: usize = 1 << 20;
const MOST_PIXELS_A_SIDE: usize = 2048;

pub(super) struct Images<'a> {
    paths: &'a [String],
    files: &'a Files,
    /// The bytes of those that `server.toml` names, by digest.
    pub used: BTreeMap<String, Arc<[u8]>>,
}

impl<'a> Images<'a> {
    pub fn new(layout: &'a Layout, files: &'a Files) -> Self {
        Self { paths: &layout.images, files, used: BTreeMap::new() }
    }

    /// Takes in the file that `typed` names, or reports why it cannot be used.
    pub fn add(&mut self, typed: &At<Text>, faults: &mut Faults) -> Option<ImageRef> {
        let name = typed.trim_start_matches("config/").trim_start_matches("images/");
        let names = self.paths.iter().map(|path| &path[FOLDER.len()..]);
        if !names.clone().any(|known| known == name) {
            let hint = match names::closest(name, names) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => format!("put a PNG, JPEG or WebP file in {FOLDER}, and write its name here"),
            };
            faults.error(typed.span, format!("there is no picture {} in {FOLDER}", quoted(name)), hint);
            return None;
        }
        let contents = self.files.contents(&format!("{FOLDER}{name}")).clone();
        match contents.and_then(|bytes| Ok((media_type(&bytes)?.to_owned(), bytes))) {
            Ok((media_type, bytes)) => {
                let digest = blake3::hash(&bytes).to_string();
                self.used.insert(digest.clone(), bytes);
                Some(ImageRef { digest, media_type })
            }
            Err(cause) => {
                let hint = "save it as a PNG, about 256 pixels wide";
                faults.error(
                    typed.span,
                    format!("the picture {} cannot be used: {cause}", quoted(name)),
                    hint,
                );
                None
            }
        }
    }
}

/// The error is the reason that the file is not a usable picture.
fn media_type(bytes: &[u8]) -> Result<&'static str, String> {
    let (media_type, size) = match (imagesize::image_type(bytes), imagesize::blob_size(bytes)) {
        (Ok(ImageType::Png), Ok(size)) => ("image/png", size),
        (Ok(ImageType::Jpeg), Ok(size)) => ("image/jpeg", size),
        (Ok(ImageType::Webp), Ok(size)) => ("image/webp", size),
        _ => return Err("it is not a PNG, JPEG or WebP file".to_owned()),
    };
    if bytes.len() > MOST_BYTES {
        Err(format!("it is larger than the limit of {} MiB", MOST_BYTES >> 20))
    } else if size.width.max(size.height) > MOST_PIXELS_A_SIDE {
        Err(format!(
            "it is {}×{} pixels, past the limit of {MOST_PIXELS_A_SIDE} a side",
            size.width, size.height
        ))
    } else {
        Ok(media_type)
    }
}
