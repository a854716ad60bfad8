//! Adds new receipts to the sums of their days. No request waits for this, and any process may do it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::Span;
use jiff::civil::Date;
use pullsmith_ledger::{Books, Cursor, LedgerError, PlayerId, ReceiptId};

use super::day::Day;
use crate::handles::Admin;
use crate::trust::{Archive, Rates};
use crate::{Engine, Result, Worker};

const FOLLOWER: &str = "stats";

/// The receipts of one step. It takes a few hundredths of a second.
const PAGE: u32 = 500;

const IDLE: Duration = Duration::from_secs(5);

/// Who played is kept for so many days, in case a machine's clock was behind.
const PLAYER_DAYS: i64 = 7;

#[derive(Default)]
struct Page {
    from: Option<Cursor>,
    last: ReceiptId,
    days: BTreeMap<Date, (Day, BTreeSet<PlayerId>)>,
}

pub(super) fn last_counted(books: &Books<'_>) -> Result<ReceiptId> {
    Ok(books.cursor(FOLLOWER)?.unwrap_or_default().receipt)
}

fn store(books: &Books<'_>, Page { from, last, days }: Page) -> Result<()> {
    if !books.move_cursor(FOLLOWER, from.as_ref(), &Cursor { receipt: last, note: String::new() })? {
        return Ok(());
    }
    for (date, (mut day, players)) in days {
        let name = date.to_string();
        day.players = books.add_daily_players(&name, &Vec::from_iter(players))?;
        match books.daily_stats(&name, &name)?.pop() {
            Some((_, json)) => {
                let mut sum: Day = serde_json::from_str(&json).map_err(LedgerError::from)?;
                sum.add(&day);
                day = Day { players: day.players.max(sum.players), ..sum };
            }
            None => {
                books.forget_daily_players(&date.saturating_sub(Span::new().days(PLAYER_DAYS)).to_string())?
            }
        }
        books.set_daily_stats(&name, &serde_json::to_string(&day).map_err(LedgerError::from)?)?;
    }
    Ok(())
}

/// Keeps the daily sums up to date. It rests nine times as long as it works, so that it takes little from requests.
pub fn follow_receipts(engine: Arc<Engine>) -> std::io::Result<Worker> {
    let (mut last_error, mut rates) = (None, Rates::default());
    Worker::repeat("stats", move || {
        let began = Instant::now();
        let outcome = engine.admin().count_page(&mut rates);
        let error = outcome.as_ref().err().map(ToString::to_string);
        if let Some(error) = error.as_ref().filter(|_| error != last_error) {
            tracing::warn!(error, "the dashboard's figures are behind");
        }
        last_error = error;
        if outcome.unwrap_or(false) { 9 * began.elapsed() } else { IDLE }
    })
}

impl Admin<'_> {
    /// Counts all the receipts that the daily sums lack.
    pub fn count_receipts(&self) -> Result<()> {
        let mut rates = Rates::default();
        while self.count_page(&mut rates)? {}
        Ok(())
    }

    /// Tells whether there may be more. `rates` keeps the odds of packs from one page to the next.
    pub(super) fn count_page(&self, rates: &mut Rates) -> Result<bool> {
        let page = self.engine.ledger.read(|books| self.read_page(books, rates));
        // What a failed page left behind must not count towards the next.
        rates.take();
        rates.forget_chances();
        let page = page?;
        let is_full = page.days.values().map(|(day, _)| day.totals.receipts).sum::<u64>() == u64::from(PAGE);
        if !page.days.is_empty() {
            self.engine.write(move |_, books| store(books, page))?;
        }
        Ok(is_full)
    }

    fn read_page(&self, books: &Books<'_>, rates: &mut Rates) -> Result<Page> {
        let from = books.cursor(FOLLOWER)?;
        let receipts =
            books.receipts_after(from.as_ref().map_or_else(ReceiptId::default, |it| it.receipt), PAGE)?;
        let Some(last) = receipts.last() else { return Ok(Page::default()) };
        let (live, mut archive) = (self.engine.context.live(books)?.snapshot, Archive::new(books));
        let (mut page, days) = (Page { from, last: last.id, days: BTreeMap::new() }, live.catalog().days());
        let mut rest = &receipts[..];
        while let Some(first) = rest.first() {
            let time = first.receipt.time.unwrap_or_default();
            let (window, (day, players)) =
                (days.day_of(time), page.days.entry(days.anchor(time)).or_default());
            let length =
                rest.iter().take_while(|it| window.contains(it.receipt.time.unwrap_or_default())).count();
            let of_day;
            (of_day, rest) = rest.split_at(length.max(1));
            for stored in of_day {
                let revision = &stored.receipt.revision;
                day.totals.count(&stored.receipt);
                players.insert(stored.player);
                let snapshot =
                    if *revision == live.revision().id { live.clone() } else { archive.get(revision)? };
                // A receipt whose plugin no longer runs is in no rate, and the audit reports it.
                rates.add(&snapshot, &stored.receipt).ok();
            }
            rates
                .take()
                .iter()
                .for_each(|rate| day.add_rate(&rate.subject, &rate.outcome, rate.tally.to_numbers()));
        }
        Ok(page)
    }
}
