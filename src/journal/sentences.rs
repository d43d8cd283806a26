//! Where names stand in the sentences that format 1 stored. A place or a vehicle may be called like
//! a member, so only the words around a name show that it is one.

/// What comes before and after a name. With nothing before, it starts the sentence; with nothing
/// but the full stop after, it ends it.
const SLOTS: [(&str, &str); 9] = [
    ("", " is given "),
    ("", " moves from "),
    ("", " loses "),
    ("", " leaves the waiting list "),
    ("The booking of ", " for seat "),
    ("The booking of ", " for place "),
    ("The booking of ", " passes from "),
    (", because ", " has left the club"),
    (", changed by ", "."),
];

/// The sentence with `new` for the name `old`, or `None` if it does not name them.
pub fn renamed(sentence: &str, old: &str, new: &str) -> Option<String> {
    if !sentence.contains(old) {
        return None;
    }
    let rename = |text: String, (before, after): &(&str, &str)| {
        let [old, new] = [old, new].map(|name| format!("{before}{name}{after}"));
        let changed = match (*before, *after) {
            ("", _) => text.strip_prefix(&old).map(|rest| format!("{new}{rest}")),
            (_, ".") => text.strip_suffix(&old).map(|start| format!("{start}{new}")),
            _ => Some(text.replace(&old, &new)),
        };
        changed.unwrap_or(text)
    };
    Some(SLOTS.iter().fold(sentence.to_owned(), rename)).filter(|text| text != sentence)
}
