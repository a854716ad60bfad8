//! The sums of each day's receipts. They follow from the receipts, and are kept only so that they are quick to read.

use super::transaction::Books;
use crate::error::Result;
use crate::ids::PlayerId;

impl Books<'_> {
    /// The JSON of each day from `first` to `last` that has any, in order. A day is written like `2027-03-26`.
    pub fn daily_stats(&self, first: &str, last: &str) -> Result<Vec<(String, String)>> {
        self.rows(
            "SELECT day, body FROM daily_stats WHERE day >= ?1 AND day <= ?2 ORDER BY day",
            (first, last),
        )
    }

    pub fn set_daily_stats(&self, day: &str, json: &str) -> Result<()> {
        self.send(
            "INSERT INTO daily_stats VALUES (?1, ?2) ON CONFLICT (day) DO UPDATE SET body = ?2",
            (day, json),
        )
    }

    /// Notes that these players had a receipt on that day, and counts all who had.
    pub fn add_daily_players(&self, day: &str, players: &[PlayerId]) -> Result<u64> {
        let rows: Vec<_> = players.iter().map(|player| (day, player)).collect();
        self.send_each("INSERT INTO daily_players VALUES (?1, ?2) ON CONFLICT DO NOTHING", &rows)?;
        self.one_row("SELECT count(*) FROM daily_players WHERE day = ?1", [day])
            .map(|(count,): (i64,)| count as u64)
    }

    /// Who played is needed only while a day can still get receipts.
    pub fn forget_daily_players(&self, before: &str) -> Result<()> {
        self.send("DELETE FROM daily_players WHERE day < ?1", [before])
    }
}
