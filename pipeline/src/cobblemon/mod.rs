//! Draws Cobblemon's own models, from the owner's jar and add-ons.
//!
//! A subject's model is first looked up and posed, and the result is identified by its hash. Recipes hold that hash.
//! Lookups are remembered until the sources' files change, so a bake that draws nothing opens no jar.

mod animation;
mod aspects;
mod camera;
mod forms;
mod geometry;
mod index;
mod molang;
mod pose;
mod posed_model;
mod raster;
mod resolver;
mod shot;
mod skin;
mod source_files;
mod subject;
mod views;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use pullsmith_content::{ResourcePackSettings, SpeciesView};
use resvg::tiny_skia::Pixmap;
use serde::{Deserialize, Serialize};

pub use self::aspects::Forms;
use self::camera::Camera;
pub use self::camera::Framing;
use self::index::Index;
pub use self::posed_model::PosedModel;
use self::shot::SHOTS;
pub use self::source_files::{FOLDERS, SourceFiles};
pub use self::subject::{Species, Subject};
use self::views::SpeciesViews;
use crate::cache::write_by_rename;
use crate::locked;
use crate::pixels::Size;

const LOOKUPS_FILE: &str = "state/pack/cobblemon.json";

/// The most posed models, and the most lookups, that are kept in memory. There must be a limit because anyone may
/// ask a server for any aspects.
const MOST_POSED_MODELS: usize = 1500;
const MOST_LOOKUPS: usize = 50_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum ModelLookup {
    /// The model was posed. `stray_bones` are bones that the owner hides but that the model does not have.
    Posed {
        species: String,
        hash: String,
        stray_bones: Vec<String>,
    },
    NoModel,
    Damaged(String),
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct ModelLookups {
    /// The hash of everything that the lookups depend on.
    basis: String,
    /// The sources and resolvers that cannot be read. It is `None` until they have been tried.
    faults: Option<Vec<String>>,
    by_subject: BTreeMap<String, ModelLookup>,
}

/// The part of a recipe that stands for a model.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct ModelLayer {
    #[serde(skip)]
    pub subject: Subject,
    #[serde(skip)]
    species: String,
    hash: String,
    camera: Camera,
}

/// All of a subject that changes its posed model.
#[derive(Clone, PartialEq, Eq, Hash)]
struct PosedForm {
    species: String,
    aspects: BTreeSet<String>,
    /// An index into [`SHOTS`].
    shot: usize,
}

pub struct Cobblemon {
    root: PathBuf,
    sources: Vec<String>,
    views: SpeciesViews,
    index: OnceLock<Index>,
    /// The lookups as they were read from the disk.
    stored: ModelLookups,
    lookups: Mutex<ModelLookups>,
    /// Many subjects share one of these lookups.
    lookups_by_form: Mutex<HashMap<PosedForm, ModelLookup>>,
    /// The posed models, keyed by hash.
    posed_models: Mutex<HashMap<String, Arc<PosedModel>>>,
}

impl Cobblemon {
    /// `stamps` is a hash of the stamps of the sources' files, or `None` while a file is too fresh for its stamp to
    /// be trusted.
    pub fn new(root: &Path, settings: &ResourcePackSettings, stamps: Option<blake3::Hash>) -> Self {
        let posing: Vec<_> =
            settings.species.iter().map(|(id, view)| (id, &view.hide, &view.aspects)).collect();
        let basis = stamps
            .map(|stamps| format!("{} {stamps} {:?} {posing:?}", env!("BAKER_VERSION"), settings.cobblemon));
        let basis = basis.map(|basis| blake3::hash(basis.as_bytes()).to_string()).unwrap_or_default();
        let stored =
            std::fs::read(root.join(LOOKUPS_FILE)).ok().and_then(|json| serde_json::from_slice(&json).ok());
        let stored = stored
            .filter(|stored: &ModelLookups| stored.basis == basis)
            .unwrap_or(ModelLookups { basis, ..ModelLookups::default() });
        Self {
            root: root.to_owned(),
            sources: settings.cobblemon.clone(),
            views: SpeciesViews(settings.species.clone()),
            index: OnceLock::new(),
            lookups: stored.clone().into(),
            stored,
            lookups_by_form: Mutex::default(),
            posed_models: Mutex::default(),
        }
    }

    /// Stores the lookups for the next process. If they are lost, it only has to repeat them.
    pub fn remember(&self) {
        let lookups = locked(&self.lookups);
        if !lookups.basis.is_empty() && *lookups != self.stored {
            write_by_rename(
                &self.root.join(LOOKUPS_FILE),
                &serde_json::to_vec(&*lookups).unwrap_or_default(),
            )
            .ok();
        }
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let mut faults = Vec::new();
            let index = Index::of(SourceFiles::open(&self.root, &self.sources, &mut faults), &mut faults);
            locked(&self.lookups).faults = Some(faults);
            index
        })
    }

    /// Returns the name and the cause for each source or resolver that cannot be read.
    pub fn faults(&self) -> Vec<String> {
        let known = locked(&self.lookups).faults.clone();
        known.unwrap_or_else(|| {
            self.index();
            locked(&self.lookups).faults.clone().unwrap_or_default()
        })
    }

    /// Returns the ids of all species that have a model.
    pub fn species(&self) -> Vec<String> {
        self.index().species().map(str::to_owned).collect()
    }

    pub fn has(&self, species: &Species) -> bool {
        self.find(species).is_some()
    }

    /// Returns the species' id, if it has a model.
    fn find(&self, species: &Species) -> Option<String> {
        match species {
            Species::Id(id) => self.index().has(id).then(|| id.clone()),
            Species::Number(number) => self.index().species_numbered(*number).map(str::to_owned),
        }
    }

    pub fn forms<'a>(&'a self, species: &'a str) -> Forms<'a> {
        Forms::of(self.index(), species)
    }

    pub fn has_own_view(&self, species: &Species) -> bool {
        let is_framed = |view: &SpeciesView| view.yaw.or(view.pitch).or(view.zoom).is_some();
        self.views.0.get(&species.to_string()).is_some_and(is_framed)
    }

    fn form(&self, species: String, subject: &Subject) -> PosedForm {
        let aspects =
            self.forms(&species).aspects(subject, |asked| self.views.usual_aspects(&species, asked));
        PosedForm { species, aspects, shot: subject.shot as usize % SHOTS.len() }
    }

    fn build(
        &self,
        PosedForm { species, aspects, shot }: &PosedForm,
    ) -> Result<(String, Arc<PosedModel>), String> {
        let hidden = self.views.hidden(species);
        let model = Arc::new(PosedModel::build(self.index(), species, aspects, &hidden, &SHOTS[*shot])?);
        let (hash, mut posed_models) = (model.hash(), locked(&self.posed_models));
        if posed_models.len() >= MOST_POSED_MODELS {
            posed_models.clear();
        }
        posed_models.insert(hash.clone(), model.clone());
        Ok((hash, model))
    }

    fn look_up_form(&self, look: PosedForm) -> ModelLookup {
        if let Some(known) = locked(&self.lookups_by_form).get(&look) {
            return known.clone();
        }
        let species = &look.species;
        let lookup = self.build(&look).map_or_else(ModelLookup::Damaged, |(hash, model)| {
            let is_stray = |like: &&String| !model.bones.iter().any(|bone| pose::is_like(bone, like));
            let hidden = self.views.own_hidden(species).unwrap_or_default();
            ModelLookup::Posed {
                stray_bones: hidden.iter().filter(is_stray).cloned().collect(),
                species: species.clone(),
                hash,
            }
        });
        let mut lookups = locked(&self.lookups_by_form);
        if lookups.len() >= MOST_LOOKUPS {
            lookups.clear();
        }
        lookups.insert(look, lookup.clone());
        lookup
    }

    pub fn look_up(&self, subject: &Subject) -> ModelLookup {
        let key = subject.to_string();
        if let Some(known) = locked(&self.lookups).by_subject.get(&key) {
            return known.clone();
        }
        let lookup = self
            .find(&subject.species)
            .map_or(ModelLookup::NoModel, |species| self.look_up_form(self.form(species, subject)));
        let lookups = &mut locked(&self.lookups).by_subject;
        if lookups.len() >= MOST_LOOKUPS {
            lookups.clear();
        }
        lookups.insert(key, lookup.clone());
        lookup
    }

    pub fn figure(&self, subject: &Subject, framing: Framing) -> Option<ModelLayer> {
        let ModelLookup::Posed { species, hash, .. } = self.look_up(subject) else { return None };
        Some(ModelLayer {
            subject: subject.clone(),
            camera: shot::aim(self.views.camera(&species, framing), subject.shot),
            species,
            hash,
        })
    }

    pub fn posed_model(&self, figure: &ModelLayer) -> Result<Arc<PosedModel>, String> {
        if let Some(held) = locked(&self.posed_models).get(&figure.hash) {
            return Ok(held.clone());
        }
        // The files have changed since the lookup, and their pixels must not be cached under the old hash.
        let form = self.form(figure.species.clone(), &figure.subject);
        let same = self.build(&form).ok().filter(|(hash, _)| *hash == figure.hash);
        same.map(|(_, model)| model)
            .ok_or_else(|| "its files changed while the pack was being baked".to_owned())
    }

    pub fn draw(&self, figure: &ModelLayer, size: Size) -> Result<Pixmap, String> {
        raster::draw(&*self.posed_model(figure)?, &figure.camera, size)
    }
}
