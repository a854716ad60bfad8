//! Draws landscapes as SVG. The same theme and seed always give the same landscape.

use pullsmith_rules::dice::{Dice, SeededDice};

use super::theme::{Terrain, Theme};

/// Seeded choices for a drawing.
pub struct ArtRng(SeededDice);

impl ArtRng {
    pub fn new(seed: u32) -> Self {
        Self(SeededDice::new(seed.into()))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.uniform(1000) as f32 / 1000.0
    }

    pub fn below(&mut self, count: u32) -> u32 {
        self.0.uniform(count)
    }
}

const RIDGES: usize = 4;

/// Night, day, dusk and dawn: the lightness overhead and at the horizon, and how far the hue turns between them.
/// Seeds take them in turn, so a caller can make sure that two pictures differ.
pub const SKIES: [(f32, f32, f32); 4] =
    [(0.13, 0.5, 34.0), (0.58, 0.9, 20.0), (0.28, 0.72, 85.0), (0.44, 0.82, 50.0)];

pub fn scene(theme: Theme, seed: u32, width: f32, height: f32) -> String {
    let mut rng = ArtRng::new(seed);
    // A grey type should still get a coloured sky, so the greyer it is, the further its hue may stray.
    let stray = if theme.saturation < 0.4 { 180.0 } else { 14.0 };
    let theme = Theme { hue: theme.hue + rng.between(-stray, stray), ..theme.vivid(0.45) };
    // A sky that shifts from orange or yellow towards green looks sickly, so those only shift towards red.
    let is_warm = (5.0..75.0).contains(&theme.hue.rem_euclid(360.0));
    let towards = if rng.below(2) == 0 || is_warm { 1.0 } else { -1.0 };
    let dawn = if is_warm { (46.0 - theme.hue.rem_euclid(360.0)).min(24.0) } else { 24.0 * towards };
    let (zenith, horizon, turn) = SKIES[seed as usize % SKIES.len()];
    // A blue that turned far the other way would be a green sky.
    let turn = if is_warm || turn < 40.0 { -turn * towards } else { turn };
    let (top, glow) = (theme.shade(turn, zenith), theme.shade(dawn, horizon));
    let mut svg = format!(
        r#"<linearGradient id="sky" x2="0" y2="1"><stop stop-color="{top}"/><stop offset=".7" stop-color="{glow}"/></linearGradient>
        <rect width="{width}" height="{height}" fill="url(#sky)"/>"#
    );
    let unit = width.min(height) / 144.0;
    let side = if rng.below(2) == 0 { rng.between(0.1, 0.22) } else { rng.between(0.78, 0.9) };
    let (x, y, radius) = (width * side, height * rng.between(0.16, 0.36), unit * rng.between(8.0, 14.0));
    for (reach, opacity) in [(2.3, 0.1), (1.55, 0.16), (1.0, 0.92)] {
        svg += &format!(
            r##"<circle cx="{x:.1}" cy="{y:.1}" r="{:.1}" fill="#fffbea" fill-opacity="{opacity}"/>"##,
            radius * reach
        );
    }
    svg += &if zenith < 0.3 {
        stars(&mut rng, width, height * 0.6, unit)
    } else {
        clouds(&mut rng, width, height, unit)
    };
    let ground = [theme.terrain, theme.terrain, Terrain::Hills, Terrain::Mesas, Terrain::Forest]
        [rng.below(5) as usize];
    let ground = if matches!(theme.terrain, Terrain::Waves | Terrain::Town) { theme.terrain } else { ground };
    for ridge in 0..RIDGES {
        let nearness = ridge as f32 / (RIDGES - 1) as f32;
        let terrain = if ridge == 0 && ground != Terrain::Waves { Terrain::Peaks } else { ground };
        let outline = skyline(
            terrain,
            &mut rng,
            width,
            height * (0.66 + 0.27 * nearness),
            unit * (1.0 - 0.3 * nearness),
        );
        let colour = theme.shade(
            0.6 * dawn * (1.0 - nearness) - 12.0 * towards * nearness,
            (horizon - 0.13) * (1.0 - nearness) + 0.15 * nearness,
        );
        svg += &format!(r#"<path d="{outline}V{height}H-60Z" fill="{colour}"/>"#);
    }
    svg + &motes(theme, seed, width, height)
}

fn stars(rng: &mut ArtRng, width: f32, height: f32, unit: f32) -> String {
    let star = |_| {
        let (x, y, radius) =
            (rng.between(0.0, width), rng.between(0.0, height), unit.sqrt() * rng.between(0.4, 1.0));
        format!(r##"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="#fff" fill-opacity=".8"/>"##)
    };
    (0..(width * height / unit / 600.0) as u32).map(star).collect()
}

fn clouds(rng: &mut ArtRng, width: f32, height: f32, unit: f32) -> String {
    let cloud = |_| {
        let (x, y, size) =
            (rng.between(-0.1, 0.9) * width, rng.between(0.12, 0.48) * height, unit * rng.between(0.6, 1.3));
        let shape = "M0 0a6 6 0 0 1 7-7a9 9 0 0 1 17-3a7 7 0 0 1 11 3a5 5 0 0 1 7 7Z";
        format!(
            r##"<path transform="translate({x:.1} {y:.1}) scale({size:.2})" d="{shape}" fill="#fff" fill-opacity=".35"/>"##
        )
    };
    (0..4).map(cloud).collect()
}

/// Returns the top edge of one ridge, which extends past both sides of the picture.
fn skyline(terrain: Terrain, rng: &mut ArtRng, width: f32, ground: f32, unit: f32) -> String {
    let mut x = -60.0 + rng.between(0.0, 40.0);
    let mut path = format!("M-60 {ground:.1}H{x:.1}");
    while x < width {
        let (span, rise) = match terrain {
            Terrain::Peaks => (rng.between(36.0, 76.0), rng.between(12.0, 38.0)),
            Terrain::Hills => (rng.between(70.0, 130.0), rng.between(10.0, 30.0)),
            Terrain::Waves => (rng.between(30.0, 44.0), rng.between(7.0, 11.0)),
            Terrain::Forest => (rng.between(11.0, 19.0), rng.between(14.0, 32.0)),
            Terrain::Mesas => (rng.between(34.0, 70.0), rng.between(4.0, 32.0)),
            Terrain::Spires => (rng.between(12.0, 30.0), rng.between(4.0, 38.0)),
            Terrain::Town => (rng.between(13.0, 24.0), rng.between(6.0, 30.0)),
        };
        let (span, rise, lean) = (span * unit, rise * unit, rng.between(0.38, 0.62));
        // Each shape is a list of corners, in fractions of its span and rise. A hill or a wave is a curve through
        // them.
        let (command, corners): (char, &[(f32, f32)]) = match terrain {
            Terrain::Peaks => (
                'L',
                &[
                    (lean * 0.5, 0.6),
                    (lean * 0.65, 0.55),
                    (lean, 1.0),
                    (lean + 0.2, 0.45),
                    (lean + 0.27, 0.5),
                    (1.0, 0.1),
                ],
            ),
            Terrain::Hills => ('C', &[(lean * 0.7, 1.0), (lean + 0.15, 1.0), (1.0, 0.0)]),
            Terrain::Waves => {
                ('C', &[(0.3, -0.1), (0.45, 1.2), (0.8, 1.0), (0.6, 0.7), (0.7, 0.0), (1.0, 0.0)])
            }
            Terrain::Forest => (
                'L',
                &[
                    (0.27, 0.36),
                    (0.12, 0.33),
                    (0.37, 0.68),
                    (0.26, 0.65),
                    (0.5, 1.0),
                    (0.74, 0.65),
                    (0.63, 0.68),
                    (0.88, 0.33),
                    (0.73, 0.36),
                    (1.0, 0.0),
                ],
            ),
            Terrain::Mesas => (
                'L',
                &[(0.16, 0.3), (0.22, 0.92), (0.28, 1.0), (lean + 0.1, 1.0), (lean + 0.16, 0.35), (1.0, 0.0)],
            ),
            Terrain::Spires => ('L', &[(lean - 0.25, 0.72), (lean, 1.0), (lean + 0.2, 0.66), (1.0, 0.0)]),
            Terrain::Town => (
                'L',
                &[
                    (0.0, 0.75),
                    (0.45, if lean > 0.5 { 1.0 } else { 0.75 }),
                    (0.9, 0.75),
                    (0.9, 0.0),
                    (1.0, 0.0),
                ],
            ),
        };
        path.push(command);
        path.extend(
            corners.iter().map(|(along, up)| format!("{:.1} {:.1} ", x + along * span, ground - up * rise)),
        );
        x += span;
    }
    path
}

/// Draws small drifting copies of the theme's symbol.
pub fn motes(theme: Theme, seed: u32, width: f32, height: f32) -> String {
    let mut rng = ArtRng::new(!seed);
    let colour = theme.vivid(0.7).shade(12.0, 0.86);
    let mote = |_| {
        let (x, y, size) = (rng.between(0.0, width), rng.between(0.0, height), rng.between(0.14, 0.4));
        let place =
            format!("translate({x:.1} {y:.1}) rotate({:.0}) scale({size:.2})", rng.between(-25.0, 25.0));
        format!(
            r#"<path transform="{place}" d="{}" fill="{colour}" fill-opacity="{:.2}" fill-rule="evenodd"/>"#,
            theme.glyph,
            rng.between(0.35, 0.85)
        )
    };
    (0..(width * height / 2600.0) as u32).map(mote).collect()
}
