//! What a database holds, in a form that two runs of one step agree on.

use std::collections::BTreeMap;
use std::path::Path;

/// Every row of every table, by column.
pub type Contents = BTreeMap<String, Vec<BTreeMap<String, String>>>;

/// The columns that differ from run to run. The first tells whether the others are new as well.
const RANDOM: [(&str, &[&str]); 12] = [
    ("boards", &["file"]),
    ("calendar_feeds", &["secret"]),
    ("games", &["seed", "setup", "events"]),
    ("logins", &["token_hash"]),
    ("mail_choices", &["unsubscribe_key"]),
    ("mailed_codes", &["code_hash"]),
    ("members", &["password_hash"]),
    ("outbox", &["key"]),
    ("replies", &["key_hash", "body"]),
    ("reset_codes", &["code_hash"]),
    ("tournaments", &["seed"]),
    ("trips", &["calendar_key"]),
];

/// Empty if there is no file.
pub fn contents(path: &Path) -> Contents {
    if !path.exists() {
        return Contents::new();
    }
    let database = rusqlite::Connection::open(path).unwrap();
    let mut tables =
        database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").unwrap();
    let table = |name: String| {
        // The ID is random, and a scrub that is due shows in the file's bytes.
        let filter = match name.as_str() {
            "settings" => "WHERE name NOT IN ('club-id', 'scrub-due', 'rebuilt-after')",
            _ => "",
        };
        let mut query = database.prepare(&format!("SELECT * FROM {name} {filter}")).unwrap();
        let columns = Vec::from_iter(query.column_names().into_iter().map(str::to_owned));
        let rows = query.query_map([], |row| {
            let cell = |(place, column): (usize, &String)| {
                Ok((column.clone(), format!("{:?}", row.get::<_, rusqlite::types::Value>(place)?)))
            };
            columns.iter().enumerate().map(cell).collect()
        });
        (name, rows.unwrap().map(Result::unwrap).collect())
    };
    tables.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).map(table).collect()
}

/// Blanks the random values that `before` did not have. Old ones must still be as they were.
pub fn blank_what_is_random(now: &mut Contents, before: &Contents) {
    for (table, columns) in RANDOM {
        let (Some(rows), old) = (now.get_mut(table), before.get(table)) else { continue };
        for row in rows.iter_mut() {
            let mark = row.get(columns[0]);
            let is_old = old.into_iter().flatten().any(|old| old.get(columns[0]) == mark);
            if !is_old && mark.is_some_and(|mark| mark != "Null") {
                row.retain(|column, _| !columns.contains(&column.as_str()));
            }
        }
        rows.sort();
    }
}

/// No secret is kept for a repeat. It is given another token, or a code that replaces the first.
pub fn blank_renewals(now: &mut Contents) {
    now.get_mut("logins").unwrap().dedup();
    now.get_mut("journal").unwrap().retain(|event| !event["kind"].contains("reset_code_issued"));
}

/// For a result that chance decides. `db check` holds the standings to the results.
pub fn blank_who_won(now: &mut Contents) {
    now.retain(|table, _| table != "standings" && table != "club_table");
    for table in ["tournaments", "results"] {
        now.get_mut(table).unwrap().iter_mut().for_each(BTreeMap::clear);
    }
}

/// The rows that only `one` has, for a failure's message.
pub fn only_in(one: &Contents, other: &Contents) -> String {
    let rows = one.iter().flat_map(|(table, rows)| rows.iter().map(move |row| (table, row)));
    let lone = rows.filter(|(table, row)| other.get(*table).is_none_or(|rows| !rows.contains(row)));
    format!("{:?}", Vec::from_iter(lone.take(5)))
}
