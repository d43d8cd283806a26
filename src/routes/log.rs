use crate::service::log::{LogEntry, ReadLog};

route_table! {
    /// Who did what, newest first; for admins
    log: LIST "/api/log", ReadLog -> [LogEntry];
}
