//! Seeded dice that can keep a record of what they decided, and at what chance.

use pullsmith_rules::dice::{Decided, Dice, SeededDice};

pub(crate) struct RecordingDice {
    dice: SeededDice,
    /// The joint chance of the draws since the last decision, if there were any.
    chance: Option<f64>,
    /// Only a replay keeps a record.
    pub record: Option<Vec<(Decided, Option<f64>)>>,
}

impl RecordingDice {
    pub fn new(seed: u64) -> Self {
        Self { dice: SeededDice::new(seed), chance: None, record: None }
    }

    /// Marks the start of another pull or pack in the record.
    pub fn begin_roll(&mut self) -> &mut Self {
        self.decided(Decided::Next);
        self
    }

    fn saw(&mut self, chance: impl FnOnce() -> f64) {
        if self.record.is_some() {
            self.chance = Some(self.chance.unwrap_or(1.0) * chance());
        }
    }
}

impl Dice for RecordingDice {
    fn choose(&mut self, weights: &[u64]) -> usize {
        let taken = self.dice.choose(weights);
        self.saw(|| weights[taken] as f64 / weights.iter().sum::<u64>() as f64);
        taken
    }

    fn uniform(&mut self, n: u32) -> u32 {
        self.saw(|| 1.0 / f64::from(n));
        self.dice.uniform(n)
    }

    fn decided(&mut self, what: Decided) {
        if let Some(record) = &mut self.record {
            record.push((what, self.chance.take()));
        }
    }
}
