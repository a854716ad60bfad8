//! Draws textured rectangles in perspective, over flat ground, with the game's default field of view.

use std::sync::Arc;

use glam::{Affine3A, Vec2, Vec3, Vec4};
use image::{RgbaImage, imageops};

/// The tangent of half of 70 degrees.
const HALF_HEIGHT: f32 = 0.7;
const EYE_HEIGHT: f32 = 1.62;
const OVERSAMPLING: u32 = 2;

/// The game discards a pixel that is fainter than this.
const LEAST_ALPHA: f32 = 0.1;

/// A rectangle that is seen from its +Z side only.
#[derive(Clone)]
pub struct Quad {
    /// Maps the unit square, with +Y up, to the eye.
    pub matrix: Affine3A,
    pub texture: Arc<RgbaImage>,
    /// The part of the texture that it shows: left, top, right and bottom, from 0 to 1.
    pub area: Vec4,
    pub tint: Vec4,
}

impl Quad {
    /// Returns a quad of a whole texture between two corners, at `z`, in the space that `matrix` maps to the eye.
    pub fn new(matrix: Affine3A, [least, most]: [Vec2; 2], z: f32, texture: Arc<RgbaImage>) -> Self {
        let place =
            Affine3A::from_translation(least.extend(z)) * Affine3A::from_scale((most - least).extend(1.0));
        Self { matrix: matrix * place, texture, area: Vec4::new(0.0, 0.0, 1.0, 1.0), tint: Vec4::ONE }
    }

    /// `from_eye` is the inverse of its matrix.
    fn color(&self, from_eye: Affine3A, ray: Vec3) -> Option<Vec4> {
        let (eye, ray) = (Vec3::from(from_eye.translation), from_eye.transform_vector3(ray));
        let hit = (eye - ray * eye.z / ray.z).truncate();
        if eye.z <= 0.0 || ray.z >= 0.0 || hit.min_element() < 0.0 || hit.max_element() >= 1.0 {
            return None;
        }
        let [left, top, right, bottom] = self.area.to_array();
        let at = |from: f32, to: f32, share: f32, length: u32| {
            (((from + (to - from) * share) * length as f32) as u32).min(length - 1)
        };
        let (x, y) =
            (at(left, right, hit.x, self.texture.width()), at(bottom, top, hit.y, self.texture.height()));
        Some(Vec4::from(self.texture[(x, y)].0.map(|value| f32::from(value) / 255.0)) * self.tint)
    }
}

fn backdrop(ray: Vec3) -> Vec3 {
    let horizon = Vec3::new(0.5, 0.55, 0.72);
    if ray.y >= 0.0 {
        return horizon.lerp(Vec3::new(0.14, 0.2, 0.45), (ray.y / HALF_HEIGHT).sqrt());
    }
    let ground = ray * EYE_HEIGHT / -ray.y;
    let is_dark = (ground.x.round() + ground.z.round()).rem_euclid(2.0) == 0.0;
    (Vec3::new(0.24, 0.42, 0.25) * if is_dark { 0.92 } else { 1.0 })
        .lerp(horizon, (ground.length() / 70.0).min(1.0))
}

/// The player looks straight ahead.
pub fn draw(mut quads: Vec<Quad>, [width, height]: [u32; 2]) -> RgbaImage {
    let depth = |quad: &Quad| quad.matrix.transform_point3(Vec3::new(0.5, 0.5, 0.0)).z;
    quads.sort_by(|one, other| depth(one).total_cmp(&depth(other)));
    let size = Vec2::new(width as f32, height as f32) * OVERSAMPLING as f32;
    let ray = |x: u32, y: u32| {
        ((Vec2::new(x as f32, y as f32) - size / 2.0) * Vec2::new(2.0, -2.0) * HALF_HEIGHT / size.y)
            .extend(-1.0)
    };
    let pixel = |color: Vec3| (color.extend(1.0) * 255.0).to_array().map(|value| value as u8).into();
    let mut picture = RgbaImage::from_fn(size.x as u32, size.y as u32, |x, y| pixel(backdrop(ray(x, y))));
    for quad in &quads {
        let on_screen = |corner: Vec2| {
            let point = quad.matrix.transform_point3(corner.extend(0.0));
            (size / 2.0 + Vec2::new(point.x, -point.y) / -point.z / HALF_HEIGHT * size.y / 2.0)
                .clamp(Vec2::ZERO, size - 1.0)
        };
        let corners = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(on_screen);
        let (least, most) =
            (corners.into_iter().fold(size, Vec2::min), corners.into_iter().fold(Vec2::ZERO, Vec2::max));
        let from_eye = quad.matrix.inverse();
        for (x, y) in (least.y as u32..=most.y as u32)
            .flat_map(|y| (least.x as u32..=most.x as u32).map(move |x| (x, y)))
        {
            if let Some(color) = quad.color(from_eye, ray(x, y)).filter(|color| color.w >= LEAST_ALPHA) {
                let under = Vec4::from(picture[(x, y)].0.map(|value| f32::from(value) / 255.0));
                picture[(x, y)] = pixel(under.lerp(color, color.w).truncate());
            }
        }
    }
    imageops::resize(&picture, width, height, imageops::FilterType::Triangle)
}
