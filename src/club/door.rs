//! Counting passengers at the door.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Leg {
    #[default]
    Out,
    /// The second count, before the journey home.
    Home,
}

/// `Some(true)` is on board, `Some(false)` absent, and `None` not counted yet.
pub type Presence = Option<bool>;

/// What stands after a tick from a phone that showed `seen`, and may have been out of touch for
/// hours. Whoever saw the passenger get on is believed; other ticks undo nothing that they had not
/// seen. So two doors need no clocks to agree.
pub fn merged(standing: Presence, seen: Presence, ticked: Presence) -> Presence {
    if ticked == Some(true) || standing.is_none() || standing == seen { ticked } else { standing }
}
