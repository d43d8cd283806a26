//! The menu, the full screen, and what is printed.

mod menu;
mod output;
mod parsers;
#[cfg(unix)]
mod screens;
mod texts;
mod wording;
