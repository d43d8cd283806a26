//! The screens that are more than a list of choices. They hold no rules: each key leads to a flow
//! that the plain menu has too.

pub mod door;
pub mod home;
pub mod rides;
pub mod tournament;
pub mod trip;
