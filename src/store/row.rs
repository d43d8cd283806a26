//! Reading a row by the names of its columns.
//!
//! rusqlite searches all the names again for every cell, which slows a long list and a batch of
//! bookings alike. Here a query's names are looked up once a transaction.

use std::cell::{Cell, RefCell, RefMut};
use std::{mem, ptr};

use rusqlite::types::{FromSql, ValueRef};

/// Where the names that were asked for so far are in one query's rows.
#[derive(Default)]
pub(super) struct Positions(RefCell<Vec<(&'static str, usize)>>);

impl Positions {
    pub(super) fn row<'a>(&'a self, cells: &'a rusqlite::Row<'a>) -> Row<'a> {
        Row { cells, positions: self, asked: Cell::new(0) }
    }
}

/// The positions in each query that the open transaction has run.
#[derive(Default)]
pub(super) struct PositionsByQuery(RefCell<Vec<(&'static str, Positions)>>);

impl PositionsByQuery {
    /// Between transactions, another program may change what `SELECT *` gives.
    pub(super) fn forget(&self) {
        self.0.borrow_mut().clear();
    }

    pub(super) fn lend<T>(&self, query: &'static str, run: impl FnOnce(&Positions) -> T) -> T {
        // Taken out meanwhile, as reading a row may run other queries.
        let positions = mem::take(&mut *self.of(query));
        let outcome = run(&positions);
        *self.of(query) = positions;
        outcome
    }

    fn of(&self, query: &'static str) -> RefMut<'_, Positions> {
        RefMut::map(self.0.borrow_mut(), |queries| {
            let index = queries.iter().position(|(known, _)| ptr::eq(*known, query));
            let index = index.unwrap_or_else(|| {
                queries.push((query, Positions::default()));
                queries.len() - 1
            });
            &mut queries[index].1
        })
    }
}

pub(super) struct Row<'a> {
    cells: &'a rusqlite::Row<'a>,
    positions: &'a Positions,
    /// How many names were asked for. Every row is mostly asked the same ones in the same order.
    asked: Cell<usize>,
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
        let statement = row.cells.as_ref();
        let likely = known.get(row.asked.replace(row.asked.get() + 1));
        // The same literal asks on every row, so comparing addresses is enough.
        let found = likely.into_iter().chain(&*known).find(|(name, _)| ptr::eq(*name, self));
        if let Some((_, position)) = found {
            debug_assert_eq!(statement.column_name(*position), Ok(self));
            return Ok(*position);
        }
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
