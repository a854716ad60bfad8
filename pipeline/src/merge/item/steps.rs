//! Describes an item's looks by `custom_model_data`. In every release a stack shows the look of the greatest number
//! that is not above its own, so what a pack does with an item is a list of steps.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use pullsmith_rules::limits::ART_BYTES;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::game_json::same;

/// A `custom_model_data` number. The game compares numbers as `f32`, so this holds a float's position in the order
/// of all floats.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Number(i32);

impl Number {
    const HIGHEST: Self = Self(f32::MAX.to_bits() as i32);
    pub const LOWEST: Self = Self(-Self::HIGHEST.0);
    /// A stack with no number counts as this.
    pub const ZERO: Self = Self(0);

    pub fn of(value: f32) -> Self {
        let place = value.abs().min(f32::MAX).to_bits() as i32;
        Self(if value < 0.0 { -place } else { place })
    }

    pub fn value(self) -> f32 {
        f32::from_bits(self.0.unsigned_abs()).copysign(self.0 as f32)
    }

    /// Returns the least number for which `test` differs from its result for the lowest number. The result may
    /// change only once.
    pub fn where_changes(test: impl Fn(f32) -> bool) -> Option<Self> {
        let (mut low, mut high, before) = (Self::LOWEST.0, Self::HIGHEST.0, test(f32::MIN));
        while low.abs_diff(high) > 1 {
            let middle = low.midpoint(high);
            *(if test(Self(middle).value()) == before { &mut low } else { &mut high }) = middle;
        }
        (test(f32::MAX) != before).then_some(Self(high))
    }
}

impl From<u32> for Number {
    fn from(whole: u32) -> Self {
        Self::of(whole as f32)
    }
}

/// The text is also valid JSON.
impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(out)
    }
}

/// What one number shows.
#[derive(Debug, Clone)]
pub enum Look {
    /// A model, named by its full id.
    Model(String),
    /// A node of a definition, or a list of overrides.
    Other(Box<RawValue>),
}

impl Look {
    pub fn is_model(&self, model: &str) -> bool {
        matches!(self, Self::Model(own) if own == model)
    }

    fn is_same(&self, other: &Self) -> bool {
        let parsed = |text: &RawValue| serde_json::from_str::<Value>(text.get()).ok();
        match (self, other) {
            (Self::Other(one), Self::Other(other)) => {
                one.get() == other.get()
                    || parsed(one).zip(parsed(other)).is_some_and(|(one, other)| same(&one, &other))
            }
            (one, Self::Model(model)) => one.is_model(model),
            _ => false,
        }
    }
}

/// The error for an item's file that would exceed the size limit on the files of a pack.
pub struct TooLarge;

/// Adds to a count of bytes. Parts of a file are repeated for each number, so it can outgrow its sources.
pub fn count_bytes(total: &mut usize, more: usize) -> Result<(), TooLarge> {
    *total += more;
    if *total as u64 > ART_BYTES { Err(TooLarge) } else { Ok(()) }
}

/// Appends an entry to the text of a JSON list, whose earlier entries take `total` bytes.
pub fn push_entry(text: &mut String, total: &mut usize, entry: &str) -> Result<(), TooLarge> {
    text.extend([if *total == 0 { "" } else { "," }, entry]);
    count_bytes(total, entry.len())
}

/// Decides which of two looks for one number shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// A look that only fills a gap. It gives way without a warning.
    Filler,
    /// A look for items from before a change. It gives way with a warning.
    Former,
    /// A look converted from another pack's other file format. It gives way without a warning.
    Borrowed,
    /// A look that a pack asks for. Two of these for one number are a clash.
    Claim,
}

/// One pack's looks for an item.
pub struct Steps<'a> {
    pub pack: &'a str,
    pub strength: Strength,
    /// A look is `None` where the pack goes back to what it shows with no number.
    pub looks: BTreeMap<Number, Option<Look>>,
}

/// A number at which one pack's look shows in place of another's.
pub struct Conflict<'a> {
    pub number: Number,
    pub winner: &'a str,
    pub loser: &'a str,
    /// This is false if the number only lies within one of the loser's ranges.
    pub is_exact: bool,
}

impl<'a> Steps<'a> {
    /// Each look comes with whether it is that of a stack with no number.
    pub fn new(pack: &'a str, looks: Vec<(Number, Look, bool)>) -> Self {
        let looks =
            looks.into_iter().map(|(number, look, is_unnumbered)| (number, (!is_unnumbered).then_some(look)));
        Self { pack, strength: Strength::Claim, looks: looks.collect() }
    }

    /// Returns steps in which each number shows its model, and the number after each run shows none.
    pub fn of_models(pack: &'a str, strength: Strength, models: &BTreeMap<u32, String>) -> Self {
        let ends = models.keys().map(|number| (Number::from(number + 1), None));
        let looks =
            models.iter().map(|(number, model)| (Number::from(*number), Some(Look::Model(model.clone()))));
        let mut steps = Self { pack, strength, looks: ends.collect() };
        steps.looks.extend(looks);
        steps
    }

    /// Returns whether the pack explicitly ends the look of `number`. Otherwise the look runs on until the next
    /// step.
    fn closes(&self, number: Number) -> bool {
        let next = self.looks.range(number..).next();
        next.is_some_and(|(end, look)| look.is_none() && *end != Number::ZERO)
    }
}

/// Joins the steps of all packs into one list that starts at [`Number::LOWEST`]. A number that no pack names shows
/// the look that began nearest below it, among those that their own packs still show there.
pub fn join<'a>(
    packs: &'a [Steps<'a>],
    plain: &str,
    mut on_conflict: impl FnMut(Conflict<'a>),
) -> Vec<(Number, Option<&'a Look>)> {
    let numbers = packs.iter().flat_map(|steps| steps.looks.keys().copied());
    let mut joined: Vec<(Number, Option<&Look>)> = Vec::new();
    for number in numbers.chain([Number::LOWEST]).collect::<BTreeSet<_>>() {
        let showing = |steps: &'a Steps<'a>| {
            let (start, look) = steps.looks.range(..=number).next_back()?;
            let look = look.as_ref()?;
            let is_filler = *start == Number::LOWEST || look.is_model(plain);
            Some((*start, if is_filler { Strength::Filler } else { steps.strength }, look, steps))
        };
        let shown: Vec<_> = packs.iter().filter_map(showing).collect();
        let winner = shown.iter().max_by_key(|(start, strength, ..)| (*start, *strength));
        if let Some(&(_, won_by, won, winner)) = winner.filter(|(start, ..)| *start == number) {
            for &(start, strength, look, loser) in &shown {
                let is_exact = start == number;
                let is_meant = if is_exact { won_by == Strength::Claim } else { loser.closes(number) };
                if matches!(strength, Strength::Former | Strength::Claim) && is_meant && !look.is_same(won) {
                    on_conflict(Conflict { number, winner: winner.pack, loser: loser.pack, is_exact });
                }
            }
        }
        let look = winner.map(|(_, _, look, _)| *look);
        let address = |look: Option<&Look>| look.map(std::ptr::from_ref);
        if joined.last().is_none_or(|(_, last)| address(*last) != address(look)) {
            joined.push((number, look));
        }
    }
    joined
}
