//! Members, logins and rosters.

mod accounts;
mod details;
mod erasure;
mod guardians;
mod guessable;
mod handing_over;
mod logins;
mod reimports;
mod rosters;
mod sheets;
mod slips;
mod workbooks;

use serde_json::Value;

use crate::harness::column;

/// Some fields of each item, with `|` between them.
fn lines(list: &Value, fields: &str) -> Vec<String> {
    let columns = Vec::from_iter(fields.split(' ').map(|field| column(list, field)));
    let line = |row: usize| Vec::from_iter(columns.iter().map(|it| it[row].as_str())).join("|");
    (0..columns[0].len()).map(line).collect()
}
