//! An immutable catalog, named by its content, and the parts that it is archived in.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use pullsmith_lang::Wording;
use pullsmith_rules::catalog::Catalog;
use rayon::prelude::*;
use serde::de::DeserializeOwned;

/// The hash of each part, by name: `set/<id>`, `banner/<id>`, `plugin/<digest>`, `image/<digest>`, `settings`,
/// `economy` and `presentation`.
pub type Manifest = BTreeMap<String, String>;

/// These parts are left out where the owner has set nothing in them, so that older revisions keep their ids.
const PRESENTATION: &str = "presentation";
const ECONOMY: &str = "economy";

/// What is archived is the compiled catalog, not the files. So a comment or a re-saved CSV makes no new
/// revision, and a stricter compiler can never refuse an old one.
#[derive(Debug)]
pub struct Revision {
    pub id: String,
    pub catalog: Catalog,
    pub manifest: Manifest,
    wording: OnceLock<Arc<Wording>>,
}

#[derive(Debug, thiserror::Error)]
#[error("the archived part `{part}` cannot be read: {cause}")]
pub struct RestoreError {
    part: String,
    cause: String,
}

fn is_shared<T>(one: Option<&Arc<T>>, other: Option<&Arc<T>>) -> bool {
    one.zip(other).is_some_and(|(one, other)| Arc::ptr_eq(one, other))
}

fn part_bytes(catalog: &Catalog, part: &str) -> Vec<u8> {
    let json = match part.split_once('/') {
        Some(("set", id)) => serde_json::to_vec(&catalog.sets[id]),
        Some(("plugin", digest)) => return catalog.plugins[digest].to_vec(),
        Some(("image", digest)) => return catalog.images[digest].to_vec(),
        Some((_, id)) => serde_json::to_vec(&catalog.banners[id]),
        None if part == PRESENTATION => serde_json::to_vec(&catalog.presentation),
        None if part == ECONOMY => serde_json::to_vec(&catalog.economy),
        None => serde_json::to_vec(&catalog.settings),
    };
    json.expect("a catalog is plain data with text keys")
}

impl Revision {
    /// Hashes a catalog into a revision. Sets that it shares with `previous` are not hashed again.
    pub fn new(catalog: Catalog, previous: Option<&Self>) -> Self {
        let sets = catalog.sets.keys().map(|id| format!("set/{id}"));
        let parts: Vec<String> = sets
            .chain(catalog.banners.keys().map(|id| format!("banner/{id}")))
            .chain(catalog.plugins.keys().map(|digest| format!("plugin/{digest}")))
            .chain(catalog.images.keys().map(|digest| format!("image/{digest}")))
            .chain((catalog.presentation != Arc::default()).then(|| PRESENTATION.into()))
            .chain((catalog.economy != Arc::default()).then(|| ECONOMY.into()))
            .chain(["settings".into()])
            .collect();
        let hashed = |part: String| {
            let set = part.strip_prefix("set/").unwrap_or_default();
            let known =
                previous.filter(|previous| is_shared(previous.catalog.sets.get(set), catalog.sets.get(set)));
            let hash = known.map_or_else(
                || blake3::hash(&part_bytes(&catalog, &part)).to_string(),
                |known| known.manifest[&part].clone(),
            );
            (part, hash)
        };
        let manifest: Manifest = parts.into_par_iter().map(hashed).collect();
        let whole = blake3::hash(&serde_json::to_vec(&manifest).expect("a manifest is text"));
        Self { id: whole.to_hex()[..16].to_owned(), catalog, manifest, wording: OnceLock::new() }
    }

    /// Returns the built-in messages, with this revision's own messages, brand and currencies laid over them.
    pub fn wording(&self) -> &Arc<Wording> {
        match self.manifest.contains_key(PRESENTATION) {
            true => self.wording.get_or_init(|| Wording::new(&self.catalog).into()),
            false => Wording::built_in(),
        }
    }

    /// Returns the bytes to archive for one of the manifest's parts.
    pub fn part_bytes(&self, part: &str) -> Vec<u8> {
        part_bytes(&self.catalog, part)
    }

    /// Puts an archived revision together. `fetch` gives a part's bytes by hash, and is not asked for a
    /// part that `previous` has.
    pub fn restore<E: From<RestoreError>>(
        id: &str,
        manifest: Manifest,
        previous: Option<&Self>,
        mut fetch: impl FnMut(&str) -> Result<Vec<u8>, E>,
    ) -> Result<Self, E> {
        fn parse<T: DeserializeOwned>(part: &str, bytes: &[u8]) -> Result<Arc<T>, RestoreError> {
            serde_json::from_slice(bytes)
                .map_err(|error| RestoreError { part: part.to_owned(), cause: error.to_string() })
        }
        let mut catalog = Catalog::default();
        for (part, hash) in &manifest {
            let known = previous
                .filter(|previous| previous.manifest.get(part) == Some(hash))
                .map(|previous| &previous.catalog);
            match (part.split_once('/'), known) {
                (Some(("set", id)), Some(known)) => {
                    drop(catalog.sets.insert(id.into(), known.sets[id].clone()))
                }
                (Some(("set", id)), None) => {
                    drop(catalog.sets.insert(id.into(), parse(part, &fetch(hash)?)?))
                }
                (Some(("plugin", digest)), Some(known)) => {
                    drop(catalog.plugins.insert(digest.to_owned(), known.plugins[digest].clone()))
                }
                (Some(("plugin", digest)), None) => {
                    drop(catalog.plugins.insert(digest.to_owned(), fetch(hash)?.into()))
                }
                (Some(("image", digest)), Some(known)) => {
                    drop(catalog.images.insert(digest.to_owned(), known.images[digest].clone()))
                }
                (Some(("image", digest)), None) => {
                    drop(catalog.images.insert(digest.to_owned(), fetch(hash)?.into()))
                }
                (Some((_, id)), Some(known)) => {
                    drop(catalog.banners.insert(id.into(), known.banners[id].clone()))
                }
                (Some((_, id)), None) => drop(catalog.banners.insert(id.into(), parse(part, &fetch(hash)?)?)),
                (None, Some(known)) if part == PRESENTATION => {
                    catalog.presentation = known.presentation.clone()
                }
                (None, None) if part == PRESENTATION => catalog.presentation = parse(part, &fetch(hash)?)?,
                (None, Some(known)) if part == ECONOMY => catalog.economy = known.economy.clone(),
                (None, None) if part == ECONOMY => catalog.economy = parse(part, &fetch(hash)?)?,
                (None, _) => catalog.settings = parse(part, &fetch(hash)?)?,
            }
        }
        Ok(Self { id: id.to_owned(), catalog, manifest, wording: OnceLock::new() })
    }
}
