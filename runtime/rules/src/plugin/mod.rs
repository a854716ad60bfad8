//! Rule plugins, as the rules see them. A plugin's hooks put questions to a host and propose an answer. A hook knows
//! nothing but the replies, so its run can be replayed, remembered and walked down every branch.

mod fault;
mod limits;
mod memo;
mod pack;
mod player;
mod protocol;
mod pull;
mod rule;
mod runner;
mod trial;

pub use fault::{Cause, Fault};
pub use limits::PluginLimits;
pub(crate) use pack::RuleFiller;
pub use player::{Holdings, Participant, RuleState};
pub use protocol::{Answer, Hook, Host, Plugin, Query, RecipeChange, Reply, Run, Subject};
pub(crate) use pull::PullOutcome;
pub use pull::RuledBanner;
pub use rule::Rule;
pub(crate) use runner::{Reads, RollContext};
pub use runner::{Runner, unix_minutes};

pub use crate::rule_ref::RuleRef;
