//! Probabilities as whole numbers, so that the chance an owner wrote is exactly the chance that is rolled.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The number of parts in a chance of 100%. Twelve decimals, 1/3, 1/7 and 1/8192 all divide it, so they are exact.
const WHOLE: u64 = (1 << 13) * 5_u64.pow(12) * 9 * 7 * 11 * 13;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Chance(u64);

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum ChanceError {
    #[error("is not a chance")]
    Malformed,
    #[error("can be read in two ways")]
    Ambiguous,
    #[error("is negative")]
    Negative,
    #[error("is more than 100%")]
    AboveOne,
    #[error("is too small to be rolled")]
    TooSmall,
}

impl Chance {
    pub const NEVER: Self = Self(0);
    pub const ALWAYS: Self = Self(WHOLE);

    pub const fn one_in(n: u64) -> Self {
        Self((WHOLE + n / 2) / n)
    }

    /// Returns the chance as a weight, out of the weight of [`Chance::ALWAYS`].
    pub const fn weight(self) -> u64 {
        self.0
    }

    pub fn to_f64(self) -> f64 {
        self.0 as f64 / WHOLE as f64
    }

    /// Adds two chances, saturating at 100%.
    pub fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0).min(WHOLE))
    }

    /// Subtracts a chance, saturating at zero.
    pub fn minus(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    pub fn times(self, factor: u32) -> Self {
        Self(self.0.saturating_mul(factor.into()).min(WHOLE))
    }

    /// Returns the chance `above / below`, each read as the shortest decimal that prints as it.
    pub fn ratio(above: f64, below: f64) -> Result<Self, ChanceError> {
        if !above.is_finite() || !below.is_finite() || below == 0.0 {
            return Err(ChanceError::Malformed);
        }
        if above < 0.0 || below < 0.0 {
            return Err(ChanceError::Negative);
        }
        if above > below {
            return Err(ChanceError::AboveOne);
        }
        if above == 0.0 {
            return Ok(Self::NEVER);
        }
        let ((top, top_power), (bottom, bottom_power)) = (decimal(above), decimal(below));
        let scaled = |digits: u128, power: i32| digits.checked_mul(10_u128.checked_pow(power.max(0) as u32)?);
        let parts = scaled(top * u128::from(WHOLE), top_power - bottom_power)
            .zip(scaled(bottom, bottom_power - top_power))
            .map_or(0, |(top, bottom)| (top + bottom / 2) / bottom);
        if parts == 0 { Err(ChanceError::TooSmall) } else { Ok(Self(parts as u64)) }
    }
}

/// Splits a number into its digits and a power of ten. For example, 0.009 gives (9, -3).
fn decimal(value: f64) -> (u128, i32) {
    let text = format!("{value:e}");
    let (mantissa, power) = text.split_once('e').expect("`{:e}` prints an exponent");
    let digits = mantissa.replace('.', "");
    let power: i32 = power.parse().expect("an exponent is an integer");
    (digits.parse().expect("a mantissa has at most 17 digits"), power - (digits.len() as i32 - 1))
}

impl FromStr for Chance {
    type Err = ChanceError;

    /// Reads `0.009`, `0.9%`, `0,9 %`, `1/3` and `1 in 8192`.
    fn from_str(text: &str) -> Result<Self, ChanceError> {
        let number = |text: &str| text.trim().parse::<f64>().map_err(|_| ChanceError::Malformed);
        if let Some(percent) = text.trim().strip_suffix('%') {
            // No percentage reaches a thousand, so a comma can only be a decimal mark.
            Self::ratio(number(&percent.replace(',', "."))?, 100.0)
        } else if let Some((above, below)) = text.split_once('/').or_else(|| text.split_once(" in ")) {
            // `1/8.192` is one in eight thousand in much of the world.
            let is_thousands =
                |(lead, rest): (&str, &str)| lead != "0" && rest.len() == 3 && rest.parse::<u16>().is_ok();
            match below.trim().split_once(['.', ',']).is_some_and(is_thousands) {
                true => Err(ChanceError::Ambiguous),
                false => Self::ratio(number(above)?, number(below)?),
            }
        } else {
            Self::ratio(number(text)?, 1.0)
        }
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&percent(self.to_f64()))
    }
}

/// Formats a probability as a percentage. It prints 0% or 100% only if the probability is exactly that.
pub fn percent(probability: f64) -> String {
    let doubt = 1.0 - probability;
    let extra = if (1e-12..0.01).contains(&doubt) { (-doubt.log10()) as usize - 1 } else { 0 };
    format!("{}%", significant(probability * 100.0, 4 + extra))
}

/// Formats `value` to a number of significant digits, with no exponent and no trailing zeros.
pub fn significant(value: f64, digits: usize) -> String {
    if value == 0.0 {
        return "0".to_owned();
    }
    let decimals = (digits as f64 - 1.0 - value.abs().log10().floor()).max(0.0) as usize;
    let text = format!("{value:.decimals$}");
    if decimals == 0 { text } else { text.trim_end_matches('0').trim_end_matches('.').to_owned() }
}

/// Formats a number with commas, as in `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Formats a chance as in `1 in 24`. The text is empty for a chance of zero or of more than a half.
pub fn one_in(chance: f64) -> String {
    match 1.0 / chance {
        times @ 2.0..1000.0 => format!("1 in {}", significant(times, 2)),
        times if times >= 1000.0 && times.is_finite() => format!("1 in {}", grouped(times.round() as u64)),
        _ => String::new(),
    }
}
