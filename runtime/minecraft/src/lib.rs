//! Joins Pullsmith to Minecraft servers, through RCON and the data pack.
//!
//! A [`Bridge`] serves one game server, a round at a time. A [`Service`] keeps one running for each server
//! in `server.toml`, and [`doctor`] says what stands in their way.
//!
//! Internal: it may change in any release. Programs embed `pullsmith-engine`.

mod bridge;
mod chat;
mod console;
mod doctor;
mod download;
mod error;
mod fit;
mod game;
mod leases;
mod localizer;
mod menu;
mod password;
mod prizes;
mod scenes;
mod screens;
mod service;
mod size_check;
mod stands;
mod steps;

pub use bridge::Bridge;
pub use doctor::{Checkup, Finding, Verdict, doctor, self_test};
pub use download::download;
pub use error::GameError;
pub use service::Service;
pub use size_check::FITS_RCON;
