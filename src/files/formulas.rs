//! Keeping a spreadsheet from running text in a CSV file, and reading such text back.
//!
//! Spreadsheets take a cell that starts with an apostrophe for text. If one splits lines at another
//! separator than the comma, it ignores the quotation marks too, so a cell may start after any of them.

const SEPARATORS: [char; 6] = [',', ';', '|', '\t', '\r', '\n'];
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// Text that starts with an apostrophe already gets another, so that `as_typed` can tell the two apart.
fn needs_a_mark(part: &str) -> bool {
    part.trim_start_matches(|letter: char| letter.is_whitespace() || "\"'".contains(letter))
        .starts_with(FORMULA_SIGNS)
}

/// With an apostrophe wherever a formula could start.
pub fn defused(text: &str) -> String {
    let mut defused = String::with_capacity(text.len());
    for part in text.split_inclusive(SEPARATORS) {
        let is_a_closing_dash = !defused.is_empty() && part.trim().chars().all(|sign| sign == '-');
        if needs_a_mark(part) && !is_a_closing_dash {
            defused.push('\'');
        }
        defused.push_str(part);
    }
    defused
}

/// Undoes `defused`.
pub fn as_typed(cell: &str) -> String {
    let parts = cell.split_inclusive(SEPARATORS);
    parts
        .map(|part| part.strip_prefix('\'').filter(|rest| needs_a_mark(rest)).unwrap_or(part))
        .collect()
}

/// JSON on one line, which keeps its meaning: the separator before a formula is escaped instead.
/// Its commas stay, as a cell that has any is quoted.
pub fn defused_json(json: &str) -> String {
    let mut defused = String::new();
    for part in json.split_inclusive([';', '|']) {
        if needs_a_mark(part)
            && let Some(separator) = defused.pop()
        {
            defused.push_str(&format!("\\u{:04x}", u32::from(separator)));
        }
        defused.push_str(part);
    }
    defused
}
