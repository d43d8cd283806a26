use std::path::Path;

use encoding_rs::{UTF_16BE, UTF_16LE};

use super::read::{decode_file, read_bytes};
use super::replace_atomically;
use crate::error::{Code, Error, Result};

/// Adds a line of ASCII in the file's own encoding and line ends, making the file if need be.
///
/// The file is replaced whole, so a failure leaves no half line. It may not grow past
/// `most_bytes`, beyond which it could not be read again.
pub fn append_line(path: &Path, line: &str, most_bytes: u64) -> Result<()> {
    let mut bytes = match read_bytes(path, most_bytes) {
        Err(error) if error.code == Code::NotFound => Vec::new(),
        read => read?,
    };
    let old = decode_file(path, &bytes)?;
    let line_end = match old.text.rfind(['\r', '\n']).map(|at| &old.text[..=at]) {
        Some(lines) if lines.ends_with("\r\n") => "\r\n",
        Some(lines) if lines.ends_with('\r') => "\r",
        _ => "\n",
    };
    let last_line_is_open = !old.text.is_empty() && !old.text.ends_with(['\r', '\n']);
    let added = format!("{}{line}{line_end}", if last_line_is_open { line_end } else { "" });
    // encoding_rs reads UTF-16 but does not write it.
    if old.encoding == UTF_16LE {
        bytes.extend(added.encode_utf16().flat_map(u16::to_le_bytes));
    } else if old.encoding == UTF_16BE {
        bytes.extend(added.encode_utf16().flat_map(u16::to_be_bytes));
    } else {
        bytes.extend(added.bytes());
    }
    if bytes.len() as u64 > most_bytes {
        let message = msg!(file_would_grow_too_large, local_path = path, most = most_bytes);
        return Err(Error::over_limit(message).hint(msg!(start_a_new_file)));
    }
    replace_atomically(path, &bytes)
}
