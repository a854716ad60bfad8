//! Runs one bake, which turns a compiled root into a stored resource pack.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use pullsmith_content::{Compilation, Diagnostic, Place};
use rayon::prelude::*;

use crate::archive::write_zip;
use crate::atlas::{self, AtlasUse};
use crate::cache::{Cache, write_by_rename};
use crate::contact_sheets::{self, Layers, PICTURES_PER_SHEET};
use crate::design::Design;
use crate::draw::{Picture, Renderer};
use crate::inventory::Inventory;
use crate::library::Library;
use crate::pack::{FileContent, Pack};
use crate::shelf::{self, Shelf};
use crate::{check, merge, models, target};

pub const RESOURCE_PACK: &str = "resource-pack.zip";
const DATA_PACK: &str = "data-pack.zip";

/// The size of the largest pack that the game downloads from a server.
pub const DOWNLOAD_LIMIT: u64 = 250 << 20;

pub trait Progress: Sync {
    fn begin(&self, _pictures: usize) {}

    /// Reports that another picture has been drawn. Returning false cancels the bake.
    fn advance(&self) -> bool {
        true
    }
}

impl Progress for () {}

/// A finished resource pack, and what else can be written from the same bake.
pub struct Baked {
    pub sha1: String,
    pub bytes: u64,
    /// The number of pictures that were not in the cache.
    pub rebuilt: usize,
    pub pictures: usize,
    pub atlas: AtlasUse,
    /// The warnings of the bake.
    pub diagnostics: Vec<Diagnostic>,
    shelved: PathBuf,
    builder: PackBuilder,
    data_pack: Vec<u8>,
    sheets: Vec<(String, Vec<Layers>)>,
}

/// A planned pack, with the renderer and the cache that supply its pictures.
struct PackBuilder {
    pack: Pack,
    renderer: Renderer,
    cache: Cache,
}

fn unwritable(path: &str, error: &io::Error) -> Diagnostic {
    Place::whole_file(path).error(
        format!("this cannot be written: {error}"),
        "check its permissions, and the space left on the disk",
    )
}

impl PackBuilder {
    /// Draws the pictures that the cache lacks, and returns how many there were.
    fn draw_missing(&self, keys: &[String], progress: &dyn Progress) -> Result<usize, Vec<Diagnostic>> {
        let held = self.cache.keys();
        let missing: BTreeMap<&String, &Picture> =
            keys.iter().zip(self.pack.pictures()).filter(|(key, _)| !held.contains(*key)).collect();
        progress.begin(missing.len());
        let draw = |(key, picture): (&&String, &&Picture)| {
            let fault = match self.renderer.draw(picture) {
                Ok(png) => self.cache.put(key, &png).err().map(|error| unwritable("state/pack", &error)),
                Err(fault) => Some(*fault),
            };
            progress.advance().then_some(fault)
        };
        let outcomes: Option<Vec<Option<Diagnostic>>> = missing.par_iter().map(draw).collect();
        let mut faults: Vec<Diagnostic> = outcomes.ok_or_else(Vec::new)?.into_iter().flatten().collect();
        // A broken template fails once for every card.
        faults.sort_by(|one, other| one.place.file.cmp(&other.place.file));
        faults.dedup_by(|one, other| one.place.file == other.place.file);
        self.cache.tidy(&held, &keys.iter().map(String::as_str).collect::<HashSet<_>>());
        if faults.is_empty() { Ok(missing.len()) } else { Err(faults) }
    }

    /// Returns a picture's PNG. One that is damaged in the cache, or that another bake has removed, is drawn again.
    fn png(&self, key: &str, picture: &Picture) -> io::Result<Vec<u8>> {
        self.cache.get(key).map(Ok).unwrap_or_else(|| {
            let png = self
                .renderer
                .draw(picture)
                .map_err(|fault| io::Error::other(format!("{}: {}", fault.place.file, fault.message)))?;
            self.cache.put(key, &png).map(|()| png)
        })
    }

    /// Writes the zip. `keys` are the cache keys of the pack's pictures, in order.
    fn zip(&self, keys: &[String], out: &mut tempfile::NamedTempFile) -> io::Result<(String, u64)> {
        let mut keys = keys.iter();
        let files = self.pack.0.iter().map(|(path, entry)| match entry {
            FileContent::Bytes(bytes) => Ok((path.as_str(), Cow::Borrowed(&bytes[..]))),
            FileContent::Picture(picture) => {
                Ok((path.as_str(), self.png(keys.next().ok_or(io::ErrorKind::NotFound)?, picture)?.into()))
            }
        });
        write_zip(out.as_file_mut(), files)
    }
}

fn zip_data_pack(files: &BTreeMap<String, Vec<u8>>) -> io::Result<Vec<u8>> {
    let mut zip = Vec::new();
    write_zip(&mut zip, files.iter().map(|(path, bytes)| Ok((path.as_str(), Cow::Borrowed(&bytes[..])))))?;
    Ok(zip)
}

/// Bakes a pack. On failure it returns every diagnostic and leaves earlier packs untouched. A bake that `progress`
/// cancelled fails with no diagnostics.
pub fn bake(
    root: &Path,
    compilation: &Compilation,
    progress: &dyn Progress,
) -> Result<Baked, Vec<Diagnostic>> {
    let Some(revision) = &compilation.revision else { return Err(compilation.diagnostics.clone()) };
    let inventory = Inventory::take(root, compilation);
    let missing = models::missing_sources(root, compilation);
    if !missing.is_empty() {
        return Err(missing);
    }
    let cobblemon = models::open(root, compilation, &inventory);
    let language = revision.wording().default_language();
    let library = Library::open(root, &inventory, &compilation.art_folders, cobblemon.clone(), language);
    let (fonts, templates, supplies) = library.tools(&check::layouts(&revision.catalog));
    check::warn_of_gaps(compilation, &revision.catalog, &fonts, &library);
    let mut plan = target::lay_out(
        Design::of(&revision.catalog, revision.wording().brand(), &library),
        compilation,
        revision,
    );
    let functions = std::mem::take(&mut plan.data_pack);
    // The merge stays on this thread. On another it could not reuse the memory that the layout has freed.
    let data_pack = std::thread::scope(|threads| {
        let zipping = threads.spawn(|| zip_data_pack(&functions));
        merge::finish(root, compilation, &mut plan);
        zipping.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    });
    let mut diagnostics = [library.finish(compilation), std::mem::take(&mut plan.diagnostics)].concat();
    let atlas = atlas::fit(&mut plan, compilation.pack.atlas, &mut diagnostics);
    let fail = |diagnostics: &[Diagnostic], more: Vec<Diagnostic>| [diagnostics, &more].concat();
    let data_pack = data_pack.map_err(|error| fail(&diagnostics, vec![unwritable(DATA_PACK, &error)]))?;
    let templates = templates.map_err(|faults| fail(&diagnostics, faults))?;
    if diagnostics.iter().any(Diagnostic::is_error) {
        return Err(diagnostics);
    }

    let renderer = Renderer::new(root.to_owned(), templates, supplies, cobblemon, compilation.pack.optimize);
    let builder = PackBuilder { pack: plan.pack, renderer, cache: Cache::of(root, "cache") };
    let keys: Vec<String> = builder
        .pack
        .pictures()
        .collect::<Vec<_>>()
        .par_iter()
        .map(|picture| builder.renderer.key(picture))
        .collect();
    let rebuilt = builder
        .draw_missing(&keys, progress)
        .map_err(|faults| if faults.is_empty() { faults } else { fail(&diagnostics, faults) })?;
    let shelf = Shelf::of(root);
    let shelve = || {
        let mut zip = shelf.temporary()?;
        let (sha1, bytes) = builder.zip(&keys, &mut zip)?;
        Ok((shelf.keep(zip, &sha1, compilation.pack.shelf_bytes)?, sha1, bytes))
    };
    let (shelved, sha1, bytes) =
        shelve().map_err(|error| fail(&diagnostics, vec![unwritable("state/pack", &error)]))?;
    if bytes > DOWNLOAD_LIMIT {
        let message = format!(
            "the pack is {} MiB, and the game downloads at most {} from a server",
            bytes >> 20,
            DOWNLOAD_LIMIT >> 20
        );
        diagnostics.push(
            Place::whole_file(RESOURCE_PACK)
                .warning(message, "lower `pack.atlas` to scale the cards down, or use --optimize"),
        );
    }
    Ok(Baked {
        sha1,
        bytes,
        rebuilt,
        pictures: keys.len(),
        atlas,
        diagnostics,
        shelved,
        builder,
        data_pack,
        sheets: plan.sheets,
    })
}

impl Baked {
    /// Writes `resource-pack.zip`, `data-pack.zip` and `aliases`. Each is renamed into place, so nobody reads half of one.
    pub fn write(&self, folder: &Path) -> io::Result<(PathBuf, PathBuf)> {
        let resource_pack = folder.join(RESOURCE_PACK);
        let data_pack = folder.join(DATA_PACK);
        let write_the_rest = || {
            self.write_data_pack(&data_pack)?;
            let write_alias = |(path, text): (String, String)| {
                write_by_rename(&folder.join("aliases").join(path), text.as_bytes())
            };
            pullsmith_datapack::aliases().into_iter().try_for_each(write_alias)
        };
        // A rename over a large file waits for the file system, so the rest is written meanwhile.
        let (delivered, written) =
            rayon::join(|| shelf::deliver(&self.shelved, &resource_pack), write_the_rest);
        delivered.and(written)?;
        Ok((resource_pack, data_pack))
    }

    pub(crate) fn write_data_pack(&self, path: &Path) -> io::Result<()> {
        write_by_rename(path, &self.data_pack)
    }

    /// Writes a contact sheet of each set, one of the banners and one of the other items.
    pub fn write_sheets(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let png_at = |path: &str| match &self.builder.pack.0[path] {
            FileContent::Bytes(bytes) => Ok(bytes.clone()),
            FileContent::Picture(picture) => self.builder.png(&self.builder.renderer.key(picture), picture),
        };
        let mut paths = Vec::new();
        for (name, stacks) in &self.sheets {
            for (page, stacks) in (1..).zip(stacks.chunks(PICTURES_PER_SHEET)) {
                let path =
                    folder.join(if page == 1 { format!("{name}.png") } else { format!("{name}.{page}.png") });
                write_by_rename(&path, &contact_sheets::draw(stacks, &png_at)?)?;
                paths.push(path);
            }
        }
        Ok(paths)
    }
}
