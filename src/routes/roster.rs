use crate::service::roster::{ImportRoster, RosterRow};

route_table! {
    /// Add the members in a spreadsheet, all or none; for admins
    import_roster: POST "/api/roster", ImportRoster -> [RosterRow];
}
