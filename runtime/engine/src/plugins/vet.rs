//! Loads a compilation's plugins and gives them trial runs, which the content compiler does not do.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use pullsmith_content::{Compilation, Compiler, Diagnostic, Manifest, RuleSource};
use pullsmith_rules::plugin::Cause;
use pullsmith_sandbox::{Failure, LoadError, thread_time};

use super::{Plugins, Ruled};
use crate::locked;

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
        let mut is_used = |digest: &str| compiler.compile().rules.values().any(|it| it.rule.digest == digest);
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
            *locked(&self.last_vetted) = loaded.values().map(|ruled| ruled.code.clone()).collect();
            let mut trials: HashMap<&str, Trials> = HashMap::new();
            for (part, source) in &files.rules {
                let (ruled, hash, digest) = (&loaded[part], &revision.manifest[part], &source.rule.digest);
                if trusted.get(part) == Some(hash) || ruled.passed_trial.get().is_some() {
                    continue;
                }
                match self.compile_while(&ruled.code, &mut || is_wanted(digest)) {
                    Ok(_) => errors.extend(ruled.objection(source, hash, trials.entry(digest).or_default())),
                    Err(error) if error.failure == Failure::Abandoned => {
                        errors.push(unloadable(source, &error));
                        break;
                    }
                    Err(error) => errors.push(unloadable(source, &error)),
                }
            }
        }
        let mut compilation = files.clone();
        if !errors.is_empty() {
            let failed = Arc::make_mut(&mut compilation);
            failed.revision = None;
            failed.diagnostics.extend(errors);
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

impl Ruled {
    /// Returns the reason to refuse a set's or a banner's rule, if there is one. `hash` identifies the set or
    /// banner. One that has been live is never refused for being slow, since time varies from run to run.
    fn objection(&self, source: &RuleSource, hash: &str, trials: &mut Trials) -> Option<Diagnostic> {
        let (name, plugins) = (&self.name, &self.plugins);
        let excuse = || (plugins.is_archived)(hash).then(|| self.passed_trial.get_or_init(|| ())).is_some();
        let allowed = plugins.time_for_trials(trials.count);
        if trials.cpu_time > allowed {
            if trials.is_refused || excuse() {
                return None;
            }
            trials.is_refused = true;
            let message = format!(
                "the trial runs of plugin `{name}` take more than {} ms of CPU time together",
                allowed.as_millis()
            );
            let hint = "make its hooks quicker, add it to fewer sets or banners at once, \
                        or raise `plugins.request_fuel`";
            return Some(source.file.error(message, hint).also(&source.plugin, "not tried here"));
        }

        let began = thread_time();
        let tried = self.load().map(|rule| rule.trial(self.now(), plugins.limits.request_fuel));
        trials.cpu_time += thread_time().saturating_sub(began);
        trials.count += 1;
        let fault = match tried {
            Ok(Ok(())) => {
                self.passed_trial.get_or_init(|| ());
                return None;
            }
            Ok(Err(fault)) => fault,
            Err(error) => return Some(unloadable(source, &error)),
        };
        if matches!(fault.cause, Cause::Time(_) | Cause::RequestTime(_)) && excuse() {
            return None;
        }
        trials.is_refused = true;
        Some(match fault.cause {
            Cause::Refused(objection) => source.params.error(
                format!("plugin `{name}` refuses this: {objection}"),
                "see what the plugin's own notes say it needs",
            ),
            _ => (source.file)
                .error(
                    format!("in its trial run, {fault}"),
                    format!("`pullsmith plugin test {name}` runs it again"),
                )
                .also(&source.plugin, "used here"),
        })
    }
}
