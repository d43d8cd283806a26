use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::must_not_be_a_url;
use crate::error::{Attempt, Error, Result};

/// A decoded file, with what it takes to write it back the same way.
pub struct TextFile {
    /// Without a byte order mark; line ends are as they were.
    pub text: String,
    pub encoding: &'static Encoding,
}

/// Reads UTF-8, UTF-16 or Windows-1252, and refuses a file over `most_bytes` before reading it.
pub fn read_text(path: &Path, most_bytes: u64) -> Result<TextFile> {
    decode_file(path, &read_bytes(path, most_bytes)?)
}

pub fn read_bytes(path: &Path, most_bytes: u64) -> Result<Vec<u8>> {
    must_not_be_a_url(path)?;
    let cannot_read = || msg!(file_not_read, local_path = path);
    let too_large = || {
        Error::over_limit(msg!(file_too_large, local_path = path, most = most_bytes))
            .hint(msg!(check_file_or_shrink))
    };
    let file = File::open(path).or_say(cannot_read)?;
    if file.metadata().or_say(cannot_read)?.len() > most_bytes {
        return Err(too_large());
    }
    // Pipes and devices state no size.
    let mut bytes = Vec::new();
    file.take(most_bytes + 1).read_to_end(&mut bytes).or_say(cannot_read)?;
    if bytes.len() as u64 > most_bytes {
        return Err(too_large());
    }
    Ok(bytes)
}

pub(super) fn decode_file(path: &Path, bytes: &[u8]) -> Result<TextFile> {
    decode(bytes).ok_or_else(|| {
        Error::invalid(msg!(file_not_text, local_path = path)).hint(msg!(save_as_text))
    })
}

/// `None` if the bytes are not text.
pub fn decode(bytes: &[u8]) -> Option<TextFile> {
    let (encoding, mark_length) = Encoding::for_bom(bytes)
        .unwrap_or_else(|| (certain_encoding(bytes).unwrap_or(WINDOWS_1252), 0));
    let text =
        encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark_length..])?;
    (!text.contains('\0')).then(|| TextFile { text: text.into_owned(), encoding })
}

/// `None` for bytes that could be in any of the older encodings.
pub(super) fn certain_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    // Only UTF-16 puts zero bytes in text: one beside each ASCII character.
    let zeros_from = |start| bytes.iter().skip(start).step_by(2).filter(|byte| **byte == 0).count();
    let is_utf8 = std::str::from_utf8(bytes).is_ok();
    match (zeros_from(0), zeros_from(1)) {
        (0, 0) => is_utf8.then_some(UTF_8),
        // So few are damage, which UTF-16 would turn into Chinese.
        (even, odd) if is_utf8 && (even + odd) * 32 < bytes.len() => Some(UTF_8),
        (even, odd) if odd >= even => Some(UTF_16LE),
        _ => Some(UTF_16BE),
    }
}
