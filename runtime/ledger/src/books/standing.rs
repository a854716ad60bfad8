//! A player's pity counters, and the states that rules keep for one player or for all.

use std::collections::BTreeMap;

use pullsmith_rules::banner::TierPity;

use super::transaction::{Books, Posted, ReadAhead};
use crate::driver::Isolation;
use crate::error::Result;
use crate::event::GroupPity;
use crate::ids::PlayerId;
use crate::rule_record::{RuleStates, StateKind};

const PITY: &str = "SELECT pity_group, tier, count, guarantee FROM pity WHERE player = ?1";
const RULE_STATES: &str = "SELECT scope, plugin, state FROM rule_states WHERE player = ?1";
const SHARED_STATES: &str = "SELECT scope, plugin, state FROM shared_states WHERE plugin = ?1";

pub(super) fn read_ahead(players: &[PlayerId]) -> [ReadAhead; 2] {
    [PITY, RULE_STATES].map(|sql| ReadAhead::new(sql, players.iter().map(|player| [player])))
}

impl Books<'_> {
    /// The counters, by pity group.
    pub fn pity(&self, player: PlayerId) -> Result<BTreeMap<String, GroupPity>> {
        let mut groups: BTreeMap<String, GroupPity> = BTreeMap::new();
        for (group, tier, count, guarantee) in self.cached(PITY, [player])? {
            groups.entry(group).or_default().insert(tier, TierPity { count, guarantee });
        }
        for posted in self.unwritten().iter().filter(|posted| posted.player == player) {
            for (group, tiers) in posted.receipt.event.pity_after() {
                groups.entry(group.clone()).or_default().extend(tiers.clone());
            }
        }
        Ok(groups)
    }

    /// A state that is empty is left out.
    pub fn rule_states(&self, player: PlayerId) -> Result<RuleStates> {
        let stored = self.cached(RULE_STATES, [player])?;
        Ok(self.states_with_unwritten(stored, StateKind::Player, |posted| posted.player == player, |_| true))
    }

    /// The states that all players share under the rules of these names.
    pub fn shared_states(&self, rules: &[String]) -> Result<RuleStates> {
        let stored =
            rules.iter().map(|rule| self.cached(SHARED_STATES, [rule])).collect::<Result<Vec<_>>>()?;
        Ok(self.states_with_unwritten(
            stored.concat(),
            StateKind::Shared,
            |_| true,
            |name| rules.iter().any(|rule| rule == name),
        ))
    }

    pub fn all_shared_states(&self) -> Result<RuleStates> {
        let stored = self.rows("SELECT scope, plugin, state FROM shared_states", [])?;
        Ok(self.states_with_unwritten(stored, StateKind::Shared, |_| true, |_| true))
    }

    /// Whether no other writer can change a shared state before this one commits.
    pub fn holds_shared_states(&self) -> bool {
        self.isolation == Isolation::Exclusive || self.has_shared_lock.get()
    }

    fn states_with_unwritten(
        &self,
        stored: Vec<(String, String, String)>,
        kind: StateKind,
        is_receipt_wanted: impl Fn(&&Posted) -> bool,
        is_rule_wanted: impl Fn(&str) -> bool,
    ) -> RuleStates {
        let mut states = RuleStates::new();
        for (scope, rule, state) in stored {
            states.entry(scope).or_default().insert(rule, state);
        }
        for posted in self.unwritten().iter().filter(is_receipt_wanted) {
            for (scope, rule, state) in posted.receipt.event.states_after(kind) {
                if is_rule_wanted(rule) {
                    states.entry(scope).or_default().insert(rule.to_owned(), state.to_owned());
                }
            }
        }
        states.retain(|_, rules| {
            rules.retain(|_, state| !state.is_empty());
            !rules.is_empty()
        });
        states
    }
}
