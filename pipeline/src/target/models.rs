//! The shapes of cards and packs. Sixteen units are one block, and south faces the viewer.

use pullsmith_rules::pack::FoilArea;
use serde_json::{Value, json};

use crate::design::{CARD, MASCOT, WINDOW, WRAPPER};
use crate::pixels::{Area, Size};

const CARD_THICKNESS: f64 = 0.2;
const WRAPPER_THICKNESS: f64 = 0.6;

/// The gap between a card and its foil. With a smaller one, the foil would flicker against the card.
const FOIL_GAP: f64 = 0.03;

/// Foil stops this many pixels short of the card's edge, whose corners are transparent.
const FOIL_MARGIN: u32 = 8;

/// A wrapper tears this many pixels from its top, below its seal.
const TEAR: u32 = 34;

fn tidy(corner: [f64; 3]) -> [f64; 3] {
    corner.map(|value| (value * 1e4).round() / 1e4)
}

fn face(texture: &str, uv: [f64; 4]) -> Value {
    json!({ "uv": uv, "texture": texture })
}

const WHOLE: [f64; 4] = [0.0, 0.0, 16.0, 16.0];

/// Returns a slab that is one block tall and has the proportions of `size`.
fn slab(size: Size, thickness: f64) -> Value {
    let half = 8.0 * size.shape();
    json!({
        "from": tidy([8.0 - half, 0.0, 8.0 - thickness / 2.0]),
        "to": tidy([8.0 + half, 16.0, 8.0 + thickness / 2.0]),
        "faces": { "south": face("#front", WHOLE), "north": face("#back", WHOLE) },
    })
}

/// Returns the slab's four edges. They are inset from its corners and its crimp, which are transparent.
fn edges(size: Size, thickness: f64, inset: f64) -> Value {
    let (half, rim) = (8.0 * size.shape() - inset, face("#front", [0.45, 7.0, 0.5, 9.0]));
    json!({
        "from": tidy([8.0 - half, inset, 8.0 - thickness / 2.0]),
        "to": tidy([8.0 + half, 16.0 - inset, 8.0 + thickness / 2.0]),
        "faces": { "east": rim, "west": rim, "up": rim, "down": rim },
    })
}

/// Restates how `item/generated` is displayed in a hand. It cannot be the parent, because the game would then ignore
/// the elements.
fn held(elements: &[Value], textures: &Value) -> Value {
    let pose = |rotation: [i32; 3], translation: [f64; 3], scale: f64| json!({ "rotation": rotation, "translation": translation, "scale": [scale, scale, scale] });
    json!({
        "gui_light": "front",
        "textures": textures,
        "elements": elements,
        "display": {
            "ground": pose([0, 0, 0], [0.0, 2.0, 0.0], 0.5),
            "head": pose([0, 180, 0], [0.0, 13.0, 7.0], 1.0),
            "thirdperson_righthand": pose([0, 0, 0], [0.0, 3.0, 1.0], 0.55),
            "firstperson_righthand": pose([0, -90, 25], [1.13, 3.2, 1.13], 0.68),
            "fixed": pose([0, 180, 0], [0.0, 0.0, 0.0], 1.0),
        },
    })
}

/// Returns a plane of foil over an area of a card. It shows the part `uv` of the foil's texture.
fn foil_plane(area: Area, uv: [f64; 4]) -> Value {
    let unit = 16.0 / f64::from(CARD.height);
    let corner = |x: u32, y: u32| {
        tidy([
            8.0 + (f64::from(x) - f64::from(CARD.width) / 2.0) * unit,
            16.0 - f64::from(y) * unit,
            8.0 + CARD_THICKNESS / 2.0 + FOIL_GAP,
        ])
    };
    let (from, to) = (corner(area.x, area.y + area.size.height), corner(area.x + area.size.width, area.y));
    json!({ "from": from, "to": to, "faces": { "south": face("#foil", uv) } })
}

/// Returns the planes of a foil. Those outside the art window each show their part of one foil for the whole card.
fn foil_planes(area: FoilArea) -> Vec<Value> {
    let (left, top, right, bottom) =
        (FOIL_MARGIN, FOIL_MARGIN, CARD.width - FOIL_MARGIN, CARD.height - FOIL_MARGIN);
    let (window_right, window_bottom) = (WINDOW.x + WINDOW.size.width, WINDOW.y + WINDOW.size.height);
    let plane = |[x, y, right, bottom]: [u32; 4]| {
        let uv = |at: u32, length: u32| (16e4 * f64::from(at) / f64::from(length)).round() / 1e4;
        let uv = [uv(x, CARD.width), uv(y, CARD.height), uv(right, CARD.width), uv(bottom, CARD.height)];
        foil_plane(Size::new(right - x, bottom - y).at(x, y), uv)
    };
    match area {
        FoilArea::Window => vec![foil_plane(WINDOW, WHOLE)],
        FoilArea::All => vec![plane([left, top, right, bottom])],
        FoilArea::Outside => vec![
            plane([left, top, right, WINDOW.y]),
            plane([left, WINDOW.y, WINDOW.x, window_bottom]),
            plane([window_right, WINDOW.y, right, window_bottom]),
            plane([left, window_bottom, right, bottom]),
        ],
    }
}

/// Returns the parent model of cards that have a foil texture over an area, or none. A child model supplies the
/// `front` texture.
pub fn card(back: &str, foil: Option<(FoilArea, &str)>) -> Value {
    let mut elements = vec![slab(CARD, CARD_THICKNESS), edges(CARD, CARD_THICKNESS, 0.16)];
    let mut textures = json!({ "back": back, "particle": "#front" });
    if let Some((area, texture)) = foil {
        elements.extend(foil_planes(area));
        textures["foil"] = texture.into();
    }
    held(&elements, &textures)
}

/// Returns the parent model of wrappers. A child model supplies the `front` texture.
pub fn wrapper(back: &str) -> Value {
    held(
        &[slab(WRAPPER, WRAPPER_THICKNESS), edges(WRAPPER, WRAPPER_THICKNESS, 0.27)],
        &json!({ "back": back, "particle": "#front" }),
    )
}

/// Returns the elements of a wrapper's strip, and those of the rest. The mod's wrappers have layers over their front.
pub fn torn_wrapper(is_layered: bool) -> [Vec<Value>; 2] {
    let (half, unit) = (8.0 * WRAPPER.shape(), 16.0 / f64::from(WRAPPER.height));
    let band = |[top, bottom]: [u32; 2], depth: f64, faces: Value| {
        let [top, bottom] = [top, bottom].map(|y| 16.0 - f64::from(y) * unit);
        json!({ "from": tidy([8.0 - half, bottom, 8.0 - depth]), "to": tidy([8.0 + half, top, 8.0 + depth]), "faces": faces })
    };
    let part = |rows: [u32; 2], depth: f64, has_mascot: bool| {
        let [_, top, bottom] = tidy([0.0, f64::from(rows[0]) * unit, f64::from(rows[1]) * unit]);
        let shown = |texture| face(texture, [0.0, top, 16.0, bottom]);
        let back = shown(if is_layered { "#front" } else { "#back" });
        let mascot = band(
            [MASCOT.y, MASCOT.y + MASCOT.size.height],
            depth + FOIL_GAP,
            json!({ "south": face("#mascot", WHOLE) }),
        );
        let overlay = band(rows, depth + 2.0 * FOIL_GAP, json!({ "south": shown("#overlay") }));
        let slab = band(rows, depth, json!({ "south": shown("#front"), "north": back }));
        [Some(slab), (is_layered && has_mascot).then_some(mascot), is_layered.then_some(overlay)]
            .into_iter()
            .flatten()
            .collect()
    };
    [
        part([0, TEAR], WRAPPER_THICKNESS / 4.0, false),
        part([TEAR, WRAPPER.height], WRAPPER_THICKNESS / 2.0, true),
    ]
}

pub fn flat(parent: &str, texture: &str) -> Value {
    json!({ "parent": parent, "textures": { "layer0": texture } })
}
