//! Finds what would look wrong in the pictures, without drawing any.

use std::path::Path;

use pullsmith_content::{Compilation, Diagnostic, Place};
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::names;
use pullsmith_rules::pack::{FULL_ART, STANDARD};

use crate::design::PRIZE_FOLDER;
use crate::draw::Fonts;
use crate::inventory::Inventory;
use crate::lettering::missing_letters;
use crate::library::Library;
use crate::models::check_models;
use crate::paths::ASSETS;

/// Returns the warnings that `check` adds to the compiler's.
pub fn check_art(root: &Path, compilation: &Compilation) -> Vec<Diagnostic> {
    let Some(revision) = &compilation.revision else { return Vec::new() };
    let (inventory, no_art_folders) = (Inventory::of_assets(root), Default::default());
    let library =
        Library::open(root, &inventory, &no_art_folders, None, revision.wording().default_language());
    let (fonts, ..) = library.tools(&layouts(&revision.catalog));
    warn_of_gaps(compilation, &revision.catalog, &fonts, &library);
    // A damaged picture or font stops only the bake, and not the content from going live.
    let notes = library.into_notes().into_iter().map(|found| found.place.warning(found.message, found.hint));
    notes.chain(check_models(root, compilation)).collect()
}

/// Returns the layout of every rarity.
pub fn layouts(catalog: &Catalog) -> Vec<&str> {
    catalog.sets.values().flat_map(|set| &set.rarities).map(|rarity| rarity.layout()).collect()
}

/// Warns of the letters, templates, pictures and jars that the content needs and the root lacks.
pub fn warn_of_gaps(compilation: &Compilation, catalog: &Catalog, fonts: &Fonts, library: &Library<'_>) {
    missing_letters(catalog, fonts, &library.language).into_iter().for_each(|warning| library.note(warning));
    let known = || [STANDARD, FULL_ART].into_iter().chain(library.template_names.iter().copied());
    let named = compilation.set_places.values().flat_map(|places| &places.layouts);
    for (layout, place) in named.filter(|(layout, _)| known().all(|known| known != layout)) {
        let message = format!("there is no layout `{layout}`, so its cards are drawn as full arts");
        let hint =
            format!("{}, or add {ASSETS}/pullsmith/templates/{layout}.svg", names::hint(layout, known()));
        library.note(place.warning(message, hint));
    }
    for banner in catalog.banners.values() {
        for (prize, file) in
            banner.pictures.iter().filter(|(_, file)| library.named_picture(PRIZE_FOLDER, file).is_none())
        {
            let place = Place::whole_file(&format!("{ASSETS}/pullsmith/textures/{PRIZE_FOLDER}/{file}"));
            let message = format!(
                "the prize {prize} of the banner `{}` names this picture, but it is missing",
                banner.id
            );
            library.note(place.warning(message, "add it, or remove `picture`"));
        }
    }
    for source in compilation.pack.items.iter().filter(|source| !library.root.join(source).exists()) {
        let hint = "items get drawn icons until `items` under [pack] names one that exists";
        library.note(Place::whole_file(source).warning("there is no such file or folder", hint));
    }
}
