//! Works out odds under a rule. They are worked out on the thread that asks, so no reload or roll waits for them.

use std::sync::{Arc, Mutex, OnceLock};

use jiff::Timestamp;
use pullsmith_rules::banner::{Banner, Pity};
use pullsmith_rules::limits::COPIES;
use pullsmith_rules::odds::{
    BannerOdds, FirstRoll, OddsQuery, PackOdds, RuleNote, RuledPack, RuledRates, SetOdds,
};
use pullsmith_rules::pack::Set;
use pullsmith_rules::plugin::{Fault, Participant, unix_minutes};

use super::{Ruled, locked};
use crate::Result;
use crate::by_wrapper::ByWrapper;

/// A figure that is worked out once, or once a minute where the rule read the time.
struct Cached<T>(Mutex<Arc<OnceLock<Computed<T>>>>);

struct Computed<T> {
    figure: Result<Arc<T>, Fault>,
    /// The minute that the figure is valid for, or `None` if it is always valid.
    minute: Option<i64>,
}

impl<T> Computed<T> {
    fn holds_at(&self, now: Timestamp) -> bool {
        self.minute.is_none_or(|minute| minute == unix_minutes(now))
    }
}

impl<T> Default for Cached<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Cached<T> {
    /// Returns the figure, working it out if needed. Concurrent callers wait for one computation. A fault is cached
    /// too, though only for its minute.
    fn get(
        &self,
        now: Timestamp,
        depends_on_time: fn(&T) -> bool,
        work_out: impl Fn() -> Result<T, Fault>,
    ) -> Result<Arc<T>, Fault> {
        loop {
            let mut kept = locked(&self.0);
            if kept.get().is_some_and(|found| !found.holds_at(now)) {
                *kept = Arc::default();
            }
            let cell = kept.clone();
            drop(kept);
            let found = cell.get_or_init(|| {
                let figure = work_out().map(Arc::new);
                let is_timeless = figure.as_deref().is_ok_and(|figure| !depends_on_time(figure));
                Computed { figure, minute: (!is_timeless).then(|| unix_minutes(now)) }
            });
            // The caller that was waited for may have asked about another minute.
            if found.holds_at(now) {
                return found.figure.clone();
            }
        }
    }

    fn is_known(&self, now: Timestamp) -> bool {
        locked(&self.0).get().is_some_and(|found| found.holds_at(now))
    }
}

#[derive(Default)]
struct SetCache {
    pack: Cached<RuledPack>,
    set: Cached<SetOdds>,
}

#[derive(Default)]
pub(super) struct Cache {
    sets: ByWrapper<SetCache>,
    rates: Cached<RuledRates>,
    /// The banner's odds, indexed by the number of copies minus one.
    banner: [Cached<BannerOdds>; COPIES as usize],
}

fn reads_time(note: Option<&RuleNote>) -> bool {
    note.is_some_and(|note| note.as_of.is_some())
}

impl Ruled {
    fn query(&self) -> Result<OddsQuery<'_>> {
        Ok(OddsQuery { rule: self.rule()?, now: self.now(), fuel: self.plugins.limits.odds_fuel })
    }

    fn long_run(&self, query: OddsQuery, set: &Set, wrapper: Option<&str>) -> Result<Arc<RuledPack>, Fault> {
        self.public_odds
            .sets
            .get(wrapper)
            .pack
            .get(query.now, RuledPack::depend_on_time, || RuledPack::new(query, set))
    }

    pub fn pack_odds(&self, set: &Set) -> Result<PackOdds> {
        Ok(self.long_run(self.query()?, set, None)?.long_run.clone())
    }

    /// With a `wrapper`, `set` must be narrowed to it.
    pub fn set_odds(
        &self,
        set: &Set,
        wrapper: Option<&str>,
        player: Option<&Participant>,
    ) -> Result<SetOdds> {
        let query = self.query()?;
        let work_out = || SetOdds::ruled_from(query, set, &*self.long_run(query, set, wrapper)?, player);
        if player.is_some() {
            return Ok(work_out()?);
        }
        let public = self.public_odds.sets.get(wrapper).set.get(
            query.now,
            |odds| reads_time(odds.rule.as_ref()),
            work_out,
        )?;
        Ok(Arc::unwrap_or_clone(public))
    }

    pub fn banner_odds(
        &self,
        banner: &Banner,
        copies: u32,
        player: Option<(&Participant, &Pity)>,
    ) -> Result<BannerOdds> {
        let (query, cache) = (self.query()?, &self.public_odds);
        let from = |standing: (&Participant, &Pity)| {
            let work_out = || RuledRates::new(query, banner);
            let rates = cache.rates.get(query.now, RuledRates::depend_on_time, work_out)?;
            BannerOdds::ruled(query, banner, &rates, standing, copies)
        };
        if let Some(standing) = player {
            return Ok(from(standing)?);
        }
        let fresh = || from((&Participant::default(), &Pity::fresh(banner)));
        let kept = &cache.banner[copies as usize - 1];
        Ok(Arc::unwrap_or_clone(kept.get(query.now, |odds| reads_time(odds.rule.as_ref()), fresh)?))
    }

    pub fn knows_public_set_odds(&self, wrapper: Option<&str>) -> bool {
        self.public_odds.sets.get(wrapper).set.is_known(self.now())
    }

    pub fn knows_public_banner_odds(&self, copies: u32) -> bool {
        self.public_odds.banner[copies as usize - 1].is_known(self.now())
    }

    pub(super) fn first_roll(&self) -> Result<FirstRoll> {
        Ok(FirstRoll::new(self.query()?)?)
    }
}
