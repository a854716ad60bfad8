//! Keeps a pack's sprites within the one texture that the game stitches them into. An atlas that overflows
//! fails the player's whole resource reload.

use std::collections::{BTreeMap, BTreeSet};

use pullsmith_content::{Diagnostic, Place, SERVER_FILE};
use pullsmith_lang::counted;
use serde::Serialize;

use crate::design::{CARD, WRAPPER};
use crate::game::{Overlay, Release};
use crate::pack::FileContent;
use crate::pixels::Size;
use crate::sprites::PackView;
use crate::target::PackPlan;

/// The scales to try, in eighths of the full size.
const SCALES: [u32; 5] = [8, 6, 4, 3, 2];

/// A sprite's sides must be multiples of this, or the whole atlas loses some of its four mipmap levels.
const GRAIN: u32 = 16;

/// The pixels reserved for the sprites of the game and its mods. A small atlas reserves an eighth of its area
/// instead.
const RESERVE: u64 = 2048 * 1024;

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct AtlasUse {
    /// The length of the atlas's side, in pixels.
    pub side: u32,
    pub sprites: u64,
    /// The share of the atlas that is used, including the reserve for the game's own sprites.
    pub used: f64,
    pub card: Size,
}

/// How many sprites an atlas has of each size, and whether the bake may shrink them.
type SpriteCounts = BTreeMap<(Size, bool), u64>;

/// Returns a sprite's size at a scale. Only cards and wrappers are scaled: there can be thousands of them, and their
/// models restore their shape at any size.
fn scaled(size: Size, eighths: u32) -> Size {
    let side = |length: u32| ((length * eighths / 8 + GRAIN / 2 - 1) / GRAIN).max(1) * GRAIN;
    if size.width == CARD.width || size.width == WRAPPER.width {
        Size::new(side(size.width), side(size.height))
    } else {
        size
    }
}

/// Returns the share of an atlas of `side` pixels that the sprites take when Pullsmith's own are scaled.
fn share(counts: &SpriteCounts, side: u32, eighths: u32) -> f64 {
    let share = |(&(size, is_ours), &count): (&(Size, bool), &u64)| {
        let size = if is_ours { scaled(size, eighths) } else { size };
        let in_a_row = |length: u32| f64::from(side / length);
        let places = in_a_row(size.width) * in_a_row(size.height);
        // A sprite that is longer than the side needs an atlas that is as long.
        let overhang = (f64::from(size.width.max(size.height)) / f64::from(side)).powi(2);
        if places == 0.0 { overhang } else { count as f64 / places }
    };
    (RESERVE as f64 / f64::from(side).powi(2)).min(0.125) + counts.iter().map(share).sum::<f64>()
}

/// Shrinks cards and wrappers as far as is needed to fit an atlas of `side`, in every release.
pub fn fit(plan: &mut PackPlan, side: u32, diagnostics: &mut Vec<Diagnostic>) -> AtlasUse {
    let PackPlan { pack, overlays, bundled, .. } = plan;
    let (mut atlases, mut coarse, mut ours) = (Vec::new(), BTreeSet::new(), BTreeSet::new());
    let eras = Release::runs(|release| {
        (release.has_items_atlas(), Overlay::active(overlays, release).collect::<Vec<_>>())
    });
    for sprites in eras.iter().flat_map(|era| PackView::new(pack, overlays, *era.start()).atlases(bundled)) {
        let mut counts = SpriteCounts::new();
        for sprite in sprites.into_iter().filter(|sprite| sprite.copies > 0) {
            coarse.extend(sprite.path.filter(|_| sprite.size.width % GRAIN + sprite.size.height % GRAIN > 0));
            ours.extend(sprite.path.filter(|_| sprite.is_ours));
            *counts.entry((sprite.size, sprite.is_ours)).or_default() += sprite.copies;
        }
        atlases.push(counts);
    }
    let ours: Vec<String> = ours.into_iter().map(str::to_owned).collect();
    if let Some(first) = coarse.first() {
        let message = format!(
            "the sides of {} are not multiples of {GRAIN}, so the game would lose mipmap levels",
            counted(coarse.len(), "merged sprite")
        );
        diagnostics.push(
            Place::whole_file(first).warning(message, "resize this one, and any like it, in its own pack"),
        );
    }

    let fullest = |side: u32, eighths: u32| {
        let uses = atlases.iter().map(|counts| (share(counts, side, eighths), counts.values().sum::<u64>()));
        uses.max_by(|(one, _), (other, _)| one.total_cmp(other)).unwrap_or_default()
    };
    let used = |side: u32, eighths: u32| fullest(side, eighths).0;
    let eighths =
        SCALES.into_iter().find(|&eighths| used(side, eighths) <= 1.0).unwrap_or(SCALES[SCALES.len() - 1]);
    let usage = AtlasUse {
        side,
        sprites: fullest(side, eighths).1,
        used: used(side, eighths),
        card: scaled(CARD, eighths),
    };
    if eighths != SCALES[0] {
        let among = if bundled.is_empty() { "" } else { ", the mod's own among them," };
        let (sprites, Size { width, height }) = (counted(usage.sprites, "sprite") + among, usage.card);
        let enough = |eighths: u32| {
            (1..side.leading_zeros())
                .map(|doublings| side << doublings)
                .find(|&side| used(side, eighths) <= 1.0)
                .unwrap_or(side)
        };
        let hint = |eighths: u32| {
            format!(
                "`atlas = {}` under [pack] would hold them, but players' graphics cards must support that size",
                enough(eighths)
            )
        };
        let place = Place::whole_file(SERVER_FILE);
        diagnostics.push(if usage.used > 1.0 {
            place.error(
                format!(
                    "{sprites} take {:.0}% of an atlas of {side}, even with cards at {width}x{height}",
                    usage.used * 100.0
                ),
                hint(eighths),
            )
        } else {
            place.warning(
                format!(
                    "cards are scaled down to {width}x{height}, so that {sprites} fit an atlas of {side}"
                ),
                hint(SCALES[0]),
            )
        });
        for path in ours {
            if let Some(FileContent::Picture(picture)) = pack.0.get_mut(&path) {
                picture.size = scaled(picture.size, eighths);
            }
        }
    }
    usage
}
