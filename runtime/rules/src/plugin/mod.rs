//! What a rule plugin is to the rules: hooks that put questions to a host and propose an answer. A hook
//! knows nothing but the replies, so its run can be replayed, remembered and walked down every branch.

mod fault;
mod limits;
mod memo;
mod player;
mod protocol;
mod rule;
mod runner;
mod trial;

pub use fault::{Cause, Fault};
pub use limits::PluginLimits;
pub use player::{Holdings, Participant, RuleState};
pub use protocol::{Answer, Hook, Host, Plugin, Query, RecipeChange, Reply, Run, Subject};
pub use rule::{Rule, RuleRef};
pub(crate) use runner::{Reads, Scene};
pub use runner::{Runner, unix_minutes};
