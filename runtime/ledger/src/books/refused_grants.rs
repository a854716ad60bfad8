//! Grants from a game that could not be paid, and that wait for staff.

use jiff::Timestamp;

use super::transaction::{Books, time_of};
use crate::error::Result;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RefusedGrant {
    pub server: String,
    /// Its key in that game's queue.
    pub key: String,
    /// The JSON of what was asked.
    pub body: String,
    pub why: String,
    pub time: Timestamp,
}

impl Books<'_> {
    /// Changes nothing if that server's key is listed already.
    pub fn add_refused_grant(&self, grant: &RefusedGrant) -> Result<()> {
        let sql = "INSERT INTO refused_grants (server, key, body, why, time, is_open) VALUES (?1, ?2, ?3, ?4, ?5, 1)
                   ON CONFLICT DO NOTHING";
        self.send(sql, (&grant.server, &grant.key, &grant.body, &grant.why, grant.time.as_millisecond()))
    }

    /// Whether it was ever listed. From then on, only staff decide what becomes of it.
    pub fn has_refused_grant(&self, server: &str, key: &str) -> Result<bool> {
        let sql = "SELECT 1 FROM refused_grants WHERE server = ?1 AND key = ?2";
        Ok(self.row::<(i64,)>(sql, (server, key))?.is_some())
    }

    /// The open ones with their ids, oldest first, from the one with the id `from`.
    pub fn refused_grants(&self, from: i64, limit: u32) -> Result<Vec<(i64, RefusedGrant)>> {
        let sql = "SELECT id, server, key, body, why, time FROM refused_grants
                   WHERE is_open = 1 AND id >= ?1 ORDER BY id LIMIT ?2";
        let found = |(id, server, key, body, why, time)| {
            Ok((id, RefusedGrant { server, key, body, why, time: time_of(time)? }))
        };
        self.rows(sql, (from, limit))?.into_iter().map(found).collect()
    }

    pub fn close_refused_grant(&self, id: i64) -> Result<()> {
        self.send("UPDATE refused_grants SET is_open = 0 WHERE id = ?1", [id])
    }
}
