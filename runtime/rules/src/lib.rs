//! The pure core of Pullsmith. It has no disk, clock, network or randomness of its own: time and
//! chance are arguments, so the code that rolls a reward is also the code that states its odds.
//!
//! This crate is internal, and may change in any release. Programs should embed `pullsmith-engine`.

pub mod banner;
pub mod calendar;
mod card;
pub mod catalog;
pub mod chance;
pub mod dice;
pub mod economy;
pub mod ids;
pub mod limit;
pub mod limits;
pub mod names;
mod not_found;
pub mod odds;
pub mod pack;
pub mod plugin;
pub mod presentation;
mod price;
mod rule_ref;
pub mod sim;
mod time;
