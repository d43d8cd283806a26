//! Every sentence is a message in `locales/`, with arguments. The layers below the front ends
//! only make messages, and a front end words them.

/// A message of the catalogue: `msg!(no_such_trip, id)` or `msg!(no_such_trip, id = trip.id)`.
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
mod json;
mod message;
mod numbers;
mod wording;

pub use message::{Arg, Key, Message};
pub use wording::{Audience, help_text, pseudo_language};

#[allow(non_upper_case_globals)]
pub mod keys {
    use super::Key;

    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}
