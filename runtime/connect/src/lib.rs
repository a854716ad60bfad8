//! Works out and makes the edits that join a Minecraft server's folder to a content root.
//!
//! A [`Setup`] only reads. It gives a list of steps, each with the edits that it still needs, so `connect`, its dry run
//! and the admin's page all tell the same story.
//!
//! This crate is internal, and may change in any release. Programs should embed `pullsmith-engine`.

mod alias;
mod edits;
mod game_folder;
mod mods;
mod rcon;
mod resource_pack;
mod settings_file;
mod setup;
mod step;

pub use edits::{Edit, Undo, apply};
pub use game_folder::GameFolder;
pub use setup::{BakedPacks, Options, Setup};
pub use step::{Part, Step};
