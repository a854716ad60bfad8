//! The log of when each revision went live.

use jiff::Timestamp;

use super::transaction::{Books, time_of};
use crate::error::Result;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Publication {
    pub id: i64,
    pub revision: String,
    pub time: Timestamp,
}

impl Books<'_> {
    /// Logs nothing if `revision` is the last one in the log.
    pub(super) fn log_publication(&self, revision: &str, time: Timestamp) -> Result<()> {
        if self.publications(i64::MAX, 1)?.first().is_some_and(|last| last.revision == revision) {
            return Ok(());
        }
        self.send(
            "INSERT INTO publications (revision, time) VALUES (?1, ?2)",
            (revision, time.as_millisecond()),
        )
    }

    /// Newest first, from the one whose id is `newest` or the next older one.
    pub fn publications(&self, newest: i64, limit: u32) -> Result<Vec<Publication>> {
        let sql = "SELECT id, revision, time FROM publications WHERE id <= ?1 ORDER BY id DESC LIMIT ?2";
        let publication = |(id, revision, time)| Ok(Publication { id, revision, time: time_of(time)? });
        self.rows(sql, (newest, limit))?.into_iter().map(publication).collect()
    }

    /// The ids of all revisions that were ever live.
    pub fn revisions(&self) -> Result<Vec<String>> {
        Ok(self.rows("SELECT id FROM revisions", [])?.into_iter().map(|(id,)| id).collect())
    }
}
