//! The conversation between a hook and the host.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use smallvec::SmallVec;

use super::{Cause, RuleRef, RuleState};
use crate::banner::{Banner, Between};
use crate::pack::{Cards, Set};

/// Compiled plugin code. Given the same subject and replies, a call must do the same again.
pub trait Plugin: Send + Sync {
    fn call(&self, subject: &Subject, hook: Hook, host: &mut dyn Host) -> Run;
}

pub trait Host {
    /// Answers a hook's question. An error ends the hook's run.
    fn ask(&mut self, query: &Query) -> Result<Reply, Cause>;
}

/// What a rule is attached to. It never changes, so a [`Plugin`] answers questions about it by itself.
#[derive(Debug, Clone)]
pub enum Subject {
    Set(Arc<Set>),
    Banner(Arc<Banner>),
}

impl Subject {
    pub fn rule(&self) -> Option<&RuleRef> {
        match self {
            Self::Set(set) => set.rule.as_ref(),
            Self::Banner(banner) => banner.rule.as_ref(),
        }
    }

    /// Returns the steps of a roll, in order.
    pub fn hooks(&self) -> &'static [Hook] {
        match self {
            Self::Set(_) => &[Hook::Card, Hook::Finish],
            Self::Banner(_) => &[Hook::Tier, Hook::Featured, Hook::Entry, Hook::Finish],
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Hook {
    Check,
    Card,
    Tier,
    Featured,
    Entry,
    Finish,
}

impl Hook {
    pub const COUNT: usize = Self::Finish as usize + 1;

    pub fn name(self) -> &'static str {
        ["check", "card", "tier", "featured", "entry", "finish"][self as usize]
    }
}

impl fmt::Display for Hook {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name())
    }
}

/// A question whose reply can differ from roll to roll, or an action such as a swap.
#[derive(Debug, Clone, PartialEq)]
pub enum Query {
    Choose(Vec<u64>),
    Uniform(u32),
    UnixMinutes,
    State,
    SetState(RuleState),

    /// Asks for the indices of the layout, the slot, and the card within the slot.
    Slot,
    BuiltInRarity,
    Count(Cards),
    Drawn(Cards),
    Swap {
        out: Cards,
        into: Cards,
    },
    Missing(Cards),
    Copies(u32),

    Tier,
    Featured,
    Entry,
    Misses(u32),
    Guaranteed(u32),
    TimesWon(String),
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Reply {
    Nothing,
    Number(i64),
    Numbers(SmallVec<[u32; 4]>),
    Text(RuleState),
}

impl Reply {
    pub(crate) fn number(value: impl TryInto<i64>) -> Self {
        Self::Number(value.try_into().unwrap_or(i64::MAX))
    }
}

/// What a hook proposes. The host has yet to judge it.
#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    BuiltIn,
    Cards(Cards),
    /// The index of a tier or an entry.
    Index(u32),
    Featured(bool),
    Recipe(RecipeChange),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct RecipeChange {
    pub level: Between,
    pub perfect_ivs: Between,
    pub shiny_chance: f64,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Run {
    pub answer: Result<Answer, Cause>,
    pub fuel: u64,
    /// The CPU time that it took.
    pub time: Duration,
    pub log: Vec<String>,
}

impl Run {
    /// Returns a run that did not enter the plugin, and so cost nothing.
    pub fn free(answer: Result<Answer, Cause>) -> Self {
        Self { answer, fuel: 0, time: Duration::ZERO, log: Vec::new() }
    }
}
