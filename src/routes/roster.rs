use crate::service::roster::{ImportRoster, PreviewRoster, RosterPreview, RosterRow};

route_table! {
    /// Add the members in a spreadsheet, all or none; for admins
    import_roster: POST "/api/roster", ImportRoster -> [RosterRow];
    /// Say how a spreadsheet is read, and what importing it would do; for admins
    preview_roster: POST "/api/roster/preview", PreviewRoster -> RosterPreview;
}
