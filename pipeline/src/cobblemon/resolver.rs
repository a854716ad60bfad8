//! Resolves which poser, model and textures a species has for a set of aspects.

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, HashMap};

use serde::Deserialize;
use serde_json::Value;

use super::molang;

#[derive(Deserialize)]
pub struct Resolver {
    #[serde(alias = "name")]
    pub species: String,
    #[serde(default)]
    pub order: i64,
    variations: Vec<Variation>,
}

#[derive(Deserialize)]
struct Variation {
    aspects: Option<Vec<String>>,
    #[serde(default)]
    condition: Value,
    poser: Option<String>,
    model: Option<String>,
    #[serde(default)]
    texture: Value,
    layers: Option<Vec<Layer>>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Layer {
    name: Option<String>,
    texture: Value,
    enabled: Value,
    emissive: Value,
    translucent: Value,
    tint: Value,
}

#[derive(Default)]
pub struct ResolvedModel {
    pub poser: Option<String>,
    pub model: Option<String>,
    /// The base texture, then the layers.
    pub layers: Vec<Layer>,
}

impl Resolver {
    /// Returns the aspects that each variation needs, in order.
    pub fn needs(&self) -> impl Iterator<Item = Vec<String>> {
        let needs = |variation: &Variation| {
            variation.aspects.iter().flatten().map(|one| one.to_lowercase()).collect()
        };
        self.variations.iter().map(needs)
    }

    pub fn aspects(&self) -> impl Iterator<Item = String> {
        self.needs().flatten()
    }
}

impl Layer {
    /// Returns the path of the texture, or of its first frame.
    pub fn path(&self) -> Option<String> {
        let id = self.texture.as_str().or_else(|| self.texture["frames"][0].as_str())?;
        let (namespace, path) = id.split_once(':').unwrap_or(("cobblemon", id));
        // A texture such as "variable" is one that the game supplies as it runs.
        path.ends_with(".png").then(|| format!("assets/{namespace}/{path}"))
    }

    pub fn is_emissive(&self) -> bool {
        molang::truth(&self.emissive) == Some(true)
    }

    pub fn is_translucent(&self) -> bool {
        molang::truth(&self.translucent) == Some(true)
    }

    /// Returns the tint as red, green, blue and alpha, each from 0 to 1.
    pub fn tint(&self) -> [f32; 4] {
        std::array::from_fn(|index| {
            let share = self.tint[index].as_f64().or_else(|| self.tint[["x", "y", "z", "w"][index]].as_f64());
            share.map_or(1.0, |share| share.clamp(0.0, 1.0) as f32)
        })
    }
}

impl ResolvedModel {
    /// Returns whether it has a model and a texture.
    pub fn is_whole(&self) -> bool {
        self.model.is_some() && self.layers.first().is_some_and(|base| !base.texture.is_null())
    }

    pub fn of<'a>(resolvers: impl Iterator<Item = &'a Resolver>, aspects: &BTreeSet<String>) -> Self {
        let applies = |variation: &&Variation| {
            variation.aspects.iter().flatten().all(|aspect| aspects.contains(&aspect.to_lowercase()))
                && molang::truth(&variation.condition) != Some(false)
        };
        let (mut appearance, mut base, mut layers) = (Self::default(), Layer::default(), Vec::<Layer>::new());
        let mut places: HashMap<&str, usize> = HashMap::new();
        for variation in resolvers.flat_map(|resolver| &resolver.variations).filter(applies) {
            appearance.poser = variation.poser.clone().or(appearance.poser);
            appearance.model = variation.model.clone().or(appearance.model);
            if !variation.texture.is_null() {
                base.texture = variation.texture.clone();
            }
            for layer in variation.layers.iter().flatten() {
                match places.entry(layer.name.as_deref().unwrap_or_default()) {
                    Entry::Occupied(earlier) => layers[*earlier.get()] = layer.clone(),
                    Entry::Vacant(new) => {
                        new.insert(layers.len());
                        layers.push(layer.clone());
                    }
                }
            }
        }
        layers.retain(|layer| molang::truth(&layer.enabled) != Some(false) && layer.path().is_some());
        appearance.layers = [vec![base], layers].concat();
        appearance
    }
}
