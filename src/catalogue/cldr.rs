//! Dates, numbers, money, lists and alphabetical order, as CLDR has them for the current language.
//!
//! Scripts read English, so that keeps the dates of ISO 8601 and the currency codes of ISO 4217.
//! Those forms also stand in wherever CLDR has none.

use chrono::{Datelike, NaiveDate};
use icu_calendar::{Date, Gregorian};
use icu_collator::preferences::CollationNumericOrdering;
use icu_collator::{Collator, CollatorPreferences};
use icu_datetime::FixedCalendarDateTimeFormatter;
use icu_datetime::fieldsets::{E, M, YMD};
use icu_decimal::DecimalFormatter;
use icu_decimal::input::Decimal;
use icu_experimental::dimension::currency::CurrencyType;
use icu_experimental::dimension::currency::formatter::CurrencyFormatter;
use icu_list::ListFormatter;
use icu_locale_core::{Locale, locale};

use super::Language;
use super::pseudo::pseudo_language;

/// The catalogue's English is British.
fn locale() -> Locale {
    foreign_locale().unwrap_or(locale!("en-GB"))
}

fn foreign_locale() -> Option<Locale> {
    match Language::current() {
        // Its dates and lists have no letter that a test could take for English.
        _ if pseudo_language().is_some() => Some(locale!("ko")),
        Language::ENGLISH => None,
        language => language.code().parse().ok(),
    }
}

/// `digits` is like `-1234.50`.
pub(super) fn number(digits: &str) -> String {
    let formatter = DecimalFormatter::try_new(locale().into(), Default::default()).ok();
    match (formatter, digits.parse::<Decimal>()) {
        (Some(formatter), Ok(number)) => formatter.format(&number).to_string(),
        _ => digits.to_owned(),
    }
}

pub(super) fn figure(digits: &str) -> String {
    foreign_locale().map_or_else(|| digits.to_owned(), |_| number(digits))
}

pub(super) fn money(digits: &str, currency: &str) -> String {
    let local = || {
        let code = CurrencyType::try_from_str(currency).ok()?;
        let formatter =
            CurrencyFormatter::try_new_symbol(foreign_locale()?.into(), code, Default::default());
        // CLDR would round away the cents of some currencies, so it only places the sign.
        let mut text = formatter.ok()?.format_fixed_decimal(&Decimal::from(1)).to_string();
        let place = text.find('1')?..=text.rfind(|sign: char| sign.is_ascii_digit())?;
        text.replace_range(place, &number(digits));
        Some(text)
    };
    local().unwrap_or_else(|| format!("{digits} {currency}"))
}

fn gregorian(date: NaiveDate) -> Option<Date<Gregorian>> {
    Date::try_new_gregorian(date.year(), date.month() as u8, date.day() as u8).ok()
}

/// Each set of fields is a type of its own.
macro_rules! formatted {
    ($locale:expr, $fields:expr, $date:expr) => {
        $locale.zip(gregorian($date)).and_then(|(locale, date)| {
            let formatter =
                FixedCalendarDateTimeFormatter::<Gregorian, _>::try_new(locale.into(), $fields);
            Some(formatter.ok()?.format(&date).to_string())
        })
    };
}

pub(super) fn date(date: NaiveDate) -> String {
    formatted!(foreign_locale(), YMD::medium(), date).unwrap_or_else(|| date.to_string())
}

pub(super) fn date_in_words(date: NaiveDate) -> String {
    formatted!(Some(locale()), YMD::long(), date).unwrap_or_else(|| date.to_string())
}

pub(super) fn weekday(date: NaiveDate) -> String {
    let name = formatted!(Some(locale()), E::long(), date);
    name.unwrap_or_else(|| date.weekday().to_string())
}

pub(super) fn short_weekday(date: NaiveDate) -> String {
    let name = formatted!(foreign_locale(), E::medium(), date);
    name.unwrap_or_else(|| date.weekday().to_string())
}

/// The whole name and the short one.
pub fn names_of_the_month(date: NaiveDate) -> impl Iterator<Item = String> {
    let name = move |form| formatted!(Some(locale()), form, date);
    [M::long(), M::medium()].map(name).into_iter().flatten()
}

/// The whole name and the short one.
pub fn names_of_the_weekday(date: NaiveDate) -> impl Iterator<Item = String> {
    let name = move |form| formatted!(Some(locale()), form, date);
    [E::long(), E::medium()].map(name).into_iter().flatten()
}

pub(super) fn all_of(items: &[String]) -> String {
    listed(ListFormatter::try_new_and(locale().into(), Default::default()).ok(), items)
}

pub(super) fn any_of(items: &[String]) -> String {
    listed(ListFormatter::try_new_or(locale().into(), Default::default()).ok(), items)
}

fn listed(formatter: Option<ListFormatter>, items: &[String]) -> String {
    formatter.map_or_else(|| items.join(", "), |it| it.format(items.iter()).to_string())
}

/// Sorts by the text beside each item, with `m2` before `m10`. Those that tie keep their order.
pub fn sort_alphabetically<T>(items: &mut [(String, T)]) {
    let mut preferences = CollatorPreferences::from(locale());
    preferences.numeric_ordering = Some(CollationNumericOrdering::True);
    if let Ok(collator) = Collator::try_new(preferences, Default::default()) {
        items.sort_by(|(one, _), (other, _)| collator.compare(one, other));
    }
}
