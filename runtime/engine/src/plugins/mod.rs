//! Loads rule plugins. Each is compiled when it is first needed, and kept while a revision uses it.

mod code;
mod info;
mod odds;
mod params;
mod quote;
mod report;
mod ruled;
mod vet;

use std::cell::LazyCell;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, Weak};

use pullsmith_content::Revision;
use pullsmith_ledger::RuleStates;
use pullsmith_rules::catalog::Catalog;
use pullsmith_rules::plugin::{PluginLimits, Subject, Surroundings};
use pullsmith_sandbox::{LoadError, Sandbox};

use self::code::Code;
pub use self::info::PluginInfo;
pub use self::odds::BannerQuestion;
pub use self::quote::{Quote, QuotedChoice, QuotedOption, QuotedPrice, RuleStatus, Say};
pub use self::report::{Comparison, HookCost, PluginReport, PluginTest};
pub(crate) use self::ruled::Ruled;
pub(crate) use self::vet::Vetted;
use crate::{Clock, Error, Result, locked};

/// A set or a banner, as a person has named it.
#[derive(Debug, Clone, Copy)]
pub enum Target<'a> {
    Set(&'a str),
    Banner(&'a str),
}

impl<'a> From<&'a pullsmith_ledger::Subject> for Target<'a> {
    fn from(subject: &'a pullsmith_ledger::Subject) -> Self {
        match subject {
            pullsmith_ledger::Subject::Set(set) => Self::Set(set),
            pullsmith_ledger::Subject::Banner(banner) => Self::Banner(banner),
        }
    }
}

impl Target<'_> {
    pub(crate) fn find(self, catalog: &Catalog) -> Result<Subject> {
        Ok(match self {
            Self::Set(set) => Subject::Set(catalog.set(set)?.clone()),
            Self::Banner(banner) => Subject::Banner(catalog.banner(banner)?.clone()),
        })
    }
}

/// Returns the name of a set's or a banner's part of a revision.
pub(crate) fn part_of(subject: &Subject) -> String {
    match subject {
        Subject::Set(set) => format!("set/{}", set.id),
        Subject::Banner(banner) => format!("banner/{}", banner.id),
    }
}

/// Returns the name by which receipts and refusals know a set or a banner.
pub(crate) fn id_of(subject: &Subject) -> pullsmith_ledger::Subject {
    match subject {
        Subject::Set(set) => pullsmith_ledger::Subject::Set(set.id.clone()),
        Subject::Banner(banner) => pullsmith_ledger::Subject::Banner(banner.id.clone()),
    }
}

/// A map whose values are kept only for as long as something else holds them.
pub(crate) struct WeakMap<T>(Mutex<HashMap<String, Weak<T>>>);

impl<T> WeakMap<T> {
    pub fn new() -> Self {
        Self(Mutex::default())
    }

    pub fn get(&self, key: &str, make: impl FnOnce() -> T) -> Arc<T> {
        let mut known = locked(&self.0);
        known.get(key).and_then(Weak::upgrade).unwrap_or_else(|| {
            let made = Arc::new(make());
            known.retain(|_, old| old.strong_count() > 0);
            known.insert(key.to_owned(), Arc::downgrade(&made));
            made
        })
    }
}

/// What plugins need to know from a ledger.
pub(crate) trait Records: Send + Sync {
    /// Whether the part of a revision that has this hash was ever live.
    fn is_archived(&self, hash: &str) -> bool;

    fn shared_states(&self, rules: &[String]) -> Result<RuleStates>;
}

struct NoRecords;

impl Records for NoRecords {
    fn is_archived(&self, _: &str) -> bool {
        false
    }

    fn shared_states(&self, _: &[String]) -> Result<RuleStates> {
        Ok(RuleStates::new())
    }
}

pub(crate) struct Plugins {
    limits: PluginLimits,
    clock: Clock,
    /// The sandbox is not started until a plugin is needed.
    sandbox: OnceLock<Result<Arc<Sandbox>, LoadError>>,
    code: WeakMap<Code>,
    ruled: WeakMap<Ruled>,
    /// The plugins that were last tried. They stay cached even if they did not go live, so that the next edit does
    /// not wait for the same refusal.
    last_vetted: Mutex<Vec<Arc<Code>>>,
    /// What files have said of themselves, by digest. It outlasts their code, so that an editor need not compile them
    /// again.
    described: Mutex<HashMap<String, Vec<Arc<code::Kind>>>>,
    records: Box<dyn Records>,
}

impl Plugins {
    pub fn new(limits: PluginLimits, clock: Clock) -> Arc<Self> {
        Self::with_records(limits, clock, Box::new(NoRecords))
    }

    pub fn with_records(limits: PluginLimits, clock: Clock, records: Box<dyn Records>) -> Arc<Self> {
        let (sandbox, last_vetted, described) = Default::default();
        let (code, ruled) = (WeakMap::new(), WeakMap::new());
        Arc::new(Self { limits, clock, sandbox, code, ruled, last_vetted, described, records })
    }

    /// Returns the parts of `revision` that have rules, by their names in its manifest.
    pub fn ruled_parts(self: &Arc<Self>, revision: &Revision) -> HashMap<String, Arc<Ruled>> {
        let catalog = &revision.catalog;
        let sets = catalog.sets.values().cloned().map(Subject::Set);
        let subjects = sets.chain(catalog.banners.values().cloned().map(Subject::Banner));
        let surroundings = LazyCell::new(|| {
            let surroundings = Surroundings::of(catalog);
            (
                blake3::hash(&serde_json::to_vec(&surroundings).expect("they are plain data")),
                Arc::new(surroundings),
            )
        });
        let attach = |subject: Subject| {
            let (part, (hash, surroundings)) = (part_of(&subject), &*surroundings);
            let make = || {
                let codes = subject
                    .rules()
                    .iter()
                    .map(|rule| self.code(&rule.digest, &catalog.plugins[&rule.digest]));
                Ruled::new(self, codes.collect(), subject.clone(), surroundings.clone())
            };
            let ruled = self.ruled.get(&format!("{}/{hash}", revision.manifest[&part]), make);
            (part, ruled)
        };
        subjects.filter(|subject| !subject.rules().is_empty()).map(attach).collect()
    }

    fn code(&self, digest: &str, file: &Arc<[u8]>) -> Arc<Code> {
        self.code.get(digest, || Code::new(file))
    }
}

fn unloadable(plugin: &str, error: &LoadError) -> Error {
    Error::Plugin(format!("plugin `{plugin}` cannot be loaded: {error}; {}", error.hint))
}
