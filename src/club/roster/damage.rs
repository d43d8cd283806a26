//! Names that some program spoilt before they came here.

use encoding_rs::WINDOWS_1252;

/// Whether letters were lost to question marks, or read in the wrong encoding.
pub(super) fn is_damaged(name: &str) -> bool {
    let is_a_stray = |sign| matches!(sign, '¡'..='©' | '¬' | '¯'..='³' | 'µ'..='¶' | '¸' | '¹');
    let is_lost = |sign| matches!(sign, '?' | '\u{fffd}' | '¼'..='¿' | '÷') || is_a_stray(sign);
    // A spreadsheet's own errors look like `#REF!`.
    let is_an_error = name.starts_with('#') && (name.ends_with('!') || name == "#N/A");
    name.contains(is_lost) || is_an_error || is_misread_utf8(name)
}

/// As `ZoÃ«` is of `Zoë`.
fn is_misread_utf8(name: &str) -> bool {
    let (bytes, _, has_others) = WINDOWS_1252.encode(name);
    !name.is_ascii() && !has_others && str::from_utf8(&bytes).is_ok()
}
