//! `GET /api/events`: one thread follows the journal, and what it finds goes to every open page.

mod audience;
mod follower;
mod stream;
mod wire;

pub use follower::Follower;
pub use stream::events;
pub use wire::LiveEvents;
