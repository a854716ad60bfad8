//! A player as rules see them.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Reweight;
use crate::price::Price;

/// The text that a rule keeps for one player, or for all of them. It is empty at first.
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

/// All that hooks can change about what later hooks are told, apart from the roll itself.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Memory {
    /// The states that are not empty, by the index of their rule.
    states: BTreeMap<usize, RuleState>,
    /// The shared states that differ from those that the player began with.
    pub(super) shared: BTreeMap<usize, RuleState>,
    /// Between requests there is none, and a roll then counts as a request of its own.
    pub(super) request: Option<OpenRequest>,
    /// What the `weigh` hooks answered for the pull that is being made.
    pub(super) weights: Vec<Arc<[Reweight]>>,
}

impl Memory {
    pub fn between_requests(&self) -> Self {
        Self { request: None, ..self.clone() }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct OpenRequest {
    pub size: u32,
    /// The index of the roll that is being made.
    pub index: u32,
    /// It is `None` for packs that are opened, and for odds that have no need of it.
    pub price: Option<Arc<Price>>,
}

#[derive(Debug, Clone, Default)]
pub struct Participant {
    /// It is copied on write, so that the odds can keep many and compare them quickly.
    pub(crate) memory: Arc<Memory>,
    shared: Arc<[RuleState]>,
    before: Arc<Holdings>,
    gained: Holdings,
    told: Holdings,
}

impl Participant {
    /// `states` and `shared` follow the rules of a stack. Those that are missing at the end are empty.
    pub fn new(states: Vec<RuleState>, shared: Vec<RuleState>, holdings: Holdings) -> Self {
        let states = states.into_iter().enumerate().filter(|(_, state)| !state.is_empty()).collect();
        let memory = Memory { states, ..Memory::default() }.into();
        Self { memory, shared: shared.into(), before: holdings.into(), ..Self::default() }
    }

    /// Returns a new player of the same server, who sees the same shared states.
    pub fn newcomer(&self) -> Self {
        Self { shared: self.shared.clone(), ..Self::default() }
    }

    /// Returns the same player, as if they had begun with other holdings.
    pub fn with_holdings(&self, before: Arc<Holdings>) -> Self {
        Self { before, ..self.clone() }
    }

    /// Returns whether rules cannot tell them from a new player.
    pub fn is_new(&self) -> bool {
        *self.memory == Memory::default() && self.before.is_empty() && self.gained.is_empty()
    }

    pub fn state(&self, rule: usize) -> RuleState {
        self.memory.states.get(&rule).cloned().unwrap_or_default()
    }

    pub fn shared(&self, rule: usize) -> RuleState {
        self.memory.shared.get(&rule).or(self.shared.get(rule)).cloned().unwrap_or_default()
    }

    /// Returns the size of the request that is under way, and the index of its next roll.
    pub fn position(&self) -> (u32, u32) {
        self.memory.request.as_ref().map_or((1, 0), |request| (request.size, request.index))
    }

    pub(super) fn memory_mut(&mut self) -> &mut Memory {
        Arc::make_mut(&mut self.memory)
    }

    pub(super) fn set_state(&mut self, rule: usize, state: &RuleState) {
        if self.state(rule) != *state {
            let states = &mut self.memory_mut().states;
            if state.is_empty() {
                states.remove(&rule)
            } else {
                states.insert(rule, state.clone())
            };
        }
    }

    pub(super) fn set_shared(&mut self, rule: usize, state: &RuleState) {
        if self.shared(rule) != *state {
            self.memory_mut().shared.insert(rule, state.clone());
        }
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
