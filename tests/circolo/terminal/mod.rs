//! The menu, the keys, and what is printed.

#[cfg(unix)]
mod keys;
mod menu;
mod output;
mod parsers;
mod texts;
mod wording;
