//! Says what the files would do if they went live, and changes nothing.

use pullsmith_content::{Compilation, Diagnostic, Manifest};
use serde::Serialize;

use super::{Trigger, loops};
use crate::{Engine, Result, Root};

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Check {
    /// The id of the revision, or null if there are errors.
    pub revision: Option<String>,
    pub sets: usize,
    pub cards: usize,
    pub banners: usize,
    pub diagnostics: Vec<Diagnostic>,
}

impl Root {
    /// Compiles the files and tries their plugins. Where there is a ledger, it also warns of what they would do to
    /// players' items, pity and currency, and of any reload that a running `serve` has deferred.
    pub fn check(&self) -> Check {
        self.check_with(|_| Vec::new())
    }

    /// Like [`Root::check`], with the warnings that `more` finds in the compiled files.
    #[doc(hidden)]
    pub fn check_with(&self, more: impl FnOnce(&Compilation) -> Vec<Diagnostic>) -> Check {
        let compilation = self.compiler().compile();
        let compilation =
            self.plugins(compilation.server.as_ref()).vet(&compilation, &Manifest::new()).compilation;
        let mut diagnostics =
            [compilation.diagnostics.clone(), loops::warnings(&compilation), more(&compilation)].concat();
        let mut compare_with_ledger = || -> Result<()> {
            let is_needed = compilation.revision.is_some() || !compilation.range_errors(&[]).is_empty();
            let Some(engine) = is_needed.then(|| Engine::peek(self)).transpose()?.flatten() else {
                return Ok(());
            };
            engine.suggest_unused_bases(&compilation, &mut diagnostics)?;
            diagnostics.extend(engine.warnings_for_check(&compilation)?);
            Ok(())
        };
        if let Err(error) = compare_with_ledger() {
            tracing::warn!(%error, "the files were not compared with the live revision");
        }
        let Compilation { sets, cards, banners, .. } = *compilation;
        Check {
            revision: compilation.revision.as_ref().map(|revision| revision.id.clone()),
            sets,
            cards,
            banners,
            diagnostics,
        }
    }
}

impl Engine {
    fn warnings_for_check(&self, compilation: &Compilation) -> Result<Vec<Diagnostic>> {
        let mut warnings = self.effects_of(compilation)?;
        let Some(live) = self.publishing().served_revision()? else { return Ok(warnings) };
        if compilation.revision.as_ref().is_some_and(|files| files.id == live) {
            // `serve` has put the edit live already, and stored what it found then.
            let stored = self.ledger.read(|books| books.diagnostics::<Diagnostic>())?.into_iter();
            warnings
                .extend(stored.filter(|found| !found.is_error() && !compilation.diagnostics.contains(found)));
        }
        let deferrals = self.deferrals(compilation, Trigger::Change)?.into_iter();
        warnings.extend(deferrals.map(|found| {
            found.place.warning(
                format!("the running `serve` still serves {live}, because {}", found.message),
                found.hint,
            )
        }));
        Ok(warnings)
    }
}
