//! What importing a roster would do, or did.

use super::members::code_columns;
use super::{Columns, Figure, Screen, field};
use crate::catalogue::{Arg, Message};
use crate::club::roster::{RosterColumn, RosterField, RosterLayout};
use crate::error::quoted;
use crate::service::roster::{DetailChange, RosterPreview, RosterRow, RosterStatus};

/// An address book's export has a hundred columns.
const MOST_COLUMNS_NAMED: usize = 12;

pub fn columns() -> Columns<'static, RosterRow> {
    Columns::<RosterRow>::new()
        .csv_only(field!(row))
        .table_only(msg!(column_roster_row), |row| Figure(row.row))
        .both(field!(id), msg!(members_id))
        .if_there_is_room()
        .both(field!(name), msg!(members_name))
        .csv_only(field!(status))
        .csv_only(field!(name_in_club))
        .csv_only(field!(code))
        .csv_only(field!(expires_at))
        .both(field!(email), msg!(members_email))
        .both(field!(phone), msg!(members_phone))
        .both(field!(born), msg!(members_born))
        .both(field!(guardians), msg!(members_guardians))
        .csv_only(field!(updated))
        .table_only(msg!(column_roster_import), |row| match row.updated {
            true => msg!(roster_row_update),
            false => msg!(roster_row_action, status = Arg::variant(row.status)),
        })
}

/// Which sheet and columns were read, and in which order its dates.
pub fn layout(RosterPreview { layout, date_order, .. }: &RosterPreview) -> String {
    let RosterLayout { sheets, sheet, columns, .. } = layout;
    let mut lines = Vec::new();
    if let Some(sheet) = sheet.as_ref().filter(|_| sheets.len() > 1) {
        let sheets = Arg::all(sheets.iter().map(|name| quoted(name)));
        lines.push(msg!(roster_sheet_read, sheet = quoted(sheet), sheets));
    }
    let (unused, used): (Vec<_>, Vec<_>) =
        columns.iter().partition(|column| column.field == RosterField::None);
    let use_of = |it: &RosterColumn| {
        msg!(roster_column_use, column = title(it), field = Arg::variant(it.field))
    };
    if !used.is_empty() {
        lines.push(msg!(roster_columns_used, uses = Arg::all(used.into_iter().map(use_of))));
    }
    let (filled, empty): (Vec<_>, Vec<_>) = unused.into_iter().partition(|it| it.example.is_some());
    let mut named = filled.iter().chain(&empty).map(|column| title(column));
    let mut shown = Vec::from_iter(named.by_ref().take(MOST_COLUMNS_NAMED.max(filled.len())));
    let count = named.count();
    shown.extend((count > 0).then(|| msg!(roster_empty_columns, count)));
    if !shown.is_empty() {
        lines.push(msg!(roster_columns_passed_over, columns = Arg::all(shown)));
    }
    lines.extend(date_order.map(|order| msg!(roster_date_order, order = Arg::variant(order))));
    Message::lines(lines).for_terminal()
}

fn title(column: &RosterColumn) -> Message {
    match column.heading.as_str() {
        "" => msg!(roster_column_by_letter, letters = &column.column),
        heading => Message::verbatim(quoted(heading)),
    }
}

pub fn encoding_guess(layout: &RosterLayout) -> Option<String> {
    let encoding = layout.encoding.as_ref().filter(|_| layout.encoding_is_a_guess)?;
    Some(say!(roster_encoding_guessed, encoding))
}

/// Each names its row.
pub fn warnings(rows: &[RosterRow]) -> impl Iterator<Item = String> {
    rows.iter().flat_map(|row| {
        let number = row.row.to_string();
        let doubt = (row.status == RosterStatus::Doubtful).then(|| {
            let ids = Arg::any(row.candidates.iter().map(|member| &member.id));
            let (name, count) = (&row.name, row.candidates.len());
            msg!(roster_row_in_doubt, name, ids, count, row = &number)
        });
        let problems = row.warnings.iter().cloned().chain(doubt);
        problems.map(move |problem| say!(roster_row_note, row = &number, problem))
    })
}

fn counts(rows: &[RosterRow]) -> Message {
    use RosterStatus::*;
    let [new, new_codes, members, removed, doubtful] = [New, NewCode, Member, Removed, Doubtful]
        .map(|status| rows.iter().filter(|row| row.status == status).count());
    msg!(roster_counts, new, new_codes, members, removed, doubtful)
}

/// What differs from the club's records, and whether that is stored.
fn changes(rows: &[RosterRow], is_done: bool) -> Vec<String> {
    let line = |row: &RosterRow, DetailChange { detail, old, new }: &DetailChange| {
        let (id, detail, new) = (&row.id, detail.title(), quoted(new));
        let problem = match old.as_deref().map(quoted) {
            Some(old) => msg!(roster_change, id, detail, old, new),
            None => msg!(roster_addition, id, detail, new),
        };
        say!(roster_row_note, row = row.row.to_string(), problem)
    };
    let mut lines =
        Vec::from_iter(rows.iter().flat_map(|row| row.changes.iter().map(|it| line(row, it))));
    let count = lines.len();
    if rows.iter().any(|row| row.updated) {
        lines.push(say!(roster_changes_stored, count, is_done));
    } else if count > 0 {
        lines.push(say!(roster_changes_left, count));
    }
    lines
}

pub fn preview(preview: &RosterPreview, screen: Screen) -> String {
    let rows = &preview.rows;
    let mut lines = Vec::from_iter(encoding_guess(&preview.layout));
    lines.extend([layout(preview), columns().draw(rows, screen)]);
    lines.extend(changes(rows, false));
    lines.push(say!(roster_would_add, counts = counts(rows)));
    lines.join("\n")
}

pub fn imported(rows: &[RosterRow], screen: Screen) -> String {
    let mut lines = vec![say!(roster_added, counts = counts(rows))];
    lines.extend(changes(rows, true));
    let codes = Vec::from_iter(rows.iter().filter_map(RosterRow::issued_code));
    if let Some(first) = codes.first() {
        lines.push(code_columns().draw(&codes, screen));
        lines.push(say!(roster_hand_out_codes, until = first.expires_at));
    }
    lines.join("\n")
}
