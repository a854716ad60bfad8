//! Everything that differs between the versions of Minecraft that one pack serves.

use std::ops::RangeInclusive;

use serde::Serialize;
use serde_json::{Value, json};

use crate::pack::{Pack, asset_path};

/// A version of the game, known by its resource pack format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Release {
    pub format: u64,
    pub minor: u64,
}

const fn release(format: u64, minor: u64) -> Release {
    Release { format, minor }
}

impl Release {
    /// Minecraft 1.21.1.
    pub const OLDEST: Self = release(34, 0);
    /// Minecraft 1.21.3.
    pub const LAST_WITH_OVERRIDES: Self = release(42, 0);
    /// Minecraft 1.21.4.
    pub const FIRST_WITH_DEFINITIONS: Self = release(46, 0);
    /// Minecraft 26.3.
    pub const NEWEST: Self = release(97, 1);

    pub const ALL: [Self; 11] = [
        Self::OLDEST,
        Self::LAST_WITH_OVERRIDES,
        Self::FIRST_WITH_DEFINITIONS,
        release(55, 0),
        release(63, 0),
        release(64, 0),
        release(69, 0),
        release(75, 0),
        release(84, 0),
        release(88, 0),
        Self::NEWEST,
    ];

    /// Up to 1.21.3 an item's look is chosen by `overrides` in its model. Later it is chosen by its
    /// definition in `items/`, which older games never read.
    pub fn has_definitions(self) -> bool {
        self >= Self::FIRST_WITH_DEFINITIONS
    }

    /// From 1.21.5, a definition can choose by an item's components.
    pub fn has_component_property(self) -> bool {
        self > Self::FIRST_WITH_DEFINITIONS
    }

    /// From 1.21.9, `pack.mcmeta` is read by `min_format` and `max_format`.
    pub fn has_minor_formats(self) -> bool {
        self.format > 64
    }

    /// From 1.21.11, items have an atlas apart from that of blocks.
    pub fn has_items_atlas(self) -> bool {
        self.format >= 75
    }

    /// Splits all releases into runs for which `key` is the same.
    pub fn runs<K: PartialEq>(key: impl Fn(Self) -> K) -> Vec<RangeInclusive<Self>> {
        let runs = Self::ALL.chunk_by(|one, next| key(*one) == key(*next));
        runs.map(|run| run[0]..=run[run.len() - 1]).collect()
    }
}

/// A folder of a pack that only some games read.
#[derive(Debug, Clone, PartialEq)]
pub struct Overlay {
    pub directory: String,
    pub releases: RangeInclusive<Release>,
}

impl Overlay {
    /// Returns Pullsmith's own overlay for these releases.
    pub fn of(releases: RangeInclusive<Release>) -> Self {
        let directory = match releases == (Release::OLDEST..=Release::LAST_WITH_OVERRIDES) {
            true => "legacy".to_owned(),
            false => format!("formats_{}_{}", releases.start().format, releases.end().format),
        };
        Self { directory, releases }
    }

    /// Returns the folders that `release` reads, highest priority first.
    pub fn active(overlays: &[Self], release: Release) -> impl Iterator<Item = &str> {
        let active = overlays.iter().rev().filter(move |overlay| overlay.releases.contains(&release));
        active.map(|overlay| overlay.directory.as_str())
    }
}

/// Games up to 1.21.8 read the old keys, and later ones want the new keys beside them.
pub fn pack_mcmeta(description: &Value, overlays: &[Overlay]) -> Value {
    let entry = |Overlay { directory, releases }: &Overlay| {
        let (min, max) = (releases.start().format, releases.end().format);
        json!({ "directory": directory, "formats": [min, max], "min_format": min, "max_format": max })
    };
    let (min, max) = (Release::OLDEST.format, Release::NEWEST.format);
    json!({
        "pack": { "description": description, "pack_format": min, "supported_formats": [min, max], "min_format": min, "max_format": max },
        "overlays": { "entries": overlays.iter().map(entry).collect::<Vec<_>>() },
    })
}

/// Returns an item's model id, such as `minecraft:item/paper` for `minecraft:paper`.
pub fn model_of(item: &str) -> String {
    item.replacen(':', ":item/", 1)
}

/// The node of an item's definition that shows one model.
#[derive(Serialize)]
#[serde(tag = "type", rename = "minecraft:model")]
pub struct ModelNode<'a> {
    pub model: &'a str,
}

pub fn model_node(model: &str) -> Value {
    json!(ModelNode { model })
}

/// Returns the item whose look a file chooses, if it is that kind of file.
pub fn item_of(path: &str) -> Option<String> {
    let (namespace, rest) = path.strip_prefix("assets/")?.strip_suffix(".json")?.split_once('/')?;
    let name = rest.strip_prefix("models/item/").or_else(|| rest.strip_prefix("items/"))?;
    Some(format!("{namespace}:{name}"))
}

/// Returns the paths of an item's model and of its definition.
pub fn item_paths(item: &str) -> [String; 2] {
    [asset_path("models", &model_of(item), "json"), asset_path("items", item, "json")]
}

/// Lets a game from 1.21.2 on show the model of `item` through the `item_model` component, with no number.
pub fn name_model(pack: &mut Pack, item: &str) {
    #[derive(Serialize)]
    struct Definition<'a> {
        model: ModelNode<'a>,
    }
    pack.json(asset_path("items", item, "json"), &Definition { model: ModelNode { model: &model_of(item) } });
}

/// The last words of the names of items that the game tints, animates, trims or draws by code.
const ELABORATE_ITEMS: &str = "arrow armor banner bed beehive boots bow brush bundle chest chestplate clock \
    compass conduit crossbow egg elytra fern grass head helmet horn leaves leggings light map nest pad pot \
    potion rod shield skull spear spyglass star statue test_block trident shulker_box vine bush";

/// Items that end in one of those words, and yet are only a model.
const SIMPLE_ITEMS: &str = "arrow spectral_arrow blaze_rod breeze_rod egg flower_pot map nether_star \
    iron_horse_armor golden_horse_armor diamond_horse_armor";

/// Returns whether the game's own definition of `item` is known to be just its model, so that a pack can restate it.
pub fn is_one_model(item: &str) -> bool {
    let Some(name) = item.strip_prefix("minecraft:") else { return false };
    let ends_in =
        |word: &str| name.strip_suffix(word).is_some_and(|rest| rest.is_empty() || rest.ends_with('_'));
    SIMPLE_ITEMS.split(' ').any(|simple| simple == name) || !ELABORATE_ITEMS.split(' ').any(ends_in)
}
