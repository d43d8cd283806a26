//! The columns of the log.

use super::{Columns, field};
use crate::service::log::LogEntry;

pub fn entries() -> Columns<'static, LogEntry> {
    Columns::<LogEntry>::new()
        .csv_only(field!(id))
        .both(field!(at), msg!(column_when))
        .both(field!(by), msg!(column_by))
        .csv_only(field!(by_name))
        .csv_only(field!(kind))
        .csv_only(field!(text))
        .both(field!(trip), msg!(column_trip))
        .table_only(msg!(log_column_what), |entry| entry.text.clone())
        .if_empty(msg!(log_is_empty))
}
