//! For tests: a strict stand-in for a Minecraft server.
//!
//! It speaks RCON as the game does, and runs a data pack's functions on a small world of players,
//! inventories, scores and storage. What it does not understand is a complaint, never passed over. It is
//! written from a description of the game, so it can show that Pullsmith agrees with that and no more.

mod actions;
mod callbacks;
mod commands;
mod crafting;
mod lifecycle;
mod molang;
mod nbt;
mod path;
mod player;
mod reader;
mod server;
mod text;
mod version;
mod world;

pub use actions::Hand;
pub use commands::aspects_of;
pub use nbt::Nbt;
pub use player::{Player, Stack};
pub use server::{Fault, PASSWORD, TestGame};
pub use text::Translations;
pub use version::Version;
pub use world::World;
