//! Runs a stack's hooks at one time, and counts what they cost and what they read.

use std::cell::OnceCell;
use std::sync::PoisonError;
use std::time::Duration;

use jiff::Timestamp;

use super::host::HookHost;
use super::memo::{Memo, Path, Recorder};
use super::{
    Answer, Cause, Fault, Hook, Host, Participant, Reads, Reply, RollContext, Rule, Run, Stack, Subject,
    Surroundings,
};
use crate::catalog::Gift;
use crate::dice::Dice;

/// The host's own work is charged as fuel too, at about what it takes in time.
const INSTANCE_FUEL: u64 = 30_000;
const HOOK_FUEL: u64 = 200;

/// A unit of fuel stands for a nanosecond at most. Calls may together take this much longer before the
/// excess is charged as fuel, so that an ordinary plugin burns the same on every machine.
const GRACE: Duration = Duration::from_millis(150);
/// The fuel that each nanosecond of excess costs while odds are worked out. It is higher because one answer spends
/// several budgets.
const ODDS_OVERTIME_RATE: u64 = 4;

/// A runner's own memos stop growing at about this many bytes together.
const OWN_MEMO_BYTES: usize = 64 << 20;
/// One hook's memo of requests starts afresh at about this many bytes.
const REQUEST_MEMO_BYTES: usize = 256 << 10;
/// A dearer run is not remembered for requests, since recalling it could be slow too.
const REMEMBERED_FUEL: u64 = 500_000;

/// A runner that only recalls has this much fuel, and pays this fraction of what each run first burnt. So it is
/// quick, and whatever it finishes is also within the request's own fuel.
const RECALL_FUEL: u64 = 1_000_000;
const RECALL_DISCOUNT: u64 = 100;

/// A rule sees the time only to the minute, so odds that read it hold for that long.
pub fn unix_minutes(time: Timestamp) -> i64 {
    time.as_second().div_euclid(60)
}

pub(super) struct Clock {
    now: Timestamp,
    day: OnceCell<i64>,
}

impl Clock {
    pub fn unix_minutes(&self) -> i64 {
        unix_minutes(self.now)
    }

    pub fn day(&self, surroundings: &Surroundings) -> i64 {
        let minute = || Timestamp::from_second(self.unix_minutes() * 60).unwrap_or(self.now);
        *self.day.get_or_init(|| surroundings.day(minute()))
    }
}

/// Where a runner remembers runs.
enum Memos {
    None,
    /// It has its own, by rule and hook, and counts their bytes. A run that it recalls is free.
    Own(Vec<[Memo; Hook::ALL.len()]>, usize),
    /// It uses the stack's. A run that it recalls burns what it first did, so no result depends on what is there.
    Stack,
    /// It uses the stack's, and fails where it would have to enter a plugin.
    StackOnly,
}

/// How the player whose odds are worked out makes their pulls.
#[derive(Debug, Clone, Copy)]
pub struct Pace {
    /// They ask for this many at once, or else for the fewest that the rules offer.
    pub size: u32,
    /// Whether the price of each request is wanted.
    pub is_priced: bool,
}

pub struct Runner<'a> {
    pub(crate) stack: &'a Stack,
    /// For each hook, a bit for each rule that has it and takes part.
    hooks: [u8; Hook::ALL.len()],
    /// The rule that ran last, which is blamed if the fuel runs out.
    current: usize,
    clock: Clock,
    memos: Memos,
    /// The replies of the present run.
    replies: Vec<Reply>,
    /// With a pace, the runner begins each request by itself.
    pub(super) pace: Option<Pace>,
    /// Whether the shared states go back to the player's first ones after each roll.
    pub(super) freezes_shared: bool,
    /// The bonuses of each rule. It is empty where they are not kept.
    pub(super) bonuses: Vec<Gift>,
    /// The allowance, and the reading of `spent` at which it began.
    allowance: (u64, u64),
    spent: u64,
    /// The CPU time of all calls, and the part of `spent` that was charged for its excess.
    time: Duration,
    overtime: u64,
    pub(crate) reads: Reads,
    log: Vec<(usize, String)>,
}

impl<'a> Runner<'a> {
    /// Enters the plugins for every hook, until the calls together have burnt `fuel`.
    pub fn new(stack: &'a Stack, now: Timestamp, fuel: u64) -> Self {
        Self {
            stack,
            hooks: hooks_of(stack, |_| true),
            current: 0,
            clock: Clock { now, day: OnceCell::new() },
            memos: Memos::None,
            replies: Vec::new(),
            pace: None,
            freezes_shared: false,
            bonuses: vec![Gift::default(); stack.rules().len()],
            allowance: (fuel, 0),
            spent: 0,
            time: Duration::ZERO,
            overtime: 0,
            reads: Reads::default(),
            log: Vec::new(),
        }
    }

    /// Works like [`Self::new`], but enters a plugin only for replies that earlier requests have not met.
    pub fn for_request(stack: &'a Stack, now: Timestamp, fuel: u64) -> Self {
        Self { memos: Memos::Stack, ..Self::new(stack, now, fuel) }
    }

    /// Works like [`Self::for_request`], but enters no plugin and does little work. It fails where that is not
    /// enough, so its faults prove nothing.
    pub fn recalling(stack: &'a Stack, now: Timestamp, fuel: u64) -> Self {
        Self { memos: Memos::StackOnly, ..Self::new(stack, now, RECALL_FUEL.min(fuel / RECALL_DISCOUNT)) }
    }

    /// Makes a runner for many rolls. It enters a plugin only when a reply is new, and it drops logs and bonuses.
    pub fn remembering(stack: &'a Stack, now: Timestamp, fuel: u64) -> Self {
        let memos = Memos::Own(stack.rules().iter().map(|_| Default::default()).collect(), 0);
        Self { memos, bonuses: Vec::new(), ..Self::new(stack, now, fuel) }
    }

    /// Leaves out the rules that cannot change what a roll gives, and holds the shared states still.
    pub(crate) fn only_steering(self) -> Self {
        let hooks = hooks_of(self.stack, |rule| rule.has_any(&Hook::STEERING));
        Self { hooks, freezes_shared: true, bonuses: Vec::new(), ..self }
    }

    /// Makes a runner for odds and simulations, which runs no more rules and hooks than those depend on.
    pub fn for_odds(stack: &'a Stack, now: Timestamp, fuel: u64, pace: Pace) -> Self {
        let mut runner = Self::remembering(stack, now, fuel).only_steering();
        if matches!(stack.subject(), Subject::Banner(_)) {
            // A rule that steers can ask what was paid.
            let is_priced = pace.is_priced || runner.has(Hook::Paid);
            let is_needed = |rule: &Rule| {
                rule.has_any(&Hook::STEERING) || (is_priced && rule.has_any(&[Hook::Sizes, Hook::Price]))
            };
            runner.hooks = hooks_of(stack, is_needed);
            runner.pace =
                (is_priced || pace.size > 1 || runner.has(Hook::Sizes)).then_some(Pace { is_priced, ..pace });
        }
        runner
    }

    /// Returns the lines that were logged, each with the name of its rule.
    pub fn take_log(&mut self) -> Vec<(&'a str, String)> {
        self.log.drain(..).map(|(rule, line)| (self.stack.rules()[rule].name(), line)).collect()
    }

    /// Returns what each rule has added to the request.
    pub fn bonuses(&self) -> &[Gift] {
        &self.bonuses
    }

    pub(crate) fn has(&self, hook: Hook) -> bool {
        self.hooks[hook as usize] != 0
    }

    pub(crate) fn begins_requests(&self) -> bool {
        self.pace.is_some()
    }

    /// Returns the indices of the rules that have this hook, in order.
    pub(crate) fn rules_with(&self, hook: Hook) -> impl Iterator<Item = usize> + use<> {
        let mut left = self.hooks[hook as usize];
        std::iter::from_fn(move || {
            let next = (left != 0).then_some(left.trailing_zeros() as usize);
            left &= left.wrapping_sub(1);
            next
        })
    }

    /// Starts a new allowance.
    pub(crate) fn allow(&mut self, fuel: u64) {
        self.allowance = (fuel, self.spent);
    }

    /// Returns how much of the current allowance has been burnt.
    pub(crate) fn burnt(&self) -> u64 {
        self.spent - self.allowance.1
    }

    /// Blames the rule that ran last.
    pub(crate) fn fault(&self, hook: Hook, cause: Cause) -> Fault {
        let plugin = self.stack.rules().get(self.current).map_or("", Rule::name).to_owned();
        Fault { plugin, hook, cause }
    }

    fn has_own_memos(&self) -> bool {
        matches!(self.memos, Memos::Own(..))
    }

    pub(crate) fn charge(&mut self, hook: Hook, fuel: u64) -> Result<(), Fault> {
        self.spent = self.spent.saturating_add(fuel);
        if self.burnt() > self.allowance.0 {
            let fault = self.fault(hook, Cause::RequestFuel(self.allowance.0));
            // The odds engine treats time and fuel as one budget, so it does not need the true cause.
            return Err(if self.has_own_memos() { fault } else { self.blame_time(fault) });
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
        if time.is_zero() {
            return 0;
        }
        self.time += time;
        let nanoseconds = self.time.saturating_sub(GRACE).as_nanos() as u64;
        let excess = nanoseconds.saturating_sub(self.spent - self.overtime + fuel);
        let rate = if self.has_own_memos() { ODDS_OVERTIME_RATE } else { 1 };
        let due = (excess * rate).saturating_sub(self.overtime);
        self.overtime += due;
        due
    }

    /// Runs one hook of the rule that has this index.
    pub(crate) fn run(
        &mut self,
        (index, hook): (usize, Hook),
        context: &mut impl RollContext,
        player: &mut Participant,
        dice: &mut impl Dice,
    ) -> Result<Answer, Fault> {
        self.current = index;
        let (rule, bonuses) = (&self.stack.rules()[index], self.bonuses.get_mut(index));
        let (reads, clock) = (&mut self.reads, &self.clock);
        let mut host =
            HookHost { rule, index, hook, context, player, dice, reads, clock, bonuses, fuel: HOOK_FUEL };
        let run = self.memos.run(rule, (index, hook), &mut host, &mut self.replies);
        let fuel = run.fuel + host.fuel;
        if !self.has_own_memos() {
            self.log.extend(run.log.into_iter().map(|line| (index, line)));
        }
        let answer = run.answer.map_err(|cause| rule.fault(hook, cause))?;
        let overtime = self.overtime_of(run.time, fuel);
        self.charge(hook, fuel + overtime).map(|()| answer)
    }
}

fn hooks_of(stack: &Stack, takes_part: impl Fn(&Rule) -> bool) -> [u8; Hook::ALL.len()] {
    let mut hooks = [0; Hook::ALL.len()];
    for (index, rule) in stack.rules().iter().enumerate().filter(|(_, rule)| takes_part(rule)) {
        rule.hooks().iter().for_each(|&hook| hooks[hook as usize] |= 1 << index);
    }
    hooks
}

fn enter(rule: &Rule, hook: Hook, host: &mut dyn Host) -> Run {
    let run = rule.plugin.call(&rule.binding, hook, host);
    Run { fuel: run.fuel + INSTANCE_FUEL, ..run }
}

/// Enters the plugin for a run whose first `replies` are already given.
fn record(rule: &Rule, hook: Hook, host: &mut dyn Host, replies: &mut Vec<Reply>) -> (Run, Path) {
    let mut recorder = Recorder { host, given: replies.drain(..), path: Path::new() };
    (enter(rule, hook, &mut recorder), recorder.path)
}

impl Memos {
    fn run(
        &mut self,
        rule: &Rule,
        (index, hook): (usize, Hook),
        host: &mut dyn Host,
        replies: &mut Vec<Reply>,
    ) -> Run {
        let of_stack = &rule.memos[hook as usize];
        match self {
            Self::None => enter(rule, hook, host),
            Self::Own(memos, bytes) => {
                let memo = &mut memos[index][hook as usize];
                if let Some(run) = memo.recall(host, replies) {
                    return Run { fuel: 0, ..run };
                }
                let ((run, path), before) = (record(rule, hook, host, replies), memo.bytes());
                if *bytes < OWN_MEMO_BYTES {
                    memo.remember(path, &run);
                    *bytes += memo.bytes() - before;
                }
                run
            }
            Self::Stack => {
                if let Some(run) =
                    of_stack.read().unwrap_or_else(PoisonError::into_inner).recall(host, replies)
                {
                    return run;
                }
                let (run, path) = record(rule, hook, host, replies);
                if run.log.is_empty() && run.fuel <= REMEMBERED_FUEL {
                    let mut memo = of_stack.write().unwrap_or_else(PoisonError::into_inner);
                    if memo.bytes() > REQUEST_MEMO_BYTES {
                        *memo = Memo::default();
                    }
                    memo.remember(path, &run);
                }
                run
            }
            Self::StackOnly => {
                match of_stack.read().unwrap_or_else(PoisonError::into_inner).recall(host, replies) {
                    Some(run) => Run { fuel: run.fuel.div_ceil(RECALL_DISCOUNT), ..run },
                    None => Run::free(Err(Cause::NotRemembered)),
                }
            }
        }
    }
}
