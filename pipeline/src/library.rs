//! What the owner supplies: pictures, templates and fonts in `assets/`, and each set's `art/`.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;
use std::sync::Arc;

use pullsmith_content::{Compilation, Diagnostic, Place, Stamp, decode_text, match_art, read_limited};
use pullsmith_lang::Language;
use pullsmith_rules::limits::ART_BYTES;
use pullsmith_rules::names;
use pullsmith_rules::pack::Set;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::cache::write_by_rename;
use crate::cobblemon::Cobblemon;
use crate::draw::{Art, Fonts, TEMPLATES, Templates, unusable_art};
use crate::inventory::Inventory;
use crate::lettering;
use crate::models::ModelPainter;
use crate::paths::{ASSETS, is_ingredient};
use crate::pixels::{Size, decode};

const MEASURES_FILE: &str = "state/pack/art.json";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct ArtMetadata {
    stamp: Stamp,
    hash: String,
    size: Size,
}

/// Returns the part of a picture's path before its extension, in lower case.
fn picture_name(path: &str) -> Option<String> {
    let lower = path.to_lowercase();
    let (name, extension) = lower.rsplit_once('.')?;
    matches!(extension, "png" | "jpg" | "jpeg" | "webp").then(|| name.to_owned())
}

/// Returns the name that a picture is found by, whether or not content writes its extension.
pub fn stem_of(file: &str) -> String {
    file.rsplit_once('.').map_or(file, |(stem, _)| stem).to_lowercase()
}

pub struct Library<'a> {
    pub models: ModelPainter,
    /// Every player gets the same pictures, so they are lettered in the server's default language.
    pub language: Language,
    pub root: &'a Path,
    /// The names of the owner's templates, without their extension.
    pub template_names: Vec<&'a str>,
    inventory: &'a Inventory,
    art_folders: &'a BTreeMap<String, String>,
    /// The pictures, keyed by path.
    pictures: HashMap<&'a str, Result<Art, String>>,
    /// Paths in `assets/`, by their name below `textures/`, then by namespace.
    textures: BTreeMap<String, BTreeMap<&'a str, &'a str>>,
    used: RefCell<BTreeSet<&'a str>>,
    notes: RefCell<Vec<Diagnostic>>,
}

/// The pictures in one set's `art/`.
#[derive(Default)]
pub struct SetArt {
    pub cards: BTreeMap<u32, Art>,
    /// Wrapper layers and the back, by file name without its extension.
    pub others: BTreeMap<String, Art>,
}

impl<'a> Library<'a> {
    pub fn open(
        root: &'a Path,
        inventory: &'a Inventory,
        art_folders: &'a BTreeMap<String, String>,
        cobblemon: Option<Arc<Cobblemon>>,
        language: Language,
    ) -> Self {
        let mut notes = inventory.faults.clone();
        let mut textures: BTreeMap<String, BTreeMap<&str, &str>> = BTreeMap::new();
        for (path, below) in inventory.below(ASSETS) {
            let Some((namespace, rest)) = below.split_once('/').filter(|(_, rest)| is_ingredient(rest))
            else {
                continue;
            };
            let Some(name) = rest.strip_prefix("textures/").and_then(picture_name) else { continue };
            if let Some(other) = textures.entry(name).or_default().insert(namespace, path) {
                notes.push(Place::whole_file(other).warning(
                    format!("this is not used, as {path} has the same name"),
                    "keep one of the two",
                ));
            }
        }
        let in_sets = art_folders.values().flat_map(|folder| inventory.below(folder)).map(|(path, _)| path);
        let paths: Vec<&str> = textures
            .values()
            .flat_map(|found| found.values().copied())
            .chain(in_sets)
            .filter(|path| picture_name(path).is_some())
            .collect();
        let pictures = measure_all(root, inventory, &paths);
        let template_name =
            |below: &'a str| below.split_once('/')?.1.strip_prefix("templates/")?.strip_suffix(".svg");
        Self {
            models: ModelPainter::new(cobblemon),
            language,
            root,
            template_names: inventory.below(ASSETS).filter_map(|(_, below)| template_name(below)).collect(),
            inventory,
            art_folders,
            pictures,
            textures,
            used: RefCell::default(),
            notes: notes.into(),
        }
    }

    pub fn note(&self, diagnostic: Diagnostic) {
        self.notes.borrow_mut().push(diagnostic);
    }

    fn take(&self, path: &str) -> Option<Art> {
        let (&path, picture) = self.pictures.get_key_value(path)?;
        let is_first_use = self.used.borrow_mut().insert(path);
        if let (Err(cause), true) = (picture, is_first_use) {
            self.note(unusable_art(path, cause));
        }
        picture.clone().ok()
    }

    /// Finds the picture `name` below `textures/`. It prefers `namespace`, then the mod's namespace, then any other.
    pub fn texture(&self, namespace: &str, name: &str) -> Option<Art> {
        let found = self.textures.get(name)?;
        self.take(found.get(namespace).or(found.get(names::DEFAULT_NAMESPACE)).or(found.values().next())?)
    }

    /// Finds the picture that content names by its `file` name, in a `folder` below `textures/`.
    pub fn named_picture(&self, folder: &str, file: &str) -> Option<Art> {
        self.texture(names::DEFAULT_NAMESPACE, &format!("{folder}/{}", stem_of(file)))
    }

    /// Returns all pictures in a `folder` below `textures/`, keyed by name.
    pub fn textures_in(&self, folder: &str) -> BTreeMap<String, Art> {
        let found = |name: &String| {
            Some((name.strip_prefix(folder)?.to_owned(), self.texture(names::DEFAULT_NAMESPACE, name)?))
        };
        self.textures.keys().filter_map(found).collect()
    }

    /// `other_names` are those that a wrapper layer or the back may have.
    pub fn set_art(&self, set: &Set, other_names: &[String]) -> SetArt {
        let Some(folder) = self.art_folders.get(set.id.as_str()) else { return SetArt::default() };
        let files: Vec<String> = self
            .inventory
            .below(folder)
            .map(|(_, name)| name.to_owned())
            .filter(|name| !name.contains('/'))
            .collect();
        let path = |name: &str| format!("{folder}/{name}");
        let found = match_art(&set.cards, &files);
        for clash in &found.ambiguous {
            self.used.borrow_mut().extend(
                clash
                    .files
                    .iter()
                    .filter_map(|name| self.pictures.get_key_value(path(name).as_str()))
                    .map(|(path, _)| *path),
            );
            self.note(
                Place::whole_file(&path(&clash.files[0]))
                    .warning(clash.to_string(), "until then, the picture is not used"),
            );
        }
        for name in found.spare.iter().filter(|name| picture_name(name).is_none()) {
            self.note(
                Place::whole_file(&path(name))
                    .warning("pictures of this format are not read", "save it as a PNG, JPEG or WebP"),
            );
        }
        let others = files.iter().filter_map(|file| {
            Some((picture_name(file).filter(|name| other_names.contains(name))?, self.take(&path(file))?))
        });
        SetArt {
            others: others.collect(),
            cards: found
                .matched
                .iter()
                .filter_map(|(&number, file)| Some((number, self.take(&path(file))?)))
                .collect(),
        }
    }

    /// Reads the files in `assets/<any namespace>/<folder>/`, keyed by name.
    fn supplies(&self, folder: &str, extensions: &[&str]) -> Vec<(&'a str, &'a str, Vec<u8>)> {
        let read = |(path, below): (&'a str, &'a str)| {
            let name = below
                .split_once('/')?
                .1
                .strip_prefix(folder)
                .filter(|name| extensions.iter().any(|end| name.to_lowercase().ends_with(end)))?;
            let unreadable = |cause| {
                self.note(
                    Place::whole_file(path)
                        .error(format!("this cannot be read: {cause}"), "fix it, or remove it"),
                )
            };
            Some((path, name, read_limited(&self.root.join(path), ART_BYTES).map_err(unreadable).ok()?))
        };
        self.inventory.below(ASSETS).filter_map(read).collect()
    }

    /// Returns the fonts and templates, and a hash of those that the owner supplied.
    /// `layouts` are the templates that rarities name.
    pub fn tools(&self, layouts: &[&str]) -> (Arc<Fonts>, Result<Templates, Vec<Diagnostic>>, blake3::Hash) {
        let (mut fonts, mut own, mut hasher) = (Fonts::default(), BTreeMap::new(), blake3::Hasher::new());
        let (font_files, template_files) =
            (self.supplies("fonts/", &[".ttf", ".otf", ".ttc"]), self.supplies("templates/", &[".svg"]));
        let words = lettering::words(&self.language);
        hasher.update(format!("{words:?}").as_bytes());
        for (_, name, bytes) in font_files.iter().chain(&template_files) {
            hasher.update(name.as_bytes()).update(blake3::hash(bytes).as_bytes());
        }
        for (path, name, bytes) in font_files {
            if !fonts.add(name.rsplit_once('.').map_or(name, |(stem, _)| stem), bytes.into()) {
                self.note(
                    Place::whole_file(path)
                        .error("this is not a TrueType or OpenType font", "replace it, or remove it"),
                );
            }
        }
        for (path, name, bytes) in template_files {
            let known = || TEMPLATES.iter().map(|(name, _)| *name);
            let is_used =
                known().any(|known| known == name) || layouts.contains(&name.trim_end_matches(".svg"));
            if let Some(meant) = names::closest(name, known()).filter(|_| !is_used) {
                self.note(
                    Place::whole_file(path)
                        .warning("this replaces no template", format!("did you mean `{meant}`?")),
                );
            }
            own.insert(name.to_owned(), (path.to_owned(), decode_text(&bytes)));
        }
        let fonts = Arc::new(fonts);
        (fonts.clone(), Templates::new(fonts, &words, own), hasher.finalize())
    }

    pub fn into_notes(self) -> Vec<Diagnostic> {
        self.notes.into_inner()
    }

    /// Returns the diagnostics so far, and a warning for each folder with unused pictures.
    pub fn finish(self, compilation: &Compilation) -> Vec<Diagnostic> {
        let (used, mut notes) = (self.used.into_inner(), self.notes.into_inner());
        let mut unused: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
        for (folder, name) in
            self.pictures.keys().filter(|path| !used.contains(*path)).filter_map(|path| path.rsplit_once('/'))
        {
            unused.entry(folder).or_default().insert(name);
        }
        notes.extend(unused.into_iter().map(|(folder, files)| {
            let listed = files.iter().take(8).copied().collect::<Vec<_>>().join(", ")
                + if files.len() > 8 { ", …" } else { "" };
            let message =
                format!("nothing uses {} here: {listed}", pullsmith_lang::counted(files.len(), "picture"));
            Place::whole_file(folder)
                .warning(message, "name a card's picture by its number; the manual lists the other names")
        }));
        notes.extend(self.models.finish(compilation));
        notes
    }
}

/// Hashes and measures pictures, except those that are unchanged since it was last done.
fn measure_all<'a>(
    root: &Path,
    inventory: &Inventory,
    paths: &[&'a str],
) -> HashMap<&'a str, Result<Art, String>> {
    let stored =
        std::fs::read(root.join(MEASURES_FILE)).ok().and_then(|json| serde_json::from_slice(&json).ok());
    let stored: BTreeMap<String, ArtMetadata> = stored.unwrap_or_default();
    let measure = |path: &str| {
        let stamp = inventory.stamps[path].clone().ok_or("it has gone")?;
        if let Some(known) = stored.get(path).filter(|known| known.stamp == stamp) {
            return Ok(known.clone());
        }
        let bytes = read_limited(&root.join(path), ART_BYTES)?;
        Ok(ArtMetadata { stamp, hash: blake3::hash(&bytes).to_string(), size: decode::measure(&bytes)? })
    };
    let now = std::time::SystemTime::now();
    let measures: Vec<(&str, Result<ArtMetadata, String>)> =
        paths.par_iter().map(|&path| (path, measure(path))).collect();
    let settled =
        measures.iter().filter_map(|(path, measure)| Some(((*path).to_owned(), measure.clone().ok()?)));
    let settled: BTreeMap<String, ArtMetadata> =
        settled.filter(|(_, measure)| measure.stamp.is_settled(now)).collect();
    if settled != stored && inventory.is_whole {
        // If this is lost, the next bake only has to measure them again.
        write_by_rename(&root.join(MEASURES_FILE), &serde_json::to_vec(&settled).unwrap_or_default()).ok();
    }
    let art = |(path, measure): (&'a str, Result<ArtMetadata, String>)| {
        (
            path,
            measure.map(|ArtMetadata { hash, size, .. }| Art {
                path: path.to_owned(),
                bytes: None,
                hash,
                size,
            }),
        )
    };
    measures.into_iter().map(art).collect()
}
