//! The reward rules, as players are shown them.

use pullsmith_rules::economy::{Conditions, RewardRule, Trigger};
use serde::Serialize;
use utoipa::ToSchema;

use crate::Snapshot;
use crate::shop::PrizeSummary;

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct RewardOdds {
    pub rules: Vec<RewardRuleOdds>,
    /// The most packs that the rules pay one player in a UTC day. Past it, they are not rolled.
    pub daily_pack_cap: Option<u32>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct RewardRuleOdds {
    pub id: String,
    pub trigger: Trigger,
    pub conditions: Conditions,
    /// Whether it is rolled only once for each milestone.
    pub milestone: bool,
    /// The exact chance of each roll. Every rule whose conditions hold is rolled by itself.
    pub chance: f64,
    /// How many times a win pays `gives`.
    pub amount: u32,
    pub gives: Vec<PrizeSummary>,
}

#[doc(hidden)]
impl Snapshot {
    /// What playing earns, and at what chance.
    pub fn reward_odds(&self) -> RewardOdds {
        let odds = |rule: &RewardRule| RewardRuleOdds {
            id: rule.id.clone(),
            trigger: rule.trigger,
            conditions: rule.conditions.clone(),
            milestone: rule.is_milestone(),
            chance: rule.chance.to_f64(),
            amount: rule.amount,
            gives: rule.gives.iter().map(PrizeSummary::of).collect(),
        };
        let economy = &self.catalog().economy;
        RewardOdds {
            rules: economy.rewards.iter().map(odds).collect(),
            daily_pack_cap: economy.daily_pack_cap,
        }
    }
}
