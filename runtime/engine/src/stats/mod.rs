//! The economy in figures, by day.

mod day;
mod follow;

use std::collections::BTreeMap;

use jiff::Span;
use pullsmith_ledger::LedgerError;
use pullsmith_rules::catalog::NotFound;
use pullsmith_rules::names;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use self::day::Day;
pub use self::day::{BySource, Totals};
pub use self::follow::follow_receipts;
use crate::Result;
use crate::error::within;
use crate::handles::Admin;
use crate::trust::{ALL_BANNERS, Rate};

const USUAL_DAYS: u32 = 30;
const MOST_DAYS: u32 = 1000;

#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct StatsQuery {
    /// How many days, up to today. By default 30.
    pub days: Option<u32>,
    /// Whose rates each day has: a set, a banner, `all banners` (the default) or `reward rules`.
    pub subject: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct Stats {
    /// The zone of the days.
    pub time_zone: String,
    /// The receipts that are not counted yet.
    pub pending: u64,
    /// The most players on any one of the days.
    pub players: u64,
    /// All the days together.
    #[serde(flatten)]
    pub totals: Totals,
    /// What was won beside what was expected, over all the days.
    pub rates: Vec<Rate>,
    /// Whose rates each day has.
    pub subject: String,
    /// Oldest first, with none left out.
    pub days: Vec<DayStats>,
}

#[derive(Debug, Clone, PartialEq, Serialize, ToSchema)]
pub struct DayStats {
    /// Such as `2027-03-26`.
    pub day: String,
    /// How many players had a receipt.
    pub players: u64,
    #[serde(flatten)]
    pub totals: Totals,
    pub rates: Vec<Rate>,
}

impl Admin<'_> {
    /// Counts one page of receipts first. That is all of them, unless `serve` has yet to catch up.
    pub fn recent_stats(&self, query: &StatsQuery) -> Result<Stats> {
        self.count_page(&mut Default::default()).and_then(|_| self.stats(query))
    }

    /// Reads the sums as far as [`Self::count_receipts`] has brought them.
    pub fn stats(&self, query: &StatsQuery) -> Result<Stats> {
        let count = query.days.unwrap_or(USUAL_DAYS);
        within("`days`", count, MOST_DAYS)?;
        self.engine.ledger.read(|books| {
            let live = self.engine.context.live(books)?.snapshot;
            let (catalog, cadence) = (live.catalog(), live.catalog().days());
            let today = cadence.anchor(self.engine.root().now());
            let dates: Vec<String> =
                (0..count).rev().map(|ago| today.saturating_sub(Span::new().days(ago)).to_string()).collect();
            let (mut stored, mut sum) = (BTreeMap::new(), Day::default());
            for (date, json) in books.daily_stats(&dates[0], &today.to_string())? {
                let day: Day = serde_json::from_str(&json).map_err(LedgerError::from)?;
                sum.add(&day);
                stored.insert(date, day);
            }
            let subject = match query.subject.as_deref().filter(|typed| !typed.is_empty()) {
                Some(typed) if sum.rates.contains_key(typed) || typed == ALL_BANNERS => typed.to_owned(),
                Some(typed) => catalog
                    .banner(typed)
                    .map(|it| it.id.to_string())
                    .or_else(|_| catalog.set(typed).map(|it| it.id.to_string()))
                    .map_err(|_| NotFound {
                        message: format!("there is no set or banner `{}`", typed.escape_debug()),
                        hint: names::hint(
                            typed,
                            sum.rates
                                .keys()
                                .map(String::as_str)
                                .chain(catalog.banners.keys().map(|id| id.as_str())),
                        ),
                    })?,
                None if sum.rates.contains_key(ALL_BANNERS) => ALL_BANNERS.to_owned(),
                None => sum.rates.keys().next().map_or(ALL_BANNERS, String::as_str).to_owned(),
            };
            let of_day = |date: String| {
                let day = stored.remove(&date).unwrap_or_default();
                DayStats {
                    day: date,
                    players: day.players,
                    rates: day.rates_of(&subject),
                    totals: day.totals,
                }
            };
            let days: Vec<DayStats> = dates.into_iter().map(of_day).collect();
            sum.rates.sort_by_cached_key(|subject, _| {
                (subject != ALL_BANNERS, subject.contains([':', ' ']), subject.clone())
            });
            Ok(Stats {
                time_zone: cadence.time_zone,
                pending: (books.newest_receipt()?.0 - follow::last_counted(books)?.0).max(0) as u64,
                players: days.iter().map(|day| day.players).max().unwrap_or(0),
                rates: sum.rates.keys().flat_map(|subject| sum.rates_of(subject)).collect(),
                totals: sum.totals,
                subject,
                days,
            })
        })
    }
}
