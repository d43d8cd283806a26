//! Transactions, and the few ways in which the repositories run a query.

use std::cell::OnceCell;
use std::ops::ControlFlow;

use rusqlite::{Connection, Params};

use super::file::opened_files::OpenedFiles;
use super::row::{Positions, PositionsByQuery, Row};
use super::{Store, errors};
use crate::club::EventId;
use crate::club::time::Timestamp;
use crate::error::{Code, Error, Result, crashed};
use crate::zones::Zone;

/// Takes a list one item at a time, so that no list need fit in memory. `Break` ends it early.
pub type Sink<'a, T> = &'a mut dyn FnMut(T) -> Result<ControlFlow<()>>;

type BoxedWork<'a> = Box<dyn FnOnce(&Tx) -> Result<()> + 'a>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

/// An open transaction. Each repository adds its queries to this type.
pub struct Tx<'a> {
    pub(super) connection: &'a Connection,
    /// One moment for the whole use case.
    pub now: Timestamp,
    pub(super) zone: OnceCell<Zone>,
    /// The first event that anyone is told of.
    pub(super) change: OnceCell<EventId>,
    pub(super) sends_mail: OnceCell<bool>,
    positions: &'a PositionsByQuery,
}

/// Rolls back unless told that the work was kept, so a panic leaves nothing half done either.
struct Undo<'a> {
    connection: &'a Connection,
    statement: Option<&'static str>,
}

impl Drop for Undo<'_> {
    fn drop(&mut self) {
        if let Some(statement) = self.statement {
            // This fails only when SQLite has already rolled back by itself.
            let _ = self.connection.execute_batch(statement);
        }
    }
}

impl Store {
    /// Runs `work` as one transaction, or as a savepoint when another is open around it.
    pub fn transact<T>(
        &self,
        access: Access,
        now: Timestamp,
        work: impl FnOnce(&Tx) -> Result<T>,
    ) -> Result<T> {
        let mut outcome = None;
        let work = Box::new(|tx: &Tx| work(tx).map(|done| outcome = Some(done)));
        self.transact_boxed(access, now, work)?;
        outcome.ok_or_else(crashed)
    }

    /// Not generic, or each use case would get a copy of it.
    fn transact_boxed(&self, access: Access, now: Timestamp, work: BoxedWork) -> Result<()> {
        let Self { connection, positions, .. } = self;
        if !self.is_in_transaction() {
            positions.forget();
        }
        let (zone, change, sends_mail) = Default::default();
        let tx = Tx { connection, now, zone, change, sends_mail, positions };
        let (begin, keep, undo) = match (self.is_in_transaction(), access) {
            (true, _) => ("SAVEPOINT part", "RELEASE part", "ROLLBACK TO part; RELEASE part"),
            (false, Access::Read) => ("BEGIN", "COMMIT", "ROLLBACK"),
            (false, Access::Write) => ("BEGIN IMMEDIATE", "COMMIT", "ROLLBACK"),
        };
        let opened = self.opened.as_ref().filter(|_| !self.is_in_transaction());
        let written = opened.filter(|_| access == Access::Write);
        let attempt = || {
            tx.run(begin, [])?;
            let mut undo = Undo { connection, statement: Some(undo) };
            written.map_or(Ok(()), |_| tx.must_be_in_present_format())?;
            work(&tx)?;
            written.map_or(Ok(()), OpenedFiles::must_be_in_place)?;
            tx.run(keep, [])?;
            undo.statement = None;
            Ok(())
        };
        let outcome = attempt();
        // Checked again after the commit, as the files may have been deleted during it.
        written.map_or(Ok(()), |_| self.must_hold_its_files())?;
        outcome.map_err(|error: Error| {
            // Lost files or a newer format explain a failure better than SQLite can.
            let cause = opened.filter(|_| error.is_about_storage()).and_then(|opened| {
                opened.must_be_in_place().err().or_else(|| {
                    tx.must_be_in_present_format().err().filter(|it| it.code == Code::DatabaseNewer)
                })
            });
            self.located(cause.unwrap_or(error))
        })
    }

    /// A full disk or a failed write can end a transaction from within.
    pub fn is_in_transaction(&self) -> bool {
        !self.connection.is_autocommit()
    }
}

impl Tx<'_> {
    /// Gives the number of rows changed.
    pub(super) fn run(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(params)?)
    }

    /// Gives the new row's ID, or `None` if `ON CONFLICT DO NOTHING` left it out.
    pub(super) fn try_insert(&self, sql: &str, params: impl Params) -> Result<Option<i64>> {
        Ok((self.run(sql, params)? > 0).then(|| self.connection.last_insert_rowid()))
    }

    pub(super) fn insert(&self, sql: &str, params: impl Params) -> Result<i64> {
        self.run(sql, params)?;
        Ok(self.connection.last_insert_rowid())
    }

    pub(super) fn each<T>(
        &self,
        sql: &'static str,
        params: impl Params,
        read: impl Fn(&Row) -> Result<T>,
        sink: Sink<T>,
    ) -> Result<()> {
        self.positions.lend(sql, |known| self.each_with(known, sql, params, read, sink))
    }

    /// For a query whose text is put together as the program runs.
    pub(super) fn each_with<T>(
        &self,
        positions: &Positions,
        sql: &str,
        params: impl Params,
        read: impl Fn(&Row) -> Result<T>,
        sink: Sink<T>,
    ) -> Result<()> {
        let mut statement = self.connection.prepare_cached(sql)?;
        let mut rows = statement.query(params)?;
        while let Some(row) = rows.next()? {
            if sink(read(&positions.row(row))?)?.is_break() {
                break;
            }
        }
        Ok(())
    }

    pub(super) fn all<T>(
        &self,
        sql: &'static str,
        params: impl Params,
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        self.each(sql, params, read, &mut |item| {
            items.push(item);
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(items)
    }

    pub(super) fn first<T>(
        &self,
        sql: &'static str,
        params: impl Params,
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        let mut rows = statement.query(params)?;
        rows.next()?.map(|row| self.positions.lend(sql, |known| read(&known.row(row)))).transpose()
    }

    /// For a row that a sound database always has.
    pub(super) fn one<T>(
        &self,
        sql: &'static str,
        params: impl Params,
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<T> {
        self.first(sql, params, read)?.ok_or_else(|| errors::damaged(msg!(damage_missing_record)))
    }
}
