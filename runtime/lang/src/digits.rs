//! Prints a number with the digits and the separators of a locale.

use std::convert::Infallible;

use fixed_decimal::Decimal;
use fluent_bundle::FluentValue;
use fluent_bundle::types::FluentNumber;
use icu_decimal::DecimalFormatter;
use icu_locale_core::Locale;
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use unic_langid::LanguageIdentifier;

/// Rewrites a number such as `-1234.5` for a locale. Any other text is returned as it is.
pub(crate) fn localise(locale: &Locale, digits: &str) -> String {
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
