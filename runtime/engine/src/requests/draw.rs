//! The part of an open or a pull that is left to chance. A rule's plugin may be slow to compile or to run,
//! so its draws are rolled away from the ledger's writer, and stored only if nothing has moved meanwhile.

use std::sync::Arc;

use jiff::Timestamp;
use pullsmith_ledger::{Changes, Event};
use pullsmith_rules::banner::Banner;
use pullsmith_rules::pack::Set;
use pullsmith_rules::plugin::unix_minutes;

use crate::rolls::Roll;
use crate::{Result, Snapshot, Standing};

#[derive(PartialEq)]
pub(super) enum Draw {
    Open { set: String, wrappers: Vec<String>, standing: Standing },
    Pull { banner: String, count: u32, standing: Standing },
}

impl Draw {
    pub fn open(set: &Set, wrappers: Vec<String>, standing: Standing) -> Self {
        Self::Open { set: set.id.to_string(), wrappers, standing }
    }

    pub fn pull(banner: &Banner, count: u32, standing: Standing) -> Self {
        Self::Pull { banner: banner.id.to_string(), count, standing }
    }

    pub fn has_rule(&self, snapshot: &Snapshot) -> bool {
        match self {
            Self::Open { set, .. } => snapshot.catalog().sets[set].rule.is_some(),
            Self::Pull { banner, .. } => snapshot.catalog().banners[banner].rule.is_some(),
        }
    }

    pub fn roll(&self, snapshot: &Snapshot, roll: &mut Roll<'_>) -> Result<Event> {
        match self {
            Self::Open { set, wrappers, standing } => {
                let wrappers: Vec<&str> = wrappers.iter().map(String::as_str).collect();
                roll.open(&snapshot.catalog().sets[set], &wrappers, standing)
            }
            Self::Pull { banner, count, standing } => {
                roll.pull(&snapshot.catalog().banners[banner], standing, *count)
            }
        }
    }
}

/// A draw under a rule, with all else but the seed that its result depends on.
pub(super) struct RuledDraw {
    pub draw: Draw,
    pub snapshot: Arc<Snapshot>,
    pub now: Timestamp,
}

pub(super) struct Rolled {
    asked: RuledDraw,
    result: Result<(Event, Changes)>,
}

impl RuledDraw {
    pub fn roll(self, seed: u64) -> Rolled {
        let result = Roll::new(&self.snapshot, Some(self.now), Some(seed))
            .and_then(|mut roll| Ok((self.draw.roll(&self.snapshot, &mut roll)?, roll.changes)));
        Rolled { asked: self, result }
    }
}

impl Rolled {
    /// The result, if rolling `wanted` from the same seed would give it. A rule sees the time to the minute.
    pub fn result_for(self, wanted: &RuledDraw) -> Option<Result<(Event, Changes)>> {
        let Self { asked, result } = self;
        let is_same = asked.snapshot.revision().id == wanted.snapshot.revision().id
            && unix_minutes(asked.now) == unix_minutes(wanted.now)
            && asked.draw == wanted.draw;
        is_same.then_some(result)
    }
}
