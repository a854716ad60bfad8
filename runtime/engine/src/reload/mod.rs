//! Puts compiled content live, either completely or not at all.

mod check;
mod compare;
mod figures;
mod log;
mod log_queue;
pub(crate) mod loops;
mod model_numbers;
mod offer;
mod publisher;
mod reserve;
mod review;
mod stranded;

use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use pullsmith_content::{Compilation, Compiler, Diagnostic, ServerSettings, Writers};
use pullsmith_ledger::{Books, LiveRow};
use pullsmith_rules::banner::BannerKind;
use pullsmith_rules::calendar::Rotation;
use pullsmith_rules::catalog::Catalog;
use serde::Serialize;
use utoipa::ToSchema;

pub use self::check::Check;
pub(crate) use self::compare::{Comparison, ContentVersion, differing};
pub use self::compare::{FigureChange, OddsChange};
pub(crate) use self::log::changed_keys;
pub use self::publisher::Publisher;
pub(crate) use self::review::effects;
use crate::handles::Publishing;
use crate::{Engine, Error, Result, Root, Snapshot, Status};

/// How long a running `serve` is given to answer a request to reload.
const ANSWER_TIME: Duration = Duration::from_secs(30);

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Reloaded {
    /// The live revision, which is that of the files.
    pub revision: String,
    pub diagnostics: Vec<Diagnostic>,
}

/// What caused an attempt to put the files live.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Trigger {
    /// The watcher saw a change, which may be an unfinished upload.
    Change,
    /// A command found no running `serve`. Whoever ran it, such as a store, may not know that an upload is in
    /// progress.
    Command,
    /// A person started `serve`, so the files are taken to be complete unless one is still being written.
    Start,
    /// A person forced a reload, so the files are taken to be complete. The number identifies the last reload
    /// request that this answers.
    Forced(i64),
}

/// Returns the rotation as it would be stored if `catalog` went live `now`.
pub(crate) fn next_rotation(live: Option<&LiveRow>, catalog: &Catalog, now: Timestamp) -> Rotation {
    let can_rotate =
        |id: &str| catalog.banners.get(id).is_some_and(|banner| banner.kind == BannerKind::Limited);
    let plan = &catalog.settings.rotation;
    live.map_or_else(|| Rotation::start(plan, now), |live| live.rotation.adopt(plan, can_rotate, now))
}

/// Chooses the settings for a process that has compiled the files. It fails only if `server.toml` is broken
/// and no earlier settings are known.
fn starting_settings(root: &Root, compilation: &Compilation, is_served: bool) -> Result<ServerSettings> {
    let in_file = compilation.server.clone().filter(|_| compilation.has_server_file);
    let settings = root.choose_settings(in_file, is_served).or_else(|| compilation.server.clone());
    settings.ok_or_else(|| Error::Content(compilation.diagnostics.clone()))
}

/// Records the settings for later commands. A full disk may leave the earlier ones in place, so long as they
/// lead to the same ledger.
fn remember(root: &Root, settings: &ServerSettings) -> Result<()> {
    root.remember(settings).or_else(|error| {
        if root.last_database() != Some(root.database(settings)?) {
            return Err(error);
        }
        tracing::warn!(%error, "the settings in use were not recorded");
        Ok(())
    })
}

impl Engine {
    /// Opens a root for a few requests. Where no `serve` is running, the files go live first if they can.
    /// The status tells whether they did.
    pub fn open(root: &Root) -> Result<(Self, Status)> {
        let Some(_lock) = root.lock_for_command()? else {
            let engine = Self::connect(root, &root.settings_at_hand())?;
            if engine.status()?.revision.is_none() {
                // That `serve` is still starting.
                engine.await_rescan()?;
            }
            return engine.status().map(|status| (engine, status));
        };
        let mut compiler = root.compiler();
        let compilation = compiler.compile();
        let settings = starting_settings(root, &compilation, false)?;
        log::diagnostics(review::settings_kept(&settings, &compilation).as_slice());
        let engine = reserve::open_with(root, || Self::connect(root, &settings))?;
        remember(root, &settings)?;
        if let Some(_lease) = engine.lease_for_command()? {
            engine
                .publish_from_command(&mut compiler, compilation, Trigger::Command)
                .or_else(|error| engine.keep_serving(error))?;
        }
        engine.status().map(|status| (engine, status))
    }

    fn publish_from_command(
        &self,
        compiler: &mut Compiler,
        files: Arc<Compilation>,
        trigger: Trigger,
    ) -> Result<()> {
        let live = |books: &Books<'_>| books.live()?.map(|live| books.manifest(&live.revision)).transpose();
        let trusted = self.ledger.read(live)?.unwrap_or_default();
        let candidate = self.candidate(compiler, files, &trusted, &Writers::default())?;
        let outcome = self.publish(&candidate, trigger, Vec::new())?;
        if let Some(after) = outcome.after.as_ref().filter(|_| trigger == Trigger::Command) {
            let before = outcome.before.as_deref().map(Snapshot::catalog);
            log::diagnostics(&review::new_short_sets(before, after.catalog(), &candidate.files));
        }
        if let Some((before, after)) = outcome.before.zip(outcome.after) {
            log::swap(Some(&before), &after);
            // A command does not wait for the odds that are slow to work out.
            log::changes(&before, &after);
            // Warnings about the files alone are left to `check`. Those about players can be given only at this
            // moment.
            log::diagnostics(&outcome.diagnostics[candidate.files.diagnostics.len()..]);
        }
        Ok(())
    }

    /// Returns the reasons for which `trigger` would defer these files, as far as this process can tell.
    fn deferrals(&self, compilation: &Compilation, trigger: Trigger) -> Result<Vec<Diagnostic>> {
        let paths = compilation.files.iter().map(|(path, _)| path.as_str());
        let unclosed = Writers::default().still_writing(self.root().path(), paths);
        let live = self.ledger.read(|books| self.context.live_if_any(books))?;
        Ok(live.map_or_else(Vec::new, |live| {
            review::deferrals(live.snapshot.revision(), compilation, &unclosed, trigger)
        }))
    }

    /// Returns whether a command would defer these files if no `serve` were running.
    pub(crate) fn command_would_defer(&self, compilation: &Compilation) -> Result<bool> {
        Ok(!self.deferrals(compilation, Trigger::Command)?.is_empty())
    }

    fn await_reload(&self) -> Result<()> {
        let asked = self.write(|_, books| Ok(books.ask_for_reload()?))?;
        self.await_answer(|books| Ok(books.publisher()?.reloads_answered >= asked))
    }

    fn await_rescan(&self) -> Result<()> {
        let asked = self.write(|_, books| Ok(books.ask_for_rescan()?))?;
        self.await_answer(|books| Ok(books.publisher()?.rescans_answered >= asked))
    }

    fn await_answer(&self, is_answered: impl Fn(&Books<'_>) -> Result<bool>) -> Result<()> {
        let began = Instant::now();
        while !self.ledger.read(&is_answered)? {
            if began.elapsed() > ANSWER_TIME || !self.is_served()? {
                return Err(Error::Unavailable(
                    "the running `serve` did not answer; does it use this ledger?".to_owned(),
                ));
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        Ok(())
    }

    /// Puts the files live now, even if the watcher has deferred them. Fails if they have errors.
    pub fn reload(&self) -> Result<Reloaded> {
        match self.root().lock_for_command()?.zip(self.lease_for_command()?) {
            Some(_locks) => {
                let mut compiler = self.root().compiler();
                let files = compiler.compile();
                self.publish_from_command(&mut compiler, files, Trigger::Forced(0))?
            }
            None => self.await_reload()?,
        }
        let status = self.status()?;
        match status.revision {
            Some(revision) if !status.blocked => Ok(Reloaded { revision, diagnostics: status.diagnostics }),
            _ => Err(Error::Content(status.diagnostics)),
        }
    }
}

impl Publishing<'_> {
    /// Asks a running `serve` to check the files now, and waits for it. Unlike a forced reload, a rescan does not
    /// publish content that looks half uploaded. Returns `None` if no `serve` is running.
    pub fn rescan(&self) -> Result<Option<Status>> {
        self.engine
            .is_served()?
            .then(|| self.engine.await_rescan().and_then(|()| self.engine.status()))
            .transpose()
    }
}
