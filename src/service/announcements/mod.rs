//! Telling the club, or a trip's passengers, and seeing who has heard.

mod hearers;
mod making;
mod views;

pub use hearers::{ListUnreached, Unreached};
pub(super) use making::announce_new_trip;
pub use making::{Announce, Announced};
pub(super) use views::overseen;
pub use views::{
    AnnouncementDetails, AnnouncementView, ListAnnouncements, Reach, ShowAnnouncement,
};
