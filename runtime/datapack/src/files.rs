//! Assembles the data pack from the files under `pack/` and the few that are generated.

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};
use pullsmith_lang::Wording;
use serde_json::json;

use crate::notices::Notices;
use crate::screens::Sheet;
use crate::stage;
use crate::version::{Dialect, VERSION};

static PACK: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/pack");

/// These are the data pack formats of Minecraft 1.21 and of 26.3.
const FORMATS: [u32; 2] = [48, 121];

/// This overlay is for games that name an item modifier by `function` rather than by `type`.
const OLD_MODIFIERS: (&str, [u32; 2]) = ("until_26_2", [FORMATS[0], 107]);

/// This overlay is for games that have no dialogs.
const NO_DIALOGS: (&str, [u32; 2]) = ("until_1_21_5", [FORMATS[0], 79]);

/// Returns a dialect's folder and formats. The newest dialect is the pack's root, so later games read it too.
fn overlay(dialect: Dialect) -> Option<(&'static str, [u32; 2])> {
    match dialect {
        Dialect::From1_21 => Some(("from_1_21", [FORMATS[0], 60])),
        Dialect::From1_21_4 => Some(("from_1_21_4", [61, 70])),
        Dialect::From1_21_5 => None,
    }
}

fn add_folder(folder: &Dir<'_>, files: &mut BTreeMap<String, Vec<u8>>) {
    for file in folder.files() {
        // A checkout on Windows must bake the same bytes.
        let text = String::from_utf8_lossy(file.contents()).replace('\r', "");
        files.insert(file.path().to_string_lossy().replace('\\', "/"), text.into_bytes());
    }
    folder.dirs().for_each(|inner| add_folder(inner, files));
}

/// Returns the data pack's files by path.
pub fn files() -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    add_folder(&PACK, &mut files);
    for dialect in Dialect::ALL {
        let folder = overlay(dialect).map_or(String::new(), |(folder, _)| format!("{folder}/"));
        let function = format!("return {}\n", VERSION * 10 + dialect as i32);
        files.insert(format!("{folder}data/pullsmith/function/version.mcfunction"), function.into_bytes());
    }
    let english = Notices::of(&Wording::built_in().english()).built_in_function();
    files.insert("data/pullsmith/function/notices/built_in.mcfunction".to_owned(), english.into_bytes());
    for (name, function) in stage::functions() {
        files.insert(format!("data/pullsmith/function/stage/{name}.mcfunction"), function.into_bytes());
    }
    files.insert("data/pullsmith/dialogues/menu.json".to_owned(), Sheet::dialogue().to_string().into_bytes());

    // Games up to 1.21.8 read the old keys, and later ones want the new keys beside them.
    let overlays = Dialect::ALL.into_iter().filter_map(overlay).chain([OLD_MODIFIERS, NO_DIALOGS]).map(|(folder, [min, max])| {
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
