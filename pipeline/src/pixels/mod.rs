//! Sizes, and the decoding, composing and encoding of pixels.

pub mod canvas;
pub mod decode;

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    pub fn shape(self) -> f64 {
        f64::from(self.width) / f64::from(self.height)
    }

    pub const fn at(self, x: u32, y: u32) -> Area {
        Area { x, y, size: self }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Area {
    pub x: u32,
    pub y: u32,
    pub size: Size,
}
