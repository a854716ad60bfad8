//! Loads rule plugins. Each is compiled when it is first needed, and kept while a revision uses it.

mod code;
mod odds;
mod report;
mod vet;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, Weak};

use jiff::Timestamp;
use pullsmith_content::Revision;
use pullsmith_rules::plugin::{PluginLimits, Rule, Runner, Subject};
use pullsmith_sandbox::{LoadError, Sandbox, World};

use self::code::Code;
pub use self::report::{Comparison, HookCost, PluginReport, PluginTest, Target};
pub(crate) use self::vet::Vetted;
use crate::{Clock, Error, Result, locked};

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

/// Whether the part of a revision that has this hash was ever live.
type IsArchived = Box<dyn Fn(&str) -> bool + Send + Sync>;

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
    is_archived: IsArchived,
}

/// A set or a banner that has a rule.
pub(crate) struct Ruled {
    plugins: Arc<Plugins>,
    name: String,
    subject: Subject,
    code: Arc<Code>,
    rule: OnceLock<Rule>,
    passed_trial: OnceLock<()>,
    public_odds: odds::Cache,
}

impl Plugins {
    pub fn new(limits: PluginLimits, clock: Clock) -> Arc<Self> {
        Self::with_archive(limits, clock, Box::new(|_| false))
    }

    pub fn with_archive(limits: PluginLimits, clock: Clock, is_archived: IsArchived) -> Arc<Self> {
        let (sandbox, last_vetted) = Default::default();
        let (code, ruled) = (WeakMap::new(), WeakMap::new());
        Arc::new(Self { limits, clock, sandbox, code, ruled, last_vetted, is_archived })
    }

    /// Returns the parts of `revision` that have a rule, by their names in its manifest.
    pub fn ruled_parts(self: &Arc<Self>, revision: &Revision) -> HashMap<String, Arc<Ruled>> {
        let catalog = &revision.catalog;
        let sets = catalog.sets.values().map(|set| (format!("set/{}", set.id), Subject::Set(set.clone())));
        let banners =
            catalog.banners.values().map(|it| (format!("banner/{}", it.id), Subject::Banner(it.clone())));
        let ruled = sets.chain(banners).filter_map(|(part, subject)| {
            let rule = subject.rule()?.clone();
            let make = || {
                self.attach(&rule.plugin, self.code(&rule.digest, &catalog.plugins[&rule.digest]), subject)
            };
            let ruled = self.ruled.get(&revision.manifest[&part], make);
            Some((part, ruled))
        });
        ruled.collect()
    }

    fn code(&self, digest: &str, file: &Arc<[u8]>) -> Arc<Code> {
        self.code.get(digest, || Code::new(file))
    }

    fn attach(self: &Arc<Self>, name: &str, code: Arc<Code>, subject: Subject) -> Ruled {
        let (rule, passed_trial, public_odds) = Default::default();
        Ruled { plugins: self.clone(), name: name.to_owned(), subject, code, rule, passed_trial, public_odds }
    }
}

fn unloadable(plugin: &str, error: &LoadError) -> Error {
    Error::Plugin(format!("plugin `{plugin}` cannot be loaded: {error}; {}", error.hint))
}

impl Ruled {
    fn load(&self) -> Result<&Rule, LoadError> {
        if let Some(rule) = self.rule.get() {
            return Ok(rule);
        }
        let plugin = self.plugins.compile(&self.code)?;
        let (is, wanted) = (plugin.world(), World::of(&self.subject));
        if is != wanted {
            let message = format!("it is a {} rule, where a {} rule is needed", is.name(), wanted.name());
            return Err(LoadError::new(message, "sets take slot rules, and banners take banner rules"));
        }
        Ok(self.rule.get_or_init(|| Rule::new(&self.name, plugin, self.subject.clone())))
    }

    /// This may compile the plugin, so it is never called inside a write to the ledger.
    pub fn rule(&self) -> Result<&Rule> {
        self.load().map_err(|error| unloadable(&self.name, &error))
    }

    pub fn is_loaded(&self) -> bool {
        self.rule.get().is_some()
    }

    pub fn now(&self) -> Timestamp {
        (self.plugins.clock)()
    }

    /// Returns the runner for a stored request, whose calls share one allowance.
    pub fn request_runner(&self, now: Timestamp) -> Result<Runner<'_>> {
        Ok(Runner::new(self.rule()?, now, self.plugins.limits.request_fuel))
    }
}
