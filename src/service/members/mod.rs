//! The roll of members, and what admins do with it.

mod codes;
mod directory;
mod edit;
mod enrol;
mod find;
mod roles;
mod slips;
mod views;

pub(super) use codes::issue_code;
pub use codes::{IssueResetCode, IssuedCode};
pub(super) use directory::Directory;
pub use edit::{AddMember, EditMember, MemberChange};
pub(super) use enrol::{HandleMaker, change_particulars, particulars, set_up};
pub(super) use find::{
    MOST_NAMES_COMPARED, find_member, find_past_or_present_member, present_members_called,
};
pub use roles::SetAdmin;
pub(super) use roles::another_admin;
pub use slips::{MOST_SLIPS, MakeSlips, Slip, Slips};
pub use views::{ListMembers, MemberView, ShowMember};
pub(super) use views::{Viewer, member_view};
