//! Turns a picture's recipe into a PNG. Everything that decides a pixel must be in this folder, `cobblemon/`,
//! `pixels/`, `fonts/` or `templates/`, because the renderer's version is a hash of those folders.

mod crest;
mod fonts;
mod item;
mod picture;
mod scene;
mod templates;
mod theme;

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use pullsmith_content::{Diagnostic, Place, SERVER_FILE};
use resvg::tiny_skia::Pixmap;
use serde_json::value::RawValue;

pub use self::fonts::Fonts;
pub use self::picture::{Art, ItemFaces, Paint, Picture};
pub use self::scene::SKIES;
pub use self::templates::{TEMPLATES, Templates, Words};
pub use self::theme::seed_of;
use crate::cobblemon::{Cobblemon, ModelLayer};
use crate::locked;
use crate::pixels::{Size, canvas, decode};

/// The most shared layers that are kept at once. There is one for each type of card, and a type can be any text.
const MOST_SHARED: usize = 128;

/// Opaque art is cropped to its window unless their aspect ratios differ by more than this factor.
const MOST_CROP: f64 = 1.5;

type Drawn<T> = Result<T, Box<Diagnostic>>;

pub struct Renderer {
    root: PathBuf,
    templates: Templates,
    cobblemon: Option<Arc<Cobblemon>>,
    optimize: bool,
    /// The hash of the inputs that every picture depends on.
    basis: blake3::Hasher,
    shared: Mutex<HashMap<String, Arc<Pixmap>>>,
}

pub fn unusable_art(path: &str, cause: &str) -> Diagnostic {
    Place::whole_file(path).error(
        format!("this picture cannot be used: {cause}"),
        "save it again as a PNG, JPEG or WebP, or remove it",
    )
}

impl Renderer {
    /// `supplies` is a hash of the owner's templates and fonts, and of the words that templates are given.
    pub fn new(
        root: PathBuf,
        templates: Templates,
        supplies: blake3::Hash,
        cobblemon: Option<Arc<Cobblemon>>,
        optimize: bool,
    ) -> Self {
        let mut basis = blake3::Hasher::new();
        basis
            .update(env!("BAKER_VERSION").as_bytes())
            .update(supplies.as_bytes())
            .update(&[u8::from(optimize)]);
        Self { root, templates, cobblemon, optimize, basis, shared: Mutex::default() }
    }

    pub fn key(&self, picture: &Picture) -> String {
        let recipe = serde_json::to_vec(picture).expect("a recipe is plain data");
        self.basis.clone().update(&recipe).finalize().to_hex()[..32].to_owned()
    }

    pub fn draw(&self, picture: &Picture) -> Drawn<Vec<u8>> {
        let mut pixmap = canvas::blank(picture.canvas);
        for (area, paint) in &picture.layers {
            canvas::lay(&mut pixmap, &*self.paint(paint, area.size)?, area.x, area.y);
        }
        if picture.size != picture.canvas {
            pixmap = canvas::resize(&pixmap, picture.size, false);
        }
        Ok(canvas::encode(pixmap, self.optimize))
    }

    fn paint(&self, paint: &Paint, size: Size) -> Drawn<Arc<Pixmap>> {
        match paint {
            Paint::Template { name, given } => self.templates.draw(name, given, size).map(Arc::new),
            Paint::Shared { name, given } => self.shared_layer(name, given, size),
            Paint::Cover(art) => self.read(art, |source| canvas::resize(&source, size, true)).map(Arc::new),
            Paint::Model(figure) => self.model(figure, size).map(Arc::new),
            Paint::Item(faces) => {
                item::draw(faces, size, |art| self.read(art, |source| source)).map(Arc::new)
            }
            Paint::Framed { art, backdrop } => {
                let (fitted, fills) = self.read(art, |source| fit(&source, size))?;
                if fills {
                    return Ok(Arc::new(fitted));
                }
                let backdrop = backdrop.as_ref().map(|backdrop| self.paint(backdrop, size)).transpose()?;
                let mut framed = backdrop.map_or_else(|| canvas::blank(size), Arc::unwrap_or_clone);
                canvas::lay(
                    &mut framed,
                    &fitted,
                    (size.width - fitted.width()) / 2,
                    (size.height - fitted.height()) / 2,
                );
                Ok(Arc::new(framed))
            }
        }
    }

    fn model(&self, figure: &ModelLayer, size: Size) -> Drawn<Pixmap> {
        let cobblemon = self.cobblemon.as_ref().expect("a figure comes from Cobblemon's files");
        let drawn = cobblemon.draw(figure, size).map_err(|cause| {
            Place::whole_file(SERVER_FILE)
                .error(format!("{} cannot be drawn: {cause}", figure.subject), "bake again")
        })?;
        Ok(canvas::rimmed(&drawn, (size.width.min(size.height) + 80) / 180))
    }

    fn shared_layer(&self, name: &str, given: &RawValue, size: Size) -> Drawn<Arc<Pixmap>> {
        let shared = || locked(&self.shared);
        let key = format!("{name} {size:?} {given}");
        if let Some(known) = shared().get(&key) {
            return Ok(known.clone());
        }
        let drawn = Arc::new(self.templates.draw(name, given, size)?);
        let mut shared = shared();
        if shared.len() < MOST_SHARED {
            shared.insert(key, drawn.clone());
        }
        Ok(drawn)
    }

    fn read<T>(&self, art: &Art, shrink: impl FnOnce(Pixmap) -> T) -> Drawn<T> {
        let from_disk = || {
            let bytes = std::fs::read(self.root.join(&art.path)).map_err(|error| error.to_string())?;
            // The file has changed since it was hashed, and its pixels must not be cached under the old hash.
            let is_same = blake3::hash(&bytes).to_hex().as_str() == art.hash;
            if is_same {
                Ok(Cow::Owned(bytes))
            } else {
                Err("it changed while the pack was being baked".to_owned())
            }
        };
        (art.bytes.as_deref().map_or_else(from_disk, |bytes| Ok(Cow::Borrowed(bytes))))
            .and_then(|bytes| decode::decode(&bytes, shrink))
            .map_err(|cause| unusable_art(&art.path, &cause).into())
    }
}

/// Returns the art resized for a window, and whether it covers all of the window.
fn fit(source: &Pixmap, window: Size) -> (Pixmap, bool) {
    let wider = canvas::size_of(source).shape() / window.shape();
    if (1.0 / MOST_CROP..=MOST_CROP).contains(&wider) && canvas::is_opaque(source) {
        return (canvas::resize(source, window, true), true);
    }
    let side = |length: u32, share: f64| ((f64::from(length) * share.min(1.0)).round() as u32).max(1);
    (
        canvas::resize(source, Size::new(side(window.width, wider), side(window.height, 1.0 / wider)), false),
        false,
    )
}
