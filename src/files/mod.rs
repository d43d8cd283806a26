//! Users' files: reading text however it was saved, and writing a file completely or not at all.

mod append;
pub mod charset;
mod draft;
pub mod formulas;
mod lines;
mod read;
pub mod sheet;
mod urls;
mod write;

pub use append::append_line;
pub use draft::{Draft, is_same_file, sibling, with_ending};
pub use lines::Lines;
pub use read::{decode, read_bytes, read_text};
pub use urls::must_not_be_a_url;
pub use write::{create_private_folder, replace_atomically};
