//! The leaderboards, and one member's record.

mod columns;
mod kinds;
mod record;
mod requests;
mod rows;

pub use columns::OwnColumn;
pub use kinds::LeaderboardKind;
pub use record::{GameStanding, MemberRecord, ShowRecord};
pub use requests::{ClubTable, Leaderboard, LeaderboardInUse, ListLeaderboards};
pub use rows::Standing;
pub(super) use rows::each_standing;
