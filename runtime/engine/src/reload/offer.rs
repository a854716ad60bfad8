//! Takes files that have compiled, tries their plugins, and offers them to the ledger.

use std::sync::Arc;

use pullsmith_content::{Compilation, Compiler, Diagnostic, Manifest, Place, Writers};
use pullsmith_ledger::{Books, LiveRow};

use super::{Trigger, next_rotation, reserve, review};
use crate::engine::Context;
use crate::plugins::Vetted;
use crate::{Engine, Error, Result, Snapshot, locked};

/// How often the files are compiled again because they changed meanwhile, before the attempt is given up.
const MOST_ATTEMPTS: usize = 8;

/// A compilation whose plugins have been tried, and whose files did not change meanwhile.
pub(super) struct Candidate {
    pub files: Arc<Compilation>,
    vetted: Vetted,
    /// The files that a program is still writing.
    pub unclosed: Vec<String>,
}

/// The result of offering a candidate to the ledger.
pub(super) struct Outcome {
    pub before: Option<Arc<Snapshot>>,
    /// This is present if another revision went live.
    pub after: Option<Arc<Snapshot>>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Engine {
    /// Tries the plugins of `files`, which is `compiler`'s latest compilation. The plugins of parts that are the
    /// same in `trusted` are skipped.
    pub(super) fn candidate(
        &self,
        compiler: &mut Compiler,
        mut files: Arc<Compilation>,
        trusted: &Manifest,
        writers: &Writers,
    ) -> Result<Candidate> {
        // It saves the next attempt from repeating trial runs.
        let mut _earlier = None;
        for _ in 0..MOST_ATTEMPTS {
            let vetted = self.context.plugins.vet_watching(compiler, &files, trusted);
            let paths = files.files.iter().map(|(path, _)| path.as_str());
            let unclosed = writers.still_writing(self.root().path(), paths);
            // A plugin may have been deleted while it compiled, or an upload finished since it was read.
            let is_live = files.revision.as_ref().is_some_and(|revision| revision.manifest == *trusted);
            let latest = if is_live { files.clone() } else { compiler.compile() };
            if Arc::ptr_eq(&latest, &files) {
                return Ok(Candidate { files, vetted, unclosed });
            }
            (files, _earlier) = (latest, Some(vetted));
        }
        Err(Error::Unavailable("the files keep changing while they are read".to_owned()))
    }

    pub(super) fn publish(
        &self,
        candidate: &Candidate,
        trigger: Trigger,
        notes: Vec<Diagnostic>,
    ) -> Result<Outcome> {
        let (compilation, unclosed) = (candidate.vetted.compilation.clone(), candidate.unclosed.clone());
        let mut diagnostics = [compilation.diagnostics.clone(), notes].concat();
        self.suggest_unused_bases(&compilation, &mut diagnostics)?;
        // Counting players reads whole tables, so it is done before the write lock is taken.
        let effects = self.effects_of(&compilation)?;
        let outcome = self.write(move |context, books| {
            offer(context, books, &compilation, &unclosed, trigger, diagnostics, effects)
        })?;
        *locked(&self.context.unpublished) = None;
        reserve::keep(self.root());
        Ok(outcome)
    }

    /// Returns warnings of what the files would do to players if they went live.
    pub(super) fn effects_of(&self, compilation: &Compilation) -> Result<Vec<Diagnostic>> {
        let Some(new) = &compilation.revision else { return Ok(Vec::new()) };
        // Loading the new revision first lets the old one borrow its parts, rather than be read from the archive.
        self.context.load(&new.id, |_| Ok(new.clone()))?;
        self.ledger.read(|books| match self.context.live_if_any(books)? {
            Some(live) if live.row.revision != new.id => {
                review::effects(books, live.snapshot.catalog(), &new.catalog, compilation)
            }
            _ => Ok(Vec::new()),
        })
    }

    /// Keeps the last good revision serving when `error` kept the files from going live, as on a full disk. The
    /// ledger cannot store the diagnostic, so this process keeps it for its own status.
    pub(super) fn keep_serving(&self, error: Error) -> Result<()> {
        if !matches!(error, Error::Unavailable(_)) || self.ledger.read(|books| books.live())?.is_none() {
            return Err(error);
        }
        let found = Place::whole_file(".").error(
            format!("the files could not be put live: {error}"),
            "the last good revision stays live until this is fixed",
        );
        if locked(&self.context.unpublished).replace(found.clone()).as_ref() != Some(&found) {
            found.log();
        }
        Ok(())
    }
}

fn offer(
    context: &Context,
    books: &Books<'_>,
    compilation: &Compilation,
    unclosed: &[String],
    trigger: Trigger,
    mut diagnostics: Vec<Diagnostic>,
    effects: Vec<Diagnostic>,
) -> Result<Outcome> {
    let offered = compilation
        .revision
        .as_ref()
        .map(|revision| context.load(&revision.id, |_| Ok(revision.clone())))
        .transpose()?;
    let live = context.live_if_any(books)?;
    let mut after =
        offered.filter(|offered| live.as_ref().is_none_or(|live| live.row.revision != offered.revision().id));
    if let Some(live) = &live {
        let deferred = review::deferrals(live.snapshot.revision(), compilation, unclosed, trigger);
        if !deferred.is_empty() {
            diagnostics.retain(|warning| deferred.iter().all(|deferral| deferral.place != warning.place));
            diagnostics.extend(deferred);
            after = None;
        }
    }
    if let Some(new) = &after {
        diagnostics.extend(effects);
        let (revision, since) = (new.revision(), context.root.now());
        let rotation = next_rotation(live.as_ref().map(|live| &live.row), new.catalog(), since);
        books.publish(
            &LiveRow { revision: revision.id.clone(), since, rotation },
            &revision.manifest,
            |part| revision.part_bytes(part),
        )?;
    }
    books.set_diagnostics(&diagnostics)?;
    if let Trigger::Forced(asked) = trigger {
        books.answer_reloads(asked)?;
    }
    Ok(Outcome { before: live.map(|live| live.snapshot), after, diagnostics })
}
