//! Adding many members at once.

mod guardians;
mod import;
mod plan;
mod request;
mod views;

pub use import::PreviewRoster;
pub use request::{ImportRoster, RowChoice};
pub use views::{DetailChange, RosterPreview, RosterRow, RosterStatus};
