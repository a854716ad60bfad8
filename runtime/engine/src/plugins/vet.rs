//! Loads a compilation's plugins and gives them trial runs, which the content compiler does not do.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use pullsmith_content::{Compilation, Compiler, Diagnostic, Manifest, RuleSource};
use pullsmith_rules::plugin::{Cause, Hook, Power};
use pullsmith_sandbox::{Failure, LoadError, World, thread_time};

use super::params::{self, Problem};
use super::{Plugins, Ruled};
use crate::{Error, Result, locked};

/// The time that each set or banner adds to the total allowed for its plugin's trial runs.
const TIME_PER_TRIAL: Duration = Duration::from_millis(10);
/// A debug build runs the host's code many times slower.
const SLOWDOWN: u32 = if cfg!(debug_assertions) { 10 } else { 1 };

pub(crate) struct Vetted {
    /// The compilation, which has no revision if a plugin failed.
    pub compilation: Arc<Compilation>,
    /// Keeps what was compiled until a snapshot takes it over.
    _loaded: HashMap<String, Arc<Ruled>>,
}

/// The trial runs of one plugin so far.
#[derive(Default)]
struct Trials {
    count: u32,
    cpu_time: Duration,
    is_refused: bool,
}

impl Plugins {
    /// Gives the plugins their trial runs. Parts that are the same in `trusted` have passed before, so their plugins
    /// are not even compiled.
    pub fn vet(self: &Arc<Self>, compilation: &Arc<Compilation>, trusted: &Manifest) -> Vetted {
        self.vet_while(compilation, trusted, &mut |_| true)
    }

    /// Like [`Self::vet`], but gives up on a plugin whose file is removed or replaced while it compiles. `compiler`
    /// made `files`, so its next compilation will then differ.
    pub fn vet_watching(
        self: &Arc<Self>,
        compiler: &mut Compiler,
        files: &Arc<Compilation>,
        trusted: &Manifest,
    ) -> Vetted {
        let mut is_used =
            |digest: &str| compiler.compile().rules.values().flatten().any(|it| it.rule.digest == digest);
        self.vet_while(files, trusted, &mut is_used)
    }

    /// `is_wanted` is asked now and then about the digest of the plugin that is being compiled.
    fn vet_while(
        self: &Arc<Self>,
        files: &Arc<Compilation>,
        trusted: &Manifest,
        is_wanted: &mut dyn FnMut(&str) -> bool,
    ) -> Vetted {
        let (mut loaded, mut errors) = (HashMap::new(), Vec::new());
        if let Some(revision) = &files.revision {
            loaded = self.ruled_parts(revision);
            *locked(&self.last_vetted) = loaded.values().flat_map(|ruled| ruled.codes.clone()).collect();
            let mut trials: HashMap<&str, Trials> = HashMap::new();
            'parts: for (part, sources) in &files.rules {
                let (ruled, hash, rules) =
                    (&loaded[part], &revision.manifest[part], loaded[part].subject.rules());
                // A price or a bonus can name a currency or a set that another part has since dropped.
                let names_others = rules.any_may(Power::Price) || rules.any_may(Power::Bonus);
                let is_trusted = if names_others {
                    *trusted == revision.manifest
                } else {
                    trusted.get(part) == Some(hash)
                };
                if is_trusted || ruled.passed_trial.get().is_some() {
                    continue;
                }
                let before = errors.len();
                for (source, code) in sources.iter().zip(&ruled.codes) {
                    let compiled = self.compile_while(code, &mut || is_wanted(&source.rule.digest));
                    if let Err(error) =
                        compiled.and_then(|plugin| plugin.kind(World::of(&ruled.subject)).map(drop))
                    {
                        errors.push(unloadable(source, &error));
                        if error.failure == Failure::Abandoned {
                            break 'parts;
                        }
                    }
                }
                if errors.len() == before {
                    errors.extend(ruled.objections(sources, hash, &mut trials));
                }
            }
        }
        let mut compilation = files.clone();
        if !errors.is_empty() {
            let failed = Arc::make_mut(&mut compilation);
            failed.revision = None;
            // A rule of `gacha.ron` has the same fault on every banner.
            for error in errors {
                if !failed.diagnostics.contains(&error) {
                    failed.diagnostics.push(error);
                }
            }
        }
        Vetted { compilation, _loaded: loaded }
    }

    /// Returns the CPU time that `count` trial runs of one plugin may take together.
    fn time_for_trials(&self, count: u32) -> Duration {
        let fixed = Duration::from_nanos(2 * self.limits.request_fuel).max(Duration::from_millis(100));
        fixed + TIME_PER_TRIAL * SLOWDOWN * count
    }
}

fn unloadable(source: &RuleSource, error: &LoadError) -> Diagnostic {
    let message = format!("plugin `{}` cannot be loaded: {error}", source.rule.plugin);
    source.file.error(message, &error.hint).also(&source.plugin, "used here")
}

/// Returns a rule's `may` as a file would have it.
fn written(powers: impl Iterator<Item = Power>) -> String {
    serde_json::Value::from_iter(powers.map(Power::name)).to_string().replace(',', ", ")
}

impl Ruled {
    /// Returns what is wrong with the params of the rule that has this index, by its plugin's schema.
    fn param_problems(&self, index: usize) -> Result<Vec<Problem>> {
        let (schema, rule) = (&self.load()?.kinds[index].params_schema, &self.subject.rules()[index]);
        Ok(schema
            .iter()
            .flat_map(|schema| params::check(schema, &rule.params, &self.subject, &self.surroundings))
            .collect())
    }

    /// Refuses rules whose params do not fit their schemas, or that lack a power.
    pub(super) fn ensure_sound(&self) -> Result<()> {
        for (index, rule) in self.stack()?.rules().iter().enumerate() {
            if let Some(Problem { message, hint, .. }) = self.param_problems(index)?.first() {
                return Err(Error::Plugin(format!("for plugin `{}`, {message}; {hint}", rule.name())));
            }
            if let Some(&power) = rule.lacking_powers().first() {
                return Err(Error::Plugin(format!(
                    "plugin `{}` cannot run: {}",
                    rule.name(),
                    Cause::NotAllowed(power)
                )));
            }
        }
        Ok(())
    }

    /// Returns the diagnostics of wrong params and of powers that are lacking, each at its place.
    fn misconfigurations(&self, sources: &[Arc<RuleSource>]) -> Result<Vec<Diagnostic>> {
        let mut found = Vec::new();
        for (index, (rule, source)) in self.stack()?.rules().iter().zip(sources).enumerate() {
            let name = &source.rule.plugin;
            found.extend(self.param_problems(index)?.into_iter().map(
                |Problem { path, is_key, message, hint }| {
                    source.params.find(&path, is_key).error(format!("for plugin `{name}`, {message}"), hint)
                },
            ));
            found.extend(lacking(source, &rule.lacking_powers()));
        }
        Ok(found)
    }

    /// Returns the reasons to refuse a set's or a banner's rules. `hash` identifies the set or banner. One that has
    /// been live is never refused for being slow, since time varies from run to run.
    fn objections<'a>(
        &self,
        sources: &'a [Arc<RuleSource>],
        hash: &str,
        trials: &mut HashMap<&'a str, Trials>,
    ) -> Vec<Diagnostic> {
        let plugins = &self.plugins;
        let excuse =
            || plugins.records.is_archived(hash).then(|| self.passed_trial.get_or_init(|| ())).is_some();
        for source in sources {
            let own = trials.entry(&source.rule.digest).or_default();
            let allowed = plugins.time_for_trials(own.count);
            if own.cpu_time > allowed {
                if own.is_refused || excuse() {
                    return Vec::new();
                }
                own.is_refused = true;
                let (name, milliseconds) = (&source.rule.plugin, allowed.as_millis());
                let message = format!(
                    "the trial runs of plugin `{name}` take more than {milliseconds} ms of CPU time together"
                );
                let hint = "make its hooks quicker, add it to fewer sets or banners at once, or raise `plugins.request_fuel`";
                return vec![source.file.error(message, hint).also(&source.plugin, "not tried here")];
            }
        }

        let began = thread_time();
        let (found, is_slow) = self.try_out(sources).unwrap_or_else(|error| {
            (vec![sources[0].plugin.error(error.to_string(), "run `pullsmith banner reload`")], false)
        });
        let (time, is_sound) =
            (thread_time().saturating_sub(began), found.is_empty() || (is_slow && excuse()));
        for source in sources {
            let own = trials.entry(&source.rule.digest).or_default();
            own.cpu_time += time / sources.len() as u32;
            own.count += 1;
            own.is_refused |= !is_sound;
        }
        if is_sound {
            self.passed_trial.get_or_init(|| ());
        }
        if is_sound { Vec::new() } else { found }
    }

    /// Returns what is wrong, and whether that is only that a plugin was slow.
    fn try_out(&self, sources: &[Arc<RuleSource>]) -> Result<(Vec<Diagnostic>, bool)> {
        let found = self.misconfigurations(sources)?;
        if !found.is_empty() {
            return Ok((found, false));
        }
        let Err(fault) = self.stack()?.trial(self.now(), self.request_fuel()) else {
            return Ok((found, false));
        };
        let source = &sources[self.rule_named(&fault.plugin)?];
        let name = &source.rule.plugin;
        let diagnostic = match &fault.cause {
            Cause::Refused(objection) if fault.hook == Hook::Check => source.params.whole.error(
                format!("plugin `{name}` refuses this: {objection}"),
                format!(
                    "it was tried on `{}`; see what the plugin's own notes say it needs",
                    super::id_of(&self.subject)
                ),
            ),
            Cause::NotAllowed(power) => lacking(source, &[*power]).expect("a power is lacking"),
            _ => (source.file)
                .error(
                    format!("in its trial run, {fault}"),
                    format!("`pullsmith plugin test {name}` runs it again"),
                )
                .also(&source.plugin, "used here"),
        };
        Ok((vec![diagnostic], matches!(fault.cause, Cause::Time(_) | Cause::RequestTime(_))))
    }
}

fn lacking(source: &RuleSource, powers: &[Power]) -> Option<Diagnostic> {
    let names: Vec<&str> = powers.iter().map(|power| power.name()).collect();
    let all =
        Power::ALL.into_iter().filter(|power| powers.contains(power) || source.rule.may.contains(power));
    let message = format!(
        "plugin `{}` needs `{}`, which its `may` does not list",
        source.rule.plugin,
        names.join("` and `")
    );
    let hint = format!(
        "if you trust it with that, give this rule a `may` of {}; `plugin add` takes it as --may",
        written(all)
    );
    (!powers.is_empty()).then(|| source.may.error(message, hint))
}
