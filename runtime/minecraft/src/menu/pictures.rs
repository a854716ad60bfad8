//! The pictures in the menu. Each has a fallback for a player without the resource pack.

use pullsmith_datapack::glyphs::{self, BAR_CELLS};
use pullsmith_rules::banner::Banner;
use pullsmith_view::{Grade, PityMeter};

use crate::chat::{Span, picture};
use crate::scenes::style_of;

/// It takes eight lines, which come before the rest of its own.
pub fn banner_art(banner: &Banner) -> Span {
    picture("white", &glyphs::banner(&banner.id), "")
}

pub fn mark(grade: Grade) -> Span {
    let style = style_of(grade);
    picture(style.color(), &glyphs::mark(style as u8), ["•", "◆", "■", "✦", "★"][grade as usize])
}

/// The bar is full when the next pull is sure to win. A tier with no hard pity has none.
pub fn pity_bar(meter: &PityMeter) -> Option<Span> {
    let most = u64::from(meter.hard?.saturating_sub(1).max(1));
    let filled = (u64::from(meter.count).min(most) * u64::from(BAR_CELLS) / most) as u32;
    let fallback = "■".repeat(filled as usize) + &"□".repeat((BAR_CELLS - filled) as usize);
    Some(picture(style_of(meter.rank.grade).color(), &glyphs::bar(filled), &fallback))
}
