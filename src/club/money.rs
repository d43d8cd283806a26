//! Sums of money: whole minor units inside, and decimal text outside. Never a float.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::catalogue::{Arg, Message};
use crate::error::{Error, Result, quoted};

/// In the currency's minor unit, such as cents.
pub type Minor = i64;

/// The names of the fields that hold an amount, by which an export knows one.
pub const AMOUNT_FIELDS: [&str; 11] = [
    "amount",
    "balance",
    "owes",
    "fare",
    "member_fare",
    "guest_fare",
    "child_fare",
    "charged",
    "collected",
    "outstanding",
    "to_refund",
];

/// In whole units. Millions of the largest entry still add up within a `Minor`.
const LARGEST_AMOUNT: Minor = 1_000_000_000;
const MOST_DECIMALS: u16 = 3;
/// They only ever part thousands.
const GAPS: [char; 6] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Currency {
    iso: iso_currency::Currency,
    pub decimals: usize,
}

/// Decimal text with all of the currency's decimals, like `12.50`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Amount(String);

impl Amount {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_zero(&self) -> bool {
        self.0.bytes().all(|sign| b"0.".contains(&sign))
    }

    pub fn is_negative(&self) -> bool {
        self.0.starts_with('-')
    }

    /// `12.50 EUR`, whatever its sign.
    pub fn in_words(&self, currency: &str) -> Message {
        Message::of_fact(Arg::Money(self.0.trim_start_matches('-').into(), currency.into()))
    }
}

impl FromStr for Currency {
    type Err = Error;

    /// Gold and the like have no decimals of their own, and are no club's money.
    fn from_str(typed: &str) -> Result<Self> {
        let found = iso_currency::Currency::from_code(&typed.trim().to_ascii_uppercase());
        let with_decimals = |iso: iso_currency::Currency| {
            Some(Self { iso, decimals: iso.exponent().filter(|it| *it <= MOST_DECIMALS)?.into() })
        };
        found.and_then(with_decimals).ok_or_else(|| {
            Error::invalid(msg!(currency_unknown, typed = quoted(typed)))
                .hint(msg!(currency_spelling))
        })
    }
}

impl Currency {
    pub fn code(self) -> &'static str {
        self.iso.code()
    }

    pub fn amount(self, minor: Minor) -> Amount {
        let digits = format!("{:0width$}", minor.unsigned_abs(), width = self.decimals + 1);
        let (whole, fraction) = digits.split_at(digits.len() - self.decimals);
        let (sign, point) =
            (if minor < 0 { "-" } else { "" }, if self.decimals > 0 { "." } else { "" });
        Amount(format!("{sign}{whole}{point}{fraction}"))
    }

    pub fn in_words(self, minor: Minor) -> Message {
        self.amount(minor).in_words(self.code())
    }

    /// Reads `12.50`, `12,50`, `€12.50` or `1.250,00 EUR`. It is never negative.
    pub fn read(self, typed: &str) -> Result<Minor> {
        let example = self.amount(25 * self.unit() / 2).0;
        let refusal = |fault| Error::invalid(fault).hint(msg!(amount_spelling, example = &example));
        let (number, currency, shown) = (self.without_its_name(typed), self.code(), quoted(typed));
        let Some((whole, fraction)) = self.parts(number) else {
            return Err(refusal(match number.starts_with(['-', '−']) {
                true => msg!(amount_negative, typed = shown),
                false => msg!(amount_unreadable, typed = shown, currency),
            }));
        };
        if self.may_be_thousands(number, &whole, fraction) {
            return Err(Error::invalid(msg!(amount_two_ways, typed = shown)).hint(msg!(
                amount_say_which,
                thousands = format!("{whole}{fraction}"),
                example
            )));
        }
        if fraction.len() > self.decimals {
            let decimals = self.decimals;
            return Err(refusal(msg!(amount_too_exact, typed = shown, currency, decimals)));
        }
        let minor = format!("0{whole}{fraction:0<width$}", width = self.decimals).parse().ok();
        minor.filter(|minor| *minor <= LARGEST_AMOUNT * self.unit()).ok_or_else(|| {
            Error::over_limit(msg!(amount_too_large, most = LARGEST_AMOUNT, currency))
                .hint(msg!(amount_spelling, example = &example))
        })
    }

    fn unit(self) -> Minor {
        10_i64.pow(self.decimals as u32)
    }

    fn without_its_name(self, typed: &str) -> &str {
        let is_a_name = |letter: char| !letter.is_ascii_digit() && !".,-−".contains(letter);
        let number = typed.trim_matches(is_a_name);
        let name = typed.replacen(number, "", 1).trim().to_uppercase();
        let symbol = self.iso.symbol().symbol.to_uppercase();
        // `$` is how people at home write `A$` or `NZ$`.
        let is_its_own =
            name == self.code() || name == symbol || (name == "$" && symbol.ends_with('$'));
        if name.is_empty() || is_its_own { number } else { typed }
    }

    /// The digits before and after the decimal mark.
    fn parts(self, number: &str) -> Option<(String, &str)> {
        let is_digits = |text: &str| text.bytes().all(|sign| sign.is_ascii_digit());
        let last_mark =
            number.rfind(['.', ',']).map(|at| (&number[..at], &number[at..=at], &number[at + 1..]));
        let (whole, fraction) = match last_mark {
            // A mark that comes twice parts thousands, as does any in a currency with no decimals.
            Some((before, mark, after))
                if before.contains(mark) || (self.decimals == 0 && after.len() == 3) =>
            {
                (number, "")
            }
            Some((.., "")) => return None,
            Some((before, _, after)) => (before, after),
            None => (number, ""),
        };
        let gap = whole.chars().find(|sign| !sign.is_ascii_digit()).unwrap_or(' ');
        let groups = Vec::from_iter(whole.split(gap));
        let is_grouped = (GAPS.contains(&gap) || ".,".contains(gap))
            && (1..=3).contains(&groups[0].len())
            && !groups[0].starts_with('0')
            && groups[1..].iter().all(|group| group.len() == 3);
        let whole = groups.concat();
        let is_sound =
            (groups.len() == 1 || is_grouped) && is_digits(&whole) && is_digits(fraction);
        (is_sound && !number.is_empty()).then_some((whole, fraction))
    }

    /// `1,250` is either. Where there are three decimals, `1.250` is as circolo itself writes it.
    fn may_be_thousands(self, number: &str, whole: &str, fraction: &str) -> bool {
        let is_as_written = self.decimals == 3 && number.contains('.');
        fraction.len() == 3
            && (1..=3).contains(&whole.len())
            && !whole.starts_with('0')
            && !is_as_written
    }
}
