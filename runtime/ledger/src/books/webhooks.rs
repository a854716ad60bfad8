//! The messages that wait to be posted to webhooks.

use jiff::Timestamp;

use super::transaction::{Books, time_of};
use crate::error::Result;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    pub id: i64,
    /// The JSON of what happened.
    pub body: String,
    pub created: Timestamp,
    /// How often posting it has failed.
    pub failures: u32,
    /// It is not posted before this time.
    pub due: Timestamp,
}

impl Books<'_> {
    pub fn add_message(&self, webhook: &str, body: &str, now: Timestamp) -> Result<()> {
        let sql = "INSERT INTO messages (webhook, body, created, failures, due) VALUES (?1, ?2, ?3, 0, ?3)";
        self.send(sql, (webhook, body, now.as_millisecond()))
    }

    /// The oldest message of a webhook, which is the next to be posted.
    pub fn next_message(&self, webhook: &str) -> Result<Option<Message>> {
        let sql =
            "SELECT id, body, created, failures, due FROM messages WHERE webhook = ?1 ORDER BY id LIMIT 1";
        let message = |(id, body, created, failures, due)| {
            Ok(Message { id, body, created: time_of(created)?, failures, due: time_of(due)? })
        };
        self.row(sql, [webhook])?.map(message).transpose()
    }

    pub fn postpone_message(&self, id: i64, failures: u32, due: Timestamp) -> Result<()> {
        self.send(
            "UPDATE messages SET failures = ?2, due = ?3 WHERE id = ?1",
            (id, failures, due.as_millisecond()),
        )
    }

    pub fn remove_message(&self, id: i64) -> Result<()> {
        self.send("DELETE FROM messages WHERE id = ?1", [id])
    }

    /// Removes the messages of every webhook that are older than this, and counts them.
    pub fn remove_messages_before(&self, time: Timestamp) -> Result<usize> {
        self.execute("DELETE FROM messages WHERE created < ?1", [time.as_millisecond()])
    }
}
