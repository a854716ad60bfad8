//! Serves one game server, a round at a time. A round polls the game, carries out its requests, delivers
//! rewards and sends answers.

mod chat_queue;
mod delivery;
mod jobs;
mod notices;
mod requests;
mod round;
mod shipment;
mod state;

pub use self::state::Bridge;
