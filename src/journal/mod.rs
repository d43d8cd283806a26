//! What happened in the club, as facts. Names are looked up and words chosen when it is read.
//!
//! The names of the kinds and of their fields are part of the file's format, so none is ever
//! renamed. An event holds no secret, no English and nobody's name.

mod booking;
mod event;
mod journey;
pub mod sentences;

pub use booking::{BookingEvent, Cause, Deed};
pub use event::{Entry, Event};
pub use journey::Journey;
