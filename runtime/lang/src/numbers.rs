//! Numbers and chances, in the reader's language.

use pullsmith_rules::chance;

use crate::digits::localise;
use crate::{Language, t};

impl Language {
    /// A whole number, such as `1,234`.
    pub fn number(&self, number: u64) -> String {
        localise(self.locale(), &number.to_string())
    }

    /// A change, such as `+5` or `−5`.
    pub fn signed(&self, number: i64) -> String {
        format!("{}{}", if number < 0 { '−' } else { '+' }, self.number(number.unsigned_abs()))
    }

    /// A number to so many significant digits, without trailing zeros.
    pub fn figure(&self, number: f64, digits: usize) -> String {
        localise(self.locale(), &chance::significant(number, digits))
    }

    /// A probability, such as `0.9%`. It reads as 0% or 100% only when it is that.
    pub fn percent(&self, probability: f64) -> String {
        let number = localise(self.locale(), chance::percent(probability).trim_end_matches('%'));
        t!(self, "number-percent", number = number)
    }

    /// A probability, such as `1 in 24`. It is empty for what is likely, and for what cannot happen.
    pub fn one_in(&self, probability: f64) -> String {
        match 1.0 / probability {
            times @ 2.0..f64::INFINITY => t!(self, "number-one-in", number = self.figure(times, 2)),
            _ => String::new(),
        }
    }
}
