//! A plugin attached to a set or a banner.

use std::sync::Arc;

use super::{Answer, Cause, Fault, Hook, Host, Plugin, Query, Reply, Subject};

pub struct Rule {
    name: String,
    pub(super) plugin: Arc<dyn Plugin>,
    subject: Subject,
    hooks: Vec<Hook>,
}

/// A host that refuses every question, which ends a hook's run at its first one.
struct SilentHost;

impl Host for SilentHost {
    fn ask(&mut self, _: &Query) -> Result<Reply, Cause> {
        Err(Cause::Invalid("asked about a roll, a player or the time outside a roll".to_owned()))
    }
}

impl Rule {
    /// Finds out which hooks the plugin has. A hook that asks nothing and proposes nothing now will never do either.
    pub fn new(name: &str, plugin: Arc<dyn Plugin>, subject: Subject) -> Self {
        let is_present = |hook: &Hook| {
            let run = plugin.call(&subject, *hook, &mut SilentHost);
            run.answer != Ok(Answer::BuiltIn) || !run.log.is_empty()
        };
        let hooks = subject.hooks().iter().copied().filter(is_present).collect();
        Self { name: name.to_owned(), plugin, subject, hooks }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn subject(&self) -> &Subject {
        &self.subject
    }

    pub fn hooks(&self) -> &[Hook] {
        &self.hooks
    }

    /// Asks the plugin whether its params and its subject suit it.
    pub(super) fn check(&self) -> Result<(), Fault> {
        let run = self.plugin.call(&self.subject, Hook::Check, &mut SilentHost);
        run.answer.map(drop).map_err(|cause| self.fault(Hook::Check, cause))
    }

    pub(crate) fn fault(&self, hook: Hook, cause: Cause) -> Fault {
        Fault { plugin: self.name.clone(), hook, cause }
    }
}
