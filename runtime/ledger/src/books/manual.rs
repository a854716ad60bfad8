//! Banners that were started, scheduled or paused by hand.

use jiff::Timestamp;
use pullsmith_rules::calendar::{Manual, ManualKind, Window};

use super::transaction::{Books, time_of};
use crate::error::Result;

impl Books<'_> {
    /// The windows that had not ended at `time`.
    pub fn manual_windows(&self, time: Timestamp) -> Result<Vec<Manual>> {
        let sql =
            "SELECT banner, pause, starts, ends FROM manual_windows WHERE ends > ?1 ORDER BY starts, id";
        let manual = |(banner, pause, starts, ends): (String, bool, i64, i64)| {
            let kind = if pause { ManualKind::Pause } else { ManualKind::Run };
            Ok(Manual { banner, kind, window: Window { starts: time_of(starts)?, ends: time_of(ends)? } })
        };
        // The query is for a whole hour, so that the requests of one batch share its cached rows.
        let now = time.as_millisecond();
        let rows = self.cached(sql, [now - now.rem_euclid(3_600_000)])?.into_iter();
        rows.filter(|row: &(_, _, _, i64)| row.3 > now).map(manual).collect()
    }

    pub fn add_manual(&self, manual: &Manual) -> Result<()> {
        let Window { starts, ends } = manual.window;
        let row = (
            &manual.banner,
            manual.kind == ManualKind::Pause,
            starts.as_millisecond(),
            ends.as_millisecond(),
        );
        self.send("INSERT INTO manual_windows (banner, pause, starts, ends) VALUES (?1, ?2, ?3, ?4)", row)
    }

    /// Ends the banner's windows of this kind that are open `now`, and tells how many there were.
    pub fn end_manual(&self, banner: &str, kind: ManualKind, now: Timestamp) -> Result<usize> {
        let sql = "UPDATE manual_windows SET ends = ?3 WHERE banner = ?1 AND pause = ?2 AND starts <= ?3 AND ends > ?3";
        self.execute(sql, (banner, kind == ManualKind::Pause, now.as_millisecond()))
    }

    /// Drops the banner's run in exactly this window.
    pub fn cancel_run(&self, banner: &str, Window { starts, ends }: Window) -> Result<()> {
        let sql = "DELETE FROM manual_windows WHERE banner = ?1 AND pause = ?2 AND starts = ?3 AND ends = ?4";
        self.send(sql, (banner, false, starts.as_millisecond(), ends.as_millisecond()))
    }

    /// Drops the banner's windows that have yet to begin, and tells how many there were.
    pub fn cancel_manual(&self, banner: &str, now: Timestamp) -> Result<usize> {
        self.execute(
            "DELETE FROM manual_windows WHERE banner = ?1 AND starts > ?2",
            (banner, now.as_millisecond()),
        )
    }
}
