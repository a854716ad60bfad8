//! The imports that every rule has.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use pullsmith_rules::plugin::{Bonus, Cause, Hook, Query, Reply, RuleState};
use wasmtime::Result;

use super::{Guest, printable, unexpected};
use crate::bindings::host;

const ZONE_FUEL: usize = 5_000;

impl Guest {
    fn ask_text(&mut self, query: Query) -> Result<String> {
        match self.ask(query)? {
            Reply::Text(text) => self.charge(text.len()).map(|()| text.to_string()),
            other => Err(unexpected(&other)),
        }
    }

    fn store(&mut self, state: String, query: fn(RuleState) -> Query) -> Result<()> {
        if state.len() > self.limits.state_bytes {
            return Err(Cause::State { bytes: state.len(), limit: self.limits.state_bytes }.into());
        }
        self.charge(state.len())?;
        self.ask(query(state.into())).map(drop)
    }

    fn local_time(&mut self, zone: &TimeZone) -> Result<host::LocalTime> {
        // `check` has no time of its own, but must be able to learn whether a zone exists.
        let minutes: i64 = if self.hook == Hook::Check { 0 } else { self.ask_number(Query::UnixMinutes)? };
        let time = zone.to_datetime(Timestamp::from_second(minutes * 60)?);
        Ok(host::LocalTime {
            year: time.year(),
            month: time.month() as u8,
            day: time.day() as u8,
            weekday: time.weekday().to_monday_one_offset() as u8,
            hour: time.hour() as u8,
            minute: time.minute() as u8,
        })
    }
}

impl host::Host for Guest {
    fn params(&mut self) -> Result<String> {
        let params = self.binding()?.rule.params.clone();
        self.charge(params.len()).map(|()| params)
    }

    fn state(&mut self) -> Result<String> {
        self.ask_text(Query::State)
    }

    fn set_state(&mut self, state: String) -> Result<()> {
        self.store(state, Query::SetState)
    }

    fn shared_state(&mut self) -> Result<String> {
        self.ask_text(Query::Shared)
    }

    fn set_shared_state(&mut self, state: String) -> Result<()> {
        self.store(state, Query::SetShared)
    }

    fn may(&mut self, power: host::Power) -> Result<bool> {
        self.charge(0)?;
        Ok(self.binding()?.rule.may.contains(&power.into()))
    }

    fn request_size(&mut self) -> Result<u32> {
        self.ask_number(Query::RequestSize)
    }

    fn request_index(&mut self) -> Result<u32> {
        self.ask_number(Query::RequestIndex)
    }

    fn request_price(&mut self) -> Result<host::Price> {
        match self.ask(Query::RequestPrice)? {
            Reply::Price(price) => Ok(host::Price { currency: price.currency.clone(), amount: price.amount }),
            other => Err(unexpected(&other)),
        }
    }

    fn offered_sizes(&mut self) -> Result<Vec<u32>> {
        self.ask_numbers(Query::OfferedSizes)
    }

    fn chosen_value(&mut self) -> Result<String> {
        self.ask_text(Query::ChosenValue)
    }

    fn add_currency(&mut self, currency: String, amount: u64) -> Result<()> {
        self.charge(currency.len())?;
        self.ask(Query::AddBonus(Bonus::Currency { currency, amount })).map(drop)
    }

    fn add_packs(&mut self, set: String, count: u32) -> Result<()> {
        self.charge(set.len())?;
        self.ask(Query::AddBonus(Bonus::Packs { set, count })).map(drop)
    }

    fn day(&mut self) -> Result<i32> {
        self.ask_number(Query::Day)
    }

    fn server_time(&mut self) -> Result<host::LocalTime> {
        self.charge(ZONE_FUEL)?;
        let zone = self.binding()?.surroundings.cadence.zone();
        self.local_time(&zone)
    }

    fn unix_minutes(&mut self) -> Result<i64> {
        self.ask_number(Query::UnixMinutes)
    }

    fn time_in(&mut self, zone: String) -> Result<Option<host::LocalTime>> {
        self.charge(ZONE_FUEL + zone.len())?;
        TimeZone::get(&zone).ok().map(|zone| self.local_time(&zone)).transpose()
    }

    fn choose(&mut self, weights: Vec<u64>) -> Result<u32> {
        self.charge(8 * weights.len())?;
        self.ask_number(Query::Choose(weights))
    }

    fn uniform(&mut self, n: u32) -> Result<u32> {
        self.ask_number(Query::Uniform(n))
    }

    fn log(&mut self, line: String) -> Result<()> {
        // An empty line takes room too.
        self.logged_bytes += line.len().max(1);
        if self.logged_bytes > self.limits.log_bytes {
            return Err(Cause::Log(self.limits.log_bytes).into());
        }
        self.log.push(printable(&line));
        // A line costs the server far more than it costs the plugin.
        self.charge(20_000 + 100 * line.len())
    }

    fn abort(&mut self, reason: String) -> Result<()> {
        Err(Cause::Aborted(printable(&reason)).into())
    }
}
