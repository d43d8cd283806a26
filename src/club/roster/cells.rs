//! What people and address books put in one cell.

use crate::catalogue::Message;
use crate::club::details::{Detail, email_address, phone_number};
use crate::error::{Error, Result, quoted};
use crate::files::sheet::Cell;
use crate::words::plain;

/// What a sheet's last row may start with.
const SUMS: [&str; 8] = ["total", "totals", "totale", "totali", "tot", "합계", "총계", "총원"];
/// How address books and people leave a cell empty.
const BLANKS: [&str; 9] = ["n/a", "na", "n.d.", "nd", "no", "none", "없음", "0/0/00", "0"];

pub(super) fn says_nothing(cell: &Cell) -> bool {
    let text = cell.text().to_lowercase();
    !text.contains(char::is_alphanumeric) || BLANKS.contains(&text.as_str())
}

/// As in `Total: 140`.
pub(super) fn is_a_sum(name: &str) -> bool {
    let name = plain(name);
    let mut words = name.split(|sign: char| !sign.is_alphabetic()).filter(|it| !it.is_empty());
    let is_counted = name.contains(|sign: char| sign.is_ascii_digit());
    match (words.next(), words.next_back()) {
        (Some(only), None) => SUMS.contains(&only),
        (Some(first), Some(last)) => is_counted && (SUMS.contains(&first) || SUMS.contains(&last)),
        _ => false,
    }
}

/// A cell may be wrapped by hand.
pub(super) fn one_line(text: &str) -> String {
    let lines = text.split(['\n', '\r', '\t']).map(str::trim).filter(|line| !line.is_empty());
    Vec::from_iter(lines).join(" ")
}

/// The first value that can be read. If there is none, the first fault is a warning.
pub(super) fn first_read<T>(
    values: impl Iterator<Item = Result<T>>,
    detail: Detail,
    warnings: &mut Vec<Message>,
) -> Option<T> {
    let mut fault = None;
    for value in values {
        match value {
            Ok(value) => return Some(value),
            Err(error) => fault = fault.or(Some(error.message)),
        }
    }
    warnings.extend(
        fault.map(|problem| msg!(roster_detail_left_empty, detail = detail.title(), problem)),
    );
    None
}

/// The first of several, and without `mailto:` or a name around it.
pub(super) fn email(cell: &Cell) -> Result<String> {
    let text = cell.text();
    let first =
        text.split([';', ',', '\n']).flat_map(|it| it.split(" ::: ")).find(|it| it.contains('@'));
    let first = first.unwrap_or(&text);
    let bare = first.split(['<', '>']).nth(1).unwrap_or(first).trim();
    email_address(bare.strip_prefix("mailto:").unwrap_or(bare))
}

pub(super) fn phone(cell: &Cell) -> Result<String> {
    let text = cell.text();
    let is_rounded = text.contains("E+") && text.replace(',', ".").parse::<f64>().is_ok();
    match cell {
        Cell::Number(number) if number.fract() == 0.0 && *number > 0.0 => phone_number(&text),
        Cell::Text(_) if !is_rounded => {
            phone_number(text.split(":::").flat_map(str::lines).next().unwrap_or_default())
        }
        _ => Err(Error::invalid(msg!(phone_spoilt, typed = quoted(&text)))),
    }
}
