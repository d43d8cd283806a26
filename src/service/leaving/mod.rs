//! Leaving the club, coming back, and what the club holds on a member.

mod data;
mod erasure;
mod removal;

pub use data::{MemberData, ShowMemberData};
pub use erasure::{CheckErasure, EraseMember, Erasure};
pub use removal::{CheckRemoval, Removal, RemoveMember, RestoreMember};
