//! The data pack that joins a Minecraft server to Pullsmith, and the one call that changes anything in it.
//!
//! The pack queues what players ask for, gives rewards and runs the reveal. Its functions are the files
//! under `pack/`. They hold no content, so a new set or banner never needs a new data pack.
//!
//! Internal: it may change in any release. Programs embed `pullsmith-engine`.

mod entry;
mod installed;
mod step;
mod voucher;

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};
use serde_json::json;

pub use entry::{Entry, Grade, item_command, plain_text, pokemon_command, reward_command};
pub use installed::{Installed, NOBODY, Trial};
pub use step::{COMMAND_BYTES, Step, StepReply};
pub use voucher::Voucher;

static PACK: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/pack");

/// Raised whenever the functions change, so that an older copy in a world is noticed.
pub const VERSION: i32 = 2;

/// Returns [`VERSION`] and the game's [`Dialect`] as one number.
pub const VERSION_FUNCTION: &str = "pullsmith:version";

/// Reads the state, and tells the pack that Pullsmith is there. Unlike a function, it is not logged.
pub const POLL: &str =
    "execute store success score #heard pullsmith run data get storage pullsmith:bridge state";

/// Data pack formats, from Minecraft 1.21 to 26.3.
const FORMATS: [u32; 2] = [48, 121];

/// The overlay for games that name an item modifier by `function` rather than `type`.
const OLD_MODIFIERS: (&str, [u32; 2]) = ("until_26_2", [FORMATS[0], 107]);

/// The ways that versions of the game spell items and text. Each game picks its own overlay of the pack.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// `custom_model_data` is a number, and text is JSON in a string.
    From1_21 = 1,
    /// `custom_model_data` is a list of floats.
    From1_21_4 = 2,
    /// Text is SNBT, and its events have new names.
    From1_21_5 = 3,
}

impl Dialect {
    const ALL: [Self; 3] = [Self::From1_21, Self::From1_21_4, Self::From1_21_5];

    fn version(self) -> i32 {
        VERSION * 10 + self as i32
    }

    pub fn games(self) -> &'static str {
        match self {
            Self::From1_21 => "1.21 to 1.21.3",
            Self::From1_21_4 => "1.21.4",
            Self::From1_21_5 => "1.21.5 or later",
        }
    }

    /// Its folder and formats. The newest is the pack's root, which a game that is newer still also reads.
    fn overlay(self) -> Option<(&'static str, [u32; 2])> {
        match self {
            Self::From1_21 => Some(("from_1_21", [FORMATS[0], 60])),
            Self::From1_21_4 => Some(("from_1_21_4", [61, 70])),
            Self::From1_21_5 => None,
        }
    }
}

/// The data pack's files, by path.
pub fn files() -> BTreeMap<String, Vec<u8>> {
    fn add(folder: &Dir<'_>, files: &mut BTreeMap<String, Vec<u8>>) {
        for file in folder.files() {
            // A checkout on Windows must bake the same bytes.
            let text = String::from_utf8_lossy(file.contents()).replace('\r', "");
            files.insert(file.path().to_string_lossy().replace('\\', "/"), text.into_bytes());
        }
        folder.dirs().for_each(|inner| add(inner, files));
    }
    let mut files = BTreeMap::new();
    add(&PACK, &mut files);
    for dialect in Dialect::ALL {
        let folder = dialect.overlay().map_or(String::new(), |(folder, _)| format!("{folder}/"));
        let function = format!("return {}\n", dialect.version());
        files.insert(format!("{folder}data/pullsmith/function/version.mcfunction"), function.into_bytes());
    }
    // Games up to 1.21.8 read the old keys, and later ones want the new keys beside them.
    let overlays = Dialect::ALL.into_iter().filter_map(Dialect::overlay).chain([OLD_MODIFIERS]).map(|(folder, [min, max])| {
        json!({ "directory": folder, "formats": [min, max], "min_format": min, "max_format": max })
    });
    let [min, max] = FORMATS;
    let description = format!("Pullsmith: packs and banners (version {VERSION})");
    let mcmeta = json!({
        "pack": { "description": description, "pack_format": min, "supported_formats": FORMATS, "min_format": min, "max_format": max },
        "overlays": { "entries": overlays.collect::<Vec<_>>() },
    });
    files.insert("pack.mcmeta".to_owned(), mcmeta.to_string().into_bytes());
    files
}
