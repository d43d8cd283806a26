//! A list of any length from a server, which goes on where it was if the connection drops.

use std::io::{BufRead, BufReader, ErrorKind, Read};
use std::ops::ControlFlow;

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::connection::{Call, Connection};
use super::retry::{Fault, persistently};
use crate::error::{Code, Error, Result};
use crate::service::Sink;

/// A row may hold the text of the largest board.
const MOST_ROW_BYTES: u64 = 64 << 20;

pub struct Download<'a, T> {
    connection: &'a Connection,
    call: Call<'a>,
    sink: Sink<'a, T>,
    rows: usize,
    /// In JSON.
    last_row: Vec<u8>,
}

impl<'a, T: DeserializeOwned> Download<'a, T> {
    pub fn new(connection: &'a Connection, call: Call<'a>, sink: Sink<'a, T>) -> Self {
        Self { connection, call, sink, rows: 0, last_row: Vec::new() }
    }

    /// For a reader who most likely stops early. The server has few threads for whole lists.
    pub fn first_page(&mut self) -> Result<ControlFlow<()>> {
        let (head, body) = self.connection.exchange(&self.call)?;
        let rows: Vec<&RawValue> =
            serde_json::from_slice(&body).map_err(|_| self.connection.unreadable())?;
        for row in rows {
            if self.take(row.get().as_bytes())?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        let has_more = head.headers().contains_key("next-offset");
        Ok(if has_more { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    }

    /// A try that brings new rows earns a new round of tries.
    pub fn the_rest(&mut self) -> Result<()> {
        loop {
            let rows_before = self.rows;
            let is_done = persistently(self.connection.in_haste.get(), || match self.stream() {
                Err(fault) if fault.is_unanswered() && self.rows > rows_before => Ok(false),
                outcome => outcome.map(|()| true),
            })?;
            if is_done {
                return Ok(());
            }
        }
    }

    /// The last row that was taken comes again first, which shows that the list has not shifted.
    fn stream(&mut self) -> Result<(), Fault> {
        let Call { method, target, token, .. } = &self.call;
        let joint = if target.contains('?') { '&' } else { '?' };
        let target = format!("{target}{joint}all=true&offset={}", self.rows.saturating_sub(1));
        let call = Call { method, target, body: Vec::new(), token: *token };
        let reply = self.connection.send(&call, None).map_err(|fault| match fault {
            // The member's other lists will end soon.
            Fault::Lasting(error) if error.code == Code::TooManyAttempts => Fault::Passing(error),
            fault => fault,
        })?;
        let mut lines = BufReader::new(reply.into_body().into_reader());
        let (mut line, mut expects_last_row) = (Vec::new(), self.rows > 0);
        loop {
            line.clear();
            let read = (&mut lines).take(MOST_ROW_BYTES).read_until(b'\n', &mut line);
            let whole = read.and_then(|_| {
                line.strip_suffix(b"\n").ok_or_else(|| ErrorKind::UnexpectedEof.into())
            });
            let text = whole.map_err(|cause| self.connection.dropped(&cause.into()))?;
            match text.strip_suffix(b",").unwrap_or(text) {
                b"[" => {}
                row if expects_last_row && row == self.last_row => expects_last_row = false,
                _ if expects_last_row => {
                    let shifted = Error::new(Code::Stale, msg!(list_changed));
                    return Err(shifted.hint(msg!(run_it_again)).into());
                }
                b"]" => return Ok(()),
                row if self.take(row)?.is_break() => return Ok(()),
                _ => {}
            }
        }
    }

    fn take(&mut self, row: &[u8]) -> Result<ControlFlow<()>> {
        let item = serde_json::from_slice(row).map_err(|_| self.connection.unreadable())?;
        self.rows += 1;
        row.clone_into(&mut self.last_row);
        (self.sink)(item)
    }
}
