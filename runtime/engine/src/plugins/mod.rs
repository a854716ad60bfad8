//! Loads rule plugins. Each is compiled when it is first needed, and kept while a revision uses it.

mod odds;
mod report;
mod vet;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, Weak};

use jiff::Timestamp;
use pullsmith_content::Revision;
use pullsmith_rules::plugin::{PluginLimits, Rule, Runner, Subject};
use pullsmith_sandbox::{LoadError, Sandbox, WasmPlugin, World};

pub use self::report::{Comparison, HookCost, PluginReport, PluginTest, Target};
use crate::{Clock, Error, Result, locked};

/// Values by hash, shared for as long as anything else holds them.
struct Shared<T>(Mutex<HashMap<String, Weak<T>>>);

impl<T> Shared<T> {
    fn new() -> Self {
        Self(Mutex::default())
    }

    fn get(&self, hash: &str, make: impl FnOnce() -> T) -> Arc<T> {
        let mut known = locked(&self.0);
        known.get(hash).and_then(Weak::upgrade).unwrap_or_else(|| {
            let made = Arc::new(make());
            known.retain(|_, old| old.strong_count() > 0);
            known.insert(hash.to_owned(), Arc::downgrade(&made));
            made
        })
    }
}

pub(crate) struct Plugins {
    limits: PluginLimits,
    clock: Clock,
    /// Not started until a plugin is wanted.
    sandbox: OnceLock<Result<Arc<Sandbox>, LoadError>>,
    code: Shared<Code>,
    ruled: Shared<Ruled>,
}

struct Code {
    file: Arc<[u8]>,
    compiled: OnceLock<Result<Arc<WasmPlugin>, LoadError>>,
}

impl Code {
    fn new(file: &Arc<[u8]>) -> Self {
        Self { file: file.clone(), compiled: OnceLock::new() }
    }
}

/// A set or a banner that has a rule.
pub(crate) struct Ruled {
    plugins: Arc<Plugins>,
    name: String,
    subject: Subject,
    code: Arc<Code>,
    rule: OnceLock<Result<Rule, LoadError>>,
    passed_trial: OnceLock<()>,
    public_odds: odds::Cache,
}

impl Plugins {
    pub fn new(limits: PluginLimits, clock: Clock) -> Arc<Self> {
        Arc::new(Self { limits, clock, sandbox: OnceLock::new(), code: Shared::new(), ruled: Shared::new() })
    }

    /// The parts of `revision` that have a rule, by their names in its manifest.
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

    fn compile(&self, code: &Code) -> Result<Arc<WasmPlugin>, LoadError> {
        let sandbox = self.sandbox.get_or_init(|| Sandbox::new(self.limits)).clone()?;
        code.compiled.get_or_init(|| sandbox.compile(&code.file).map(Arc::new)).clone()
    }
}

fn unloadable(plugin: &str, error: &LoadError) -> Error {
    Error::Plugin(format!("plugin `{plugin}` cannot be loaded: {error}; {}", error.hint))
}

impl Ruled {
    fn load(&self) -> Result<&Rule, &LoadError> {
        let load = || {
            let plugin = self.plugins.compile(&self.code)?;
            let (is, wanted) = (plugin.world(), World::of(&self.subject));
            if is != wanted {
                let message = format!("it is a {} rule, where a {} rule is needed", is.name(), wanted.name());
                return Err(LoadError {
                    message,
                    hint: "sets take slot rules, and banners take banner rules".into(),
                });
            }
            Ok(Rule::new(&self.name, plugin, self.subject.clone()))
        };
        self.rule.get_or_init(load).as_ref()
    }

    pub fn rule(&self) -> Result<&Rule> {
        self.load().map_err(|error| unloadable(&self.name, error))
    }

    pub fn now(&self) -> Timestamp {
        (self.plugins.clock)()
    }

    /// For a stored request, which holds up others while it runs.
    pub fn request_runner(&self, now: Timestamp) -> Result<Runner<'_>> {
        Ok(Runner::new(self.rule()?, now, self.plugins.limits.request_fuel))
    }
}
