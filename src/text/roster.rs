//! What importing a roster would do, or did.

use super::{Columns, Figure, Screen, field};
use crate::catalogue::{Arg, Message};
use crate::service::roster::{RosterRow, RosterStatus};

pub fn columns() -> Columns<'static, RosterRow> {
    Columns::<RosterRow>::new()
        .csv_only(field!(row))
        .table_only(msg!(column_roster_row), |row| Figure(row.row))
        .both(field!(id), msg!(column_roster_id))
        .both(field!(name), msg!(column_roster_name))
        .csv_only(field!(status))
        .csv_only(field!(name_in_club))
        .csv_only(field!(code))
        .csv_only(field!(expires_at))
        .table_only(msg!(column_roster_import), |row| {
            let status = Arg::variant(row.status);
            match &row.name_in_club {
                Some(name) => msg!(roster_row_action_with_name, status, name),
                None => msg!(roster_row_action, status),
            }
        })
}

fn code_columns() -> Columns<'static, RosterRow> {
    Columns::<RosterRow>::new()
        .both(field!(id), msg!(column_roster_id))
        .both(field!(name), msg!(column_roster_name))
        .both(field!(code), msg!(column_roster_code))
}

fn counts(rows: &[RosterRow]) -> Message {
    use RosterStatus::*;
    let [new, new_codes, members, removed] = [New, NewCode, Member, Removed]
        .map(|status| rows.iter().filter(|row| row.status == status).count());
    msg!(roster_counts, new, new_codes, members, removed)
}

pub fn preview(rows: &[RosterRow], screen: Screen) -> String {
    [columns().draw(rows, screen), say!(roster_would_add, counts = counts(rows))].join("\n")
}

pub fn imported(rows: &[RosterRow], screen: Screen) -> String {
    let mut lines = vec![say!(roster_added, counts = counts(rows))];
    lines.extend(rows.iter().filter_map(|RosterRow { row, id, name, name_in_club, .. }| {
        Some(say!(roster_name_kept, row = row.to_string(), id, name, kept = name_in_club.as_ref()?))
    }));
    if let Some(until) = rows.iter().find_map(|row| row.expires_at) {
        let codes: Vec<_> = rows.iter().filter(|row| row.gets_a_code()).collect();
        lines.push(code_columns().draw(&codes, screen));
        lines.push(say!(roster_hand_out_codes, until));
    }
    lines.join("\n")
}
