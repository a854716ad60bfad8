//! Reads another pack's `pack.mcmeta`: its overlays, and the sections that are copied to the merged pack.

use pullsmith_content::{Diagnostic, Place};
use serde_json::{Map, Value};

use crate::game::{Overlay, Release};
use crate::game_json::{self, list};
use crate::paths::MCMETA;

/// These sections are not copied, because the merged pack has its own or they mean nothing in a resource pack.
const NOT_CARRIED: [&str; 3] = ["pack", "overlays", "features"];

#[derive(Default)]
pub struct Mcmeta {
    /// The overlays that some release reads.
    pub overlays: Vec<Overlay>,
    /// The sections to copy, such as `language` and `filter`.
    pub sections: Map<String, Value>,
}

/// Reads a format bound, which is `n`, `[n]` or `[major, minor]`.
fn bound(value: &Value, default_minor: u64) -> Option<Release> {
    let format = value.as_f64().or(value[0].as_f64())? as u64;
    Some(Release { format, minor: value[1].as_u64().unwrap_or(default_minor) })
}

/// Returns whether `release` reads an item of `overlays`, or `None` if it names no formats. If the keys that the
/// release reads are missing, the other keys show what the author meant.
fn is_read(entry: &Value, release: Release) -> Option<bool> {
    let range = |min: &Value, max: &Value| Some(bound(min, 0)?..=bound(max, u64::MAX)?);
    let old = match &entry["formats"] {
        pair @ Value::Array(_) => range(&pair[0], &pair[1]),
        ends @ Value::Object(_) => range(&ends["min_inclusive"], &ends["max_inclusive"]),
        only => range(only, only),
    };
    let new = range(&entry["min_format"], &entry["max_format"]);
    Some(if release.has_minor_formats() { new.or(old) } else { old.or(new) }?.contains(&release))
}

impl Mcmeta {
    pub fn read(pack: &str, bytes: &[u8], diagnostics: &mut Vec<Diagnostic>) -> Self {
        let path = format!("{pack}/{MCMETA}");
        let (place, mut mcmeta) = (Place::whole_file(&path), Self::default());
        let file = match game_json::read(&path, bytes) {
            Ok(file) => file,
            Err(faults) => {
                diagnostics.extend(faults.into_iter().map(|fault| {
                    let message = format!("{}, so any overlays and languages are left out", fault.message);
                    fault.place.warning(message, fault.hint)
                }));
                return mcmeta;
            }
        };
        let entries = &file["overlays"]["entries"];
        if !file["overlays"].is_null() && !entries.is_array() {
            diagnostics.push(place.warning("its overlays are left out", "list them in `overlays.entries`"));
        }
        for entry in list(entries) {
            let Some(directory) =
                entry["directory"].as_str().filter(|_| is_read(entry, Release::OLDEST).is_some())
            else {
                let hint = "give it a `directory`, and `formats` or else `min_format` and `max_format`";
                diagnostics.push(place.warning(format!("the overlay {entry} is left out"), hint));
                continue;
            };
            let runs = Release::runs(|release| is_read(entry, release));
            let read = runs.into_iter().filter(|run| is_read(entry, *run.start()) == Some(true));
            mcmeta
                .overlays
                .extend(read.map(|releases| Overlay { directory: directory.to_owned(), releases }));
        }
        for (name, section) in file.as_object().into_iter().flatten() {
            if name.ends_with(":overlays") {
                diagnostics.push(place.warning(
                    format!("the folders in `{name}` are left out, as they depend on each player's mods"),
                    "list those that all players should get in `overlays`",
                ));
            } else if section.is_object() && !NOT_CARRIED.contains(&name.as_str()) {
                mcmeta.sections.insert(name.clone(), section.clone());
            }
        }
        mcmeta
    }
}
