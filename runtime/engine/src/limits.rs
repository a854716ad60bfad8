//! Counts what a player has used of each `limit`. A use is a posting to a tally, so it is refunded and audited like money.

use std::collections::BTreeMap;

use jiff::Timestamp;
use pullsmith_ledger::{Asset, Books, Place, PlayerId, Postings};
use pullsmith_rules::banner::{Banner, PrizesWon};
use pullsmith_rules::calendar::{Cadence, Calendar, Window, schedule};
use pullsmith_rules::economy::Offer;
use pullsmith_rules::limit::{Allowance, Limit, Per, Period};
use pullsmith_rules::pack::Set;

use crate::Result;
use crate::engine::Live;
use crate::refusal::{Limited, Refusal};

/// The name of the tally that counts pulls, packs or purchases. Those of a banner's prizes are beside it.
const USES: &str = "uses";

/// One limit, as it stands for one player.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Counter {
    of: Limited,
    tally: Asset,
    pub allowance: Allowance,
}

impl Counter {
    pub fn ensure_room(&self, count: u32) -> Result<()> {
        let Allowance { limit, left, resets } = self.allowance;
        match count <= left {
            true => Ok(()),
            false => Err(Refusal::LimitReached { of: self.of.clone(), limit, left, resets }.into()),
        }
    }

    pub fn spend(&self, count: u32, postings: &mut Postings) {
        postings.credit(Place::Tally, self.tally.clone(), count.into());
    }
}

/// The counts of one banner's capped prizes.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct PrizeCounts {
    pub won: PrizesWon,
    /// The tally of each, by the same names. A preview or a replay has none.
    pub tallies: BTreeMap<String, Asset>,
}

/// Reads one player's counts. Somebody who is not in the books has no `player`, and has used nothing.
pub(crate) struct Limits<'a> {
    books: &'a Books<'a>,
    live: &'a Live,
    player: Option<PlayerId>,
    now: Timestamp,
    days: Cadence,
}

impl<'a> Limits<'a> {
    pub fn new(books: &'a Books<'a>, live: &'a Live, player: Option<PlayerId>, now: Timestamp) -> Self {
        Self { books, live, player, now, days: live.snapshot.catalog().days() }
    }

    fn counts(&self, of: &Limited, period: &Period) -> Result<(String, BTreeMap<String, u64>)> {
        let scope = format!("{}/{}", of.key(), period.name);
        let counts = self.player.map(|player| self.books.tallies(player, &scope)).transpose()?;
        Ok((scope, counts.unwrap_or_default()))
    }

    fn counter(&self, of: Limited, limit: Limit, run: Option<Window>) -> Result<Counter> {
        let period = limit.per.period(self.now, &self.days, run);
        let (scope, counts) = self.counts(&of, &period)?;
        let allowance = limit.after(counts.get(USES).copied().unwrap_or(0), period.ends);
        Ok(Counter { of, tally: Asset::tally(&scope, USES), allowance })
    }

    fn run_of(&self, banner: &Banner, per: Per) -> Result<Option<Window>> {
        if per != Per::Run {
            return Ok(None);
        }
        let manual = self.books.manual_windows(self.now)?;
        Ok(Calendar::new(self.live.snapshot.catalog(), &self.live.row.rotation, &manual, self.now)
            .run(banner))
    }

    pub fn of_banner(&self, banner: &Banner) -> Result<Option<Counter>> {
        let counter = |limit: Limit| {
            self.counter(Limited::Banner(banner.id.clone()), limit, self.run_of(banner, limit.per)?)
        };
        banner.limit.map(counter).transpose()
    }

    pub fn of_set(&self, set: &Set) -> Result<Option<Counter>> {
        let run = schedule::run_at(&set.schedule, self.now);
        set.limit.map(|limit| self.counter(Limited::Set(set.id.clone()), limit, run)).transpose()
    }

    pub fn of_offer(&self, offer: &Offer) -> Result<Option<Counter>> {
        let run = schedule::run_at(&offer.schedule, self.now);
        offer.limit.map(|limit| self.counter(Limited::Offer(offer.id.clone()), limit, run)).transpose()
    }

    pub fn of_prizes(&self, banner: &Banner) -> Result<PrizeCounts> {
        let (mut prizes, mut periods) = (PrizeCounts::default(), BTreeMap::new());
        for (name, Limit { per, .. }) in banner.entries().filter_map(|(_, entry)| entry.cap()) {
            if !periods.contains_key(per.name()) {
                let period = per.period(self.now, &self.days, self.run_of(banner, per)?);
                periods.insert(per.name(), self.counts(&Limited::Banner(banner.id.clone()), &period)?);
            }
            let (scope, counts) = &periods[per.name()];
            prizes.won.extend(counts.get(&name).map(|&count| (name.clone(), count)));
            prizes.tallies.insert(name.clone(), Asset::tally(scope, &name));
        }
        Ok(prizes)
    }
}
