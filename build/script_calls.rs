//! Finds each `say("id", { name, other: value })` in a script. ESLint holds calls to that form.

const FUNCTIONS: [&str; 2] = ["say(", "sayAround("];

pub struct Call<'a> {
    pub line: usize,
    pub id: &'a str,
    pub arguments: Vec<&'a str>,
}

pub fn calls_in(script: &str) -> impl Iterator<Item = Call<'_>> {
    let found = FUNCTIONS.into_iter().flat_map(|function| script.match_indices(function));
    found.filter_map(|(start, function)| {
        let (before, after) = (&script[..start], &script[start + function.len()..]);
        if before.ends_with(is_in_a_name) {
            return None;
        }
        let (id, rest) = after.trim_start().strip_prefix('"')?.split_once('"')?;
        let object = rest.trim_start_matches(|it: char| it == ',' || it.is_whitespace());
        let arguments = object.strip_prefix('{').map(keys).unwrap_or_default();
        Some(Call { line: before.matches('\n').count() + 1, id, arguments })
    })
}

fn is_in_a_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// Of the object whose opening brace comes just before `text`.
fn keys(text: &str) -> Vec<&str> {
    let (mut starts, mut depth, mut quote) = (vec![0], 0, None);
    let mut characters = text.char_indices();
    while let Some((at, character)) = characters.next() {
        match (quote, character) {
            (Some(_), '\\') => drop(characters.next()),
            (Some(open), _) => quote = (character != open).then_some(open),
            (None, '"' | '\'' | '`') => quote = Some(character),
            (None, '}') if depth == 0 => break,
            (None, ',') if depth == 0 => starts.push(at + 1),
            (None, '(' | '[' | '{') => depth += 1,
            (None, ')' | ']' | '}') => depth -= 1,
            _ => {}
        }
    }
    let name_at = |start: usize| text[start..].trim_start().split(|it| !is_in_a_name(it)).next();
    starts.into_iter().filter_map(name_at).filter(|name| !name.is_empty()).collect()
}
