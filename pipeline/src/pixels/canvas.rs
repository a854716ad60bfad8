//! Composes and resizes pictures, and saves them as PNG. Alpha is premultiplied throughout.

use fast_image_resize::images::{Image, ImageRef};
use fast_image_resize::{FilterType, PixelType, ResizeAlg, ResizeOptions, Resizer};
use image::codecs::png::{self, CompressionType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder, RgbaImage};
use resvg::tiny_skia::{IntSize, Pixmap};

use super::Size;

/// Art no larger than this is taken for pixel art, and enlarged without blurring.
const PIXEL_ART: u32 = 96;

/// The number of pixels that are tested together.
const RUN: usize = 16;

pub fn blank(size: Size) -> Pixmap {
    Pixmap::new(size.width, size.height).expect("a picture has pixels")
}

pub fn size_of(pixmap: &Pixmap) -> Size {
    Size { width: pixmap.width(), height: pixmap.height() }
}

fn scaled(value: u8, share: u8) -> u8 {
    ((u32::from(value) * u32::from(share) + 127) / 255) as u8
}

pub fn from_image(image: RgbaImage) -> Pixmap {
    let size = IntSize::from_wh(image.width(), image.height()).expect("a decoded picture has pixels");
    let mut bytes = image.into_raw();
    change_translucent(&mut bytes, scaled);
    Pixmap::from_vec(bytes, size).expect("the bytes are of that size")
}

pub fn is_opaque(pixmap: &Pixmap) -> bool {
    alphas(pixmap.data().as_chunks().0).0 == 255
}

/// Lays `top` over the picture with its corner at `x` and `y`. It must fit.
pub fn lay(canvas: &mut Pixmap, top: &Pixmap, x: u32, y: u32) {
    let (canvas_width, top_width) = (canvas.width() as usize, top.width() as usize);
    let under = canvas.data_mut().as_chunks_mut::<4>().0.chunks_mut(canvas_width).skip(y as usize);
    for (under, over) in under.zip(top.data().as_chunks::<4>().0.chunks(top_width)) {
        // Most runs are wholly clear or wholly opaque, and a run's alphas are tested at once.
        for (under, over) in under[x as usize..].chunks_mut(RUN).zip(over.chunks(RUN)) {
            match alphas(over) {
                (_, 0) => {}
                (255, _) => under[..over.len()].copy_from_slice(over),
                _ => under.iter_mut().zip(over).for_each(|(under, over)| blend(under, *over)),
            }
        }
    }
}

/// Returns the bits that all of the pixels' alphas have, and those that any has.
fn alphas(pixels: &[[u8; 4]]) -> (u8, u8) {
    let words = pixels.iter().map(|pixel| u32::from_le_bytes(*pixel));
    let (all, any) = words.fold((u32::MAX, 0), |(all, any), word| (all & word, any | word));
    ((all >> 24) as u8, (any >> 24) as u8)
}

fn blend(under: &mut [u8; 4], over: [u8; 4]) {
    if over[3] > 0 {
        *under = std::array::from_fn(|index| over[index].saturating_add(scaled(under[index], 255 - over[3])));
    }
}

/// Changes the colours of each pixel that is not opaque. `change` is given a channel and the alpha.
fn change_translucent(bytes: &mut [u8], change: impl Fn(u8, u8) -> u8) {
    for run in bytes.as_chunks_mut().0.chunks_mut(RUN).filter(|run| alphas(run).0 < 255) {
        for [red, green, blue, alpha] in run.iter_mut().filter(|pixel| pixel[3] < 255) {
            [*red, *green, *blue] = [*red, *green, *blue].map(|value| change(value, *alpha));
        }
    }
}

/// Outlines a figure with a dark line, so that it stands out from a backdrop of the same colour.
pub fn rimmed(figure: &Pixmap, thickness: u32) -> Pixmap {
    const INK: [u8; 4] = [14, 12, 24, 190];
    let width = figure.width() as usize;
    let mut cover: Vec<u8> = figure.pixels().iter().map(|pixel| pixel.alpha()).collect();
    for _ in 0..thickness {
        let before = cover.clone();
        let spread = |to: &mut [u8], from: &[u8]| {
            to.iter_mut().zip(from).for_each(|(to, from)| *to = (*to).max(*from))
        };
        spread(&mut cover[width..], &before);
        spread(&mut cover, &before[width..]);
        for (row, before) in cover.chunks_mut(width).zip(before.chunks(width)) {
            spread(&mut row[1..], before);
            spread(row, &before[1..]);
        }
    }
    let mut rim = blank(size_of(figure));
    for (pixel, cover) in rim.data_mut().as_chunks_mut().0.iter_mut().zip(cover).filter(|_| thickness > 0) {
        *pixel = INK.map(|value| scaled(value, cover));
    }
    lay(&mut rim, figure, 0, 0);
    rim
}

/// Resizes a picture. With `crop`, what does not fit the new shape is cut away, mostly at the bottom, since faces
/// are near the top.
pub fn resize(source: &Pixmap, size: Size, crop: bool) -> Pixmap {
    let is_pixel_art = source.width().max(source.height()) <= PIXEL_ART && size.width >= 2 * source.width();
    let method =
        if is_pixel_art { ResizeAlg::Nearest } else { ResizeAlg::Convolution(FilterType::CatmullRom) };
    let options = ResizeOptions::new().resize_alg(method).use_alpha(false);
    let options = if crop { options.fit_into_destination(Some((0.5, 0.35))) } else { options };
    let mut resized = blank(size);
    let from = ImageRef::new(source.width(), source.height(), source.data(), PixelType::U8x4)
        .expect("a pixmap is RGBA");
    let mut to = Image::from_slice_u8(size.width, size.height, resized.data_mut(), PixelType::U8x4)
        .expect("a pixmap is RGBA");
    Resizer::new().resize(&from, &mut to, &options).expect("both have pixels, of one type");
    resized
}

pub fn encode(pixmap: Pixmap, optimize: bool) -> Vec<u8> {
    let Size { width, height } = size_of(&pixmap);
    let mut pixels = pixmap.take();
    change_translucent(&mut pixels, |value, alpha| {
        let (value, alpha) = (u32::from(value), u32::from(alpha));
        (value * 255 + alpha / 2).checked_div(alpha).map_or(0, |value| value.min(255) as u8)
    });
    let mut png = Vec::new();
    // On cards, this filter compresses better than an adaptive one. A lower level would add 2% to every download.
    let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Level(4), png::FilterType::Up);
    encoder
        .write_image(&pixels, width, height, ExtendedColorType::Rgba8)
        .expect("writing to memory cannot fail");
    let smaller = optimize.then(|| oxipng::optimize_from_memory(&png, &oxipng::Options::from_preset(2)).ok());
    smaller.flatten().unwrap_or(png)
}
