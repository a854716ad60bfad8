//! The archive of revisions, which of them is live, and what its publisher last found.

use std::collections::BTreeMap;

use jiff::Timestamp;
use pullsmith_rules::calendar::Rotation;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::transaction::{Books, ReadAhead, time_of};
use crate::error::Result;

const LIVE: &str = "SELECT revision, since, rotation FROM live WHERE id = ?1";

pub(super) fn read_ahead() -> ReadAhead {
    ReadAhead::new(LIVE, [[1]])
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct LiveRow {
    pub revision: String,
    pub since: Timestamp,
    pub rotation: Rotation,
}

/// How a command asks a running `serve` to reload: it raises one count, and waits for the other.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PublisherRow {
    pub reloads_asked: i64,
    pub reloads_answered: i64,
    /// Unlike a forced reload, a rescan does not publish content that looks half uploaded.
    pub rescans_asked: i64,
    pub rescans_answered: i64,
}

impl Books<'_> {
    pub fn live(&self) -> Result<Option<LiveRow>> {
        let row: Option<(String, i64, String)> = self.cached(LIVE, [1])?.pop();
        let live = |(revision, since, rotation): (String, i64, String)| {
            Ok(LiveRow { revision, since: time_of(since)?, rotation: serde_json::from_str(&rotation)? })
        };
        row.map(live).transpose()
    }

    /// Archives the revision and makes it live. `bytes_of` is asked, by name, only for parts that no
    /// earlier revision had.
    pub fn publish(
        &self,
        live: &LiveRow,
        manifest: &BTreeMap<String, String>,
        bytes_of: impl Fn(&str) -> Vec<u8>,
    ) -> Result<()> {
        for (name, hash) in manifest {
            if self.row::<(i64,)>("SELECT 1 FROM parts WHERE hash = ?1", [hash])?.is_none() {
                self.send("INSERT INTO parts VALUES (?1, ?2)", (hash, bytes_of(name)))?;
            }
        }
        let since = live.since.as_millisecond();
        let sql = "INSERT INTO revisions VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING";
        self.send(sql, (&live.revision, since, serde_json::to_string(manifest)?))?;
        self.log_publication(&live.revision, live.since)?;
        let sql = "INSERT INTO live VALUES (1, ?1, ?2, ?3)
                   ON CONFLICT (id) DO UPDATE SET revision = ?1, since = ?2, rotation = ?3";
        self.send(sql, (&live.revision, since, serde_json::to_string(&live.rotation)?))
    }

    /// The hash of each of an archived revision's parts, by name.
    pub fn manifest(&self, revision: &str) -> Result<BTreeMap<String, String>> {
        let (body,): (String,) = self.content_row("SELECT body FROM revisions WHERE id = ?1", [revision])?;
        Ok(serde_json::from_str(&body)?)
    }

    pub fn has_revision(&self, revision: &str) -> Result<bool> {
        Ok(self.row::<(String,)>("SELECT id FROM revisions WHERE id = ?1", [revision])?.is_some())
    }

    pub fn part(&self, hash: &str) -> Result<Vec<u8>> {
        self.content_row("SELECT body FROM parts WHERE hash = ?1", [hash]).map(|(body,)| body)
    }

    pub fn diagnostics<T: DeserializeOwned>(&self) -> Result<Vec<T>> {
        let (body,): (String,) = self.content_row("SELECT body FROM publisher", [])?;
        Ok(serde_json::from_str(&body)?)
    }

    pub fn set_diagnostics<T: Serialize>(&self, diagnostics: &[T]) -> Result<()> {
        self.send("UPDATE publisher SET body = ?1 WHERE body <> ?1", [serde_json::to_string(diagnostics)?])
    }

    pub fn publisher(&self) -> Result<PublisherRow> {
        let (reloads_asked, reloads_answered, rescans_asked, rescans_answered) = self.one_row(
            "SELECT reloads_asked, reloads_answered, rescans_asked, rescans_answered FROM publisher",
            [],
        )?;
        Ok(PublisherRow { reloads_asked, reloads_answered, rescans_asked, rescans_answered })
    }

    /// The number to wait for in `reloads_answered`.
    pub fn ask_for_reload(&self) -> Result<i64> {
        self.one_row("UPDATE publisher SET reloads_asked = reloads_asked + 1 RETURNING reloads_asked", [])
            .map(|(asked,)| asked)
    }

    /// The number to wait for in `rescans_answered`.
    pub fn ask_for_rescan(&self) -> Result<i64> {
        self.one_row("UPDATE publisher SET rescans_asked = rescans_asked + 1 RETURNING rescans_asked", [])
            .map(|(asked,)| asked)
    }

    pub fn answer_rescans(&self, asked: i64) -> Result<()> {
        self.send("UPDATE publisher SET rescans_answered = ?1 WHERE rescans_answered < ?1", [asked])
    }

    pub fn answer_reloads(&self, asked: i64) -> Result<()> {
        self.send("UPDATE publisher SET reloads_answered = ?1 WHERE reloads_answered < ?1", [asked])
    }
}
