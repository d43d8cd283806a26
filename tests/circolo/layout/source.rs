//! Reading the source tree.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// Each module's tokens, under a name such as `store::errors`.
pub type Modules = BTreeMap<String, Vec<String>>;

/// Each file's path within `folder`, and its text.
pub fn files_under(folder: &str, extension: &str) -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let (mut waiting, mut files) = (vec![root.clone()], Vec::new());
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|found| found == extension) {
            let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
            files.push((name, fs::read_to_string(&path).unwrap()));
        }
    }
    assert!(!files.is_empty(), "{folder} has no .{extension} files");
    files
}

/// Leaves out the crate's roots and the unit tests.
pub fn modules() -> Modules {
    let module = |(file, text): (String, String)| {
        let name = file.trim_end_matches(".rs").trim_end_matches("/mod").replace('/', "::");
        let is_wanted = name != "lib" && name != "main" && !name.contains("::tests");
        is_wanted.then(|| (name, without_unit_tests(tokens(&text))))
    };
    files_under("src", "rs").into_iter().filter_map(module).collect()
}

/// Names, `::` and single signs. Comments, strings and characters are left out.
fn tokens(mut text: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        let length = comment_or_literal(text).unwrap_or_else(|| {
            let name = text.find(|it: char| !it.is_alphanumeric() && it != '_');
            let length = match name.unwrap_or(text.len()) {
                0 if text.starts_with("::") => 2,
                0 => first.len_utf8(),
                length => length,
            };
            if !first.is_whitespace() {
                tokens.push(text[..length].to_owned());
            }
            length
        });
        text = &text[length..];
    }
    tokens
}

/// The length of the one that `text` starts with.
fn comment_or_literal(text: &str) -> Option<usize> {
    let up_to = |start: usize, end: &str| Some(start + text[start..].find(end)? + end.len());
    match text.as_bytes() {
        [b'/', b'/', ..] => up_to(2, "\n"),
        [b'/', b'*', ..] => up_to(2, "*/"),
        [b'r', b'"', ..] => up_to(2, "\""),
        [b'r', b'#', b'"', ..] => up_to(3, "\"#"),
        [b'\'', b'\\', ..] => up_to(3, "'"),
        // Otherwise it is a lifetime.
        [b'\'', ..] if text.chars().nth(2) == Some('\'') => up_to(1, "'"),
        [b'"', rest @ ..] => {
            let mut end = 0;
            while rest[end] != b'"' {
                end += if rest[end] == b'\\' { 2 } else { 1 };
            }
            Some(end + 2)
        }
        _ => None,
    }
}

fn without_unit_tests(mut tokens: Vec<String>) -> Vec<String> {
    const MARK: [&str; 7] = ["#", "[", "cfg", "(", "test", ")", "]"];
    while let Some(start) = tokens.windows(MARK.len()).position(|found| found == MARK) {
        let mut depth = 0;
        let length = tokens[start..].iter().position(|token| {
            depth += i32::from(token == "{") - i32::from(token == "}");
            depth == 0 && (token == "}" || token == ";")
        });
        tokens.drain(start..=start + length.unwrap());
    }
    tokens
}
