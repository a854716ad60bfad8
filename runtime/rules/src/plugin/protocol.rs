//! The conversation between a hook and the host.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use smallvec::SmallVec;

use super::{Binding, Cause, Choice, Power, Reweight, RuleState, Subject, Text};
use crate::banner::Between;
use crate::pack::Cards;
use crate::price::Price;

/// Compiled plugin code. Given the same binding and replies, a call must do the same again.
pub trait Plugin: Send + Sync {
    /// A plugin that suits both sets and banners has a description for each.
    fn description(&self, subject: &Subject) -> &Description;

    fn call(&self, binding: &Arc<Binding>, hook: Hook, host: &mut dyn Host) -> Run;
}

pub trait Host {
    /// Answers a hook's question. An error ends the hook's run.
    fn ask(&mut self, query: &Query) -> Result<Reply, Cause>;
}

/// What a plugin says of itself.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Description {
    /// The powers that it cannot work without.
    pub needs: Vec<Power>,
    pub scope: Scope,
    /// A JSON Schema of its `params`.
    pub params_schema: Option<String>,
    /// Each language's tag, and its messages in Fluent.
    pub messages: Vec<(String, String)>,
}

/// What a rule's state and shared state are kept for. To a slot rule the first two both mean its set.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Scope {
    #[default]
    PityGroup,
    Banner,
    Server,
}

/// The steps of a roll are in order, from `Weigh` to `Won`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Hook {
    Check,
    Sizes,
    Refusal,
    Price,
    Status,
    Choice,
    Chosen,
    Weigh,
    Card,
    Tier,
    Featured,
    Entry,
    Finish,
    Won,
    Paid,
}

impl Hook {
    pub const ALL: [Self; 15] = {
        use Hook::*;
        [
            Check, Sizes, Refusal, Price, Status, Choice, Chosen, Weigh, Card, Tier, Featured, Entry, Finish,
            Won, Paid,
        ]
    };

    /// The hooks that can change what a roll gives.
    pub const STEERING: [Self; 6] =
        [Self::Weigh, Self::Card, Self::Tier, Self::Featured, Self::Entry, Self::Finish];

    pub fn name(self) -> &'static str {
        match self {
            Self::Check => "check",
            Self::Sizes => "sizes",
            Self::Refusal => "refusal",
            Self::Price => "price",
            Self::Status => "status",
            Self::Choice => "choice",
            Self::Chosen => "chosen",
            Self::Weigh => "weigh",
            Self::Card => "card",
            Self::Tier => "tier",
            Self::Featured => "featured",
            Self::Entry => "entry",
            Self::Finish => "finish",
            Self::Won => "won",
            Self::Paid => "paid",
        }
    }

    /// Such a hook also runs to draw a page, so it may change nothing and has no dice.
    pub(super) fn only_looks(self) -> bool {
        self < Self::Chosen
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
    Day,
    State,
    SetState(RuleState),
    Shared,
    SetShared(RuleState),
    AddBonus(Bonus),

    RequestSize,
    RequestIndex,
    RequestPrice,
    OfferedSizes,
    ChosenValue,

    /// Asks for the indices of the layout, the slot, and the card within the slot.
    Slot,
    BuiltInRarity,
    Proposed,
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
    Recipe,
    Misses(u32),
    Guaranteed(u32),
    TimesWon(String),
    HasWon(String),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Bonus {
    Currency { currency: String, amount: u64 },
    Packs { set: String, count: u32 },
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Reply {
    Nothing,
    Number(i64),
    Numbers(SmallVec<[u32; 4]>),
    Text(RuleState),
    Price(Arc<Price>),
    Cards(Cards),
    /// The least and most levels and perfect IVs, and the bits of the shiny chance.
    Recipe([u8; 4], u64),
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
    Weights(Arc<[Reweight]>),
    Sizes(Arc<[u32]>),
    Price(Arc<Price>),
    /// The lines of a status, or the one reason for a refusal.
    Texts(Arc<[Text]>),
    Choice(Arc<Choice>),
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
