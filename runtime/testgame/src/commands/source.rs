//! Who runs a command, and how it ends.

use crate::reader::{Error, Result};

/// Who runs a command.
#[derive(Clone, Copy, Default)]
pub struct Source {
    /// `@s`, as an index of the players.
    pub player: Option<usize>,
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
