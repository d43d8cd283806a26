//! Yes and no, in any language.

use crate::catalogue::Message;
use crate::error::{Error, Result, quoted};
use crate::words::plain;

pub fn read_yes_or_no(answer: &str) -> Result<bool> {
    let is_among = |list: Message| list.words_to_type().iter().any(|it| plain(it) == plain(answer));
    match answer.to_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ if is_among(msg!(words_for_yes)) => Ok(true),
        _ if is_among(msg!(words_for_no)) => Ok(false),
        _ => Err(Error::invalid(msg!(neither_yes_nor_no, typed = quoted(answer)))
            .hint(msg!(type_y_or_n))),
    }
}
