//! What a receipt keeps of each rule that had a say in it.

use std::collections::BTreeMap;
use std::fmt;

use pullsmith_rules::catalog::Gift;
use pullsmith_rules::plugin::Holdings;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// All that a rule knew of the player, and what it left and gave.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RuleRecord {
    /// The plugin's name, with `#2` and so on if earlier rules have that plugin too.
    pub plugin: String,
    pub state_before: String,
    pub state_after: String,
    /// The player's copies or wins, before this request, of whatever the rules asked about. Zeros are left out. The
    /// first rule's record has them for all the rules.
    pub owned: Holdings,
    /// What its states are kept for, unless that is the receipt's `set` or `pity_group`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scope: Option<String>,
    /// The state that all players share, if the rule may have one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shared: Option<StateChange>,
    /// What it added, which is among the receipt's postings.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bonus: Option<Gift>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct StateChange {
    pub before: String,
    pub after: String,
}

/// Whose state a rule keeps.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StateKind {
    Player,
    Shared,
}

impl RuleRecord {
    /// Returns a state before and after, if the rule changed it.
    #[doc(hidden)]
    pub fn change(&self, kind: StateKind) -> Option<[&str; 2]> {
        let states = match kind {
            StateKind::Player => [&self.state_before, &self.state_after],
            StateKind::Shared => self.shared.as_ref().map(|shared| [&shared.before, &shared.after])?,
        };
        (states[0] != states[1]).then(|| states.map(String::as_str))
    }
}

/// By [`RuleScope`], then by rule.
pub type RuleStates = BTreeMap<String, BTreeMap<String, String>>;

/// What a rule's state is kept for.
#[derive(Debug, Clone, Copy)]
pub enum RuleScope<'a> {
    Set(&'a str),
    PityGroup(&'a str),
    Banner(&'a str),
    Server,
}

impl fmt::Display for RuleScope<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Set(set) => write!(out, "set/{set}"),
            Self::PityGroup(group) => write!(out, "pity_group/{group}"),
            Self::Banner(banner) => write!(out, "banner/{banner}"),
            Self::Server => out.write_str("server"),
        }
    }
}
