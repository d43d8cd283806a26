//! Checks of the file: SQLite's own, and that the keys which circolo keeps for its indexes are right.

use std::ops::ControlFlow;

use crate::club::names::sort_key;
use crate::error::Result;
use crate::monitor::Monitor;
use crate::store::repositories::vehicles::number_sort_key;
use crate::store::{Row, Store, Tx, errors};

impl Store {
    /// What is wrong with the pages, the indexes and the constraints, up to SQLite's hundred faults.
    pub fn damage(&mut self, monitor: &Monitor) -> Result<Vec<String>> {
        let mut faults = Vec::new();
        let check = |store: &Self| {
            store.connection.pragma_query(None, "integrity_check", |row| {
                let text: String = row.get(0)?;
                let is_fault = |line: &&str| *line != "ok" && !line.starts_with("***");
                faults.extend(text.lines().filter(is_fault).map(str::to_owned));
                Ok(())
            })
        };
        match self.watched(monitor, check).flatten() {
            Err(error)
                if error.sqlite_error_code() == Some(rusqlite::ErrorCode::DatabaseCorrupt) =>
            {
                faults.push(error.to_string());
            }
            checked => checked?,
        }
        Ok(faults)
    }

    pub fn must_be_intact(&mut self, monitor: &Monitor) -> Result<()> {
        self.damage(monitor)?.first().map_or(Ok(()), |fault| Err(errors::damaged(fault)))
    }
}

#[derive(Clone, Copy, Debug)]
pub enum SortedList {
    Members,
    Vehicles,
    Boards,
}

impl Tx<'_> {
    /// The lists that have a sort key which does not follow from its text.
    pub fn lists_out_of_order(&self) -> Result<Vec<SortedList>> {
        let lists = [
            (SortedList::Members, sql!("members/sort_keys"), sort_key as fn(&str) -> String),
            (SortedList::Vehicles, sql!("vehicles/sort_keys"), number_sort_key),
            (SortedList::Boards, sql!("boards/sort_keys"), sort_key),
        ];
        let mut wrong = Vec::new();
        for (list, query, key_of) in lists {
            let is_right = |row: &Row| {
                Ok(key_of(&row.get::<_, String>("text")?) == row.get::<_, String>("sort_key")?)
            };
            self.each(query, [], is_right, &mut |is_right| {
                if is_right {
                    return Ok(ControlFlow::Continue(()));
                }
                wrong.push(list);
                Ok(ControlFlow::Break(()))
            })?;
        }
        Ok(wrong)
    }
}
