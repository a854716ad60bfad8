//! The trial run that a stack must pass before it goes live.

use jiff::{SignedDuration, Timestamp};

use super::{Fault, Participant, RuleFiller, RuledBanner, Runner, Stack, Subject, USUAL_SIZES};
use crate::banner::{Banner, Pity};
use crate::chance::Chance;
use crate::dice::SeededDice;
use crate::pack::{PackRoller, Set};
use crate::price::Price;

const PACKS: usize = 20;
const PULLS: usize = 100;
/// The number of pulls that are steered to each tier, since the best tier may not come up by luck.
const WINS: usize = 8;
const HOURS_APART: usize = 2;

impl Stack {
    /// Runs each rule's `check`, and then a new player's first requests from a fixed seed.
    pub fn trial(&self, now: Timestamp, fuel: u64) -> Result<(), Fault> {
        self.rules().iter().try_for_each(|rule| rule.check())?;
        let mut trial = Trial::new(self, now, fuel);
        let tried = match self.subject() {
            Subject::Set(set) => trial.try_packs(set),
            Subject::Banner(banner) => trial.try_pulls(banner),
        };
        tried.map_err(|fault| trial.runner.blame_time(fault))?;
        if trial.runner.reads.time {
            self.try_next_week(now, fuel.saturating_sub(trial.runner.burnt()))?;
        }
        Ok(())
    }

    /// Looks at what a new player is shown through the coming week, since a sale can fail only while it is on.
    fn try_next_week(&self, now: Timestamp, mut fuel: u64) -> Result<(), Fault> {
        let pity =
            if let Subject::Banner(banner) = self.subject() { Some(Pity::fresh(banner)) } else { None };
        let hours = (0..7 * 24).step_by(HOURS_APART).map(SignedDuration::from_hours);
        for time in hours.filter_map(|hours| now.checked_add(hours).ok()) {
            let mut trial = Trial::new(self, time, fuel);
            trial
                .begin(self.subject().price(), pity.as_ref())
                .map_err(|fault| trial.runner.blame_time(fault))?;
            fuel = fuel.saturating_sub(trial.runner.burnt());
        }
        Ok(())
    }
}

/// It steers the dice, but only to results that are possible, and it makes complete requests. A rule therefore meets
/// nothing in its trial that it could not meet in use.
struct Trial<'a> {
    runner: Runner<'a>,
    player: Participant,
    dice: SeededDice,
    requests: usize,
}

impl<'a> Trial<'a> {
    fn new(stack: &'a Stack, now: Timestamp, fuel: u64) -> Self {
        Self {
            runner: Runner::remembering(stack, now, fuel),
            player: Participant::default(),
            dice: SeededDice::new(0),
            requests: 0,
        }
    }

    /// Looks at all that a player is shown, takes an option now and then, and begins a request of each size in
    /// turn. It returns that size, unless every one is refused.
    fn begin(&mut self, unit: Option<&Price>, pity: Option<&Pity>) -> Result<Option<u32>, Fault> {
        let Self { runner, player, dice, requests } = self;
        *requests += 1;
        for rule in 0..runner.stack.rules().len() {
            runner.status(rule, player, pity)?;
            if let Some(choice) = runner.choice(rule, player, pity)?.filter(|_| *requests % 8 == 2) {
                let option = &choice.options[*requests / 8 % choice.options.len()];
                runner.choose((rule, &option.value), player, pity, dice)?;
            }
        }
        let Some(unit) = unit else { return Ok(None) };
        let sizes = runner.sizes(&USUAL_SIZES, player, pity)?;
        for &size in sizes.iter().cycle().skip(*requests - 1).take(sizes.len()) {
            if runner.begin((size, unit), player, pity)?.is_ok() {
                return Ok(Some(size));
            }
        }
        Ok(None)
    }

    fn try_packs(&mut self, set: &Set) -> Result<(), Fault> {
        let mut roller = PackRoller::new(set);
        for wrapper in set.wrappers.iter().cycle().take(PACKS) {
            self.begin(set.price.as_ref(), None)?;
            self.runner.end_request(&mut self.player, None, &mut self.dice)?;
            roller.open_ruled(&mut self.runner, &mut self.player, &wrapper.name, &mut self.dice)?;
        }
        let Self { runner, player, dice, .. } = self;
        for (layout, _) in set.layouts.iter().enumerate().filter(|(_, layout)| layout.chance != Chance::NEVER)
        {
            let hand = roller.roll_layout(layout, &mut RuleFiller { set, runner, player }, dice)?;
            player.gain_cards(set, hand);
        }
        Ok(())
    }

    fn try_pulls(&mut self, banner: &Banner) -> Result<(), Fault> {
        let (ruled, mut pity) = (RuledBanner::new(banner), Pity::fresh(banner));
        let steered = (0..banner.tiers.len()).flat_map(|tier| [Some(tier); WINS]);
        let mut wanted = [None; PULLS].into_iter().chain(steered).peekable();
        while wanted.peek().is_some()
            && let Some(size) = self.begin(Some(&banner.cost), Some(&pity))?
        {
            for _ in 0..size {
                let Self { runner, player, dice, .. } = self;
                ruled.pull_towards(wanted.next().flatten(), runner, player, &mut pity, dice)?;
            }
        }
        Ok(())
    }
}
