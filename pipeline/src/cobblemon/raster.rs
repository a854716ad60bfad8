//! Rasterizes projected faces, through a depth buffer with several samples per pixel.

use std::ops::Range;

use glam::{IVec2, Mat2, Vec2, Vec3};
use image::RgbaImage;
use resvg::tiny_skia::Pixmap;

use super::camera::{Camera, area_of};
use super::geometry::Face;
use super::posed_model::PosedModel;
use super::skin::{LEAST_ALPHA, Patch, Skin};
use crate::pixels::{Size, canvas};

/// Details such as eyes are stacked 0.01 apart.
const DEPTH_BIAS: f32 = 1e-4;

/// The most times that a picture may fill each sample, and the most translucent fragments that it may hold per
/// sample. No real model comes near either limit.
const MOST_OVERDRAW: f32 = 200.0;
const MOST_TRANSLUCENT: usize = 8;

/// The number of pixel rows that are drawn at once, so that their samples stay in the processor's cache.
const BAND: usize = 16;

#[derive(Default)]
struct Samples {
    width: usize,
    rows: Range<usize>,
    depths: Vec<f32>,
    /// The samples' colours, with premultiplied alpha.
    colours: Vec<[u8; 4]>,
    /// Translucent fragments, which are blended last: depth, sample and colour.
    translucent: Vec<(f32, u32, [u8; 4])>,
}

pub fn draw(model: &PosedModel, camera: &Camera, size: Size) -> Result<Pixmap, String> {
    let images = model.skins.iter().map(Skin::image).collect::<Result<Vec<RgbaImage>, String>>()?;
    let per_side = match size.width * size.height {
        ..=4096 => 6,
        4097..=80_000 => 3,
        _ => 2,
    };
    let (width, height) = (size.width as usize * per_side, size.height as usize * per_side);
    let mut projected_faces = camera.project(model, &images, Vec2::new(width as f32, height as f32));
    let (count, mut filled) = ((width * height) as f32, 0.0);
    projected_faces.retain(|projected| {
        filled += area_of(&projected.face).min(count);
        filled < MOST_OVERDRAW * count
    });
    let (mut pixmap, mut samples) = (canvas::blank(size), Samples { width, ..Samples::default() });
    let band_bytes = BAND * size.width as usize * 4;
    for (top, pixels) in (0..).step_by(BAND * per_side).zip(pixmap.data_mut().chunks_mut(band_bytes)) {
        samples.clear(top..height.min(top + BAND * per_side));
        for projected in &projected_faces {
            samples.fill(&projected.face, &model.skins[projected.skin], &images[projected.skin]);
        }
        samples.blend_translucent();
        samples.average(pixels, per_side);
    }
    Ok(pixmap)
}

/// Returns the light that falls on a face, in 256ths.
fn light_on(face: &Face, skin: &Skin) -> u32 {
    let facing = if face.normal.z > 0.0 { -face.normal } else { face.normal };
    let shade = 0.55 + 0.5 * facing.dot(Vec3::new(-0.35, 0.7, -0.62).normalize()).max(0.0);
    if skin.is_emissive { 256 } else { (shade * 256.0).round() as u32 }
}

/// Returns the range of x over which `start + step * x` is between 0 and 1.
fn inside(start: f32, step: f32) -> (f32, f32) {
    // Neighbouring faces overlap slightly, so that rounding opens no crack between them.
    const SEAM: f32 = 1e-4;
    let (one, other) = ((-SEAM - start) / step, (1.0 + SEAM - start) / step);
    (one.min(other), one.max(other))
}

impl Samples {
    fn clear(&mut self, rows: Range<usize>) {
        let count = rows.len() * self.width;
        self.depths.clear();
        self.depths.resize(count, f32::MAX);
        self.colours.clear();
        self.colours.resize(count, [0; 4]);
        self.translucent.clear();
        self.rows = rows;
    }

    fn fill(&mut self, face: &Face, skin: &Skin, image: &RgbaImage) {
        let top = face.top_left.y + face.across.y.min(0.0) + face.down.y.min(0.0);
        let bottom = top + face.across.y.abs() + face.down.y.abs();
        let rows = (top as usize).max(self.rows.start)..((bottom + 1.0) as usize).min(self.rows.end);
        let sides = Mat2::from_cols(face.across.truncate(), face.down.truncate());
        if rows.is_empty() || sides.determinant().abs() < 1e-3 {
            return;
        }
        let (to_shares, patch, light) = (sides.inverse(), Patch::of(image, face), light_on(face, skin));
        let (step, slope) = (to_shares.x_axis, Vec2::new(face.across.z, face.down.z));
        let lit = |[red, green, blue, alpha]: [u8; 4]| {
            let [red, green, blue] =
                [red, green, blue].map(|value| ((u32::from(value) * light) >> 8).min(255) as u8);
            [red, green, blue, if skin.is_translucent || alpha < LEAST_ALPHA { alpha } else { 255 }]
        };
        // A texel is many samples wide, so the last one is kept.
        let (mut texel, mut colour) = (IVec2::MIN, [0; 4]);
        let (depth_step, most_translucent) = (step.dot(slope), MOST_TRANSLUCENT * self.depths.len());
        for y in rows {
            let start = to_shares * (Vec2::new(0.5, y as f32 + 0.5) - face.top_left.truncate());
            let (across, down) = (inside(start.x, step.x), inside(start.y, step.y));
            let end = ((across.1.min(down.1) + 1.0) as usize).min(self.width);
            let first = (across.0.max(down.0).ceil() as usize).min(end);
            let row = (y - self.rows.start) * self.width;
            let (shares, span) = (start + step * first as f32, row + first..row + end);
            let first_depth = face.top_left.z + shares.dot(slope);
            let samples = self.depths[span.clone()].iter_mut().zip(&mut self.colours[span.clone()]);
            for (index, ((nearest, shown), at)) in (0i32..).zip(samples.zip(patch.walk(shares, step))) {
                let depth = first_depth + depth_step * index as f32;
                if depth > *nearest + DEPTH_BIAS {
                    continue;
                }
                if at != texel {
                    (texel, colour) = (at, lit(patch.texel(at)));
                }
                if colour[3] < LEAST_ALPHA {
                    continue;
                }
                if !skin.is_translucent {
                    (*nearest, *shown) = (depth, colour);
                } else if self.translucent.len() < most_translucent {
                    self.translucent.push((depth, span.start as u32 + index as u32, colour));
                }
            }
        }
    }

    fn blend_translucent(&mut self) {
        self.translucent.retain(|&(depth, sample, _)| depth <= self.depths[sample as usize] + DEPTH_BIAS);
        self.translucent.sort_by(|(one, ..), (other, ..)| other.total_cmp(one));
        for &(_, sample, [red, green, blue, alpha]) in &self.translucent {
            let (under, over, alpha) =
                (&mut self.colours[sample as usize], [red, green, blue, 255], u32::from(alpha));
            *under = std::array::from_fn(|index| {
                ((u32::from(over[index]) * alpha + u32::from(under[index]) * (255 - alpha) + 127) / 255) as u8
            });
        }
    }

    fn average(&self, pixels: &mut [u8], per_side: usize) {
        // These are fixed-point numbers, in 65,536ths.
        let share = (1 << 16) / (per_side * per_side) as u32;
        let rows = pixels.chunks_mut(self.width / per_side * 4);
        let mut columns = vec![[0u16; 4]; self.width];
        for (row, band) in rows.zip(self.colours.chunks(self.width * per_side)) {
            columns.fill([0; 4]);
            for line in band.chunks(self.width) {
                let pairs = columns.as_flattened_mut().iter_mut().zip(line.as_flattened());
                pairs.for_each(|(sum, value)| *sum += u16::from(*value));
            }
            for (pixel, sums) in row.as_chunks_mut::<4>().0.iter_mut().zip(columns.chunks(per_side)) {
                let total =
                    sums.iter().fold([0u16; 4], |total, sum| std::array::from_fn(|at| total[at] + sum[at]));
                *pixel = total.map(|total| ((u32::from(total) * share + (1 << 15)) >> 16) as u8);
            }
        }
    }
}
