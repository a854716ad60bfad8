//! Numbers and chances, with the digits and separators of the reader's language.

use std::convert::Infallible;

use fixed_decimal::Decimal;
use fluent_bundle::FluentValue;
use fluent_bundle::types::FluentNumber;
use icu_decimal::DecimalFormatter;
use icu_locale_core::Locale;
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use pullsmith_rules::chance;
use unic_langid::LanguageIdentifier;

use crate::{Language, t};

/// Rewrites a number such as `-1234.5` for a locale. Any other text is returned as it is.
fn localise(locale: &Locale, digits: &str) -> String {
    match (DecimalFormatter::try_new(locale.into(), Default::default()), digits.parse::<Decimal>()) {
        (Ok(formatter), Ok(number)) => formatter.format(&number).to_string(),
        _ => digits.to_owned(),
    }
}

/// A bundle tells its formatter its language only through its memoizer.
struct BundleLocale(Locale);

impl Memoizable for BundleLocale {
    type Args = ();
    type Error = Infallible;

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, Infallible> {
        Ok(Self(language.to_string().parse().unwrap_or(Locale::UNKNOWN)))
    }
}

/// A number that selects a plural form as usual, but is printed as `mark`. Fluent leaves its `currency` option
/// to the formatter, so that option carries the mark.
pub(crate) fn printed_as(number: &FluentNumber, mark: char) -> FluentValue<'static> {
    let mut number = number.clone();
    number.options.currency = Some(mark.into());
    FluentValue::Number(number)
}

/// Prints a message's numeric arguments.
pub(crate) fn format_argument(value: &FluentValue<'_>, memoizer: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    let Ok(locale) = memoizer.with_try_get((), |locale: &BundleLocale| locale.0.clone());
    Some(number.options.currency.clone().unwrap_or_else(|| localise(&locale, &number.as_string())))
}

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
