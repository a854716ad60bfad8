//! The ways in which a plugin fails.

use std::time::Duration;

use super::{Hook, Power};
use crate::pack::BadSelection;

/// A plugin's failure, which cancels the request that met it.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("plugin `{plugin}` failed in its `{hook}` hook: {cause}")]
pub struct Fault {
    pub plugin: String,
    pub hook: Hook,
    pub cause: Cause,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("it ran out of fuel (`plugins.fuel` is {0}); look for an endless loop, and build with --release")]
    Fuel(u64),
    #[error("its calls together ran out of fuel (`plugins.request_fuel` is {0})")]
    RequestFuel(u64),
    #[error("one call took more than {} ms of CPU time, all that `plugins.fuel` allows", .0.as_millis())]
    Time(Duration),
    #[error(
        "its calls together took more CPU time than their fuel allows (`plugins.request_fuel` is {0}); \
         look for work that is slow for its size, such as writing all over a large memory"
    )]
    RequestTime(u64),
    #[error("it wanted more than {0} bytes of memory (`plugins.memory_bytes`)")]
    Memory(usize),
    #[error("it used more than {0} bytes of stack (`plugins.stack_bytes`); look for endless recursion")]
    Stack(usize),
    #[error("it passed the host more than {0} bytes at once (`plugins.output_bytes`)")]
    Output(usize),
    #[error("it stored {bytes} bytes of state, and the limit is {limit} (`plugins.state_bytes`)")]
    State { bytes: usize, limit: usize },
    #[error("it logged more than {0} bytes in one call (`plugins.log_bytes`)")]
    Log(usize),
    #[error("it needs `{}`, which its rule's `may` does not list", .0.name())]
    NotAllowed(Power),
    /// A runner that may not enter the plugin met replies that it had not seen before.
    #[error("its answer is not known without running it")]
    NotRemembered,
    /// The plugin panicked with this message.
    #[error("{0}")]
    Aborted(String),
    /// The `check` hook refused the params or the subject, for this reason.
    #[error("{0}")]
    Refused(String),
    #[error("it trapped: {0}")]
    Trap(String),
    /// The plugin asked a question or gave an answer that makes no sense here.
    #[error("it {0}")]
    Invalid(String),
}

impl From<BadSelection> for Cause {
    fn from(BadSelection(what): BadSelection) -> Self {
        Self::Invalid(what)
    }
}
