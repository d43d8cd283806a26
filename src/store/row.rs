//! Reading a row by the names of its columns.
//!
//! rusqlite searches all the names again for every cell, which slows a long list. Here a name is
//! looked up once a query.

use std::cell::RefCell;

use rusqlite::types::{FromSql, ValueRef};

/// Where the names that were asked for so far are in one query's rows.
#[derive(Default)]
pub(super) struct Positions(RefCell<Vec<(&'static str, usize)>>);

impl Positions {
    pub(super) fn row<'a>(&'a self, cells: &'a rusqlite::Row<'a>) -> Row<'a> {
        Row { cells, positions: self }
    }
}

pub(super) struct Row<'a> {
    cells: &'a rusqlite::Row<'a>,
    positions: &'a Positions,
}

/// A column's name, or 0 for the value of a query that gives only one.
pub(super) trait Column {
    fn position(self, row: &Row) -> rusqlite::Result<usize>;
}

impl Column for usize {
    fn position(self, _: &Row) -> rusqlite::Result<usize> {
        Ok(self)
    }
}

impl Column for &'static str {
    fn position(self, row: &Row) -> rusqlite::Result<usize> {
        let mut known = row.positions.0.borrow_mut();
        // The same literal asks on every row, so comparing addresses is enough.
        if let Some((_, position)) = known.iter().find(|(name, _)| std::ptr::eq(*name, self)) {
            return Ok(*position);
        }
        let statement = row.cells.as_ref();
        let count = statement.column_count();
        let is_it = |position: &usize| statement.column_name(*position) == Ok(self);
        debug_assert!((0..count).filter(is_it).count() <= 1, "two columns are called {self}");
        // Columns are mostly read in order, so the search starts after the last one found.
        let next = known.last().map_or(0, |(_, position)| position + 1);
        let position = ((next..count).chain(0..next).find(is_it))
            .ok_or_else(|| rusqlite::Error::InvalidColumnName(self.to_owned()))?;
        if known.is_empty() {
            known.reserve(count);
        }
        known.push((self, position));
        Ok(position)
    }
}

impl Row<'_> {
    pub(super) fn get<C: Column, T: FromSql>(&self, column: C) -> rusqlite::Result<T> {
        self.cells.get(column.position(self)?)
    }

    pub(super) fn get_ref(&self, column: impl Column) -> rusqlite::Result<ValueRef<'_>> {
        self.cells.get_ref(column.position(self)?)
    }
}
