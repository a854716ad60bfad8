//! Draws a crest, which is the emblem that stands in for a Pokémon. One species always has the same shape.

use super::scene::ArtRng;
use super::theme::Theme;

/// Petals that reach from the centre to (0, -100).
const PETALS: [&str; 7] = [
    "M0 0C-34-40-22-76 0-100C22-76 34-40 0 0Z",
    "M0 0-19-58 0-100 19-58Z",
    "M0 0C-46-62-24-96 0-96C24-96 46-62 0 0Z",
    "M-12 0C-30-44-18-80 14-100C4-72 26-48 12 0Z",
    "M0 0-24-74-9-70 0-100 9-70 24-74Z",
    "M-24-30Q-4-56 0-104Q4-56 24-30Z",
    "M0 0C-38-56-26-90-11-98L0-82 11-98C26-90 38-56 0 0Z",
];

/// `grandeur` from 0 to 2 adds rings. `centre` is SVG within 10 of the origin, in place of the theme's symbol.
pub fn crest(
    theme: Theme,
    seed: u32,
    [x, y, radius]: [f32; 3],
    grandeur: u32,
    centre: Option<String>,
) -> String {
    let mut rng = ArtRng::new(seed);
    let petals = 5 + rng.below(6);
    let stray = if theme.saturation < 0.4 { rng.between(0.0, 360.0) } else { 0.0 };
    let tint = Theme { hue: theme.hue + stray, ..theme.vivid(0.55) };
    let turn = rng.between(-30.0, 30.0);
    let edge = tint.shade(0.0, 0.14);
    let mut svg = format!(
        r##"<g transform="translate({x} {y}) scale({:.3})">
        <radialGradient id="halo"><stop offset=".45" stop-color="#fff" stop-opacity=".75"/><stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>
        <circle r="117" fill="url(#halo)"/>"##,
        radius / 100.0,
    );
    if grandeur > 1 {
        svg += r##"<circle r="88" fill="none" stroke="#ffe9a3" stroke-width="3"/>
            <circle r="97" fill="none" stroke="#fff" stroke-width="3.5" stroke-linecap="round" stroke-dasharray="0 12.7"/>"##;
    }
    let rings = [(1.0, 0.3, 0.56), (0.8, 0.48, 0.8), (0.6, 0.7, 0.96)];
    for (index, (reach, root, tip)) in rings.into_iter().enumerate() {
        let petal = PETALS[rng.below(PETALS.len() as u32) as usize];
        if index == 2 && grandeur == 0 {
            continue;
        }
        let (root, tip) =
            (tint.shade(turn * (1.0 - index as f32), root), tint.shade(turn * index as f32 * 0.6, tip));
        svg += &format!(
            r#"<linearGradient id="ring{index}" x2="0" y2="1"><stop stop-color="{tip}"/><stop offset=".7" stop-color="{root}"/></linearGradient>
            <g fill="url(#ring{index})" stroke="{edge}" stroke-width="{:.1}" stroke-linejoin="round">"#,
            2.2 / reach,
        );
        for place in 0..petals {
            let angle = (place as f32 + index as f32 * 0.5) * 360.0 / petals as f32;
            svg += &format!(r#"<path transform="rotate({angle:.1}) scale({reach})" d="{petal}"/>"#);
        }
        svg += "</g>";
    }
    let centre = centre.unwrap_or_else(|| format!(r#"<path d="{}" fill-rule="evenodd"/>"#, theme.glyph));
    let (light, deep) = (tint.shade(8.0, 0.56), tint.shade(-8.0, 0.24));
    svg + &format!(
        r##"<radialGradient id="gem" cx=".38" cy=".3" r=".8"><stop stop-color="{light}"/><stop offset="1" stop-color="{deep}"/></radialGradient>
        <circle r="39" fill="#ffe9a3" stroke="{edge}" stroke-width="2.2"/><circle r="33" fill="url(#gem)"/>
        <g transform="scale(2.45)" fill="#fff">{centre}</g></g>"##
    )
}
