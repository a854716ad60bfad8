//! A picture is the recipe for a texture. It holds all that its pixels depend on, so its hash is its key in the
//! cache.

use std::borrow::Cow;
use std::sync::Arc;

use serde::Serialize;
use serde_json::value::RawValue;

use crate::cobblemon::ModelLayer;
use crate::pixels::{Area, Size};

/// One of the owner's pictures.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Art {
    /// The path from the root. It is not hashed, because renaming a file changes no pixel.
    #[serde(skip)]
    pub path: String,
    /// A picture that is part of the revision has its bytes here, and is not read from `path`.
    #[serde(skip)]
    pub bytes: Option<Arc<[u8]>>,
    pub hash: String,
    pub size: Size,
}

#[derive(Debug, Clone, Serialize)]
pub enum ItemFaces {
    /// The layers of a flat item, lowest first.
    Flat(Vec<Art>),
    /// A block's top, left and right sides.
    Cube([Art; 3]),
}

#[derive(Debug, Clone, Serialize)]
pub enum Paint {
    Template {
        name: Cow<'static, str>,
        given: Box<RawValue>,
    },
    /// A template that is the same in many pictures, and so is drawn only once.
    Shared {
        name: &'static str,
        given: Box<RawValue>,
    },
    /// One of Cobblemon's models, fitted to the area.
    Model(Box<ModelLayer>),
    /// One of the game's items, as an inventory shows it.
    Item(Box<ItemFaces>),
    /// Fills the area, undistorted, with whatever overhangs cut away.
    Cover(Art),
    /// Like `Cover` if it is opaque and near the area's shape. Otherwise all of it shows, over the backdrop.
    Framed {
        art: Art,
        backdrop: Option<Box<Paint>>,
    },
}

#[derive(Debug, Clone, Serialize)]
pub struct Picture {
    /// The size that the layers are composed at.
    pub canvas: Size,
    /// The size that the picture is saved at.
    pub size: Size,
    /// The layers, lowest first.
    pub layers: Vec<(Area, Paint)>,
}

impl Picture {
    pub fn new(size: Size) -> Self {
        Self { canvas: size, size, layers: Vec::new() }
    }

    pub fn of(size: Size, paint: Paint) -> Self {
        Self::new(size).with(size.at(0, 0), paint)
    }

    pub fn with(mut self, area: Area, paint: impl Into<Option<Paint>>) -> Self {
        if let Some(paint) = paint.into() {
            // A pack holds a picture for every card, so spare room adds up.
            self.layers.reserve_exact(1);
            self.layers.push((area, paint));
        }
        self
    }

    /// Returns the same picture with `factor` times as many pixels along each side.
    pub fn enlarged(mut self, factor: u32) -> Self {
        let grown = |size: Size| Size::new(size.width * factor, size.height * factor);
        self.layers
            .iter_mut()
            .for_each(|(area, _)| *area = grown(area.size).at(area.x * factor, area.y * factor));
        Self { canvas: grown(self.canvas), size: grown(self.size), ..self }
    }

    /// Lays all of `other`'s layers, moved down by `y`.
    pub fn under(mut self, other: Self, y: u32) -> Self {
        self.layers
            .extend(other.layers.into_iter().map(|(area, paint)| (Area { y: area.y + y, ..area }, paint)));
        self
    }
}
