//! The trial run that a rule must pass before it goes live.

use jiff::Timestamp;

use super::{Fault, Participant, Rule, RuleFiller, RuledBanner, Runner, Subject};
use crate::banner::{Banner, Pity};
use crate::chance::Chance;
use crate::dice::SeededDice;
use crate::pack::{PackRoller, Set};

const PACKS: usize = 20;
const PULLS: usize = 100;
/// The number of pulls that are steered to each tier, since the best tier may not come up by luck.
const WINS: usize = 8;

impl Rule {
    /// Runs `check`, then a new player's first packs or pulls from a fixed seed.
    pub fn trial(&self, now: Timestamp, fuel: u64) -> Result<(), Fault> {
        self.check()?;
        let mut runner = Runner::remembering(self, now, fuel);
        let tried = match self.subject() {
            Subject::Set(set) => try_packs(set, &mut runner),
            Subject::Banner(banner) => try_pulls(banner, &mut runner),
        };
        tried.map_err(|fault| runner.blame_time(fault))
    }
}

// Both functions steer the dice, but only to results that are possible, and they make complete rolls. A rule
// therefore meets nothing in its trial that it could not meet in a request.

fn try_packs(set: &Set, runner: &mut Runner) -> Result<(), Fault> {
    let (mut roller, mut player, mut dice) =
        (PackRoller::new(set), Participant::default(), SeededDice::new(0));
    for wrapper in set.wrappers.iter().cycle().take(PACKS) {
        roller.open_ruled(runner, &mut player, &wrapper.name, &mut dice)?;
    }
    for (layout, _) in set.layouts.iter().enumerate().filter(|(_, layout)| layout.chance != Chance::NEVER) {
        let hand =
            roller.roll_layout(layout, &mut RuleFiller { set, runner, player: &mut player }, &mut dice)?;
        player.gain_cards(set, hand);
    }
    Ok(())
}

fn try_pulls(banner: &Banner, runner: &mut Runner) -> Result<(), Fault> {
    let (ruled, mut pity) = (RuledBanner::new(banner), Pity::fresh(banner));
    let (mut player, mut dice) = (Participant::default(), SeededDice::new(0));
    for _ in 0..PULLS {
        ruled.pull(runner, &mut player, &mut pity, &mut dice)?;
    }
    for tier in (0..banner.tiers.len()).flat_map(|tier| [tier; WINS]) {
        ruled.pull_towards(tier, runner, &mut player, &mut pity, &mut dice)?;
    }
    Ok(())
}
