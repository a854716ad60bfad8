//! The `[pack]` section of `server.toml`, which says how the resource pack is baked. It is not part of a revision.

use std::collections::BTreeMap;
use std::str::FromStr;

use pullsmith_rules::limits::MODEL_DATA;
use pullsmith_rules::names;
use pullsmith_rules::pack::{CARD_ITEM, PACK_ITEM};

use crate::faults::Faults;
use crate::shape::{At, FilePath, Int, List, Map, OneOrMore, Text, choice, record};
use crate::source::quoted;
use crate::species_view::{self, SpeciesView, SpeciesViewFile};

/// No recipe or trade takes this item, and a vault takes only one without custom data.
const SAFE_CARD_ITEM: &str = "minecraft:ominous_trial_key";

/// Items that are known to be flat, to stack and to do nothing when they are used.
const PLAIN_ITEMS: [&str; 3] = [CARD_ITEM, SAFE_CARD_ITEM, "minecraft:trial_key"];

record! {
    /// How the resource pack is baked.
    pub struct PackFile {
        /// "vanilla" (the default) for any client, or "cobblemontcg" for that mod's own items.
        optional target: PackTarget,
        /// The side of the largest texture that players' graphics cards must hold: a power of two. By default 8192.
        optional atlas: Int<1024, { 1 << 20 }>,
        /// What the game's list of packs says of it. By default the brand's name, and a line in the server's language.
        optional description: Text,
        /// Other packs or mods' jars to fold in, from the content root.
        optional merge: List<FilePath>,
        /// Cobblemon's jar, then any add-ons' zips or folders, to draw Pokémon from. The later win.
        optional cobblemon: OneOrMore<FilePath>,
        /// The game's jar, mods' jars or resource packs, to draw item prizes from. The later win.
        optional items: OneOrMore<FilePath>,
        /// How a species' model is shown, by its name.
        optional species: Map<SpeciesViewFile>,
        /// Whether to make pictures smaller with oxipng, which is slow the first time.
        optional optimize: bool,
        /// Whether `serve` bakes the pack in the background, and hosts it. By default true.
        optional host: bool,
        /// How many MiB of earlier packs are kept, for servers that still name them. By default 2048.
        optional shelf_mib: Int<1, { 1 << 20 }>,
        /// Where the game downloads it from, if not from `public_url`.
        optional url: Text,
        /// The item that cards are, such as "minecraft:ominous_trial_key". By default paper, which recipes and librarians take.
        optional card_item: Text,
        /// Under the cobblemontcg target, whether a set with one of the mod's own ids replaces the mod's pictures. By default false.
        optional replace_mod_art: bool,
        /// The custom_model_data of the wish item. By default 777001.
        optional wish_model_data: Int<1, { MODEL_DATA as u64 }>,
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PackTarget {
    Vanilla,
    CobblemonTcg,
}

choice!(PackTarget {
    "vanilla" => PackTarget::Vanilla,
    "cobblemontcg" => PackTarget::CobblemonTcg,
});

impl FromStr for PackTarget {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, &'static str> {
        match name {
            "vanilla" => Ok(Self::Vanilla),
            "cobblemontcg" => Ok(Self::CobblemonTcg),
            _ => Err("choose from vanilla and cobblemontcg"),
        }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct ResourcePackSettings {
    pub target: PackTarget,
    pub atlas: u32,
    pub description: Option<String>,
    pub merge: Vec<String>,
    pub cobblemon: Vec<String>,
    pub items: Vec<String>,
    /// How each model is shown, by species id.
    pub species: BTreeMap<String, SpeciesView>,
    pub optimize: bool,
    pub host: bool,
    pub shelf_bytes: u64,
    pub url: Option<String>,
    /// The item that cards are made of, with its namespace.
    pub card_item: String,
    pub replace_mod_art: bool,
    pub wish_model_data: u32,
}

impl Default for ResourcePackSettings {
    fn default() -> Self {
        PackFile::default().settings()
    }
}

fn with_namespace(item: &str) -> String {
    if item.contains(':') { item.to_owned() } else { format!("minecraft:{item}") }
}

fn check_card_item(typed: &At<Text>, faults: &mut Faults) {
    let (item, hint) = (with_namespace(typed), format!("use \"{SAFE_CARD_ITEM}\""));
    if !item.splitn(2, ':').all(names::is_id) {
        faults.error(typed.span, format!("{} is not an item's id", quoted(typed)), hint);
    } else if item == PACK_ITEM {
        faults.error(typed.span, "cards cannot be the item that packs and wishes are", hint);
    } else if !PLAIN_ITEMS.contains(&item.as_str()) {
        let message = format!(
            "cards work on {} only if it stacks, has no use, and is drawn flat from a texture of its own name",
            quoted(typed)
        );
        faults.warning(typed.span, message, format!("try it in the game, or {hint}"));
    }
}

impl PackFile {
    pub fn check(&self, faults: &mut Faults) {
        if let Some(atlas) = self.atlas.at().filter(|atlas| !atlas.0.is_power_of_two()) {
            let hint = format!(
                "the game's atlas is always a power of two, so use {}",
                atlas.0.next_power_of_two() / 2
            );
            faults.error(atlas.span, "`atlas` must be a power of two", hint);
        }
        if let Some(item) = self.card_item.at() {
            check_card_item(item, faults);
        }
        species_view::check(&self.species, faults);
        let is_url = |text: &str| crate::address::web_url(text).is_some() && !text.contains(' ');
        if let Some(url) = self.url.at().filter(|url| !is_url(url)) {
            faults.error(
                url.span,
                format!("{} is not an http or https URL", quoted(url)),
                "write it like \"https://cards.example.org\"",
            );
        }
    }

    pub fn settings(&self) -> ResourcePackSettings {
        let paths =
            |paths: &[At<FilePath>]| paths.iter().map(|path| path.trim_end_matches('/').to_owned()).collect();
        ResourcePackSettings {
            target: self.target.or(PackTarget::Vanilla),
            atlas: self.atlas.number().unwrap_or(8192),
            description: self.description.text(),
            merge: paths(self.merge.items()),
            cobblemon: paths(self.cobblemon.get().map_or(&[], |sources| &sources.0)),
            items: paths(self.items.get().map_or(&[], |sources| &sources.0)),
            species: species_view::settings(&self.species),
            optimize: self.optimize.or(false),
            host: self.host.or(true),
            shelf_bytes: self.shelf_mib.get().map_or(2048, |mib| mib.0) << 20,
            url: self.url.text(),
            card_item: with_namespace(self.card_item.text().as_deref().unwrap_or(CARD_ITEM)),
            replace_mod_art: self.replace_mod_art.or(false),
            wish_model_data: self.wish_model_data.number().unwrap_or(777_001),
        }
    }
}
