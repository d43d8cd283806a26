//! The route of each use case: one file a subject.

#[macro_use]
mod route;

mod boards;
mod cash;
mod games;
mod leaving;
mod log;
mod members;
mod new_game_schema;
mod news;
mod rides;
mod roster;
mod standings;
mod tournaments;

pub use route::{Description, Input, NoSubject, Registry, Routed, Shape};

/// The server names the level of its API in this header of every reply.
pub const LEVEL_HEADER: &str = "circolo-api";
/// Rises with each release that adds a route or a field which the terminal relies on.
pub const LEVEL: u32 = 2;
/// With `terminal`, a hint may name a command or a flag.
pub const WORDING_HEADER: &str = "circolo-wording";
/// In the query of any route, it asks for sentences and lists in that language.
pub const LANGUAGE_PARAMETER: &str = "language";
pub const KEY_HEADER: &str = "Idempotency-Key";

pub fn register(registry: &mut impl Registry) {
    members::register(registry);
    news::register(registry);
    roster::register(registry);
    leaving::register(registry);
    rides::register(registry);
    cash::register(registry);
    games::register(registry);
    log::register(registry);
    boards::register(registry);
    tournaments::register(registry);
    standings::register(registry);
}
