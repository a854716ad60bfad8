//! Rule plugins, as the rules see them. A plugin's hooks put questions to a host and propose an answer. A hook knows
//! nothing but the replies, so its run can be replayed, remembered and walked down every branch.

mod binding;
mod fault;
mod host;
mod limits;
mod memo;
mod pack;
mod player;
mod protocol;
mod pull;
mod pull_context;
mod request;
mod runner;
mod stack;
mod text;
mod trial;
mod weights;

pub use binding::{Binding, Subject, Surroundings};
pub use fault::{Cause, Fault};
pub(crate) use host::{Reads, RollContext};
pub use limits::PluginLimits;
pub(crate) use pack::RuleFiller;
pub(crate) use player::Memory;
pub use player::{Holdings, Participant, RuleState};
pub use protocol::{Answer, Bonus, Description, Hook, Host, Plugin, Query, RecipeChange, Reply, Run, Scope};
pub(crate) use pull::PullOutcome;
pub use pull::RuledBanner;
pub use request::{Refused, USUAL_SIZES};
pub use runner::{Pace, Runner, unix_minutes};
pub use stack::{Rule, Stack};
pub use text::{Choice, ChoiceOption, Text, Value};
pub use weights::{Factor, Reweight};

pub use crate::rule_ref::{Power, RuleRef, Rules, plugin_of};
