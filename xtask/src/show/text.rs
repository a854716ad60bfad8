//! Lays out a text display as the game does. Its letters are DejaVu's, at the width of the game's usual letter.

use std::sync::Arc;

use anyhow::{Context, Result};
use glam::{Affine3A, Vec2, Vec3, Vec4};
use image::RgbaImage;
use resvg::tiny_skia;
use resvg::usvg::{self, Font, FontData, FontKey, FontResolver, Resolvers};
use serde_json::Value;

use super::camera::Quad;
use super::models::ResourcePack;

/// Lengths are in the pixels of text, of which 40 are a block.
const LETTER: f32 = 6.0;
const LINE: f32 = 10.0;
const BASELINE: f32 = 3.0;

struct OneFont;

impl FontResolver for OneFont {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(FontData::new(dejavu::sans_mono::bold(), 0))
    }
}

/// Draws a line of white text that is `height` pixels tall.
pub fn label(text: &str, height: u32) -> Result<RgbaImage> {
    let (length, scale) = (text.chars().count().max(1) as f32 * LETTER, height as f32 / LINE);
    let text: String = text.chars().map(|letter| format!("&#{};", u32::from(letter))).collect();
    let svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{length}" height="{LINE}"><text y="7.7" xml:space="preserve"
        font-size="9.96" fill="#fff">{text}</text></svg>"##
    );
    let mut pixmap =
        tiny_skia::Pixmap::new((length * scale) as u32, height).context("the text has no size")?;
    let tree = usvg::Tree::from_str(
        &svg,
        &usvg::Options::default(),
        &Resolvers { font: &OneFont, ..Resolvers::default() },
    )?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    let alpha = |x, y| pixmap.pixel(x, y).map_or(0, |pixel| pixel.alpha());
    Ok(RgbaImage::from_fn(pixmap.width(), height, |x, y| [255, 255, 255, alpha(x, y)].into()))
}

fn unpacked(argb: u32) -> Vec4 {
    Vec4::from(argb.rotate_left(8).to_be_bytes().map(|value| f32::from(value) / 255.0))
}

fn tint(color: &Value) -> Vec4 {
    let rgb = match color.as_str().unwrap_or_default() {
        "gray" => 0xaaaaaa,
        "green" => 0x55ff55,
        "aqua" => 0x55ffff,
        "light_purple" => 0xff55ff,
        "gold" => 0xffaa00,
        "yellow" => 0xffff55,
        other => u32::from_str_radix(other.trim_start_matches('#'), 16).unwrap_or(0xffffff),
    };
    unpacked(0xff00_0000 | rgb)
}

/// A letter of the pack's font, or else a run of ordinary ones. It stands on the baseline of its line.
struct Run {
    texture: Arc<RgbaImage>,
    area: Vec4,
    size: Vec2,
    ascent: f32,
    advance: f32,
    tint: Vec4,
}

fn glyph(pack: &ResourcePack, font: &Value, letter: char, tint: Vec4) -> Result<Option<Run>> {
    for provider in font["providers"].as_array().into_iter().flatten() {
        let letters: Vec<char> = provider["chars"][0].as_str().unwrap_or_default().chars().collect();
        if let Some(advance) = provider["advances"][letter.to_string()].as_f64() {
            let texture = Arc::new(RgbaImage::new(1, 1));
            return Ok(Some(Run {
                texture,
                area: Vec4::ZERO,
                size: Vec2::ONE,
                ascent: 0.0,
                advance: advance as f32,
                tint,
            }));
        }
        if let Some(index) = letters.iter().position(|own| *own == letter) {
            let (texture, share) =
                (pack.texture(provider["file"].as_str().unwrap_or_default())?, 1.0 / letters.len() as f32);
            let [height, ascent] =
                ["height", "ascent"].map(|key| provider[key].as_f64().unwrap_or_default() as f32);
            let size = Vec2::new(height * share * texture.width() as f32 / texture.height() as f32, height);
            let area = Vec4::new(index as f32 * share, 0.0, (index + 1) as f32 * share, 1.0);
            return Ok(Some(Run { texture, area, size, ascent, advance: size.x.round() + 1.0, tint }));
        }
    }
    Ok(None)
}

/// Breaks a text into lines, between words.
fn lines(pack: &ResourcePack, text: &Value, line_width: f32) -> Result<Vec<Vec<Run>>> {
    let (font, mut lines) = (pack.json("assets/minecraft/font/default.json"), vec![Vec::<Run>::new()]);
    for part in text.as_array().into_iter().flatten() {
        let tint = tint(&part["color"]);
        for word in pack.translations.read(part).replace('\n', "\0\n\0").replace(' ', "\0 ").split('\0') {
            let mut runs = Vec::new();
            for letter in word.chars() {
                runs.extend(glyph(pack, &font, letter, tint)?);
            }
            let size = Vec2::new(word.chars().count() as f32 * LETTER, LINE);
            let used: f32 = lines.last().into_iter().flatten().map(|run| run.advance).sum();
            if word == "\n" || (used > 0.0 && used + size.x > line_width) {
                lines.push(Vec::new());
            }
            if runs.is_empty() && !word.trim().is_empty() {
                let (texture, area) = (label(word, 24)?.into(), Vec4::new(0.0, 0.0, 1.0, 1.0));
                runs.push(Run { texture, area, size, ascent: LINE - BASELINE, advance: size.x, tint });
            }
            lines.last_mut().into_iter().for_each(|line| line.append(&mut runs));
        }
    }
    Ok(lines)
}

pub fn quads(
    pack: &ResourcePack,
    matrix: Affine3A,
    text: &Value,
    line_width: u32,
    background: u32,
) -> Result<Vec<Quad>> {
    let (matrix, lines) =
        (matrix * Affine3A::from_scale(Vec3::splat(1.0 / 40.0)), lines(pack, text, line_width as f32)?);
    let width = |line: &Vec<Run>| line.iter().map(|run| run.advance).sum::<f32>();
    let half = lines.iter().map(width).fold(0.0, f32::max) / 2.0 + 1.0;
    let corners = [Vec2::new(-half, 0.0), Vec2::new(half, LINE * lines.len() as f32 + 1.0)];
    let white = Arc::new(RgbaImage::from_pixel(1, 1, [255; 4].into()));
    let mut quads = vec![Quad { tint: unpacked(background), ..Quad::new(matrix, corners, -0.5, white) }];
    for (row, line) in lines.iter().rev().enumerate() {
        let mut left = 1.0 - width(line) / 2.0;
        for Run { texture, area, size, ascent, advance, tint } in line {
            let least = Vec2::new(left, row as f32 * LINE + BASELINE + ascent - size.y);
            quads.push(Quad {
                area: *area,
                tint: *tint,
                ..Quad::new(matrix, [least, least + *size], 0.0, texture.clone())
            });
            left += advance;
        }
    }
    Ok(quads)
}
