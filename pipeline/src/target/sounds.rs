//! The sounds of the show, which `sounds/make` synthesizes.

use serde_json::{Map, json};

use crate::pack::{FileContent, Pack, asset_path};

macro_rules! sounds {
    ($($name:literal)+) => { [$(($name, include_bytes!(concat!("../../sounds/", $name, ".ogg")))),+] };
}

const SOUNDS: [(&str, &[u8]); 5] = sounds!("impact" "rustle" "shimmer" "tear" "wish");

pub fn add_sounds(pack: &mut Pack) {
    let mut events = Map::new();
    for (name, bytes) in SOUNDS {
        let id = format!("pullsmith:show/{name}");
        pack.0.insert(asset_path("sounds", &id, "ogg"), FileContent::Bytes(bytes.to_vec()));
        events.insert(format!("show.{name}"), json!({ "sounds": [id] }));
    }
    pack.json("assets/pullsmith/sounds.json", &events);
}
