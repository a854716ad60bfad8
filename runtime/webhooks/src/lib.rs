//! Posts what happens to the `[[webhooks]]` of `server.toml`, as Discord messages or as signed JSON.
//!
//! Each webhook follows the ledger with a cursor of its own, and its messages wait in the ledger until they are posted.
//! So no request waits for a webhook, and a restart loses nothing. A URL is a password, so none is stored or logged.
//!
//! Internal: it may change in any release. Programs embed `pullsmith-engine`.

mod courier;
mod discord;
mod http;
mod notice;
mod service;
mod signed;
mod sources;

pub use courier::{Courier, Painter};
pub use service::start;
