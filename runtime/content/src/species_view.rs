//! The `[pack.species.<name>]` sections of `server.toml`, which say how one species' model is shown.

use std::collections::BTreeMap;

use crate::faults::Faults;
use crate::shape::{Field, Map, Real, Words, record};
use crate::species;

record! {
    /// How one species' model is shown.
    pub struct SpeciesViewFile {
        /// Degrees to turn it by, where 0 faces the viewer. By default 25.
        optional yaw: Real<-3600, 3600>,
        /// Degrees to look down on it by. By default 8.
        optional pitch: Real<-900, 900>,
        /// Its size, where 1 just fits. What no longer fits is cut away furthest from the head.
        optional zoom: Real<1, 100>,
        /// Bones to leave out, with all that hangs from them. `*` stands for anything.
        optional hide: Words,
        /// Aspects that it always has, such as ["flower-red"].
        optional aspects: Words,
    }
}

/// How one species' model is shown. A field that is `None` takes the built-in setting.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct SpeciesView {
    pub yaw: Option<f32>,
    pub pitch: Option<f32>,
    pub zoom: Option<f32>,
    pub hide: Option<Vec<String>>,
    pub aspects: Option<Vec<String>>,
}

/// A species is named in any spelling, or by its number.
fn id_of(typed: &str) -> String {
    let numbered = typed.parse().ok().and_then(species::species_id);
    numbered.map_or_else(|| species::fold(typed.rsplit(':').next().unwrap_or(typed)), str::to_owned)
}

pub fn check(views: &Field<Map<SpeciesViewFile>>, faults: &mut Faults) {
    let mut seen = BTreeMap::new();
    for (name, _) in views.entries() {
        if let Some(first) = seen.insert(id_of(name), name.span) {
            faults.repeated(name.span, first, &format!("the species `{}`", id_of(name)));
        }
    }
}

/// Returns the views by species id.
pub fn settings(views: &Field<Map<SpeciesViewFile>>) -> BTreeMap<String, SpeciesView> {
    let view = |file: &SpeciesViewFile| SpeciesView {
        yaw: file.yaw.get().map(|real| real.0),
        pitch: file.pitch.get().map(|real| real.0),
        zoom: file.zoom.get().map(|real| real.0),
        hide: file.hide.get().map(|words| words.0.clone()),
        aspects: file.aspects.get().map(|words| words.0.iter().map(|word| word.to_lowercase()).collect()),
    };
    views.entries().iter().filter_map(|(name, file)| Some((id_of(name), view(file.as_ref()?)))).collect()
}
