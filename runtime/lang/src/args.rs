//! What goes into a message, and the parts that can come out of one.

use fluent_bundle::{FluentArgs, FluentValue};

/// Formats a message with named arguments: `t!(language, "receipt-pull", count = 10)`.
#[macro_export]
macro_rules! t {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.format($id, &[$((stringify!($name), $crate::Arg::from($value))),*])
    };
}

/// The value of one of a message's variables.
#[derive(Debug, Clone, PartialEq)]
pub enum Arg {
    Text(String),
    /// It selects a plural form, and is printed in the reader's language.
    Number(f64),
}

/// A piece of a message that has slots.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Part {
    Text(String),
    /// The index of the slot whose content goes here.
    Slot(usize),
}

/// Unicode sets these noncharacters aside for a program's internal use, so one can stand for each slot.
const SLOT_MARKS: std::ops::RangeInclusive<char> = '\u{fdd0}'..='\u{fdef}';

pub(crate) fn slot_marks() -> impl Iterator<Item = char> {
    SLOT_MARKS
}

/// Cuts formatted text at the marks of its first `slots` slots.
pub(crate) fn split_at_slots(text: &str, slots: usize) -> Vec<Part> {
    let mut parts = Vec::new();
    for letter in text.chars() {
        match (slot_marks().take(slots).position(|mark| mark == letter), parts.last_mut()) {
            (Some(slot), _) => parts.push(Part::Slot(slot)),
            (None, Some(Part::Text(text))) => text.push(letter),
            (None, _) => parts.push(Part::Text(letter.into())),
        }
    }
    parts
}

pub(crate) fn fluent_args<'a>(args: &[(&'a str, Arg)]) -> FluentArgs<'a> {
    args.iter().map(|(name, value)| (*name, value.to_fluent())).collect()
}

impl Arg {
    fn to_fluent(&self) -> FluentValue<'static> {
        match *self {
            // Somebody's name must not be able to pass for a slot.
            Self::Text(ref text) => text.replace(|letter| SLOT_MARKS.contains(&letter), "").into(),
            Self::Number(number) if number.abs() < u64::MAX as f64 => number.into(),
            // Fluent panics if it is asked for the plural form of such a number.
            Self::Number(number) => number.to_string().into(),
        }
    }
}

macro_rules! conversions {
    (text: $($text:ty),+; numbers: $($number:ty),+) => {
        $(impl From<$text> for Arg {
            fn from(text: $text) -> Self {
                Self::Text(text.into())
            }
        })+
        $(impl From<$number> for Arg {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        })+
    };
}

conversions!(text: &str, String, &String; numbers: u8, u32, u64, usize, i32, i64, f64);
