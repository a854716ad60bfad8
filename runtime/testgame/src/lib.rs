//! For tests: a strict stand-in for a Minecraft server.
//!
//! It speaks RCON as the game does, and runs a data pack's functions on a small world of players,
//! inventories, entities, scores and storage. What it does not understand is a complaint, never passed over. It is
//! written from a description of the game, so it can show that Pullsmith agrees with that and no more.

mod actions;
mod callbacks;
mod commands;
mod crafting;
mod entity;
mod lifecycle;
mod molang;
mod nbt;
mod path;
mod place;
mod player;
mod reader;
mod screen;
mod server;
mod sight;
mod text;
mod version;
mod world;

pub use actions::Hand;
pub use commands::aspects_of;
pub use entity::{Entity, EntityKind};
pub use nbt::Nbt;
pub use place::{GROUND, Place};
pub use player::{Player, Stack};
pub use screen::Screen;
pub use server::{Fault, PASSWORD, TestGame};
pub use sight::{Content, Sighting};
pub use text::Translations;
pub use version::Version;
pub use world::World;
