//! Who runs a command, and how it ends.

use crate::place::Place;
use crate::reader::{Error, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Who {
    /// This is an index of the players.
    Player(usize),
    /// This is an entity's id, since their indices change.
    Entity(u64),
}

/// Who runs a command, and where.
#[derive(Clone, Copy, Default)]
pub struct Source {
    /// This is `@s`.
    pub executor: Option<Who>,
    pub place: Place,
    /// Whether local coordinates start from the executor's eyes.
    pub is_anchored_at_eyes: bool,
    /// Commands inside a function print nothing.
    pub is_rcon: bool,
}

#[derive(Debug, Clone, Copy)]
pub enum Outcome {
    Result(i32),
    /// There is no result, as from a function that returned nothing.
    Void,
    /// It ends the function that it is in.
    Return(i32),
}

pub fn failed<T>(message: impl Into<String>) -> Result<T> {
    Err(Error::Failed(message.into()))
}
