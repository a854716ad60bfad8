//! Serves one game server, a round at a time. A round polls the game, carries out its requests, delivers
//! rewards and sends answers.

mod answers;
mod chat_queue;
mod delivery;
mod jobs;
mod news;
mod notices;
mod reports;
mod requests;
mod round;
mod shipment;
mod state;
mod trading;
mod world;

pub use self::state::Bridge;
