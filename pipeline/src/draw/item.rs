//! Draws one of the game's items from its textures, with sharp pixels.

use resvg::tiny_skia::{FilterQuality, Paint, Pattern, Pixmap, Rect, SpreadMode, Transform};

use super::{Art, Drawn, ItemFaces};
use crate::pixels::{Size, canvas};

/// Where each side of a cube goes in a picture of side 1, and how much light it gets.
const CUBE: [([f32; 6], f32); 3] = [
    ([0.42, -0.21, 0.42, 0.21, 0.08, 0.25], 1.0),
    ([0.42, 0.21, 0.0, 0.5, 0.08, 0.25], 0.8),
    ([0.42, -0.21, 0.0, 0.5, 0.5, 0.46], 0.6),
];
const FLAT: [f32; 6] = [0.875, 0.0, 0.0, 0.875, 0.0625, 0.0625];

pub fn draw(faces: &ItemFaces, size: Size, read: impl Fn(&Art) -> Drawn<Pixmap>) -> Drawn<Pixmap> {
    let placed: Vec<_> = match faces {
        ItemFaces::Flat(layers) => layers.iter().map(|art| (art, (FLAT, 1.0))).collect(),
        ItemFaces::Cube(sides) => sides.iter().zip(CUBE).collect(),
    };
    let mut picture = canvas::blank(size);
    for (art, ([sx, ky, kx, sy, tx, ty], light)) in placed {
        let mut texture = read(art)?;
        for pixel in texture.data_mut().as_chunks_mut::<4>().0 {
            pixel[..3].iter_mut().for_each(|value| *value = (f32::from(*value) * light) as u8);
        }
        // An animated texture is a column of square frames, and the square that is drawn is the first.
        let to_unit = Transform::from_scale(1.0 / texture.width() as f32, 1.0 / texture.width() as f32);
        let shader = Pattern::new(texture.as_ref(), SpreadMode::Pad, FilterQuality::Nearest, 1.0, to_unit);
        let place =
            Transform::from_row(sx, ky, kx, sy, tx, ty).post_scale(size.width as f32, size.height as f32);
        let square = Rect::from_xywh(0.0, 0.0, 1.0, 1.0).expect("a unit square has an area");
        picture.fill_rect(square, &Paint { shader, anti_alias: false, ..Paint::default() }, place, None);
    }
    Ok(picture)
}
