//! Reads every byte that a game server sends: RCON's packets, and the text in them.
//!
//! Internal: it may change in any release. Programs embed `pullsmith-engine`.

mod client;
pub mod replies;
mod snbt;

pub use client::{COMMAND_BYTES, Rcon, RconError};
