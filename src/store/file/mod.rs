//! Care of the file: opening, upgrading, checking, copying, exporting and replacing it.

mod busy_writer;
pub mod check;
mod copy;
pub mod export;
mod format_2;
mod heavy_work;
mod integrity;
mod migrate;
mod migration;
mod open;
pub(super) mod opened_files;
pub mod replace;
mod rescue;
mod scratch;
mod scrub;
pub mod side_files;
