//! Adds pictures to the game's default font, and the translations by which texts name them.
//!
//! Letters take no room in the atlas. They are in the default font so that a translation's fallback is readable too.

use std::collections::BTreeMap;

use pullsmith_datapack::glyphs::{self, BAR_CELLS, WITHOUT_PACK};
use serde_json::{Value, json};

use super::PackPlan;
use crate::contact_sheets::Layers;
use crate::design::Glyphs;
use crate::draw::Picture;
use crate::pixels::Size;

/// Servers' own icons are nearly always in the first private area, so these are far into the last.
const FIRST_LETTER: u32 = 0x10_A000;

/// A banner is too wide for one letter, so it is two. Both of its heights scale them to whole widths.
const BANNER: Size = Size::new(480, 204);

/// A letter's height, and how much of that is above the baseline, in the pixels of text.
#[derive(Clone, Copy)]
struct Metrics(u32, u32);

/// A text display stands 3 pixels below its baseline, and 40 of them are a block.
const CENTRED: Metrics = Metrics(40, 17);
const CENTRED_BANNER: Metrics = Metrics(34, 14);
const INLINE: Metrics = Metrics(8, 7);

/// It reaches up through the blank lines before it, which are 9 pixels each.
const BANNER_IN_TEXT: Metrics = Metrics(68, 67);
const BLANK_LINES: usize = 7;

#[derive(Default)]
struct Font {
    providers: Vec<Value>,
    letters: u32,
}

impl Font {
    fn next_letter(&mut self) -> String {
        self.letters += 1;
        char::from_u32(FIRST_LETTER + self.letters).map(String::from).unwrap_or_default()
    }

    /// Returns the letters that a texture is cut into, side by side.
    fn add<const N: usize>(&mut self, texture: &str, Metrics(height, ascent): Metrics) -> [String; N] {
        let letters = std::array::from_fn(|_| self.next_letter());
        let file = format!("{texture}.png");
        self.providers.push(json!({ "type": "bitmap", "file": file, "height": height, "ascent": ascent, "chars": [letters.concat()] }));
        letters
    }
}

/// Returns the translations, which belong in the base locale.
pub fn add_font(
    plan: &mut PackPlan,
    pictures: &Glyphs,
    banners: &BTreeMap<&str, Picture>,
) -> BTreeMap<String, String> {
    let (mut font, mut sheet) = (Font::default(), Vec::<Layers>::new());
    let mut texts = BTreeMap::from([(WITHOUT_PACK.to_owned(), String::new())]);
    let mut texture = |name: &str, picture: &Picture| {
        // A name may have letters that a path may not.
        let id = format!("pullsmith:font/{}", name.to_lowercase().replace(':', "/"));
        sheet.push(plan.picture(&id, picture.clone()));
        id
    };
    for (style, picture) in (1..).zip(&pictures.marks) {
        let [letter] = font.add(&texture(&glyphs::mark(style), picture), INLINE);
        texts.insert(glyphs::in_text(&glyphs::mark(style)), letter);
    }
    let [full, empty] = &pictures.cells;
    let [[full], [empty]] =
        [("full", full), ("empty", empty)].map(|(name, it)| font.add(&texture(name, it), INLINE));
    for filled in 0..=BAR_CELLS {
        let bar = full.repeat(filled as usize) + &empty.repeat((BAR_CELLS - filled) as usize);
        texts.insert(glyphs::in_text(&glyphs::bar(filled)), bar);
    }
    for (name, picture) in &pictures.staged {
        let [letter] = font.add(&texture(&format!("show/{name}"), picture), CENTRED);
        texts.insert(glyphs::on_stage(name), letter);
    }

    // The game leaves a pixel after each letter, which this one takes back.
    let joint = font.next_letter();
    font.providers.push(json!({ "type": "space", "advances": { &joint: -1 } }));
    for (id, picture) in banners {
        let name = glyphs::banner(id);
        let id = texture(&name, &Picture { size: BANNER, ..picture.clone() });
        let [staged, in_text] =
            [CENTRED_BANNER, BANNER_IN_TEXT].map(|metrics| font.add::<2>(&id, metrics).join(&joint));
        texts.insert(glyphs::on_stage(&name), staged);
        texts.insert(glyphs::in_text(&name), format!("{}{in_text}\n", "\n".repeat(BLANK_LINES)));
    }
    plan.sheets.push(("show".to_owned(), sheet));
    plan.pack.json("assets/minecraft/font/default.json", &json!({ "providers": font.providers }));
    texts
}
