//! The colours, symbol and landscape of each type of card, and of each banner theme.

use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Terrain {
    Peaks,
    Hills,
    Waves,
    Forest,
    Mesas,
    Spires,
    Town,
}

#[derive(Debug, Clone, Copy)]
pub struct Theme {
    pub hue: f32,
    /// The saturation, from 0 to 1.
    pub saturation: f32,
    pub terrain: Terrain,
    /// The theme's symbol, as an SVG path within 10 units of the origin.
    pub glyph: &'static str,
}

/// A theme's colours as templates see them, from lightest to darkest.
#[derive(Serialize)]
pub struct Swatches {
    pale: String,
    soft: String,
    mid: String,
    deep: String,
    dark: String,
    ink: String,
    glyph: &'static str,
}

const FLAME: &str = "M.5-9.5C1-5 6.8-2.5 6.8 2.8A6.8 6.4 0 0 1-6.8 2.8C-6.8 0-5.4-2-3.8-3.8C-3.5-2-2.6-1-1.7-.7C-2.6-4-1.6-7.3.5-9.5Z\
    M0 1.5C-1.2 3-2.6 3.8-2.6 5.2A2.6 2.2 0 0 0 2.6 5.2C2.6 3.8 1 3.2 0 1.5Z";
const DROP: &str = "M0-9.5C3-5 6.5-1.2 6.5 2.6A6.5 6.5 0 0 1-6.5 2.6C-6.5-1.2-3-5 0-9.5ZM-4.3 2.4A4.5 4.5 0 0 0 .4 6.9C-1.8 5.8-3 4.4-4.3 2.4Z";
const LEAF: &str = "M7.5-7.5C8.6 1.5 4 7.2-3.6 5.4L-6.6 8.4-8 7 3.2-3.4-5.2 2.6C-7.2-4.4-1-8.2 7.5-7.5Z";
const BOLT: &str = "M3-9.5-6.2 1.8H-1L-3 9.5 6.2-1.8H1Z";
const EYE: &str = "M-9.5 0Q0-11 9.5 0Q0 11-9.5 0ZM0-4A4 4 0 1 0 0 4A4 4 0 1 0 0-4ZM0-2.1A2.1 2.1 0 1 0 0 2.1A2.1 2.1 0 1 0 0-2.1Z";
const FIST: &str = "M-7.4-4.6a1.6 1.6 0 0 1 3.2 0V-1H-7.4ZM-3.5-6a1.6 1.6 0 0 1 3.2 0V-1H-3.5ZM.4-6.4a1.6 1.6 0 0 1 3.2 0V-1H.4Z\
    M4.3-5.2a1.6 1.6 0 0 1 3.2 0V-1H4.3ZM-7.4-.2H-1.6Q-1.6 3.8 2.4 3.8V3Q-.8 3-.8-.2H7.5Q7.5 5 4 6V8.2H-4V6Q-7.4 5-7.4-.2Z";
const MOON: &str = "M2.4-8.2A8.5 8.5 0 1 0 8.2 2.4A6.6 6.6 0 0 1 2.4-8.2Z";
const NUT: &str = "M0-9 7.8-4.5V4.5L0 9-7.8 4.5V-4.5ZM0-3.6A3.6 3.6 0 1 0 0 3.6A3.6 3.6 0 1 0 0-3.6Z";
const HEART: &str = "M0 8.4C-12-.4-8-10.6 0-4C8-10.6 12-.4 0 8.4Z";
const CLAWS: &str =
    "M-2.6-8.4Q-9.6-2-7.4 6Q-5.8-1.6-2.6-8.4ZM3-9Q-4.6-1-2.2 9Q0-.8 3-9ZM8-6.6Q1.4 0 3.4 7.8Q5.2 0 8-6.6Z";
const STAR: &str = "M0-9.5Q1.6-1.6 9.5 0Q1.6 1.6 0 9.5Q-1.6 1.6-9.5 0Q-1.6-1.6 0-9.5Z";
const CRYSTAL: &str =
    "M0-9.5 2-3.5 8.2-4.8 4 0 8.2 4.8 2 3.5 0 9.5-2 3.5-8.2 4.8-4 0-8.2-4.8-2-3.5ZM0-2 1.7-1V1L0 2-1.7 1V-1Z";
const COMPASS: &str = "M0-9A9 9 0 1 0 0 9A9 9 0 1 0 0-9ZM0-7.6A7.6 7.6 0 1 0 0 7.6A7.6 7.6 0 1 0 0-7.6ZM4.4-4.4 1.6 1.6-4.4 4.4-1.6-1.6Z";

/// The cards' types, the games' names for them, and banner themes.
const KNOWN: [(&str, f32, f32, Terrain, &str); 16] = [
    ("grass bug forest nature", 112.0, 0.50, Terrain::Forest, LEAF),
    ("fire volcano", 12.0, 0.86, Terrain::Peaks, FLAME),
    ("water ocean sea", 204.0, 0.78, Terrain::Waves, DROP),
    ("lightning electric storm", 47.0, 0.92, Terrain::Peaks, BOLT),
    ("psychic ghost poison", 281.0, 0.52, Terrain::Spires, EYE),
    ("fighting rock ground", 26.0, 0.56, Terrain::Mesas, FIST),
    ("darkness dark night", 228.0, 0.24, Terrain::Spires, MOON),
    ("metal steel", 205.0, 0.12, Terrain::Town, NUT),
    ("fairy dream", 330.0, 0.72, Terrain::Hills, HEART),
    ("dragon", 68.0, 0.42, Terrain::Peaks, CLAWS),
    ("colorless colourless normal", 40.0, 0.20, Terrain::Hills, STAR),
    ("ice snow", 188.0, 0.62, Terrain::Peaks, CRYSTAL),
    ("flying sky", 198.0, 0.55, Terrain::Hills, STAR),
    ("cosmic space", 258.0, 0.65, Terrain::Spires, STAR),
    ("ruins desert", 38.0, 0.50, Terrain::Mesas, NUT),
    ("trainer", 218.0, 0.36, Terrain::Town, COMPASS),
];

/// Returns a seed for a text, which is the same on every machine.
pub fn seed_of(text: &str) -> u32 {
    crc32fast::hash(text.as_bytes())
}

fn hue_and_saturation(hex: &str) -> Option<(f32, f32)> {
    let [_, red, green, blue] =
        u32::from_str_radix(hex, 16).ok()?.to_be_bytes().map(|byte| f32::from(byte) / 255.0);
    let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let spread = (most - least).max(1e-6);
    let sixths = match most {
        _ if most == red => (green - blue) / spread,
        _ if most == green => (blue - red) / spread + 2.0,
        _ => (red - green) / spread + 4.0,
    };
    Some((sixths * 60.0, (spread / (1.0 - (most + least - 1.0).abs()).max(0.01)).min(0.85)))
}

impl Theme {
    /// Returns the theme for a type or theme name, an accent such as `#b45cff`, or a name followed by an accent. An
    /// unknown name gets a hue of its own.
    pub fn named(text: &str) -> Self {
        let (name, accent) = text.split_once('#').unwrap_or((text, ""));
        let first =
            name.split(|letter: char| !letter.is_alphanumeric()).next().unwrap_or_default().to_lowercase();
        let mut theme = match KNOWN.iter().find(|(names, ..)| names.split(' ').any(|known| known == first)) {
            Some(&(_, hue, saturation, terrain, glyph)) => Self { hue, saturation, terrain, glyph },
            None => {
                let terrain = KNOWN[seed_of(name) as usize % KNOWN.len()].3;
                Self { hue: (seed_of(name) / 16 % 360) as f32, saturation: 0.6, terrain, glyph: STAR }
            }
        };
        (theme.hue, theme.saturation) = hue_and_saturation(accent).unwrap_or((theme.hue, theme.saturation));
        theme
    }

    /// Returns the theme's colour, rotated by `turn` degrees of hue, at a lightness from 0 to 1.
    pub fn shade(&self, turn: f32, lightness: f32) -> String {
        let hue = self.hue + turn;
        // A dark yellow looks like mud, whereas a dark orange looks like gold.
        let warmth = (1.0 - (hue - 50.0).abs() / 25.0).max(0.0) * (0.6 - lightness).max(0.0) * 45.0;
        format!(
            "hsl({:.0},{:.0}%,{:.0}%)",
            (hue - warmth).rem_euclid(360.0),
            self.saturation * 100.0,
            lightness * 100.0
        )
    }

    /// Like [`Self::shade`], but at least as saturated as `saturation`.
    pub fn vivid(self, saturation: f32) -> Self {
        Self { saturation: self.saturation.max(saturation), ..self }
    }

    pub fn swatches(&self) -> Swatches {
        let [pale, soft, mid, deep, dark, ink] =
            [0.94, 0.78, 0.62, 0.39, 0.2, 0.11].map(|lightness| self.shade(0.0, lightness));
        Swatches { pale, soft, mid, deep, dark, ink, glyph: self.glyph }
    }
}
