//! A player's pity counters, and the state that rule plugins keep for them.

use std::collections::BTreeMap;

use pullsmith_rules::banner::TierPity;

use super::transaction::{Books, ReadAhead};
use crate::error::Result;
use crate::event::{GroupPity, RuleStates};
use crate::ids::PlayerId;

const PITY: &str = "SELECT pity_group, tier, count, guarantee FROM pity WHERE player = ?1";
const RULE_STATES: &str = "SELECT scope, plugin, state FROM rule_states WHERE player = ?1";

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
        let mut states = RuleStates::new();
        for (scope, plugin, state) in self.cached(RULE_STATES, [player])? {
            states.entry(scope).or_default().insert(plugin, state);
        }
        for posted in self.unwritten().iter().filter(|posted| posted.player == player) {
            for (scope, plugin, state) in posted.receipt.event.rules_after() {
                states.entry(scope).or_default().insert(plugin.to_owned(), state.to_owned());
            }
        }
        states.retain(|_, plugins| {
            plugins.retain(|_, state| !state.is_empty());
            !plugins.is_empty()
        });
        Ok(states)
    }
}
