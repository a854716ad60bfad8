//! Dice that take every branch in turn.

use crate::dice::{Dice, SeededDice};

struct Fork {
    taken: usize,
    next: Option<usize>,
}

#[derive(Default)]
pub(super) struct Walker {
    path: Vec<Fork>,
    depth: usize,
    chance: f64,
}

impl Walker {
    /// Runs `rule` once for each way its dice can fall, and tells `visit` each outcome and its chance.
    pub fn walk<T>(&mut self, mut rule: impl FnMut(&mut Self) -> T, mut visit: impl FnMut(T, f64)) {
        loop {
            (self.depth, self.chance) = (0, 1.0);
            let outcome = rule(self);
            visit(outcome, self.chance);
            if !self.turn() {
                return;
            }
        }
    }

    /// Works like [`Self::walk`], for a rule that can fail. The first failure ends the walk.
    pub fn try_walk<T, E>(
        mut rule: impl FnMut(&mut Self) -> Result<T, E>,
        mut visit: impl FnMut(T, f64),
    ) -> Result<(), E> {
        let mut walker = Self::default();
        loop {
            (walker.depth, walker.chance) = (0, 1.0);
            visit(rule(&mut walker)?, walker.chance);
            if !walker.turn() {
                return Ok(());
            }
        }
    }

    /// Moves to the next path, if there is one.
    fn turn(&mut self) -> bool {
        while let Some(fork) = self.path.pop() {
            if let Some(taken) = fork.next {
                self.path.push(Fork { taken, next: None });
                return true;
            }
        }
        false
    }

    /// Returns the branch to take here. `first_from` finds the first possible branch at or after an index.
    fn branch(&mut self, first_from: impl Fn(usize) -> Option<usize>) -> usize {
        if self.depth == self.path.len() {
            self.path.push(Fork { taken: first_from(0).expect("dice need a possible outcome"), next: None });
        }
        let fork = &mut self.path[self.depth];
        self.depth += 1;
        fork.next = first_from(fork.taken + 1);
        fork.taken
    }
}

impl Dice for Walker {
    fn choose(&mut self, weights: &[u64]) -> usize {
        let taken = self.branch(|from| (from..weights.len()).find(|&index| weights[index] > 0));
        self.chance *= weights[taken] as f64 / weights.iter().sum::<u64>() as f64;
        taken
    }

    fn uniform(&mut self, n: u32) -> u32 {
        self.chance /= f64::from(n);
        self.branch(|from| (from < n as usize).then_some(from)) as u32
    }
}

/// Dice that report the chance of every outcome of a throw, and then throw it as `dice` do.
///
/// For a rule that is a single throw, one run gives the chances that [`Walker`] would need a run per outcome for.
pub(super) struct ReportingDice<'a, F> {
    pub dice: &'a mut SeededDice,
    pub report: F,
}

impl<F: FnMut(usize, f64)> Dice for ReportingDice<'_, F> {
    fn choose(&mut self, weights: &[u64]) -> usize {
        let total = weights.iter().sum::<u64>() as f64;
        weights.iter().enumerate().for_each(|(index, &weight)| (self.report)(index, weight as f64 / total));
        self.dice.choose(weights)
    }

    fn uniform(&mut self, n: u32) -> u32 {
        (0..n as usize).for_each(|index| (self.report)(index, 1.0 / f64::from(n)));
        self.dice.uniform(n)
    }
}

/// Dice for [`chances_of_throw`].
pub(super) type Throw<'a> = ReportingDice<'a, &'a mut dyn FnMut(usize, f64)>;

/// Returns the chance of each outcome of a rule that throws the dice once and returns what came up.
pub(super) fn chances_of_throw(rule: impl FnOnce(&mut Throw<'_>) -> usize) -> Vec<f64> {
    let mut chances = Vec::new();
    let mut report = |index: usize, chance: f64| {
        assert_eq!(index, chances.len(), "the rule rolled the dice more than once");
        chances.push(chance);
    };
    rule(&mut ReportingDice { dice: &mut SeededDice::new(0), report: &mut report });
    chances
}
