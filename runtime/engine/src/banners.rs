//! Lists the open banners, and starts, schedules and stops them by hand.

use std::sync::Arc;

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use pullsmith_ledger::{Books, IdempotencyKey};
use pullsmith_rules::banner::{Banner, BannerKind};
use pullsmith_rules::calendar::{
    Calendar, Manual, ManualKind, Opening, Rotation, Window, parse_duration, parse_time, parse_zone,
};
use pullsmith_rules::catalog::Catalog;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::engine::Live;
use crate::handles::{Admin, Play};
use crate::keys::Keyed;
use crate::refusal::StaffRefusal;
use crate::reload::next_rotation;
use crate::{Engine, Error, Result, Root, Snapshot};

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct BannerList {
    #[schema(value_type = String, format = DateTime)]
    pub at: Timestamp,
    /// The zone of the rotation.
    pub time_zone: String,
    pub active: Vec<Opening>,
    pub upcoming: Vec<Opening>,
}

impl BannerList {
    fn new(catalog: &Catalog, rotation: &Rotation, manual: &[Manual], at: Timestamp) -> Self {
        let calendar = Calendar::new(catalog, rotation, manual, at);
        let time_zone = rotation.plan().cadence.time_zone.clone();
        Self { at, time_zone, active: calendar.active(), upcoming: calendar.upcoming() }
    }
}

/// A run by hand. With neither a `duration` nor an `end`, it lasts the banner's own duration.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Run {
    /// Such as `2027-03-26 18:00`. By default now.
    pub start: Option<String>,
    /// Such as `48h`.
    pub duration: Option<String>,
    pub end: Option<String>,
    /// The zone of times that have no offset. By default that of the rotation.
    pub time_zone: Option<String>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Stop {
    /// Also cancels the runs that were scheduled by hand.
    pub upcoming: bool,
    /// Also closes it where the rotation or its `schedule` has it open, until that would have ended.
    pub force: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct BannerChange {
    pub id: String,
    /// Whether it is open now.
    pub open: bool,
    /// Of the run that was added; null after a stop or a cancellation.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub starts: Option<Timestamp>,
    #[schema(value_type = Option<String>, format = DateTime)]
    pub ends: Option<Timestamp>,
}

pub(crate) fn read_time(text: &str, zone: &TimeZone) -> Result<Timestamp> {
    let hint = "write it like \"2027-03-26 18:00\" or 2027-03-26T17:00:00Z";
    parse_time(text, zone)
        .ok_or_else(|| Error::Invalid(format!("`{}` is not a date and time; {hint}", text.escape_debug())))
}

fn limited<'a>(live: &'a Live, id: &str) -> Result<&'a Banner> {
    let banner = live.snapshot.catalog().banner(id)?;
    match banner.kind {
        BannerKind::Limited => Ok(banner),
        BannerKind::Permanent => Err(StaffRefusal::Permanent { banner: banner.id.clone() }.into()),
    }
}

fn opening(books: &Books<'_>, live: &Live, banner: &Banner, now: Timestamp) -> Result<Option<Opening>> {
    Ok(Calendar::new(live.snapshot.catalog(), &live.row.rotation, &books.manual_windows(now)?, now)
        .opening(banner))
}

fn run_window(banner: &Banner, run: &Run, zone: TimeZone, now: Timestamp) -> Result<Window> {
    let zone = run.time_zone.as_deref().map_or(Ok(zone), parse_zone);
    let zone = zone.map_err(|unknown| Error::Invalid(unknown.to_string()))?;
    let starts = run.start.as_ref().map_or(Ok(now), |start| read_time(start, &zone))?;
    let after = |seconds: i64| starts + SignedDuration::from_secs(seconds);
    let ends = match (&run.duration, &run.end) {
        (Some(_), Some(_)) => return Err(Error::Invalid("give a duration or an end, not both".to_owned())),
        (Some(text), None) => after(parse_duration(text).ok_or_else(|| {
            Error::Invalid(format!(
                "`{}` is not a duration; write it like 90m, 48h or 1w",
                text.escape_debug()
            ))
        })?),
        (None, Some(end)) => read_time(end, &zone)?,
        (None, None) => after(banner.duration_seconds),
    };
    if ends <= starts.max(now) {
        let fault = if ends <= now { "already past" } else { "not after it starts" };
        return Err(Error::Invalid(format!("the run would end at {ends}, which is {fault}")));
    }
    Ok(Window { starts, ends })
}

impl Engine {
    /// The open and upcoming banners, now or `at` another time.
    pub fn banners(&self, at: Option<&str>) -> Result<BannerList> {
        Ok(self.play().live_banners(at)?.1)
    }
}

impl Play<'_> {
    /// The same, with the revision that they are of.
    pub fn live_banners(&self, at: Option<&str>) -> Result<(Arc<Snapshot>, BannerList)> {
        self.engine.ledger.read(|books| {
            let live = self.engine.context.live(books)?;
            let at = at.map_or(Ok(self.engine.root().now()), |at| {
                read_time(at, &live.row.rotation.plan().cadence.zone())
            })?;
            let list =
                BannerList::new(live.snapshot.catalog(), &live.row.rotation, &books.manual_windows(at)?, at);
            Ok((live.snapshot, list))
        })
    }
}

impl Admin<'_> {
    /// Opens a banner beside the rotation, now or later. Starting it now replaces a run
    /// by hand that is under way, and lifts a forced stop.
    pub fn run_banner(&self, id: &str, run: Run, key: Option<IdempotencyKey>) -> Result<BannerChange> {
        let (keyed, id) = (Keyed::new(key, &("run_banner", id, &run))?, id.to_owned());
        self.engine.write_once(keyed, move |context, books| {
            let (live, now) = (context.live(books)?, context.root.now());
            let banner = limited(&live, &id)?;
            let window = run_window(banner, &run, live.row.rotation.plan().cadence.zone(), now)?;
            if run.start.is_none() {
                books.end_manual(&banner.id, ManualKind::Run, now)?;
                books.end_manual(&banner.id, ManualKind::Pause, now)?;
            }
            let run = Manual { banner: banner.id.to_string(), kind: ManualKind::Run, window };
            if !books.manual_windows(now)?.contains(&run) {
                books.add_manual(&run)?;
            }
            let open = opening(books, &live, banner, now)?.is_some();
            Ok(BannerChange { id: run.banner, open, starts: Some(window.starts), ends: Some(window.ends) })
        })
    }

    /// Cancels the one run that was scheduled by hand for `run`'s start. Its end or duration is needed only
    /// to tell two of the same start apart.
    pub fn cancel_run(&self, id: &str, run: Run, key: Option<IdempotencyKey>) -> Result<BannerChange> {
        if run.start.is_none() {
            return Err(Error::Invalid("`start` is missing".to_owned()));
        }
        let (keyed, id) = (Keyed::new(key, &("cancel_run", id, &run))?, id.to_owned());
        self.engine.write_once(keyed, move |context, books| {
            let (live, now) = (context.live(books)?, context.root.now());
            let banner = limited(&live, &id)?;
            let named = run_window(banner, &run, live.row.rotation.plan().cadence.zone(), now)?;
            let has_end = run.end.is_some() || run.duration.is_some();
            let mut runs = books.manual_windows(now)?;
            runs.retain(|Manual { banner: of, window, .. }| {
                *of == banner.id
                    && window.starts == named.starts
                    && window.starts > now
                    && (!has_end || window.ends == named.ends)
            });
            let (id, starts) = (banner.id.clone(), named.starts);
            match &runs[..] {
                [only] => books.cancel_run(&id, only.window)?,
                [] => return Err(StaffRefusal::NotScheduled { banner: id, starts }.into()),
                _ => {
                    return Err(Error::Invalid(format!(
                        "`{id}` has several runs from {starts}; give the end too"
                    )));
                }
            }
            Ok(BannerChange {
                id: id.into(),
                open: opening(books, &live, banner, now)?.is_some(),
                starts: None,
                ends: None,
            })
        })
    }

    /// Ends a banner's run by hand. The rotation never moves for it.
    pub fn stop_banner(&self, id: &str, stop: Stop, key: Option<IdempotencyKey>) -> Result<BannerChange> {
        let (keyed, id) = (Keyed::new(key, &("stop_banner", id, stop))?, id.to_owned());
        self.engine.write_once(keyed, move |context, books| {
            let (live, now) = (context.live(books)?, context.root.now());
            let banner = limited(&live, &id)?;
            let mut stopped = books.end_manual(&banner.id, ManualKind::Run, now)?;
            if stop.upcoming {
                stopped += books.cancel_manual(&banner.id, now)?;
            }
            let mut still_open = opening(books, &live, banner, now)?;
            if let Some(ends) = still_open.take_if(|_| stop.force).and_then(|opening| opening.ends) {
                books.add_manual(&Manual {
                    banner: banner.id.to_string(),
                    kind: ManualKind::Pause,
                    window: Window { starts: now, ends },
                })?;
                stopped += 1;
            }
            if stopped == 0 {
                let open_by = still_open.map(|opening| opening.source);
                return Err(StaffRefusal::NotRunning { banner: banner.id.clone(), open_by }.into());
            }
            Ok(BannerChange {
                id: banner.id.to_string(),
                open: still_open.is_some(),
                starts: None,
                ends: None,
            })
        })
    }
}

#[doc(hidden)]
impl Root {
    /// The banners `at` a time, as the next command would find them. It stores nothing.
    pub fn banners_at(&self, at: &str) -> Result<BannerList> {
        let engine = Engine::peek(self)?;
        let files = match (&engine, engine.as_ref().map_or(Ok(false), Engine::is_served)?) {
            (Some(engine), true) => return engine.banners(Some(at)),
            (Some(engine), false) => {
                let compilation = self.compiler().compile();
                match self.snapshot_of(&compilation) {
                    Ok(files) if !engine.command_would_defer(&compilation)? => files,
                    _ => return engine.banners(Some(at)),
                }
            }
            (None, _) => self.snapshot()?,
        };
        let at = read_time(at, &files.catalog().settings.rotation.cadence.zone())?;
        let stored = |books: &Books<'_>| Ok::<_, Error>((books.live()?, books.manual_windows(at)?));
        let (live, manual) = engine.map(|engine| engine.ledger.read(stored)).transpose()?.unwrap_or_default();
        let rotation = next_rotation(live.as_ref(), files.catalog(), self.now());
        Ok(BannerList::new(files.catalog(), &rotation, &manual, at))
    }
}
