//! What an admin tells the club, or an organiser a trip's passengers.

use super::time::Timestamp;
use super::{AnnouncementId, EventId, MemberId, TripId};

/// For anyone but an admin.
pub const MOST_ANNOUNCEMENTS_A_DAY: usize = 20;
/// The same words to the same people within this long are a second press.
pub const SAME_ANNOUNCEMENT_WITHIN: i64 = 10 * 60;

named! {
    /// All but `passengers` go to the whole club.
    AnnouncementKind {
        Club = "club",
        Passengers = "passengers",
        NewTrip = "new_trip",
        Opening = "opening",
    }
}

pub struct Announcement {
    pub id: AnnouncementId,
    pub kind: AnnouncementKind,
    pub at: Timestamp,
    pub by: MemberId,
    pub trip: Option<TripId>,
    /// `None` for a new trip or an opening.
    pub text: Option<String>,
    /// The ID of its notices.
    pub event: EventId,
}
