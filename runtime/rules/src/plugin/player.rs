//! A player as a rule sees them.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The text that a rule keeps for one player. It is empty at first.
pub type RuleState = Arc<str>;

/// What a player has: copies by card number for a slot rule, or wins by species for a banner rule.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(transparent)]
pub struct Holdings(pub BTreeMap<String, u64>);

impl Holdings {
    fn count(&self, key: &str) -> u64 {
        self.0.get(key).copied().unwrap_or(0)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

#[derive(Debug, Clone, Default)]
pub struct Participant {
    pub state: RuleState,
    before: Holdings,
    gained: Holdings,
    told: Holdings,
}

impl Participant {
    pub fn new(state: RuleState, holdings: Holdings) -> Self {
        Self { state, before: holdings, ..Self::default() }
    }

    /// Returns the part of the starting holdings that the rule has asked about, which is all that a replay needs.
    pub fn told(&self) -> &Holdings {
        &self.told
    }

    pub(crate) fn owned(&self, key: &str) -> u64 {
        self.before.count(key).saturating_add(self.gained.count(key))
    }

    pub(crate) fn tell(&mut self, key: &str) -> u64 {
        if let before @ 1.. = self.before.count(key)
            && !self.told.0.contains_key(key)
        {
            self.told.0.insert(key.to_owned(), before);
        }
        self.owned(key)
    }

    pub(crate) fn gain(&mut self, key: &str) {
        match self.gained.0.get_mut(key) {
            Some(count) => *count += 1,
            None => drop(self.gained.0.insert(key.to_owned(), 1)),
        }
    }
}
