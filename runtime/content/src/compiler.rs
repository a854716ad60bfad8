//! The compiler, which turns a root's files into a revision. When it is reused, it rebuilds only what changed.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use pullsmith_rules::catalog::{Catalog, Daily, Gift, NotFound, Settings};
use pullsmith_rules::economy::CardSettings;
use pullsmith_rules::ids::{BannerId, SetId};
use rayon::prelude::*;

use crate::diagnostic::{Diagnostic, Place};
use crate::economy::EconomyPlaces;
use crate::edit::DocumentName;
use crate::faults::Faults;
use crate::file_names::{CLIENT_FILE, COMMON_FILE, SERVER_FILE};
use crate::gacha::{BannerPlaces, BuiltGacha};
use crate::layout::{Layout, SetFiles};
use crate::mod_config::{ClientFile, CommonFile, PackSettings};
use crate::plugins::{PluginFiles, RuleSources};
use crate::presentation::Appearance;
use crate::prizes::{KnownNames, KnownSets};
use crate::resource_pack::{PackFile, PackTarget, ResourcePackSettings};
use crate::revision::Revision;
use crate::reward_check::RewardCheck;
use crate::scan::{Contents, Files, Listing};
use crate::server::{ServerFile, ServerSettings};
use crate::sets::{BuiltSet, SetPlaces, Surroundings};
use crate::shape::{Shape, read_file};
use crate::species::Species;
use crate::webhooks::Webhook;
use crate::writers::Writers;
use crate::{economy, gacha, sets};

/// The result of compiling a root's files.
#[derive(Debug, Clone)]
pub struct Compilation {
    /// The revision, or `None` if any diagnostic is an error.
    pub revision: Option<Arc<Revision>>,
    /// Whatever could be built, even if there are errors. A part may then be missing or incomplete, so nothing may
    /// roll with it.
    pub partial_catalog: Catalog,
    /// Each file that was read, and the part of the revision that it gives, if it gives only one.
    pub files: Vec<(String, Option<String>)>,
    /// The diagnostics, in order of file and line.
    pub diagnostics: Vec<Diagnostic>,
    /// The settings in `server.toml`, or `None` if it is too broken to read.
    pub server: Option<ServerSettings>,
    /// This is false if `server.toml` is absent or empty. `server` then holds only the defaults.
    pub has_server_file: bool,
    /// Where `server.toml` sets each of `server`'s keys.
    pub server_places: BTreeMap<&'static str, Place>,
    pub set_places: BTreeMap<SetId, SetPlaces>,
    pub banner_places: BTreeMap<BannerId, BannerPlaces>,
    pub economy_places: EconomyPlaces,
    /// Where each set's `art/` is, if it has one.
    pub art_folders: BTreeMap<String, String>,
    pub pack: ResourcePackSettings,
    /// The rules of sets and banners. Their plugins have been found, but not yet loaded or tried.
    pub rules: RuleSources,
    /// Which of the folders `data` and `config` do not exist.
    pub missing_folders: Vec<&'static str>,
    /// The TOML and Fluent files that have no bytes.
    pub empty_settings: Vec<String>,
    /// The numbers of sets, cards and banners that were found, even if there are errors.
    pub sets: usize,
    pub cards: usize,
    pub banners: usize,
}

impl Compilation {
    /// Returns the diagnostics about model numbers again, with hints that avoid the `used` numbers.
    pub fn range_errors(&self, used: &[RangeInclusive<u32>]) -> Vec<Diagnostic> {
        let sets = self.partial_catalog.sets.values().map(|set| (&**set, &self.set_places[&set.id]));
        sets::check_ranges_avoiding(sets.collect(), used)
    }
}

/// A set, and everything that it was built from.
pub(crate) struct CachedSet {
    pub paths: SetFiles,
    pub contents: Vec<Contents>,
    pub settings: PackSettings,
    pub plugin_files: Arc<PluginFiles>,
    pub built: BuiltSet,
}

pub(crate) fn known_sets(sets: &BTreeMap<String, Arc<CachedSet>>) -> KnownSets {
    let built = |cached: &CachedSet| cached.built.set.as_ref().map(|(set, _)| set.clone());
    sets.iter().map(|(id, cached)| (id.clone(), built(cached))).collect()
}

#[derive(Default)]
struct ServerConfig {
    settings: Option<ServerSettings>,
    places: BTreeMap<&'static str, Place>,
    command_prefixes: Option<Vec<String>>,
    pack: ResourcePackSettings,
    starter: Gift,
    daily: Option<Daily>,
    appearance: Appearance,
    cards: CardSettings,
    pays_rewards: Option<bool>,
    webhooks: Vec<Webhook>,
}

pub struct Compiler {
    root: PathBuf,
    listing: Listing,
    layout: Layout,
    files: Files,
    sets: BTreeMap<String, Arc<CachedSet>>,
    last: Option<Arc<Compilation>>,
    last_good: Option<Arc<Revision>>,
    reward_check: RewardCheck,
}

impl Compiler {
    pub fn new(root: &Path) -> Self {
        Self::with_reward_check(root, RewardCheck::default())
    }

    /// Makes a compiler that also refuses the cards and prizes to which `reward_check` objects.
    pub fn with_reward_check(root: &Path, reward_check: RewardCheck) -> Self {
        let (listing, layout, files, sets) = Default::default();
        Self {
            root: root.to_owned(),
            listing,
            layout,
            files,
            sets,
            last: None,
            last_good: None,
            reward_check,
        }
    }

    /// Reads only `server.toml`, for a command that just needs to find the ledger. It returns `None` if the file is
    /// absent, empty or broken.
    pub fn server_settings(root: &Path) -> Option<ServerSettings> {
        Self::server_config(root)?.settings
    }

    /// Works like [`Self::server_settings`]. Webhooks are kept apart from those, which are written to disk.
    pub fn webhooks(root: &Path) -> Option<Vec<Webhook>> {
        Self::server_config(root).map(|config| config.webhooks)
    }

    fn server_config(root: &Path) -> Option<ServerConfig> {
        let mut compiler = Self::new(root);
        if root.join(SERVER_FILE).symlink_metadata().is_ok() {
            compiler.layout.settings.push(SERVER_FILE.to_owned());
            compiler.files.refresh(root, &[SERVER_FILE]);
        }
        Some(compiler.read_server(&mut Vec::new()))
            .filter(|it| it.settings.is_some() && compiler.has_server_file())
    }

    /// Returns whether a program that this user can see has `server.toml` open for writing.
    pub fn is_server_file_being_written(root: &Path) -> bool {
        !Writers::default().still_writing(root, [SERVER_FILE].into_iter()).is_empty()
    }

    /// Compiles the files as they are now. If none has changed, the result is the same `Arc` as before.
    pub fn compile(&mut self) -> Arc<Compilation> {
        let changed = self.take_in(Listing::of(&self.root));
        let compilation = match self.last.take().filter(|_| !changed) {
            Some(unchanged) => unchanged,
            None => Arc::new(self.build()),
        };
        self.last.insert(compilation).clone()
    }

    /// Compiles the files as they would be with `bytes` at `path`.
    pub fn compile_with(&mut self, path: &str, bytes: &[u8]) -> Compilation {
        let mut listing = Listing::of(&self.root);
        if let Err(place) = listing.files.binary_search_by(|file| file.as_str().cmp(path)) {
            listing.files.insert(place, path.to_owned());
        }
        self.take_in(listing);
        self.files.pretend(path, bytes);
        self.last = None;
        self.build()
    }

    /// Returns the current path of a document, from the root.
    pub fn path_of(&self, name: &DocumentName) -> Result<String, NotFound> {
        name.path_in(&Layout::of(&Listing::of(&self.root).files))
    }

    /// Returns the namespace and name of each file of reward rules.
    pub fn reward_files(&self) -> Vec<String> {
        Layout::of(&Listing::of(&self.root).files).rewards.into_iter().map(|(id, _)| id).collect()
    }

    /// Returns the name and the bytes of each plugin that a document's rules can use.
    pub fn plugins_for(&mut self, name: &DocumentName) -> BTreeMap<String, Arc<[u8]>> {
        self.compile();
        let own_folder = match name {
            DocumentName::Set(_) => self.path_of(name).ok().and_then(|path| {
                let (id, _) =
                    self.layout.sets.iter().find(|(_, files)| files.definition.as_ref() == Some(&path))?;
                Some(crate::layout::own_folder(&path, id))
            }),
            DocumentName::Gacha | DocumentName::Banner(_) | DocumentName::Shop | DocumentName::Rewards(_) => {
                None
            }
        };
        let files = PluginFiles::new(&self.layout.plugins, &self.files);
        files
            .in_reach(own_folder.as_deref())
            .into_iter()
            .map(|(name, bytes)| (name.to_owned(), bytes.clone()))
            .collect()
    }

    /// Adopts a new listing and rereads its files. It returns whether any file was added, removed or changed.
    fn take_in(&mut self, listing: Listing) -> bool {
        let is_other = listing != self.listing;
        if is_other {
            self.layout = Layout::of(&listing.files);
            self.listing = listing;
        }
        self.files.refresh(&self.root, &self.layout.paths()) || is_other
    }

    /// Returns every set of the last compilation, including those with errors.
    pub(crate) fn cached_sets(&self) -> &BTreeMap<String, Arc<CachedSet>> {
        &self.sets
    }

    fn build(&mut self) -> Compilation {
        let mut diagnostics = [&self.listing.diagnostics[..], &self.layout.diagnostics[..]].concat();
        if ["data", "config"].iter().all(|folder| self.listing.missing_folders.contains(folder)) {
            let message = format!("{} has no `data` or `config` folder", self.root.display());
            diagnostics.push(
                Place::whole_file(".")
                    .warning(message, "point --root at your content, or make some with `pullsmith init DIR`"),
            );
        }
        let common: CommonFile =
            self.read_settings(COMMON_FILE, &mut diagnostics, |file, _| file).unwrap_or_default();
        let client: ClientFile =
            self.read_settings(CLIENT_FILE, &mut diagnostics, |file, _| file).unwrap_or_default();
        let server = self.read_server(&mut diagnostics);
        let plugin_files = Arc::new(PluginFiles::new(&self.layout.plugins, &self.files));
        self.build_sets(common.pack_settings(), &plugin_files, None);
        // Sheets and prizes name only a set's own cards, which are all known by now. So sets may name each other.
        let names = KnownNames {
            owner: "",
            sets: &known_sets(&self.sets),
            species: &Species::default(),
            command_prefixes: server.command_prefixes.as_deref(),
            reward_check: self.reward_check,
        };
        let has_jar = !server.pack.cobblemon.is_empty();
        let BuiltGacha { banners, places: banner_places, rotation, mut rules, species } =
            gacha::build(&self.layout, &self.files, &plugin_files, names, has_jar, &mut diagnostics);
        let names = KnownNames { species: &species, ..names };
        let surroundings =
            Surroundings { sets: names.sets, names: Some(names), time_zone: rotation.cadence.zone() };
        self.build_sets(common.pack_settings(), &plugin_files, Some(&surroundings));
        let (economy, economy_places) = economy::build(
            (&self.layout, &self.files),
            (server.cards, &common.reward_settings(server.pays_rewards)),
            (&names, &surroundings.time_zone),
            &mut diagnostics,
        );
        if server.pack.target == PackTarget::CobblemonTcg && server.pays_rewards.is_none() {
            diagnostics.extend(economy::paid_by_the_mod_too(&economy, &economy_places));
        }

        let built = || self.sets.values().filter_map(|cached| cached.built.set.as_ref());
        diagnostics.extend(self.sets.values().flat_map(|cached| cached.built.diagnostics.iter().cloned()));
        diagnostics.extend(sets::check_ranges(built().map(|(set, places)| (&**set, places)).collect()));

        let (sounds_enabled, animation) = (common.sounds_enabled(), client.animation());
        let settings =
            Settings { rotation, starter: server.starter, daily: server.daily, sounds_enabled, animation };
        let sets = built().map(|(set, _)| (set.id.clone(), set.clone())).collect();
        let ruled_sets = self.sets.iter().filter(|(_, cached)| !cached.built.rules.is_empty());
        rules.extend(ruled_sets.map(|(id, cached)| (format!("set/{id}"), cached.built.rules.clone())));
        let plugins = rules
            .values()
            .flatten()
            .map(|source| (source.rule.digest.clone(), source.bytes.clone()))
            .collect();
        let mut catalog = Catalog {
            sets,
            banners,
            plugins,
            settings: settings.into(),
            economy: economy.into(),
            ..Catalog::default()
        };
        server.appearance.add_to(&mut catalog, &self.layout, &self.files, &mut diagnostics);
        diagnostics.extend(economy::misspelt(&catalog, &economy_places));
        diagnostics
            .sort_by_cached_key(|found| (found.place.file.clone(), found.place.line, found.place.column));
        let cards = catalog.card_count();
        let is_good = !diagnostics.iter().any(Diagnostic::is_error);
        let revision = is_good.then(|| Arc::new(Revision::new(catalog.clone(), self.last_good.as_deref())));
        self.last_good = revision.clone().or(self.last_good.take());
        Compilation {
            revision,
            partial_catalog: catalog,
            files: self.layout.parts(),
            banner_places,
            economy_places,
            diagnostics,
            server: server.settings,
            has_server_file: self.has_server_file(),
            server_places: server.places,
            set_places: built().map(|(set, places)| (set.id.clone(), places.clone())).collect(),
            art_folders: self
                .layout
                .sets
                .iter()
                .filter_map(|(id, files)| {
                    Some((id.clone(), crate::layout::own_folder(files.definition.as_ref()?, id) + "/art"))
                })
                .collect(),
            pack: server.pack,
            rules,
            missing_folders: self.listing.missing_folders.clone(),
            empty_settings: self
                .layout
                .settings
                .iter()
                .chain(self.layout.languages.values().flatten())
                .filter(|path| self.is_empty_file(path))
                .cloned()
                .collect(),
            sets: self.layout.sets.len(),
            cards,
            banners: self.layout.banners.len(),
        }
    }

    /// Without `surroundings` it builds the sets whose own files have changed, and with them the sets that read them.
    fn build_sets(
        &mut self,
        settings: PackSettings,
        plugin_files: &Arc<PluginFiles>,
        surroundings: Option<&Surroundings<'_>>,
    ) {
        let contents = |paths: &SetFiles| {
            paths.paths().map(|path| self.files.contents(path).clone()).collect::<Vec<_>>()
        };
        let build = |id: &str, paths: &SetFiles| {
            Arc::new(CachedSet {
                paths: paths.clone(),
                contents: contents(paths),
                settings,
                plugin_files: plugin_files.clone(),
                built: sets::build(
                    id,
                    paths,
                    &self.files,
                    plugin_files,
                    &settings,
                    self.reward_check,
                    surroundings,
                ),
            })
        };
        let refresh = |(id, paths): (&String, &SetFiles)| {
            let is_current = |cached: &&Arc<CachedSet>| match surroundings {
                Some(_) => !cached.built.reads_surroundings,
                None => {
                    cached.settings == settings
                        && cached.paths == *paths
                        && paths.paths().map(|path| self.files.contents(path)).eq(&cached.contents)
                        && (!cached.built.names_a_rule || cached.plugin_files == *plugin_files)
                }
            };
            (id.clone(), self.sets.get(id).filter(is_current).cloned().unwrap_or_else(|| build(id, paths)))
        };
        self.sets = self.layout.sets.par_iter().map(refresh).collect();
    }

    fn is_empty_file(&self, path: &str) -> bool {
        self.files.contents(path).as_ref().is_ok_and(|bytes| bytes.is_empty())
    }

    fn has_server_file(&self) -> bool {
        self.layout.settings.iter().any(|path| path == SERVER_FILE && !self.is_empty_file(path))
    }

    /// Reads a TOML file. A missing file counts as empty, and an unreadable one gives `None`.
    fn read_settings<File: Shape + Default, T>(
        &self,
        path: &str,
        diagnostics: &mut Vec<Diagnostic>,
        check: impl FnOnce(File, &mut Faults) -> T,
    ) -> Option<T> {
        let mut faults = match self.layout.settings.iter().any(|found| found == path) {
            true => self.files.open(path, diagnostics)?,
            false => Faults::new(crate::source::Source::decode(path, b"")),
        };
        let checked = read_file::<File>(&mut faults).map(|file| check(file.value, &mut faults));
        diagnostics.extend(faults.finish());
        checked
    }

    fn read_server(&self, diagnostics: &mut Vec<Diagnostic>) -> ServerConfig {
        let sets: Vec<&str> = self.layout.sets.keys().map(String::as_str).collect();
        let read = |file: ServerFile, faults: &mut Faults| {
            let settings = file.settings(faults);
            let is_sound = !faults.has_errors();
            let mut pack = file.pack.get().map(PackFile::settings).unwrap_or_default();
            pack.url = pack.url.or_else(|| settings.public_url.clone());
            ServerConfig {
                settings: is_sound.then_some(settings),
                places: file.places(faults),
                command_prefixes: is_sound.then(|| file.command_prefixes()),
                pack,
                starter: file.starter(&sets, faults),
                daily: file.daily(&sets, faults),
                appearance: Appearance::read(&file, &self.layout, &self.files, faults),
                cards: file.card_settings(),
                pays_rewards: file.rewards.get().and_then(|rewards| rewards.enabled.get().copied()),
                webhooks: file.webhooks.get().map_or(Vec::new(), |webhooks| webhooks.0.clone()),
            }
        };
        self.read_settings(SERVER_FILE, diagnostics, read).unwrap_or_default()
    }
}
