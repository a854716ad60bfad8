//! Finds the textures of one of the game's items in the owner's jars and resource packs.

use std::collections::HashMap;
use std::path::Path;

use pullsmith_content::ResourcePackSettings;
use serde_json::Value;

use crate::cobblemon::SourceFiles;
use crate::draw::{Art, ItemFaces};
use crate::pack::asset_path;
use crate::pixels::decode;

/// The most parents that a model may have, and the most steps from one texture variable to another.
const MOST_STEPS: usize = 16;

/// The game draws no more layers than this.
const LAYERS: usize = 5;

/// The limits of a texture: its width, and its height with all its frames.
const MOST_WIDTH: u32 = 512;
const MOST_HEIGHT: u32 = 4096;

/// The texture variables that a cube's top, left and right sides may have, the most exact first.
const CUBE_SIDES: [[&str; 3]; 3] = [["up", "top", "all"], ["north", "side", "all"], ["west", "side", "all"]];

pub struct ItemTextures(SourceFiles);

/// A model together with its parents.
#[derive(Default)]
struct Model {
    textures: HashMap<String, String>,
    is_cube: bool,
}

impl Model {
    /// Follows a variable such as `layer0` to a texture's id.
    fn texture(&self, variable: &str) -> Option<&str> {
        let steps = std::iter::successors(self.textures.get(variable), |value| {
            self.textures.get(value.strip_prefix('#')?)
        });
        steps.take(MOST_STEPS).find(|value| !value.starts_with('#')).map(String::as_str)
    }
}

/// Returns the model that an item definition shows for a plain stack in an inventory.
fn plain_model(choice: &Value) -> Option<&str> {
    let in_inventory = |case: &&Value| case["when"] == "gui" || case["when"][0] == "gui";
    let case = choice["cases"].as_array().into_iter().flatten().find(in_inventory).unwrap_or(&Value::Null);
    let branches = [
        &case["model"],
        &choice["fallback"],
        &choice["on_false"],
        &choice["models"][0],
        &choice["entries"][0]["model"],
    ];
    choice["model"]
        .as_str()
        .or_else(|| branches.into_iter().filter(|it| it.is_object()).find_map(plain_model))
}

impl ItemTextures {
    /// The root's own `assets/` comes last, and so wins. A source that cannot be read has no items.
    pub fn open(root: &Path, settings: &ResourcePackSettings) -> Self {
        let sources = [&settings.items[..], &settings.cobblemon, &settings.merge, &[".".to_owned()]].concat();
        Self(SourceFiles::open(root, &sources, &mut Vec::new()))
    }

    /// Returns `None` for an item that is in no source, or that is neither flat nor a whole cube.
    pub fn faces(&self, item: &str) -> Option<ItemFaces> {
        let (namespace, name) = item.split_once(':').unwrap_or(("minecraft", item));
        let own_name = format!("{namespace}:item/{name}");
        let definition: Value = self.0.json(&asset_path("items", item, "json")).unwrap_or_default();
        let model = self.model(plain_model(&definition["model"]).unwrap_or(&own_name));
        let art = |variable: &str| self.art(model.texture(variable)?);
        if model.is_cube {
            let [top, left, right] = CUBE_SIDES.map(|variables| variables.into_iter().find_map(art));
            return Some(ItemFaces::Cube([top?, left?, right?]));
        }
        let mut layers: Vec<Art> = (0..LAYERS).map_while(|layer| art(&format!("layer{layer}"))).collect();
        if layers.is_empty() {
            // A resource pack often has a texture and no model.
            layers.push(self.art(&own_name)?);
        }
        Some(ItemFaces::Flat(layers))
    }

    fn model(&self, id: &str) -> Model {
        let (mut model, mut next) = (Model::default(), Some(id.to_owned()));
        for _ in 0..MOST_STEPS {
            let Some(id) = next else { break };
            let name = id.trim_start_matches("minecraft:");
            model.is_cube |= name.starts_with("block/cube") || name == "block/leaves";
            let file: Value = self.0.json(&asset_path("models", &id, "json")).unwrap_or_default();
            for (variable, value) in file["textures"].as_object().into_iter().flatten() {
                let texture = value.as_str().unwrap_or_default();
                model.textures.entry(variable.clone()).or_insert_with(|| texture.to_owned());
            }
            next = file["parent"].as_str().map(str::to_owned);
        }
        model
    }

    /// A damaged texture counts as missing, so that the item gets an icon and not a broken picture.
    fn art(&self, id: &str) -> Option<Art> {
        let path = asset_path("textures", id, "png");
        let bytes = self.0.read(&path).ok()?;
        let size = decode::measure(&bytes)
            .ok()
            .filter(|size| size.width <= MOST_WIDTH && size.height <= MOST_HEIGHT)?;
        decode::decode(&bytes, drop).ok()?;
        Some(Art { path, hash: blake3::hash(&bytes).to_string(), bytes: Some(bytes.into()), size })
    }
}
