//! Finds which of a pack's textures a release stitches into the atlases of blocks and items.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::game::{Overlay, Release};
use crate::game_json::{self, id_at, list};
use crate::pack::{FileContent, Pack, asset_path};
use crate::pixels::{Size, decode};

/// The size of the game's own textures, which stands in for any that cannot be measured.
const USUAL: Size = Size::new(16, 16);

pub struct Sprite<'a> {
    /// The path of its texture in the zip, or `None` for one of the game's own.
    pub path: Option<&'a str>,
    pub size: Size,
    /// Whether it is a picture that the bake draws.
    pub is_ours: bool,
    /// How many sprites it stands for.
    pub copies: u64,
}

/// Sprites that a mod's jar brings, and the pack may replace.
pub struct Bundled {
    /// The prefix of their paths, without a final `/`.
    pub prefix: String,
    pub size: Size,
    pub count: u64,
}

/// A pack's textures and atlas files as one release finds them.
pub struct PackView<'a> {
    release: Release,
    /// Maps each path from `assets/` on to its path in the zip.
    files: BTreeMap<&'a str, (&'a str, &'a FileContent)>,
}

impl<'a> PackView<'a> {
    pub fn new(pack: &'a Pack, overlays: &[Overlay], release: Release) -> Self {
        let mut files = BTreeMap::new();
        let folders = Overlay::active(overlays, release).map(|folder| format!("{folder}/"));
        for folder in folders.chain([String::new()]) {
            let top = format!("{folder}assets/");
            let below = pack.0.range(top.clone()..).take_while(|(path, _)| path.starts_with(&top));
            for (path, entry) in
                below.filter(|(path, _)| path.contains("/textures/") || path.contains("/atlases/"))
            {
                files.entry(&path[folder.len()..]).or_insert((path.as_str(), entry));
            }
        }
        Self { release, files }
    }

    fn json(&self, path: &str) -> Value {
        let Some((_, FileContent::Bytes(bytes))) = self.files.get(path) else { return Value::Null };
        game_json::read(path, bytes).unwrap_or_default()
    }

    fn texture(&self, path: &str) -> Sprite<'a> {
        let found = self.files.get(path);
        let size = match found {
            Some((_, FileContent::Picture(picture))) => picture.size,
            Some((_, FileContent::Bytes(bytes))) => decode::measure_png(bytes).unwrap_or(USUAL),
            None => USUAL,
        };
        let is_ours = matches!(found, Some((_, FileContent::Picture(_))));
        Sprite { path: found.map(|(path, _)| *path), size, is_ours, copies: 1 }
    }

    /// Returns the size of one frame, since only one frame of an animation takes room.
    fn frame(&self, path: &str) -> Sprite<'a> {
        let (whole, mcmeta) = (self.texture(path), self.json(&format!("{path}.mcmeta")));
        let (animation, Size { width, height }) = (&mcmeta["animation"], whole.size);
        let side = |key: &str| animation[key].as_u64().map(|side| side.clamp(1, 1 << 16) as u32);
        let size = match (side("width"), side("height")) {
            _ if animation.is_null() => whole.size,
            (None, None) => Size::new(width.min(height), width.min(height)),
            (across, down) => Size::new(across.unwrap_or(width), down.unwrap_or(height)),
        };
        Sprite { size, ..whole }
    }

    /// Returns the sprites of each atlas that items are drawn from.
    pub fn atlases(&self, bundled: &[Bundled]) -> Vec<Vec<Sprite<'a>>> {
        let mut atlases = match self.release.has_items_atlas() {
            true => vec![self.atlas("blocks", &["block"]), self.atlas("items", &["item"])],
            false => vec![self.atlas("blocks", &["block", "item"])],
        };
        for Bundled { prefix, size, count } in bundled {
            let rests = self.files.range(prefix.as_str()..).map_while(|(path, _)| path.strip_prefix(prefix));
            let replaced = rests.filter(|rest| rest.ends_with("png") && !rest.contains('/')).count();
            let copies = count.saturating_sub(replaced as u64);
            atlases[0].push(Sprite { path: None, size: *size, is_ours: false, copies });
        }
        atlases
    }

    /// `folders` are those that the game itself lists. A `filter` source is taken to remove nothing.
    fn atlas(&self, name: &str, folders: &[&str]) -> Vec<Sprite<'a>> {
        let file = self.json(&asset_path("atlases", name, "json"));
        let listed = folders
            .iter()
            .map(|folder| serde_json::json!({ "type": "directory", "source": folder, "prefix": format!("{folder}/") }));
        let sources: Vec<Value> = listed.chain(list(&file["sources"]).iter().cloned()).collect();
        // These are keyed by the path below `textures/`, and then by namespace.
        let textures: BTreeMap<(&str, &str), &str> = (self.files.keys())
            .filter_map(|path| {
                let (namespace, rest) = path.strip_prefix("assets/")?.split_once('/')?;
                Some(((rest.strip_prefix("textures/")?.strip_suffix(".png")?, namespace), *path))
            })
            .collect();
        let (mut by_id, mut recoloured) = (BTreeMap::new(), Vec::new());
        for source in &sources {
            let resource = asset_path("textures", id_at(source, "resource"), "png");
            match id_at(source, "type") {
                "directory" => {
                    let (folder, prefix) = (format!("{}/", id_at(source, "source")), id_at(source, "prefix"));
                    for ((name, namespace), path) in textures.range((folder.as_str(), "")..) {
                        let Some(rest) = name.strip_prefix(&folder) else { break };
                        by_id.insert(format!("{namespace}:{prefix}{rest}"), self.frame(path));
                    }
                }
                "single" => {
                    let key = if source["sprite"].is_string() { "sprite" } else { "resource" };
                    by_id.insert(game_json::full_id(id_at(source, key)), self.frame(&resource));
                }
                "unstitch" => {
                    let whole = self.texture(&resource).size;
                    for region in list(&source["regions"]) {
                        let side = |pixels: u32, length: &str, divisor: &str| {
                            let share = region[length].as_f64().unwrap_or(0.0)
                                / source[divisor].as_f64().unwrap_or(1.0);
                            ((f64::from(pixels) * share) as u32).clamp(1, pixels)
                        };
                        let size = Size::new(
                            side(whole.width, "width", "divisor_x"),
                            side(whole.height, "height", "divisor_y"),
                        );
                        by_id.insert(
                            game_json::full_id(id_at(region, "sprite")),
                            Sprite { size, ..self.texture(&resource) },
                        );
                    }
                }
                "paletted_permutations" => {
                    let copies =
                        source["permutations"].as_object().map_or(0, |palettes| palettes.len() as u64);
                    let paths = list(&source["textures"]).iter().filter_map(Value::as_str);
                    recoloured.extend(
                        paths.map(|id| Sprite { copies, ..self.texture(&asset_path("textures", id, "png")) }),
                    );
                }
                _ => {}
            }
        }
        by_id.into_values().chain(recoloured).collect()
    }
}
