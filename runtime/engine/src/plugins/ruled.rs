//! A set or a banner that has rules, and a player as those rules see them.

use std::sync::{Arc, OnceLock};

use jiff::Timestamp;
use pullsmith_ledger::{RuleScope, RuleStates};
use pullsmith_rules::catalog::NotFound;
use pullsmith_rules::names;
use pullsmith_rules::plugin::{
    Holdings, Hook, Participant, Plugin, Power, Runner, Scope, Stack, Subject, Surroundings, Text,
};
use pullsmith_sandbox::World;

use super::code::{Code, Kind};
use super::{Plugins, odds, unloadable};
use crate::{Result, RuleText, Standing};

pub(crate) struct Ruled {
    pub(super) plugins: Arc<Plugins>,
    pub subject: Subject,
    pub(super) surroundings: Arc<Surroundings>,
    /// The file of each rule.
    pub(super) codes: Vec<Arc<Code>>,
    loaded: OnceLock<Loaded>,
    pub(super) passed_trial: OnceLock<()>,
    pub(super) public_odds: odds::Cache,
}

pub(super) struct Loaded {
    pub stack: Stack,
    /// What each rule's plugin says of itself.
    pub kinds: Vec<Arc<Kind>>,
}

impl Ruled {
    pub(super) fn new(
        plugins: &Arc<Plugins>,
        codes: Vec<Arc<Code>>,
        subject: Subject,
        surroundings: Arc<Surroundings>,
    ) -> Self {
        let (loaded, passed_trial, public_odds) = Default::default();
        Self { plugins: plugins.clone(), subject, surroundings, codes, loaded, passed_trial, public_odds }
    }

    pub(super) fn load(&self) -> Result<&Loaded> {
        if let Some(loaded) = self.loaded.get() {
            return Ok(loaded);
        }
        let (mut plugins, mut kinds) = (Vec::<Arc<dyn Plugin>>::new(), Vec::new());
        for (rule, code) in self.subject.rules().iter().zip(&self.codes) {
            let failed = |error| unloadable(&rule.plugin, &error);
            let plugin = self.plugins.compile(code).map_err(failed)?;
            kinds.push(plugin.kind(World::of(&self.subject)).map_err(failed)?.clone());
            plugins.push(plugin.wasm.clone());
        }
        let stack = || Stack::new(self.subject.clone(), self.surroundings.clone(), plugins);
        Ok(self.loaded.get_or_init(|| Loaded { stack: stack(), kinds }))
    }

    /// This may compile plugins, so within a write to the ledger it is called only once they are loaded.
    pub fn stack(&self) -> Result<&Stack> {
        self.load().map(|loaded| &loaded.stack)
    }

    pub fn is_loaded(&self) -> bool {
        self.loaded.get().is_some()
    }

    /// Returns whether any rule can change what a roll gives.
    pub fn steers(&self) -> Result<bool> {
        Ok(self.stack()?.has_any(&Hook::STEERING))
    }

    pub fn now(&self) -> Timestamp {
        (self.plugins.clock)()
    }

    /// Returns the fuel that the calls of one request share.
    pub fn request_fuel(&self) -> u64 {
        self.plugins.limits.request_fuel
    }

    pub fn request_runner(&self, now: Timestamp) -> Result<Runner<'_>> {
        Ok(Runner::for_request(self.stack()?, now, self.request_fuel()))
    }

    /// Returns what the states of each rule are kept for.
    pub fn scopes(&self) -> Result<Vec<RuleScope<'_>>> {
        let scope = |kind: &Arc<Kind>| match (kind.description.scope, &self.subject) {
            (Scope::Server, _) => RuleScope::Server,
            (_, Subject::Set(set)) => RuleScope::Set(&set.id),
            (Scope::PityGroup, Subject::Banner(banner)) => RuleScope::PityGroup(&banner.pity_group),
            (Scope::Banner, Subject::Banner(banner)) => RuleScope::Banner(&banner.id),
        };
        Ok(self.load()?.kinds.iter().map(scope).collect())
    }

    pub fn participant(&self, standing: &Standing) -> Result<Participant> {
        let scopes: Vec<String> = self.scopes()?.iter().map(RuleScope::to_string).collect();
        let rules = self.stack()?.rules();
        let states = |all: &RuleStates| {
            let own = rules.iter().zip(&scopes).map(|(rule, scope)| all.get(scope)?.get(rule.name()));
            own.map(|state| state.map_or("", String::as_str).into()).collect()
        };
        let owned = match &self.subject {
            Subject::Banner(_) => standing.pokemon.clone(),
            Subject::Set(set) => {
                let cards = standing.cards.get(set.id.as_str()).into_iter().flatten();
                cards.map(|(number, &count)| (number.to_string(), count)).collect()
            }
        };
        Ok(Participant::new(states(&standing.rules), states(&standing.shared), Holdings(owned)))
    }

    /// Returns a new player, who sees the shared states as the ledger has them now.
    pub fn newcomer(&self) -> Result<Participant> {
        let shared = match &self.subject.rules().names_that_may(Power::SharedState)[..] {
            [] => RuleStates::new(),
            rules => self.plugins.records.shared_states(rules)?,
        };
        self.participant(&Standing { shared, ..Standing::default() })
    }

    /// Returns the index of the rule that has this name.
    pub fn rule_named(&self, typed: &str) -> Result<usize> {
        let rules = self.subject.rules();
        let known: Vec<String> = (0..rules.len()).map(|index| rules.name_of(index)).collect();
        let unknown = || NotFound {
            message: format!(
                "`{}` has no rule `{:.64}`",
                super::id_of(&self.subject),
                typed.escape_debug().to_string()
            ),
            hint: names::hint(typed, known.iter().map(String::as_str)),
        };
        Ok(known.iter().position(|name| name == typed).ok_or_else(unknown)?)
    }

    /// Returns the words of the rule that has this index, ready to be put into a language.
    pub fn text(&self, rule: usize, text: Text) -> Result<RuleText> {
        let messages = self.load()?.kinds[rule].messages.clone();
        Ok(RuleText {
            rule: self.subject.rules().name_of(rule),
            text,
            subject: self.subject.clone(),
            messages,
        })
    }
}
