//! Puts the steps together, for one game folder and one root.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use pullsmith_content::{Compilation, SERVER_FILE, ServerSettings};

use crate::alias;
use crate::edits::Edit;
use crate::game_folder::{GameFolder, from_root};
use crate::mods::{self, COBBLEMON, TCG};
use crate::rcon::Connection;
use crate::resource_pack::Hosting;
use crate::step::{Part, Step};

/// What the owner asked for.
#[derive(Default)]
pub struct Options {
    pub public_url: Option<String>,
    pub admins: Vec<String>,
    /// The resource pack that the game offers now, to be merged.
    pub earlier_pack: Option<Vec<u8>>,
    pub without_models: bool,
    pub without_sets: bool,
}

/// What is known of the newest bake.
#[derive(Default)]
pub struct BakedPacks {
    pub sha1: Option<String>,
    pub data_pack: Option<Vec<u8>>,
}

pub struct Setup<'a> {
    /// This path has no links in it.
    pub root: &'a Path,
    pub files: &'a Compilation,
    pub game: &'a GameFolder,
    pub options: &'a Options,
}

impl Setup<'_> {
    fn settings(&self) -> Result<&ServerSettings> {
        self.files
            .server
            .as_ref()
            .with_context(|| format!("{SERVER_FILE} has errors; `pullsmith check` lists them"))
    }

    fn hosting(&self) -> Result<Hosting<'_>> {
        let (Self { root, game, files, options }, server) = (self, self.settings()?);
        Ok(Hosting { root, game, server, pack: &files.pack, public_url: options.public_url.as_deref() })
    }

    /// Returns the URL and the hash of a pack that the game offers, if it could be merged into Pullsmith's.
    pub fn pack_to_merge(&self) -> Result<Option<(String, Option<String>)>> {
        let hosting = self.hosting()?;
        Ok(hosting.other_pack().filter(|_| hosting.can_merge()))
    }

    /// A copy that the owner installed by hand is replaced, since two would both run.
    fn data_pack(&self, baked: Option<&[u8]>) -> Step {
        let folder = self.game.world.join("datapacks");
        let is_ours = |path: &PathBuf| {
            const MARK: &str = "data/pullsmith/function/step.mcfunction";
            path.join(MARK).exists()
                || mods::open(path).is_ok_and(|mut zip| mods::entry(&mut zip, MARK).is_some())
        };
        let is_loaded = |path: &PathBuf| path.is_dir() || path.extension().is_some_and(|it| it == "zip");
        let copies: Vec<PathBuf> = fs::read_dir(&folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|it| it.path())
            .filter(is_loaded)
            .filter(is_ours)
            .collect();
        let path = match &copies[..] {
            [] => folder.join("pullsmith.zip"),
            [only] if only.is_file() => only.clone(),
            _ => {
                let note = format!(
                    "{} has an unzipped or a second copy. Remove them, and run this again.",
                    folder.display()
                );
                return Step::waiting(Part::DataPack, note);
            }
        };
        let is_current = match baked {
            Some(baked) => fs::read(&path).is_ok_and(|installed| installed == baked),
            None => mods::open(&path).is_ok_and(|mut zip| {
                pullsmith_datapack::files()
                    .into_iter()
                    .all(|(name, bytes)| mods::entry(&mut zip, &name) == Some(bytes))
            }),
        };
        Step::new(
            Part::DataPack,
            (!is_current).then(|| Edit::Install(path, baked.unwrap_or_default().to_vec())),
        )
    }

    /// The jar's name changes with each update, so an entry that has gone is replaced.
    fn models(&self) -> Option<Step> {
        let jar = self.game.mods.jar(COBBLEMON).filter(|_| !self.options.without_models)?;
        let sources = &self.files.pack.cobblemon;
        let is_set = sources.first().is_some_and(|first| self.root.join(first).exists());
        let sources = [from_root(self.root, jar)].into_iter().chain(sources.iter().skip(1).cloned());
        let step = Step::new(
            Part::Models,
            (!is_set).then(|| Edit::setting("pack.cobblemon", toml_edit::Array::from_iter(sources))),
        );
        Some(step.noting("Cobblemon's models are licensed for non-commercial use. To keep them out, give the first `connect` --no-models."))
    }

    fn sets(&self) -> Result<Option<Step>> {
        let Some(jar) = self.game.mods.jar(TCG).filter(|_| !self.options.without_sets) else {
            return Ok(None);
        };
        let sets =
            mods::sets_in(jar, |name| !self.files.set_places.contains_key(format!("{TCG}:{name}").as_str()))?;
        let step = Step::new(
            Part::Sets,
            sets.into_values().flatten().map(|(path, bytes)| Edit::Content(path, bytes)),
        );
        Ok(Some(step.noting(
            "Cards are Pullsmith's own items. For the mod's, set `target = \"cobblemontcg\"` under [pack].",
        )))
    }

    pub fn steps(&self, baked: &BakedPacks) -> Result<Vec<Step>> {
        let (connection, hosting) =
            (Connection::find(self.root, self.game, &self.settings()?.game)?, self.hosting()?);
        let essential = [
            connection.rcon()?,
            connection.broadcast(),
            connection.settings(self.root, &self.options.admins),
            self.data_pack(baked.data_pack.as_deref()),
            hosting.resource_pack(baked.sha1.as_deref(), self.options.earlier_pack.as_deref()),
            hosting.public_url(),
        ];
        Ok(essential
            .into_iter()
            .chain(self.models())
            .chain(self.sets()?)
            .chain(alias::step(self.game))
            .collect())
    }
}
