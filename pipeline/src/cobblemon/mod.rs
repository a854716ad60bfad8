//! Pictures of Cobblemon's own models, from the owner's jar and add-ons.
//!
//! A subject is first *cast*: posed, and named by the hash of the result. Recipes hold that hash, and casts
//! are remembered for as long as the sources' stamps stand, so a bake that draws nothing opens no jar.

mod animation;
mod aspects;
mod camera;
mod forms;
mod geometry;
mod index;
mod molang;
mod pose;
mod raster;
mod resolver;
mod skin;
mod stack;
mod statue;
mod subject;
mod views;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};

use pullsmith_content::ResourcePackSettings;
use resvg::tiny_skia::Pixmap;
use serde::{Deserialize, Serialize};

pub use self::aspects::Forms;
use self::camera::Camera;
use self::index::Index;
pub use self::stack::FOLDERS;
use self::stack::Stack;
pub use self::statue::Statue;
pub use self::subject::{Species, Subject};
use self::views::Views;
use crate::cache::write_by_rename;
use crate::draw::Size;
use crate::locked;

const CASTS_FILE: &str = "state/pack/cobblemon.json";

/// Statues, and casts, that are held at once. Anyone may ask a server for any aspects.
const MOST_STATUES: usize = 1500;
const MOST_CASTS: usize = 50_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Cast {
    /// `stray_bones` are those that the owner hides, and the model lacks.
    Posed {
        species: String,
        hash: String,
        stray_bones: Vec<String>,
    },
    NoModel,
    Damaged(String),
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Casts {
    /// The hash of all that they depend on.
    basis: String,
    /// Sources and resolvers that cannot be read. None until they have been tried.
    faults: Option<Vec<String>>,
    by_subject: BTreeMap<String, Cast>,
}

/// The part of a recipe that stands for a model.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Figure {
    #[serde(skip)]
    pub subject: Subject,
    #[serde(skip)]
    species: String,
    hash: String,
    camera: Camera,
}

pub struct Cobblemon {
    root: PathBuf,
    sources: Vec<String>,
    views: Views,
    index: OnceLock<Index>,
    /// As they were on disk.
    stored: Casts,
    casts: Mutex<Casts>,
    /// By species and the aspects that change its picture, of which many subjects have the same.
    casts_by_look: Mutex<HashMap<(String, BTreeSet<String>), Cast>>,
    /// By hash.
    statues: Mutex<HashMap<String, Arc<Statue>>>,
}

impl Cobblemon {
    /// `stamps` is a hash of the stamps of the sources' files, or None while those cannot be trusted.
    pub fn new(root: &Path, settings: &ResourcePackSettings, stamps: Option<blake3::Hash>) -> Self {
        let posing: Vec<_> =
            settings.species.iter().map(|(id, view)| (id, &view.hide, &view.aspects)).collect();
        let basis = stamps
            .map(|stamps| format!("{} {stamps} {:?} {posing:?}", env!("BAKER_VERSION"), settings.cobblemon));
        let basis = basis.map(|basis| blake3::hash(basis.as_bytes()).to_string()).unwrap_or_default();
        let stored =
            std::fs::read(root.join(CASTS_FILE)).ok().and_then(|json| serde_json::from_slice(&json).ok());
        let stored = stored
            .filter(|stored: &Casts| stored.basis == basis)
            .unwrap_or(Casts { basis, ..Casts::default() });
        Self {
            root: root.to_owned(),
            sources: settings.cobblemon.clone(),
            views: Views(settings.species.clone()),
            index: OnceLock::new(),
            casts: stored.clone().into(),
            stored,
            casts_by_look: Mutex::default(),
            statues: Mutex::default(),
        }
    }

    /// Stores the casts for the next process. Losing them only costs it some time.
    pub fn remember(&self) {
        let casts = locked(&self.casts);
        if !casts.basis.is_empty() && *casts != self.stored {
            write_by_rename(&self.root.join(CASTS_FILE), &serde_json::to_vec(&*casts).unwrap_or_default())
                .ok();
        }
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let mut faults = Vec::new();
            let index = Index::of(Stack::open(&self.root, &self.sources, &mut faults), &mut faults);
            locked(&self.casts).faults = Some(faults);
            index
        })
    }

    /// Sources and resolvers that cannot be read, each as its name and the cause.
    pub fn faults(&self) -> Vec<String> {
        let known = locked(&self.casts).faults.clone();
        known.unwrap_or_else(|| {
            self.index();
            locked(&self.casts).faults.clone().unwrap_or_default()
        })
    }

    /// The ids of all that have a model.
    pub fn species(&self) -> Vec<String> {
        self.index().species().map(str::to_owned).collect()
    }

    pub fn has(&self, species: &Species) -> bool {
        self.find(species).is_some()
    }

    /// The species' id, if it has a model.
    fn find(&self, species: &Species) -> Option<String> {
        match species {
            Species::Id(id) => self.index().has(id).then(|| id.clone()),
            Species::Number(number) => self.index().species_numbered(*number).map(str::to_owned),
        }
    }

    pub fn forms<'a>(&'a self, species: &'a str) -> Forms<'a> {
        Forms::of(self.index(), species)
    }

    fn aspects(&self, species: &str, subject: &Subject) -> BTreeSet<String> {
        self.forms(species).aspects(subject, |asked| self.views.usual_aspects(species, asked))
    }

    fn build(&self, species: &str, aspects: &BTreeSet<String>) -> Result<(String, Arc<Statue>), String> {
        let statue = Arc::new(Statue::build(self.index(), species, aspects, &self.views.hidden(species))?);
        let (hash, mut statues) = (statue.hash(), locked(&self.statues));
        if statues.len() >= MOST_STATUES {
            statues.clear();
        }
        statues.insert(hash.clone(), statue.clone());
        Ok((hash, statue))
    }

    fn cast_look(&self, look: (String, BTreeSet<String>)) -> Cast {
        if let Some(known) = locked(&self.casts_by_look).get(&look) {
            return known.clone();
        }
        let (species, aspects) = &look;
        let cast = self.build(species, aspects).map_or_else(Cast::Damaged, |(hash, statue)| {
            let is_stray = |like: &&String| !statue.bones.iter().any(|bone| pose::is_like(bone, like));
            let hidden = self.views.own_hidden(species).unwrap_or_default();
            Cast::Posed {
                stray_bones: hidden.iter().filter(is_stray).cloned().collect(),
                species: species.clone(),
                hash,
            }
        });
        let mut casts = locked(&self.casts_by_look);
        if casts.len() >= MOST_CASTS {
            casts.clear();
        }
        casts.insert(look, cast.clone());
        cast
    }

    pub fn cast(&self, subject: &Subject) -> Cast {
        let key = subject.to_string();
        if let Some(known) = locked(&self.casts).by_subject.get(&key) {
            return known.clone();
        }
        let cast = self.find(&subject.species).map_or(Cast::NoModel, |species| {
            let aspects = self.aspects(&species, subject);
            self.cast_look((species, aspects))
        });
        let casts = &mut locked(&self.casts).by_subject;
        if casts.len() >= MOST_CASTS {
            casts.clear();
        }
        casts.insert(key, cast.clone());
        cast
    }

    pub fn figure(&self, subject: &Subject, is_close_up: bool) -> Option<Figure> {
        let Cast::Posed { species, hash, .. } = self.cast(subject) else { return None };
        Some(Figure {
            subject: subject.clone(),
            camera: self.views.camera(&species, is_close_up),
            species,
            hash,
        })
    }

    pub fn statue(&self, figure: &Figure) -> Result<Arc<Statue>, String> {
        if let Some(held) = locked(&self.statues).get(&figure.hash) {
            return Ok(held.clone());
        }
        // Other pixels must not be cached under this hash.
        let aspects = self.aspects(&figure.species, &figure.subject);
        let same = self.build(&figure.species, &aspects).ok().filter(|(hash, _)| *hash == figure.hash);
        same.map(|(_, statue)| statue)
            .ok_or_else(|| "its files changed while the pack was being baked".to_owned())
    }

    pub fn draw(&self, figure: &Figure, size: Size) -> Result<Pixmap, String> {
        raster::draw(&*self.statue(figure)?, &figure.camera, size)
    }
}
