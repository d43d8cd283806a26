//! Lists in the alphabetical order of the reader's language.

use rusqlite::Params;

use super::{Row, Sink, Tx, feed};
use crate::catalogue::{Language, sort_alphabetically};
use crate::error::Result;

impl Tx<'_> {
    /// Like `each`, for a query that is ordered by the stored key of `column`. That order is
    /// English's, and streams from an index. For another language the list is sorted in memory.
    pub(super) fn each_by<T>(
        &self,
        column: &'static str,
        query: &'static str,
        values: impl Params,
        read: impl Fn(&Row) -> Result<T>,
        sink: Sink<T>,
    ) -> Result<()> {
        if Language::current() == Language::ENGLISH {
            return self.each(query, values, read, sink);
        }
        let mut items = self.all(query, values, |row| Ok((row.get(column)?, read(row)?)))?;
        sort_alphabetically(&mut items);
        feed(items.into_iter().map(|(_, item)| item), sink)
    }
}
