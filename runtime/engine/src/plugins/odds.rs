//! Works out odds under rules. They are worked out on the thread that asks, so no reload or roll waits for them.

use std::sync::{Arc, Mutex, OnceLock};

use jiff::Timestamp;
use pullsmith_rules::banner::{Banner, Pity};
use pullsmith_rules::limits::COPIES;
use pullsmith_rules::odds::{
    BannerOdds, OddsQuery, PackOdds, PrizeWait, RuleNote, RuledPack, RuledRates, SetOdds,
};
use pullsmith_rules::pack::Set;
use pullsmith_rules::plugin::{Fault, Participant, Power, RuleState, Subject, unix_minutes};
use serde::Deserialize;
use utoipa::IntoParams;

use super::{Plugins, Ruled, locked};
use crate::Result;
use crate::by_wrapper::ByWrapper;

/// What can be asked about a banner, besides its rates.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[non_exhaustive]
pub struct BannerQuestion {
    /// Adds the wait for this one prize, and its cost. It is an id such as a species, or a prize's name.
    pub prize: Option<String>,
    /// The pulls that the player makes at once, for rules that look at it. The default is 1.
    pub count: Option<u32>,
    /// Gives the odds as they would be after this choice. If several rules offer one, write `PLUGIN=VALUE`.
    pub choice: Option<String>,
}

/// A figure that is worked out once, and again when what its rules read has moved.
struct Cached<T>(Mutex<Arc<OnceLock<Computed<T>>>>);

/// All that a new player's odds can depend on.
#[derive(Clone)]
struct Moment {
    minute: i64,
    shared: Vec<RuleState>,
}

/// Whether a figure depends on the time, and whether on the shared states.
type Depends = (bool, bool);

struct Computed<T> {
    figure: Result<Arc<T>, Fault>,
    at: Moment,
    depends: Depends,
}

impl<T> Computed<T> {
    fn holds_at(&self, now: &Moment) -> bool {
        (!self.depends.0 || self.at.minute == now.minute) && (!self.depends.1 || self.at.shared == now.shared)
    }
}

impl<T> Default for Cached<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Cached<T> {
    /// Returns the figure, working it out if needed. Concurrent callers wait for one computation. A fault is cached
    /// too, though only for its moment.
    fn get(
        &self,
        now: &Moment,
        depends: fn(&T) -> Depends,
        work_out: impl Fn() -> Result<T, Fault>,
    ) -> Result<Arc<T>, Fault> {
        let mut kept = locked(&self.0);
        if kept.get().is_some_and(|found| !found.holds_at(now)) {
            *kept = Arc::default();
        }
        let cell = kept.clone();
        drop(kept);
        let found = cell.get_or_init(|| {
            let figure = work_out().map(Arc::new);
            Computed { depends: figure.as_deref().map_or((true, true), depends), figure, at: now.clone() }
        });
        // The caller that was waited for may have asked about another moment.
        if found.holds_at(now) { found.figure.clone() } else { work_out().map(Arc::new) }
    }

    fn is_known(&self, now: Timestamp) -> bool {
        locked(&self.0).get().is_some_and(|found| !found.depends.0 || found.at.minute == unix_minutes(now))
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

fn depends(note: Option<&RuleNote>) -> Depends {
    note.map_or((false, false), |note| (note.as_of.is_some(), note.reads_shared_state))
}

impl Ruled {
    /// Odds are also asked of files that have had no trial run, so the rules' params are checked here.
    pub(super) fn query(&self, size: u32) -> Result<OddsQuery<'_>> {
        let stack = self.stack()?;
        if self.passed_trial.get().is_none() {
            self.ensure_sound()?;
        }
        Ok(OddsQuery { stack, now: self.now(), fuel: self.plugins.limits.odds_fuel, size })
    }

    fn moment(&self, query: OddsQuery, player: &Participant) -> Moment {
        Moment {
            minute: unix_minutes(query.now),
            shared: (0..self.codes.len()).map(|rule| player.shared(rule)).collect(),
        }
    }

    /// Returns the note that goes with the ordinary odds, where no rule steers.
    pub fn plain_note(&self) -> Result<RuleNote> {
        Ok(self.query(1)?.plain_note())
    }

    fn long_run(
        &self,
        query: OddsQuery,
        set: &Set,
        wrapper: Option<&str>,
        player: &Participant,
    ) -> Result<Arc<RuledPack>, Fault> {
        if query.stack.steers_by_choice() && !player.is_new() {
            return RuledPack::new(query, set, player).map(Arc::new);
        }
        let depends = |pack: &RuledPack| (pack.depend_on_time(), pack.depend_on_shared_state());
        let work_out = || RuledPack::new(query, set, &player.newcomer());
        self.public_odds.sets.get(wrapper).pack.get(&self.moment(query, player), depends, work_out)
    }

    pub fn pack_odds(&self, set: &Set) -> Result<PackOdds> {
        Ok(self.long_run(self.query(1)?, set, None, &self.newcomer()?)?.long_run.clone())
    }

    /// With a `wrapper`, `set` must be narrowed to it.
    pub fn set_odds(
        &self,
        set: &Set,
        wrapper: Option<&str>,
        player: Option<&Participant>,
    ) -> Result<SetOdds> {
        let query = self.query(1)?;
        let from = |start: &Participant| {
            SetOdds::ruled_from(query, set, &*self.long_run(query, set, wrapper, start)?, player)
        };
        if let Some(player) = player {
            return Ok(from(player)?);
        }
        let (newcomer, cache) = (self.newcomer()?, self.public_odds.sets.get(wrapper));
        let public = cache.set.get(
            &self.moment(query, &newcomer),
            |odds| depends(odds.rule.as_ref()),
            || from(&newcomer),
        )?;
        Ok(Arc::unwrap_or_clone(public))
    }

    /// `size` is the number of pulls that the player makes at once.
    pub fn banner_odds(
        &self,
        banner: &Banner,
        (copies, size): (u32, u32),
        (player, pity): (&Participant, &Pity),
    ) -> Result<BannerOdds> {
        let (query, cache) = (self.query(size)?, &self.public_odds);
        let now = self.moment(query, player);
        // The caches are of the whole banner, and not of one that a limit has taken prizes from.
        let is_narrowed = banner.entries().any(|(_, entry)| entry.weight == 0);
        let work_out = || {
            let has_chosen = query.stack.steers_by_choice() && !player.is_new();
            let new_rates = || {
                RuledRates::new(query, banner, &if has_chosen { player.clone() } else { player.newcomer() })
            };
            let depends = |rates: &RuledRates| (rates.depend_on_time(), rates.depend_on_shared_state());
            let rates = if has_chosen || size > 1 || is_narrowed {
                new_rates()?.into()
            } else {
                cache.rates.get(&now, depends, new_rates)?
            };
            BannerOdds::ruled(query, banner, &rates, (player, pity), copies)
        };
        if size > 1 || is_narrowed || !player.is_new() || *pity != Pity::fresh(banner) {
            return Ok(work_out()?);
        }
        let kept =
            cache.banner[copies as usize - 1].get(&now, |odds| depends(odds.rule.as_ref()), work_out)?;
        Ok(Arc::unwrap_or_clone(kept))
    }

    /// Adds the wait for one prize to a banner's odds.
    pub fn add_prize(
        &self,
        odds: &mut BannerOdds,
        banner: &Banner,
        (prize, size): (&str, u32),
        standing: (&Participant, &Pity),
    ) -> Result<()> {
        let (wait, note) =
            PrizeWait::new(self.query(size)?, banner, banner.find_prize(prize)?, standing, odds.copies)?;
        (odds.prize, odds.rule) = (Some(wait), odds.rule.take().map(|own| own.with(&note)));
        Ok(())
    }

    /// Returns `None` if it takes a plugin or the ledger to tell whether a new player's odds are at hand.
    pub fn steers_if_known(&self) -> Option<bool> {
        let steers = self.is_loaded().then(|| self.steers().ok())??;
        (!steers || !self.subject.rules().any_may(Power::SharedState)).then_some(steers)
    }

    pub fn knows_public_set_odds(&self, wrapper: Option<&str>) -> bool {
        self.public_odds.sets.get(wrapper).set.is_known(self.now())
    }

    pub fn knows_public_banner_odds(&self, copies: u32) -> bool {
        self.public_odds.banner[copies as usize - 1].is_known(self.now())
    }
}

impl Plugins {
    /// Returns an empty stack for a set or a banner that has no rules.
    pub fn without_rules(self: &Arc<Self>, subject: Subject) -> Ruled {
        Ruled::new(self, Vec::new(), subject, Arc::default())
    }
}
