//! Lays a design out as the files that a game, or the mod, loads.

mod description;
mod font;
mod languages;
mod mod_data;
mod mod_sets;
mod models;
mod sounds;
mod tcg_mod;
mod vanilla;

use std::collections::BTreeMap;

use pullsmith_content::{Compilation, Diagnostic, PackTarget, Revision};

use crate::contact_sheets::Layers;
use crate::design::{Design, Foil};
use crate::draw::Picture;
use crate::game::Overlay;
use crate::pack::{FileContent, Pack, asset_path};
use crate::sprites::Bundled;

/// An item whose `custom_model_data` chooses between our models.
pub struct Carrier {
    pub item: String,
    /// Its own model, which a pack has to restate to add `overrides`.
    pub base: serde_json::Value,
    pub models: BTreeMap<u32, String>,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Players are given this item, so no merged pack may use its numbers.
    Current,
    /// Players may still have this item from before `card_item` was changed.
    Former,
    /// This item repeats the Cobblemon: TCG mod's own list.
    ModList,
    /// Only the show uses these numbers, so they give way to any others.
    Spare,
}

/// A pack before others are merged into it. Its carriers' files are not written yet.
#[derive(Default)]
pub struct PackPlan {
    pub pack: Pack,
    /// The text component for `pack.mcmeta`.
    pub description: serde_json::Value,
    pub carriers: Vec<Carrier>,
    /// The overlays of the finished pack.
    pub overlays: Vec<Overlay>,
    /// What shares the atlas with the pack, besides the game's own sprites.
    pub bundled: Vec<Bundled>,
    pub data_pack: BTreeMap<String, Vec<u8>>,
    /// Each contact sheet's name and pictures.
    pub sheets: Vec<(String, Vec<Layers>)>,
    pub diagnostics: Vec<Diagnostic>,
}

pub fn lay_out(design: Design<'_>, compilation: &Compilation, revision: &Revision) -> PackPlan {
    let description = description::description(compilation.pack.description.as_deref(), revision.wording());
    let mut plan = PackPlan { description, ..PackPlan::default() };
    let glyphs = font::add_font(&mut plan, &design.glyphs, &design.banners);
    languages::add_language_files(&mut plan.pack, &revision.catalog, revision.wording(), glyphs);
    sounds::add_sounds(&mut plan.pack);
    let banners = design
        .banners
        .iter()
        .map(|(id, picture)| plan.picture(&format!("pullsmith:banner/{id}"), picture.clone()))
        .collect();
    plan.sheets.push(("banners".to_owned(), banners));
    plan.pack.0.insert("pack.png".to_owned(), FileContent::Picture(design.singles.icon.clone()));
    plan.data_pack = pullsmith_datapack::files();
    match compilation.pack.target {
        PackTarget::Vanilla => vanilla::lay_out(design, compilation, &mut plan),
        PackTarget::CobblemonTcg => tcg_mod::lay_out(design, compilation, &mut plan),
    }
    plan
}

impl PackPlan {
    /// Adds a texture, and returns it as a picture of one layer for a contact sheet.
    fn picture(&mut self, id: &str, picture: Picture) -> Layers {
        self.pack.texture(id, picture);
        vec![(asset_path("textures", id, "png"), 0)]
    }

    /// Adds the foil's texture. The game needs to be told the size of frames that are not square.
    fn foil(&mut self, id: &str, foil: Foil) {
        let animation = serde_json::json!({ "width": foil.frame.width, "height": foil.frame.height, "frametime": 4, "interpolate": true });
        self.pack
            .json(asset_path("textures", id, "png.mcmeta"), &serde_json::json!({ "animation": animation }));
        self.pack.texture(id, foil.frames);
    }
}
