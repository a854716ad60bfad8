//! Draws single pictures of a live catalog when they are first asked for.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use pullsmith_content::{Compilation, Compiler, Diagnostic, Revision};
use pullsmith_lang::Language;
use pullsmith_rules::ids::{BannerId, SetId};
use pullsmith_rules::pack::Set;

use crate::cache::{Cache, on_disk};
use crate::cobblemon::{Cobblemon, Subject};
use crate::design::{BannerArt, CommonPictures, Portraits, PrizePictures, SetDesign};
use crate::draw::{Picture, Renderer};
use crate::inventory::Inventory;
use crate::items::ItemTextures;
use crate::library::Library;
use crate::locked;
use crate::models::{self, ModelPainter};

/// The least time between two checks of the owner's art for changes. The time is also at least 20 times as long as
/// the last check took.
const FRESH: Duration = Duration::from_millis(500);
const SCAN_SHARE: u32 = 20;

/// The most disk space that pictures may take. Anyone can have them drawn, and the ledger may be on the same disk.
const MOST_BYTES: u64 = 512 << 20;

/// How many bytes are added between one trim and the next.
const TRIM_EVERY: u64 = MOST_BYTES / 16;

/// Identifies a picture. Sets and banners are named by their full ids.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PictureId {
    Card {
        set: String,
        number: u32,
    },
    Wrapper {
        set: String,
        wrapper: String,
    },
    Back {
        set: String,
    },
    Banner {
        id: String,
        is_lettered: bool,
    },
    Pokemon {
        species: String,
        aspects: Vec<String>,
    },
    /// One of the game's items, by its id.
    Item {
        id: String,
    },
    /// The picture that a prize names, or without one the icon of a reward.
    Prize {
        file: Option<String>,
    },
    Wish,
    Icon,
}

/// A picture that can be drawn.
pub struct RenderJob {
    /// The cache key, which changes whenever a pixel would.
    pub key: String,
    picture: Picture,
    context: Arc<RenderContext>,
    store: Arc<PictureStore>,
}

type Live = dyn Fn() -> Option<Arc<Compilation>> + Send + Sync;

pub struct Gallery {
    root: PathBuf,
    pub(crate) live: Arc<Live>,
    /// Compiles the files in a process that follows another, and so has no live files of its own.
    compiler: Mutex<Compiler>,
    /// The current context, and when it is next compared with the files.
    context: Mutex<Option<(Arc<RenderContext>, Instant)>>,
    store: Arc<PictureStore>,
}

/// The pictures that have been drawn, within [`MOST_BYTES`].
struct PictureStore {
    cache: Cache,
    /// How much more may be added before the next trim.
    room: Mutex<u64>,
}

impl PictureStore {
    fn put(&self, key: &str, png: &[u8]) {
        let (mut room, bytes) = (locked(&self.room), on_disk(png.len() as u64 + 4));
        if *room < bytes {
            self.cache.trim(MOST_BYTES - TRIM_EVERY);
            *room = TRIM_EVERY;
        }
        *room = room.saturating_sub(bytes);
        // If the disk is full, the picture is simply drawn again next time.
        self.cache.put(key, png).ok();
    }
}

struct SetPictures {
    cards: HashMap<u32, Picture>,
    wrappers: HashMap<String, Picture>,
    back: Option<Picture>,
}

/// Everything needed to draw the pictures of one revision with one state of the owner's art.
struct RenderContext {
    root: PathBuf,
    revision: String,
    compilation: Arc<Compilation>,
    inventory: Inventory,
    cobblemon: Option<Arc<Cobblemon>>,
    renderer: Renderer,
    singles: CommonPictures,
    portraits: Portraits,
    prizes: PrizePictures,
    items: OnceLock<ItemTextures>,
    language: Language,
    sets: HashMap<SetId, OnceLock<SetPictures>>,
    banners: HashMap<BannerId, OnceLock<BannerArt>>,
}

fn told(fault: &Diagnostic) -> String {
    format!("{}: {}", fault.place.file, fault.message)
}

impl Gallery {
    pub(crate) fn new(root: &Path, live: Arc<Live>) -> Self {
        let store = PictureStore { cache: Cache::of(root, "gallery"), room: Mutex::new(0) }.into();
        Self {
            root: root.to_owned(),
            live,
            compiler: Compiler::new(root).into(),
            context: Mutex::default(),
            store,
        }
    }

    /// Returns `None` if `revision` has no such picture. `scale` multiplies each side.
    pub fn find(
        &self,
        revision: &Revision,
        picture_id: &PictureId,
        scale: u32,
    ) -> Result<Option<RenderJob>, String> {
        let context = self.context(revision)?;
        Ok(context.picture(revision, picture_id).map(|picture| {
            let picture = picture.enlarged(scale);
            RenderJob {
                key: context.renderer.key(&picture),
                picture,
                context: context.clone(),
                store: self.store.clone(),
            }
        }))
    }

    fn context(&self, revision: &Revision) -> Result<Arc<RenderContext>, String> {
        let (mut held, began) = (locked(&self.context), Instant::now());
        let current = held.clone().filter(|(context, _)| context.revision == revision.id);
        if let Some((context, _)) = current.as_ref().filter(|(_, due)| began < *due) {
            return Ok(context.clone());
        }
        let compilation = (self.live)().unwrap_or_else(|| locked(&self.compiler).compile());
        let inventory = Inventory::take(&self.root, &compilation);
        let due = Instant::now() + FRESH.max(began.elapsed() * SCAN_SHARE);
        let is_same = |context: &Arc<RenderContext>| {
            Arc::ptr_eq(&context.compilation, &compilation) && context.inventory == inventory
        };
        let context = match current.map(|(context, _)| context).filter(is_same) {
            Some(same) => same,
            None => RenderContext::open(&self.root, revision, compilation, inventory)?.into(),
        };
        *held = Some((context.clone(), due));
        Ok(context)
    }
}

impl RenderContext {
    fn open(
        root: &Path,
        revision: &Revision,
        compilation: Arc<Compilation>,
        inventory: Inventory,
    ) -> Result<Self, String> {
        let cobblemon = models::open(root, &compilation, &inventory);
        let language = revision.wording().default_language();
        let library = Library::open(root, &inventory, &compilation.art_folders, None, language.clone());
        let (_, templates, supplies) = library.tools(&[]);
        let templates = templates.map_err(|faults| told(&faults[0]))?;
        Ok(Self {
            root: root.to_owned(),
            revision: revision.id.clone(),
            renderer: Renderer::new(root.to_owned(), templates, supplies, cobblemon.clone(), false),
            singles: CommonPictures::of(revision.wording().brand(), &library),
            portraits: Portraits::of(&library),
            prizes: PrizePictures::of(&library),
            items: OnceLock::new(),
            language,
            sets: revision.catalog.sets.keys().map(|id| (id.clone(), OnceLock::new())).collect(),
            banners: revision.catalog.banners.keys().map(|id| (id.clone(), OnceLock::new())).collect(),
            compilation,
            inventory,
            cobblemon,
        })
    }

    fn library(&self) -> Library<'_> {
        Library::open(
            &self.root,
            &self.inventory,
            &self.compilation.art_folders,
            self.cobblemon.clone(),
            self.language.clone(),
        )
    }

    fn design(&self, set: &Set) -> SetPictures {
        let design = SetDesign::of(set, &self.library());
        let wrappers = set.wrappers.iter().zip(design.wrappers);
        SetPictures {
            cards: set.cards.iter().map(|card| card.number).zip(design.cards).collect(),
            wrappers: wrappers.map(|(wrapper, layers)| (wrapper.name.clone(), layers.joined())).collect(),
            back: design.back,
        }
    }

    fn picture(&self, revision: &Revision, picture_id: &PictureId) -> Option<Picture> {
        let catalog = &revision.catalog;
        let of_set = |id: &str| Some(self.sets.get(id)?.get_or_init(|| self.design(&catalog.sets[id])));
        match picture_id {
            PictureId::Card { set, number } => of_set(set)?.cards.get(number).cloned(),
            PictureId::Wrapper { set, wrapper } => of_set(set)?.wrappers.get(wrapper).cloned(),
            PictureId::Back { set } => {
                Some(of_set(set)?.back.as_ref().unwrap_or(&self.singles.card_back).clone())
            }
            PictureId::Banner { id, is_lettered } => {
                let art = self
                    .banners
                    .get(id)?
                    .get_or_init(|| BannerArt::of(&catalog.banners[id], &self.library()));
                Some(if *is_lettered { art.clone().lettered() } else { art.plain.clone() })
            }
            PictureId::Pokemon { species, aspects } => {
                let subject = Subject::named(species).with(aspects.iter().map(String::as_str));
                Some(self.portraits.picture(&subject, &ModelPainter::new(self.cobblemon.clone())))
            }
            PictureId::Item { id } => {
                let textures =
                    self.items.get_or_init(|| ItemTextures::open(&self.root, &self.compilation.pack));
                Some(PrizePictures::item(id, textures.faces(id)))
            }
            PictureId::Prize { file } => Some(self.prizes.named(file.as_deref())),
            PictureId::Wish => Some(self.singles.wish.clone()),
            PictureId::Icon => Some(self.singles.icon.clone()),
        }
    }
}

impl RenderJob {
    /// Returns the PNG if it has been drawn before.
    pub fn cached(&self) -> Option<Vec<u8>> {
        self.store.cache.get(&self.key)
    }

    pub fn draw(&self) -> Result<Vec<u8>, String> {
        let png = self.context.renderer.draw(&self.picture).map_err(|fault| told(&fault))?;
        self.store.put(&self.key, &png);
        Ok(png)
    }
}
