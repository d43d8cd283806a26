//! How each type of value is shown in a table.

use std::fmt::Display;

use chrono::NaiveDate;

use crate::catalogue::{Arg, Message};
use crate::club::money::Amount;
use crate::club::time::LocalTime;
use crate::club::{AnnouncementId, BookingId, EntryId, GameId, TournamentId, TripId};

pub trait Cell {
    /// Numbers are aligned to the right.
    const IS_NUMBER: bool = false;

    fn text(&self) -> String;
}

/// Aligned like a number, but shown as it is: a revision to type back, a score such as `3-1`.
pub struct Figure<T>(pub T);

impl<T: Display> Cell for Figure<T> {
    const IS_NUMBER: bool = true;

    fn text(&self) -> String {
        self.0.to_string()
    }
}

macro_rules! cells {
    ($is_number:literal: $($kind:ty),* => |$value:ident| $text:expr) => {$(
        impl Cell for $kind {
            const IS_NUMBER: bool = $is_number;

            fn text(&self) -> String {
                let $value = self;
                $text
            }
        }
    )*};
}

cells!(false: String, &str => |text| text.to_string());
cells!(false: Message => |message| message.for_terminal());
cells!(false: LocalTime => |time| Arg::from(time).for_terminal());
cells!(false: NaiveDate => |date| Arg::from(date).for_terminal());
cells!(false: bool => |is_so| if *is_so { say!(cell_yes) } else { String::new() });
cells!(false: Vec<String> => |items| items.join(&say!(list_gap)));
cells!(true: u8, u16, u32, u64, usize, i32, i64 => |count| Arg::from(count).for_terminal());
cells!(true: Amount => |amount| Arg::Figure(amount.as_str().to_owned()).for_terminal());
cells!(true: f64 => |mean| Arg::Figure(format!("{mean:.2}")).for_terminal());
cells!(true: AnnouncementId, TripId, BookingId, EntryId, GameId, TournamentId => |id| id.to_string());

impl<T: Cell> Cell for Option<T> {
    const IS_NUMBER: bool = T::IS_NUMBER;

    fn text(&self) -> String {
        self.as_ref().map(T::text).unwrap_or_default()
    }
}
