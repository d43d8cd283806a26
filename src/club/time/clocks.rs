//! The spellings of a time of day.

use chrono::NaiveTime;

use super::tokens::Token::{self, Digits, Letters, Mark};
use super::tokens::{Fault, number};

const MORNING: [&str; 4] = ["am", "오전", "午前", "上午"];
const AFTERNOON: [&str; 4] = ["pm", "오후", "午後", "下午"];
const HOURS: [&str; 4] = ["h", "시", "時", "时"];
const MINUTES: [&str; 2] = ["분", "分"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Clock {
    pub time: NaiveTime,
    /// Seconds ahead of UTC, if that was said.
    pub offset: Option<i64>,
}

pub(super) fn read(tokens: &[Token]) -> Result<Clock, Fault> {
    let (half_before, tokens) = half_of_day(tokens);
    let ([hour, minute, second], rest) = figures(tokens).ok_or(Fault::Unreadable)?;
    // Without am or pm, a number alone is too easily part of something else.
    let is_bare_hour =
        matches!(tokens[..tokens.len() - rest.len()], [Digits(all)] if all.len() < 4);
    let (half_after, rest) = half_of_day(rest);
    let hour = match (half_before.or(half_after), hour) {
        (None, _) if is_bare_hour => return Err(Fault::Unreadable),
        (Some(Half::Morning), 12) => 0,
        (Some(Half::Morning), 13..) | (Some(Half::Afternoon), 0) => return Err(Fault::NoSuchClock),
        (Some(Half::Afternoon), 1..12) => hour + 12,
        _ => hour,
    };
    let offset = if rest.is_empty() { None } else { Some(offset(rest).ok_or(Fault::Offset)?) };
    Ok(Clock {
        time: NaiveTime::from_hms_opt(hour, minute, second).ok_or(Fault::NoSuchClock)?,
        offset,
    })
}

enum Half {
    Morning,
    Afternoon,
}

fn half_of_day<'t, 'a>(tokens: &'t [Token<'a>]) -> (Option<Half>, &'t [Token<'a>]) {
    let ([Letters(word), Mark('.'), rest @ ..] | [Letters(word), rest @ ..]) = tokens else {
        return (None, tokens);
    };
    match (MORNING.contains(word), AFTERNOON.contains(word)) {
        (true, _) => (Some(Half::Morning), rest),
        (_, true) => (Some(Half::Afternoon), rest),
        _ => (None, tokens),
    }
}

/// The hour, the minute and the second that `tokens` start with, and what follows them.
fn figures<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<([u32; 3], &'t [Token<'a>])> {
    let (digits, rest) = match tokens {
        [Letters("noon" | "midday"), rest @ ..] | [Digits("12"), Letters("noon"), rest @ ..] => {
            (["12", "0", "0"], rest)
        }
        [Digits(hour), Mark(':'), Digits(minute), Mark(':'), Digits(second), rest @ ..] => {
            let ([Mark('.'), Digits(_), rest @ ..] | rest) = rest;
            ([*hour, minute, second], rest)
        }
        [Digits(hour), Mark(':'), Digits(minute), Letters("h"), rest @ ..]
        | [Digits(hour), Mark(':'), Digits(minute), rest @ ..] => ([*hour, minute, "0"], rest),
        // 8.5 could be half past eight.
        [Digits(hour), Mark('.') | Letters("h"), Digits(minute), rest @ ..] => {
            ([*hour, Some(*minute).filter(|minute| minute.len() == 2)?, "0"], rest)
        }
        [Digits(hour), Letters(hours), Digits(minute), Letters(minutes), rest @ ..]
            if HOURS.contains(hours) && MINUTES.contains(minutes) =>
        {
            ([*hour, minute, "0"], rest)
        }
        [Digits(hour), Letters(hours), rest @ ..] if HOURS.contains(hours) => {
            ([*hour, "0", "0"], rest)
        }
        [Digits(all), rest @ ..] => match all.len() {
            1 | 2 => ([*all, "0", "0"], rest),
            4 => ([&all[..2], &all[2..], "0"], rest),
            6 => ([&all[..2], &all[2..4], &all[4..]], rest),
            _ => return None,
        },
        _ => return None,
    };
    Some((digits.map(number), rest))
}

/// `Z`, `UTC`, `+02`, `+0200`, `+02:00` or `UTC+2`. A name such as `CST` stands for several.
fn offset(tokens: &[Token]) -> Option<i64> {
    let (sign, hours, minutes) = match tokens {
        [Letters("z" | "utc" | "gmt")] => return Some(0),
        // 8:30-9:30 is from one time to another.
        [Mark('-'), Digits(hours), ..] if hours.len() == 1 => return None,
        [Letters("utc" | "gmt"), rest @ ..] | rest => match rest {
            [Mark(sign), Digits(all)] if all.len() == 4 => (sign, &all[..2], &all[2..]),
            [Mark(sign), Digits(hours)] if hours.len() <= 2 => (sign, *hours, "0"),
            [Mark(sign), Digits(hours), Mark(':'), Digits(minutes)] => (sign, *hours, *minutes),
            _ => return None,
        },
    };
    let seconds = match (number(hours), number(minutes)) {
        (hours @ ..24, minutes @ ..60) => i64::from(hours * 3600 + minutes * 60),
        _ => return None,
    };
    match sign {
        '+' => Some(seconds),
        '-' => Some(-seconds),
        _ => None,
    }
}
