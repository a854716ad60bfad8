//! Works out which banners are open at a given time, and which come next.

use jiff::Timestamp;
use serde::Serialize;
use utoipa::ToSchema;

use crate::banner::{Banner, BannerKind, Entry};
use crate::catalog::{Catalog, Price};
pub use crate::time::{
    Cadence, DAY_SECONDS, Rotation, RotationPlan, Window, parse_duration, parse_time, parse_zone, schedule,
};

/// A run or a pause that an admin ordered by hand.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Manual {
    pub banner: String,
    pub kind: ManualKind,
    pub window: Window,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ManualKind {
    Run,
    /// Closes a banner that the rotation or its `schedule` would have open.
    Pause,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Rotation,
    Schedule,
    Manual,
    Permanent,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Opening {
    pub id: String,
    pub name: String,
    pub source: Source,
    /// When it opens. This is null for a permanent banner.
    #[schema(value_type = Option<String>, format = DateTime)]
    pub starts: Option<Timestamp>,
    #[schema(value_type = Option<String>, format = DateTime)]
    pub ends: Option<Timestamp>,
    pub cost: Price,
    /// The featured prizes of the best tier.
    pub featured: Vec<String>,
    /// The featured prizes of the other tiers.
    pub rate_up: Vec<String>,
    pub description: Option<String>,
    pub theme: Option<String>,
    pub accent: Option<String>,
    pub artwork: Option<String>,
}

impl Opening {
    fn new(banner: &Banner, source: Source, window: Option<Window>) -> Self {
        let title = |entry: &Entry| entry.prize.title();
        Self {
            id: banner.id.to_string(),
            name: banner.name.clone(),
            source,
            starts: window.map(|window| window.starts),
            ends: window.map(|window| window.ends),
            cost: banner.cost.clone(),
            featured: banner.pools[0].featured.iter().map(title).collect(),
            rate_up: banner.pools[1..].iter().flat_map(|pool| &pool.featured).map(title).collect(),
            description: banner.description.clone(),
            theme: banner.theme.clone(),
            accent: banner.accent.clone(),
            artwork: banner.artwork.clone(),
        }
    }
}

/// The banners as they stand at one instant.
pub struct Calendar<'a> {
    catalog: &'a Catalog,
    rotation: Rotation,
    manual: &'a [Manual],
    now: Timestamp,
}

impl<'a> Calendar<'a> {
    pub fn new(catalog: &'a Catalog, rotation: &Rotation, manual: &'a [Manual], now: Timestamp) -> Self {
        Self { catalog, rotation: rotation.at(now), manual, now }
    }

    fn manual_windows(&self, banner: &'a Banner, kind: ManualKind) -> impl Iterator<Item = Window> {
        let own = self.manual.iter().filter(move |manual| manual.banner == banner.id && manual.kind == kind);
        own.map(|manual| manual.window)
    }

    /// Returns the banner's windows outside the rotation: past, present and to come.
    fn events(&self, banner: &'a Banner) -> impl Iterator<Item = (Source, Window)> {
        let scheduled = banner.schedule.iter().map(|&window| (Source::Schedule, window));
        scheduled.chain(self.manual_windows(banner, ManualKind::Run).map(|window| (Source::Manual, window)))
    }

    /// Returns why the banner is open and for how long. Windows that touch count as one.
    fn standing(&self, banner: &'a Banner) -> Option<(Source, Option<Window>)> {
        if banner.kind == BannerKind::Permanent {
            return Some((Source::Permanent, None));
        }
        let rotating = self
            .rotation
            .banners()
            .iter()
            .any(|id| *id == banner.id)
            .then(|| (Source::Rotation, self.rotation.window()));
        let mut windows: Vec<(Source, Window)> = rotating.into_iter().chain(self.events(banner)).collect();
        if self.manual_windows(banner, ManualKind::Pause).any(|pause| pause.contains(self.now)) {
            windows.retain(|(source, _)| *source == Source::Manual);
        }
        let &(source, mut open) = windows.iter().find(|(_, window)| window.contains(self.now))?;
        while let Some((_, longer)) = windows.iter().find(|(_, window)| window.contains(open.ends)) {
            open.ends = longer.ends;
        }
        Some((source, Some(open)))
    }

    pub fn is_open(&self, banner: &'a Banner) -> bool {
        self.standing(banner).is_some()
    }

    /// Returns the window in which a limited banner is open.
    pub fn run(&self, banner: &'a Banner) -> Option<Window> {
        self.standing(banner)?.1
    }

    pub fn opening(&self, banner: &'a Banner) -> Option<Opening> {
        self.standing(banner).map(|(source, window)| Opening::new(banner, source, window))
    }

    /// Returns the rotation's banners in its order, then events, then permanent banners.
    pub fn active(&self) -> Vec<Opening> {
        let mut open: Vec<Opening> =
            self.catalog.banners.values().filter_map(|banner| self.opening(banner)).collect();
        open.sort_by_key(|opening| {
            (opening.source, self.rotation.banners().iter().position(|id| *id == opening.id))
        });
        open
    }

    /// Returns the next banners of the rotation and every event to come, soonest first.
    pub fn upcoming(&self) -> Vec<Opening> {
        let wanted = self.rotation.plan().upcoming;
        let mut coming = Vec::new();
        for periods in 1..=wanted {
            let period = self.rotation.shifted(periods as i64);
            let banners = period
                .banners()
                .iter()
                .filter_map(|id| self.catalog.banners.get(id))
                .take(wanted - coming.len());
            coming
                .extend(banners.map(|banner| Opening::new(banner, Source::Rotation, Some(period.window()))));
        }
        for banner in self.catalog.banners.values().filter(|banner| banner.kind == BannerKind::Limited) {
            let later = self.events(banner).filter(|(_, window)| window.starts > self.now);
            coming.extend(later.map(|(source, window)| Opening::new(banner, source, Some(window))));
        }
        coming.sort_by_key(|opening| opening.starts);
        coming
    }
}
