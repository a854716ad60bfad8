//! One texture of a model, and the texels of it that a face shows.

use glam::{IVec2, Vec2};
use image::{ImageFormat, RgbaImage};

use super::geometry::Face;
use super::resolver::Layer;
use crate::pixels::decode;

/// A texel whose alpha is below a tenth is treated as a hole.
pub const LEAST_ALPHA: u8 = 26;

const MOST_SIDE: u32 = 2048;

pub struct Skin {
    /// The texture stays compressed, because a bake holds the skins of every species.
    png: Vec<u8>,
    tint: [f32; 4],
    pub is_emissive: bool,
    pub is_translucent: bool,
}

impl Skin {
    pub fn read(png: Vec<u8>, layer: &Layer) -> Result<(Self, RgbaImage), String> {
        let size = decode::measure(&png)?;
        if size.width.max(size.height) > MOST_SIDE {
            return Err(format!(
                "it is {}x{}, and the limit is {MOST_SIDE} pixels a side",
                size.width, size.height
            ));
        }
        let skin = Self {
            png,
            tint: layer.tint(),
            is_emissive: layer.is_emissive(),
            is_translucent: layer.is_translucent(),
        };
        skin.image().map(|image| (skin, image))
    }

    pub fn image(&self) -> Result<RgbaImage, String> {
        let image = image::load_from_memory_with_format(&self.png, ImageFormat::Png);
        let mut image = image.map_err(|error| error.to_string())?.into_rgba8();
        if self.tint != [1.0; 4] {
            for texel in image.pixels_mut() {
                texel.0 =
                    std::array::from_fn(|index| (f32::from(texel.0[index]) * self.tint[index]).round() as u8);
            }
        }
        Ok(image)
    }

    pub fn hash_into(&self, hasher: &mut blake3::Hasher) {
        hasher
            .update(blake3::hash(&self.png).as_bytes())
            .update(self.tint.map(f32::to_le_bytes).as_flattened())
            .update(&[self.is_emissive, self.is_translucent].map(u8::from));
    }
}

/// A face's rectangle, in the texels of one image.
#[derive(Clone, Copy)]
pub struct Patch<'a> {
    image: &'a RgbaImage,
    pub start: Vec2,
    /// The size is negative along a side that runs backwards.
    pub size: Vec2,
    first: IVec2,
    last: IVec2,
}

impl<'a> Patch<'a> {
    pub fn of(image: &'a RgbaImage, face: &Face) -> Self {
        const INSET: f32 = 1e-3;
        let sides = Vec2::new(image.width() as f32, image.height() as f32);
        let (start, size) = (face.uv * sides, face.uv_size * sides);
        let texel = |at: Vec2| at.floor().clamp(Vec2::splat(-1e6), Vec2::splat(1e6)).as_ivec2();
        let first = texel(start.min(start + size) + INSET);
        Self { image, start, size, first, last: texel(start.max(start + size) - INSET).max(first) }
    }

    /// Yields the texels nearest to `at`, `at + step` and so on, which are fractions of the face's sides. It never
    /// leaves the rectangle.
    pub fn walk(&self, at: Vec2, step: Vec2) -> impl Iterator<Item = IVec2> + use<> {
        // This uses fixed point, since converting a float to an integer would be most of a sample's cost.
        const FRACTION: u32 = 24;
        let fixed = |texels: Vec2| texels.to_array().map(|value| (value * (1 << FRACTION) as f32) as i64);
        let (mut at, step) =
            (fixed(self.start - self.first.as_vec2() + at * self.size), fixed(step * self.size));
        let (first, most) = (self.first, (self.last - self.first).to_array().map(i64::from));
        std::iter::repeat_with(move || {
            let texel = [0, 1].map(|axis| (at[axis] >> FRACTION).min(most[axis]).max(0) as i32);
            at = [0, 1].map(|axis| at[axis].wrapping_add(step[axis]));
            first + IVec2::from(texel)
        })
    }

    /// Returns one texel. The image repeats beyond its edges.
    pub fn texel(&self, at: IVec2) -> [u8; 4] {
        let wrapped = |at: i32, side: u32| {
            if (at as u32) < side { at as u32 } else { at.rem_euclid(side as i32) as u32 }
        };
        self.image.get_pixel(wrapped(at.x, self.image.width()), wrapped(at.y, self.image.height())).0
    }
}

/// Returns points that enclose everything that a face shows of an image, as fractions of its two sides, or `None` if
/// it shows nothing.
pub fn outline(image: &RgbaImage, face: &Face) -> impl Iterator<Item = Vec2> {
    let patch = Patch::of(image, face);
    let row = move |y: i32| {
        let mut solid =
            (patch.first.x..=patch.last.x).filter(|&x| patch.texel(IVec2::new(x, y))[3] >= LEAST_ALPHA);
        let left = solid.next()?;
        let right = solid.next_back().unwrap_or(left) + 1;
        Some([(left, y), (right, y), (left, y + 1), (right, y + 1)])
    };
    let corners = (patch.first.y..=patch.last.y).filter_map(row).flatten();
    corners
        .map(move |at| ((IVec2::from(at).as_vec2() - patch.start) / patch.size).clamp(Vec2::ZERO, Vec2::ONE))
}
