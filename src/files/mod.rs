//! Users' files: reading text however it was saved, and writing without half measures.

mod append;
mod lines;
mod read;
mod write;

pub use append::append_line;
pub use lines::Lines;
pub use read::{TextFile, read_text};
pub use write::{create_private_folder, replace_atomically};
