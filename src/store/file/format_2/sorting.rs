//! Names that can be seen, and the keys that lists are sorted by.

use std::ops::ControlFlow;

use rusqlite::params;

use crate::club::names::{is_invisible, sort_key};
use crate::error::Result;
use crate::store::file::migration::Operation;
use crate::store::repositories::vehicles::number_sort_key;
use crate::store::row::Positions;
use crate::store::{Row, Tx};

pub(super) const STEPS: &[Operation] = &[
    Operation::Rust(name_the_invisible),
    Operation::Sql(sql!("migrations/002/sort_keys")),
    Operation::Rust(fill_sort_keys),
    Operation::Sql(sql!("migrations/002/sort_indexes")),
];

/// Replaces names made of invisible characters, which would make a taken seat look free. A member
/// is given their ID as a name, unless that is invisible too.
fn name_the_invisible(tx: &Tx) -> Result<()> {
    let instead =
        |name: &'static str| move |text: &str| is_invisible(text).then(|| name.to_owned());
    derive(tx, "members", "name", "name", instead(""))?;
    tx.run("UPDATE members SET name = handle WHERE name = ''", [])?;
    derive(tx, "members", "name", "name", instead("Unnamed member"))?;
    derive(tx, "bookings", "guest", "guest", instead("Unnamed guest"))
}

fn fill_sort_keys(tx: &Tx) -> Result<()> {
    let key = |text: &str| Some(sort_key(text));
    derive(tx, "members", "handle", "sort_key", key)?;
    derive(tx, "members", "name", "name_sort_key", key)?;
    derive(tx, "vehicles", "number", "sort_key", |number| Some(number_sort_key(number)))?;
    derive(tx, "boards", "name", "sort_key", key)
}

/// Sets the column `target` in each row for whose `source` there is a new value.
fn derive(
    tx: &Tx,
    table: &str,
    source: &str,
    target: &str,
    value_for: impl Fn(&str) -> Option<String>,
) -> Result<()> {
    let select = format!("SELECT id, {source} FROM {table} WHERE {source} IS NOT NULL ORDER BY id");
    let update = format!("UPDATE {table} SET {target} = ?2 WHERE id = ?1");
    let read = |row: &Row| Ok((row.get::<_, i64>(0)?, row.get::<_, String>(1)?));
    tx.each_with(&Positions::default(), &select, [], read, &mut |(id, text)| {
        if let Some(value) = value_for(&text) {
            tx.run(&update, params![id, value])?;
        }
        Ok(ControlFlow::Continue(()))
    })
}
