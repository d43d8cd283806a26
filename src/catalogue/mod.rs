//! Every sentence is a message in `locales/`, with arguments. The layers below the front ends
//! only make messages, and a front end words them.

/// A message of the catalogue: `msg!(trip_unknown, id)` or `msg!(trip_unknown, id = trip.id)`.
/// It compiles only with exactly the arguments that the message has.
macro_rules! msg {
    ($id:ident $(,)?) => {{
        const _: () = assert!(
            $crate::catalogue::keys::$id.takes(&[]),
            concat!(stringify!($id), " takes arguments")
        );
        $crate::catalogue::Message::plain($crate::catalogue::keys::$id)
    }};
    ($id:ident, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        const _: () = assert!(
            $crate::catalogue::keys::$id.takes(&[$(stringify!($name)),+]),
            concat!(stringify!($id), " takes other arguments")
        );
        $crate::catalogue::Message::with(
            $crate::catalogue::keys::$id,
            vec![$((stringify!($name), $crate::catalogue::Arg::from(msg!(@ $name $($value)?)))),+],
        )
    }};
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

/// `msg!`, worded for the terminal at once. Only the terminal's front ends use it.
macro_rules! say {
    ($($message:tt)+) => {
        msg!($($message)+).for_terminal()
    };
}

mod argument;
mod cldr;
mod json;
mod language;
mod message;
mod pseudo;
mod wording;

pub use cldr::{names_of_the_month, names_of_the_weekday, sort_alphabetically};
pub use language::Language;
pub use message::{Arg, Key, Message};
pub use pseudo::pseudo_language;
pub use wording::{Audience, help_text};

#[allow(non_upper_case_globals)]
pub mod keys {
    use super::Key;

    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}
