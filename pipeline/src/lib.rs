//! Bakes a catalog and its art into a Minecraft resource pack.
//!
//! A pack is first a value: an ordered map from each path to its bytes, or to the recipe of a picture.
//! Only then are the pictures that the cache lacks drawn, and the map streamed into a zip.
//!
//! This crate is internal, and may change in any release. Programs should embed `pullsmith-engine`.

mod archive;
mod artwork;
mod atlas;
mod bake;
mod cache;
mod check;
mod cobblemon;
pub mod command;
mod contact_sheets;
mod design;
mod draw;
mod gallery;
mod game;
mod game_json;
mod host;
mod inventory;
mod items;
mod lettering;
mod library;
mod merge;
mod models;
mod pack;
mod paths;
mod pixels;
pub mod portrait;
mod shelf;
mod sprites;
mod target;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use archive::sha1_of;
pub use artwork::Artwork;
pub use bake::{Baked, DOWNLOAD_LIMIT, Progress, bake};
pub use check::check_art;
pub use gallery::{Gallery, PictureId, RenderJob};
pub use host::{Host, HostStatus, Hosted};

/// Serializes JSON straight away. A tree of values takes many times the memory of its text, and a pack has some for
/// every card.
fn json_text(value: &impl serde::Serialize) -> Box<serde_json::value::RawValue> {
    serde_json::value::to_raw_value(value).expect("it is plain data")
}

/// Lists names for a message. Those after the first dozen are only counted.
fn listed(items: impl IntoIterator<Item = impl AsRef<str>>, between: &str) -> String {
    let mut items = items.into_iter();
    let shown: Vec<String> = items.by_ref().take(12).map(|item| item.as_ref().to_owned()).collect();
    match items.count() {
        0 => shown.join(between),
        more => format!("{} and {more} more", shown.join(between)),
    }
}

/// Locks a mutex even if it is poisoned. Every lock here guards a cache or a status, which a panic elsewhere leaves
/// usable.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
