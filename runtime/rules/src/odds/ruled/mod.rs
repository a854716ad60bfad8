//! Odds under rule plugins. Each figure is first walked exactly, within its share of the fuel. If that runs out, a
//! second share pays for a seeded estimate. Fuel is counted and not timed, so every machine gives the same figure.

mod banner;
mod first_roll;
mod hazard;
mod next_roll;
mod note;
mod prize;
mod sample;
mod set;
mod steps;
mod wait;

use jiff::Timestamp;

pub use self::banner::RuledRates;
pub use self::first_roll::{FirstRoll, FirstRollFigure};
pub use self::next_roll::{NextPack, RollChances};
pub use self::note::RuleNote;
pub use self::prize::{PrizeCost, PrizeWait};
pub use self::set::RuledPack;
use super::budget::Budget;
use crate::plugin::{Cause, Fault, Hook, Pace, Runner, Stack};

/// A question about a stack's odds at one time.
#[derive(Clone, Copy)]
pub struct OddsQuery<'a> {
    pub stack: &'a Stack,
    pub now: Timestamp,
    /// The budget of one whole answer.
    pub fuel: u64,
    /// The player makes this many pulls at once, or else the fewest that the rules offer.
    pub size: u32,
}

/// The steps of an answer, each of which has a fixed share of the fuel.
#[derive(Clone, Copy)]
enum FuelShare {
    LongRunWalk,
    LongRunEstimate,
    /// One pull, walked or estimated. A banner's answer has two such pulls.
    Pull,
    /// A player's next pack, walked or estimated.
    Pack,
    /// A banner's answer has two waits.
    WaitWalk,
    WaitEstimate,
    Finish,
    /// The wait for one prize, and again what it costs at all sizes of request together.
    Prize,
}

impl<'a> OddsQuery<'a> {
    fn runner(&self) -> Runner<'a> {
        Runner::for_odds(self.stack, self.now, self.fuel, Pace { size: self.size, is_priced: false })
    }

    /// If every walk fails and every estimate is made, an answer burns about a fifth more than its fuel.
    fn fuel_for(&self, share: FuelShare) -> u64 {
        let sixty_fourths = match share {
            FuelShare::LongRunWalk => 48,
            FuelShare::LongRunEstimate => 8,
            FuelShare::Pull => 1,
            FuelShare::Pack => 4,
            FuelShare::WaitWalk => 4,
            FuelShare::WaitEstimate => 4,
            FuelShare::Finish => 12,
            FuelShare::Prize => 32,
        };
        self.fuel / 64 * sixty_fourths
    }

    /// Returns what is left of the long run's shares after it has `burnt` some. The rest of the answer may use it.
    fn spare_fuel(&self, burnt: u64) -> u64 {
        (self.fuel_for(FuelShare::LongRunWalk) + self.fuel_for(FuelShare::LongRunEstimate))
            .saturating_sub(burnt)
    }
}

/// Runs a calculation on what is left of an allowance of `fuel`. A unit of fuel is a unit of work.
fn with_fuel_left<T>(
    runner: &mut Runner,
    fuel: u64,
    calculate: impl FnOnce(&Budget) -> T,
) -> Result<T, WalkStop> {
    let left = fuel.saturating_sub(runner.burnt());
    let budget = Budget::new(left);
    let result = calculate(&budget);
    runner.charge(Hook::Finish, left - budget.left())?;
    Ok(result)
}

/// Why a walk ended without its figure.
enum WalkStop {
    /// The walk ran out of budget, or its method does not suit this rule.
    GaveUp,
    Fault(Fault),
}

impl From<Fault> for WalkStop {
    fn from(fault: Fault) -> Self {
        if matches!(fault.cause, Cause::RequestFuel(_)) { Self::GaveUp } else { Self::Fault(fault) }
    }
}

/// Returns the figure if the walk finished. A plugin's fault is an error, since a real roll could meet it too.
fn walked<T>(result: Result<T, WalkStop>) -> Result<Option<T>, Fault> {
    match result {
        Ok(figure) => Ok(Some(figure)),
        Err(WalkStop::GaveUp) => Ok(None),
        Err(WalkStop::Fault(fault)) => Err(fault),
    }
}

fn add_scaled(totals: &mut [f64], more: &[f64], scale: f64) {
    totals.iter_mut().zip(more).for_each(|(total, more)| *total += scale * more);
}
