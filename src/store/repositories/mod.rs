//! One repository an entity. Each adds its queries to `Tx`.

mod announcements;
pub mod boards;
pub mod bookings;
pub mod cash;
mod club_table;
mod details;
mod door;
mod erasure;
mod feeds;
pub mod games;
mod journal;
mod logins;
pub mod mail;
mod members;
pub mod names;
mod notices;
mod offers;
pub mod outbox;
pub mod replies;
pub mod results;
mod settings;
pub mod standings;
pub mod tournaments;
mod trips;
pub(super) mod vehicles;
