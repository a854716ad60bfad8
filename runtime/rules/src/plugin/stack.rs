//! The rules of one set or banner, each with its plugin.

use std::sync::{Arc, RwLock};

use super::memo::Memo;
use super::{
    Answer, Binding, Cause, Description, Fault, Hook, Host, Plugin, Power, Query, Reply, Rules, Subject,
    Surroundings,
};

pub struct Rule {
    name: String,
    pub(super) plugin: Arc<dyn Plugin>,
    pub(super) binding: Arc<Binding>,
    hooks: Vec<Hook>,
    /// The runs that requests have seen, by hook.
    pub(super) memos: [RwLock<Memo>; Hook::ALL.len()],
}

/// Rules run in order, and each sees the answer so far.
pub struct Stack {
    subject: Subject,
    pub(super) surroundings: Arc<Surroundings>,
    rules: Vec<Rule>,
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
    fn new(name: String, plugin: Arc<dyn Plugin>, binding: Arc<Binding>) -> Self {
        let is_present = |hook: &Hook| {
            let run = plugin.call(&binding, *hook, &mut SilentHost);
            run.answer != Ok(Answer::BuiltIn) || !run.log.is_empty()
        };
        let mut hooks: Vec<Hook> =
            Hook::ALL.into_iter().filter(|&hook| binding.subject.takes(hook)).filter(is_present).collect();
        // The SDK's `chosen` always asks for its value, but it never runs without a choice.
        if !hooks.contains(&Hook::Choice) {
            hooks.retain(|&hook| hook != Hook::Chosen);
        }
        Self { name, plugin, binding, hooks, memos: Default::default() }
    }

    /// Returns its plugin's name, with `#2` and so on if earlier rules of the stack have that plugin too.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn description(&self) -> &Description {
        self.plugin.description(&self.binding.subject)
    }

    pub fn hooks(&self) -> &[Hook] {
        &self.hooks
    }

    pub fn has_any(&self, hooks: &[Hook]) -> bool {
        self.hooks.iter().any(|hook| hooks.contains(hook))
    }

    pub fn may(&self, power: Power) -> bool {
        self.binding.rule.may.contains(&power)
    }

    /// Returns the powers that it declares or has a hook for, but that the owner has not allowed.
    pub fn lacking_powers(&self) -> Vec<Power> {
        // Every hook of a plugin that cannot read its params fails, and so seems to be there.
        let has = |hook| self.hooks.contains(&hook) && self.run_check().is_ok();
        let needs = |power: Power| {
            self.description().needs.contains(&power)
                || (power == Power::Price && has(Hook::Price))
                || (power == Power::Refuse && has(Hook::Refusal))
        };
        Power::ALL.into_iter().filter(|&power| !self.may(power) && needs(power)).collect()
    }

    fn run_check(&self) -> Result<Answer, Cause> {
        self.plugin.call(&self.binding, Hook::Check, &mut SilentHost).answer
    }

    /// Checks that it has the powers that it needs, and asks the plugin whether its params and its subject suit it.
    pub(super) fn check(&self) -> Result<(), Fault> {
        let answer = match self.lacking_powers().first() {
            Some(&power) => Err(Cause::NotAllowed(power)),
            None => self.run_check(),
        };
        answer.map(drop).map_err(|cause| self.fault(Hook::Check, cause))
    }

    pub(crate) fn fault(&self, hook: Hook, cause: Cause) -> Fault {
        Fault { plugin: self.name.clone(), hook, cause }
    }
}

impl Stack {
    /// `plugins` has the plugin of each of the subject's rules.
    pub fn new(
        subject: Subject,
        surroundings: Arc<Surroundings>,
        plugins: impl IntoIterator<Item = Arc<dyn Plugin>>,
    ) -> Self {
        let rules: &Rules = subject.rules();
        let attach = |(index, plugin): (usize, Arc<dyn Plugin>)| {
            let binding = Binding {
                subject: subject.clone(),
                rule: rules[index].clone(),
                surroundings: surroundings.clone(),
            };
            Rule::new(rules.name_of(index), plugin, binding.into())
        };
        let rules = plugins.into_iter().enumerate().map(attach).collect();
        Self { subject, surroundings, rules }
    }

    pub fn subject(&self) -> &Subject {
        &self.subject
    }

    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    pub fn has_any(&self, hooks: &[Hook]) -> bool {
        self.rules.iter().any(|rule| rule.has_any(hooks))
    }

    /// Returns whether a player's choice can change their odds.
    pub fn steers_by_choice(&self) -> bool {
        self.rules.iter().any(|rule| rule.has_any(&Hook::STEERING) && rule.has_any(&[Hook::Choice]))
    }
}
