//! Draws contact sheets, which show a set's wrappers and cards side by side for review.

use std::io;

use rayon::prelude::*;
use resvg::tiny_skia::{Color, Pixmap};

use crate::pixels::{Size, canvas, decode};

const WIDTH: u32 = 2040;
const GAP: u32 = 10;
const TILE_HEIGHT: u32 = 264;

/// A set with more pictures than this continues on further sheets.
pub const PICTURES_PER_SHEET: usize = 200;

/// The layers of one picture: the path of each, and its offset from the top.
pub type Layers = Vec<(String, u32)>;

fn tile(stack: &Layers, png_at: &(impl Fn(&str) -> io::Result<Vec<u8>> + Sync)) -> io::Result<Pixmap> {
    let mut whole: Option<Pixmap> = None;
    for (path, y) in stack {
        let layer = decode::decode(&png_at(path)?, |layer| layer).map_err(io::Error::other)?;
        match &mut whole {
            // `y` is measured on a full-size wrapper, but this one may have been scaled down.
            Some(whole) => canvas::lay(whole, &layer, 0, y * whole.height() / crate::design::WRAPPER.height),
            None => whole = Some(layer),
        }
    }
    let whole = whole.ok_or(io::ErrorKind::InvalidInput)?;
    let width = (canvas::size_of(&whole).shape() * f64::from(TILE_HEIGHT)) as u32;
    Ok(canvas::resize(&whole, Size::new(width.clamp(1, WIDTH - 2 * GAP), TILE_HEIGHT), false))
}

pub fn draw(
    stacks: &[Layers],
    png_at: &(impl Fn(&str) -> io::Result<Vec<u8>> + Sync),
) -> io::Result<Vec<u8>> {
    let tiles = stacks.par_iter().map(|stack| tile(stack, png_at)).collect::<io::Result<Vec<Pixmap>>>()?;
    let (mut x, mut y) = (GAP, GAP);
    let place = |tile: &Pixmap| {
        if x + tile.width() + GAP > WIDTH {
            (x, y) = (GAP, y + TILE_HEIGHT + GAP);
        }
        x += tile.width() + GAP;
        (x - tile.width() - GAP, y)
    };
    let places: Vec<(u32, u32)> = tiles.iter().map(place).collect();
    let mut sheet = canvas::blank(Size::new(WIDTH, y + TILE_HEIGHT + GAP));
    sheet.fill(Color::from_rgba8(32, 33, 44, 255));
    tiles.iter().zip(places).for_each(|(tile, (x, y))| canvas::lay(&mut sheet, tile, x, y));
    Ok(canvas::encode(sheet, false))
}
