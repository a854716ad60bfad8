//! Runs one rule's hooks at one time, and counts what they cost and what they read.

use std::time::Duration;

use jiff::Timestamp;

use super::memo::Memo;
use super::{Answer, Cause, Fault, Hook, Host, Participant, Query, Reply, Rule};
use crate::dice::{Decided, Dice};

/// The host's own work is charged as fuel too, at about what it takes in time.
const INSTANCE_FUEL: u64 = 30_000;
const HOOK_FUEL: u64 = 200;
const QUERY_FUEL: u64 = 100;

/// A unit of fuel stands for a nanosecond at most. Calls may together take this much longer before the
/// excess is charged as fuel, so that an ordinary plugin burns the same on every machine.
const GRACE: Duration = Duration::from_millis(150);
/// The fuel that each nanosecond of excess costs while odds are worked out. It is higher because one answer spends
/// several budgets.
const ODDS_OVERTIME_RATE: u64 = 4;

/// A rule sees the time only to the minute, so odds that read it hold for that long.
pub fn unix_minutes(time: Timestamp) -> i64 {
    time.as_second().div_euclid(60)
}

/// What a rule has looked at besides the dice.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) struct Reads {
    pub time: bool,
    pub state: bool,
    pub holdings: bool,
    /// One bit for each tier whose counter was read.
    pub misses: u32,
    /// Whether a lesser tier's guarantee was read on a pull that did not win that tier.
    pub bystander_guarantee: bool,
}

/// The pack or the pull that a hook is asked about.
pub(crate) trait RollContext {
    fn ask(
        &mut self,
        query: &Query,
        player: &mut Participant,
        reads: &mut Reads,
        dice: &mut impl Dice,
    ) -> Result<Reply, Cause>;

    /// Returns the fuel that the host's answer is worth, above that of any query.
    fn cost(&self, _query: &Query) -> u64 {
        0
    }
}

pub struct Runner<'a> {
    pub(crate) rule: &'a Rule,
    unix_minutes: i64,
    memos: Option<Box<[Memo; Hook::COUNT]>>,
    /// The allowance, and the reading of `spent` at which it began.
    allowance: (u64, u64),
    spent: u64,
    /// The CPU time of all calls, and the part of `spent` that was charged for its excess.
    time: Duration,
    overtime: u64,
    pub(crate) reads: Reads,
    log: Vec<String>,
}

impl<'a> Runner<'a> {
    /// Enters the plugin for every hook, until the calls together have burnt `fuel`.
    pub fn new(rule: &'a Rule, now: Timestamp, fuel: u64) -> Self {
        let unix_minutes = unix_minutes(now);
        let (reads, log) = (Reads::default(), Vec::new());
        Self {
            rule,
            unix_minutes,
            memos: None,
            allowance: (fuel, 0),
            spent: 0,
            time: Duration::ZERO,
            overtime: 0,
            reads,
            log,
        }
    }

    /// Makes a runner for many rolls. It enters the plugin only when a reply is new, and it drops the log.
    pub fn remembering(rule: &'a Rule, now: Timestamp, fuel: u64) -> Self {
        Self { memos: Some(Box::default()), ..Self::new(rule, now, fuel) }
    }

    pub fn take_log(&mut self) -> Vec<String> {
        std::mem::take(&mut self.log)
    }

    /// Starts a new allowance.
    pub(crate) fn allow(&mut self, fuel: u64) {
        self.allowance = (fuel, self.spent);
    }

    /// Returns how much of the current allowance has been burnt.
    pub(crate) fn burnt(&self) -> u64 {
        self.spent - self.allowance.1
    }

    pub(crate) fn charge(&mut self, hook: Hook, fuel: u64) -> Result<(), Fault> {
        self.spent = self.spent.saturating_add(fuel);
        if self.burnt() > self.allowance.0 {
            let fault = self.rule.fault(hook, Cause::RequestFuel(self.allowance.0));
            // The odds engine treats time and fuel as one budget, so it does not need the true cause.
            return Err(if self.memos.is_some() { fault } else { self.blame_time(fault) });
        }
        Ok(())
    }

    /// Names time as the cause, where an allowance ran out because time was charged to it.
    pub(super) fn blame_time(&self, fault: Fault) -> Fault {
        match fault.cause {
            Cause::RequestFuel(fuel) if self.burnt().saturating_sub(self.overtime) <= fuel => {
                Fault { cause: Cause::RequestTime(fuel), ..fault }
            }
            _ => fault,
        }
    }

    /// Returns the further fuel that is due for a call that took `time` and burnt `fuel`.
    fn overtime_of(&mut self, time: Duration, fuel: u64) -> u64 {
        self.time += time;
        let nanoseconds = self.time.saturating_sub(GRACE).as_nanos() as u64;
        let excess = nanoseconds.saturating_sub(self.spent - self.overtime + fuel);
        let rate = if self.memos.is_some() { ODDS_OVERTIME_RATE } else { 1 };
        let due = (excess * rate).saturating_sub(self.overtime);
        self.overtime += due;
        due
    }

    pub(crate) fn run(
        &mut self,
        hook: Hook,
        context: &mut impl RollContext,
        player: &mut Participant,
        dice: &mut impl Dice,
    ) -> Result<Answer, Fault> {
        let rule = self.rule;
        if !rule.hooks().contains(&hook) {
            return Ok(Answer::BuiltIn);
        }
        let (unix_minutes, reads) = (self.unix_minutes, &mut self.reads);
        let mut host = HookHost { context, player, dice, reads, unix_minutes, fuel: HOOK_FUEL };
        let call = |host: &mut dyn Host| {
            let mut run = rule.plugin.call(rule.subject(), hook, host);
            run.fuel += INSTANCE_FUEL;
            run
        };
        let run = match &mut self.memos {
            Some(memos) => memos[hook as usize].run(&mut host, call),
            None => call(&mut host),
        };
        let fuel = run.fuel + host.fuel;
        if self.memos.is_none() {
            self.log.extend(run.log);
        }
        let answer = run.answer.map_err(|cause| rule.fault(hook, cause))?;
        let overtime = self.overtime_of(run.time, fuel);
        self.charge(hook, fuel + overtime).map(|()| answer)
    }
}

/// Answers what every rule may ask, and passes the rest to the context.
struct HookHost<'a, S, D> {
    context: &'a mut S,
    player: &'a mut Participant,
    dice: &'a mut D,
    reads: &'a mut Reads,
    unix_minutes: i64,
    fuel: u64,
}

impl<S: RollContext, D: Dice> Host for HookHost<'_, S, D> {
    fn ask(&mut self, query: &Query) -> Result<Reply, Cause> {
        let invalid = |what: &str| Err(Cause::Invalid(what.to_owned()));
        self.fuel += QUERY_FUEL + self.context.cost(query);
        let reply = match query {
            Query::Choose(weights) => {
                self.fuel += 4 * weights.len() as u64;
                match weights.iter().try_fold(0_u64, |sum, &weight| sum.checked_add(weight)) {
                    None => invalid("chose among weights whose sum does not fit 64 bits"),
                    Some(0) => invalid("chose among weights of which none is above zero"),
                    Some(_) => Ok(Reply::number(self.dice.choose(weights))),
                }
            }
            Query::Uniform(0) => invalid("asked for a number below 0"),
            Query::Uniform(n) => Ok(Reply::number(self.dice.uniform(*n))),
            Query::UnixMinutes => {
                self.reads.time = true;
                Ok(Reply::Number(self.unix_minutes))
            }
            Query::State => {
                self.reads.state = true;
                Ok(Reply::Text(self.player.state.clone()))
            }
            // PostgreSQL cannot store a NUL in text.
            Query::SetState(state) if state.contains('\0') => invalid("stored a NUL character in its state"),
            Query::SetState(state) => {
                self.player.state = state.clone();
                Ok(Reply::Nothing)
            }
            _ => self.context.ask(query, self.player, self.reads, self.dice),
        };
        self.dice.decided(Decided::ForRule);
        reply
    }
}
