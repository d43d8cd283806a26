//! Games that members play against each other.

mod following;
mod inviting;
mod views;

pub(super) use following::{follow, remind};
pub(super) use inviting::{Invitation, open_rematch};
pub use views::MatchView;

use crate::club::time::DAY;

/// For an answer to an invitation, and for each move.
const TIME_ALLOWED: i64 = 3 * DAY;
/// Whoever has this long left for their move is warned.
pub(super) const LAST_CALL: i64 = DAY;
