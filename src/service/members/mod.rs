//! The roll of members, and what admins do with it.

mod codes;
mod enrol;
mod find;
mod roles;
mod views;

pub(super) use codes::issue_code;
pub use codes::{IssueResetCode, IssuedCode};
pub(super) use enrol::{Particulars, change_particulars, free_handle, particulars, set_up};
pub(super) use find::{MOST_NAMES_COMPARED, find_member, find_past_or_present_member};
pub use roles::SetAdmin;
pub(super) use roles::another_admin;
pub use views::{ListMembers, MemberView, ShowMember};
pub(super) use views::{Viewer, member_view};
