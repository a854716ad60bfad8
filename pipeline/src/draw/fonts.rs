//! Loads the fonts and measures text in them. System fonts are never used, so every machine draws alike.

use std::sync::Arc;

use resvg::usvg::{Font, FontData, FontFamily, FontKey, FontResolver};
use serde::Serialize;
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

static HANGUL: &[u8] = include_bytes!("../../fonts/NotoSansKR-Bold-Hangul.otf");

const REGULAR: usize = 0;
const BOLD: usize = 1;

/// A line that is too long shrinks to at least this share of its size, and is then squeezed to at least this share
/// of its width.
const LEAST_SIZE: f32 = 0.7;
const LEAST_SQUEEZE: f32 = 0.62;

const LEAST_BLOCK_SIZE: f32 = 7.0;
const LEADING: f32 = 1.2;

pub struct Fonts {
    /// The fonts, each with the name that a template's `font-family` picks it by.
    faces: Vec<(String, FontData)>,
}

#[derive(Serialize)]
pub struct Fitted {
    text: String,
    size: f32,
    squeeze: f32,
    width: f32,
}

#[derive(Serialize)]
pub struct Wrapped {
    lines: Vec<String>,
    size: f32,
    leading: f32,
}

impl Default for Fonts {
    fn default() -> Self {
        let built_in = [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold(), HANGUL];
        Self { faces: built_in.map(|bytes| (String::new(), FontData::new(bytes, 0))).into() }
    }
}

impl Fonts {
    /// Adds a font for the letters that earlier fonts lack. Returns false if the bytes are not a font.
    pub fn add(&mut self, name: &str, bytes: Arc<[u8]>) -> bool {
        let is_font = FontRef::from_index(&bytes, 0).is_ok();
        if is_font {
            // The built-in Hangul stays last, so that an owner's Korean font is the one that is used.
            self.faces.insert(self.faces.len() - 1, (name.to_owned(), FontData::new(bytes, 0)));
        }
        is_font
    }

    fn face(&self, index: usize) -> Option<FontRef<'_>> {
        FontRef::from_index(self.faces[index].1.as_bytes(), 0).ok()
    }

    fn has(&self, index: usize, letter: char) -> bool {
        self.face(index).is_some_and(|face| face.charmap().map(letter).is_some())
    }

    pub fn lacks(&self, letter: char) -> bool {
        !letter.is_ascii() && !(0..self.faces.len()).any(|index| self.has(index, letter))
    }

    /// Returns the width of each letter at size 1. Kerning only ever makes a line narrower than their sum.
    fn advances(&self, text: &str, bold: bool) -> Vec<f32> {
        let order = std::iter::once(if bold { BOLD } else { REGULAR }).chain(0..self.faces.len());
        let mut advances = vec![None; text.chars().count()];
        for face in order.filter_map(|index| self.face(index)) {
            let (charmap, metrics) =
                (face.charmap(), face.glyph_metrics(Size::new(1024.0), LocationRef::default()));
            for (advance, letter) in
                advances.iter_mut().zip(text.chars()).filter(|(advance, _)| advance.is_none())
            {
                *advance = charmap.map(letter).and_then(|glyph| metrics.advance_width(glyph));
            }
            if advances.iter().all(Option::is_some) {
                break;
            }
        }
        advances.into_iter().map(|advance| advance.map_or(0.6, |advance| advance / 1024.0)).collect()
    }

    /// Fits one line within `room`. The line is first made smaller, then narrower, and only then cut short.
    pub fn fit(&self, text: &str, room: f32, size: f32, bold: bool) -> Fitted {
        let advances = self.advances(text, bold);
        let (natural, room) = (advances.iter().sum::<f32>().max(0.01), room.max(1.0));
        let size = (room / natural).min(size).max(size * LEAST_SIZE);
        let squeeze = (room / natural / size).clamp(LEAST_SQUEEZE, 1.0);
        let mut fitted = Fitted { text: text.to_owned(), size, squeeze, width: natural * size * squeeze };
        if fitted.width > room + 0.01 {
            // An ellipsis is about one em wide.
            let kept = fitting(&advances, room / size / squeeze - 1.0);
            fitted.text = text.chars().take(kept).collect::<String>().trim_end().to_owned() + "…";
            fitted.width = room;
        }
        fitted
    }

    /// Wraps text within a box, at the largest size up to `size` at which it all fits.
    pub fn wrap(&self, text: &str, width: f32, height: f32, mut size: f32) -> Wrapped {
        let paragraphs: Vec<(Vec<char>, Vec<f32>)> =
            text.lines().map(|line| (line.chars().collect(), self.advances(line, false))).collect();
        size = size.min(200.0);
        loop {
            let mut lines: Vec<String> = paragraphs
                .iter()
                .flat_map(|(letters, advances)| break_lines(letters, advances, width / size))
                .collect();
            let most = ((height / size / LEADING) as usize).max(1);
            if lines.len() <= most || size <= LEAST_BLOCK_SIZE {
                if lines.len() > most {
                    lines.truncate(most);
                    lines[most - 1].push('…');
                }
                return Wrapped { lines, size, leading: size * LEADING };
            }
            size -= 0.5;
        }
    }
}

/// Returns how many letters fit in `room`.
fn fitting(advances: &[f32], room: f32) -> usize {
    let widths = advances.iter().scan(0.0, |width, advance| {
        *width += advance;
        Some(*width)
    });
    widths.take_while(|&width| width <= room).count()
}

/// Breaks at spaces, or anywhere in writing that has none.
fn break_lines(mut letters: &[char], mut advances: &[f32], room: f32) -> Vec<String> {
    let mut lines = Vec::new();
    loop {
        let most = fitting(advances, room).max(1);
        if most >= letters.len() {
            lines.push(letters.iter().collect());
            return lines;
        }
        let space = letters[..=most].iter().rposition(|letter| letter.is_whitespace());
        lines.push(letters[..space.unwrap_or(most)].iter().collect());
        let rest = space.map_or(most, |space| space + 1);
        (letters, advances) = (&letters[rest..], &advances[rest..]);
    }
}

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let named = font.families().iter().find_map(|family| match family {
            FontFamily::Named(wanted) => {
                self.faces.iter().position(|(name, _)| name.eq_ignore_ascii_case(wanted))
            }
            _ => None,
        });
        Some(FontKey(named.unwrap_or(if font.weight() >= 600 { BOLD } else { REGULAR }) as u64))
    }

    fn select_fallback(&self, letter: char, _: &Font, used: &[FontKey]) -> Option<FontKey> {
        (0..self.faces.len())
            .filter(|&index| self.has(index, letter))
            .map(|index| FontKey(index as u64))
            .find(|key| !used.contains(key))
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        self.faces.get(key.0 as usize).map(|(_, data)| data.clone())
    }
}
