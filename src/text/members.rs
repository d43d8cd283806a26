//! Members, settings and notices in words and tables.

use super::{Columns, field};
use crate::catalogue::Arg;
use crate::service::members::{IssuedCode, MemberView};
use crate::service::notices::Notice;
use crate::service::leaving::Removal;
use crate::service::settings::Setting;

pub fn member_columns() -> Columns<'static, MemberView> {
    Columns::<MemberView>::new()
        .both(field!(id), msg!(members_id))
        .both(field!(name), msg!(members_name))
        .both(field!(admin), msg!(members_admin))
        .csv_only(field!(has_password))
        .both(field!(joined_at), msg!(members_joined))
        .csv_only(field!(email))
        .csv_only(field!(phone))
        .csv_only(field!(born))
        .csv_only(field!(guardians))
        .table_only(msg!(members_note), |member| {
            (!member.has_password).then_some(msg!(members_no_password))
        })
        .if_empty(msg!(members_none_found))
}

pub fn setting_columns() -> Columns<'static, Setting> {
    Columns::<Setting>::new()
        .both(field!(name), msg!(settings_name))
        .both(field!(value), msg!(settings_value))
}

pub fn notice_columns() -> Columns<'static, Notice> {
    Columns::<Notice>::new()
        .both(field!(at), msg!(notices_when))
        .both(field!(text), msg!(notices_text))
        .if_empty(msg!(notices_none))
}

/// `Ada Lovelace (ada, admin)`.
pub fn member(MemberView { id, name, admin, .. }: &MemberView) -> String {
    say!(member_title, id, name, admin)
}

pub fn signed_up(MemberView { id, name, admin, .. }: &MemberView) -> String {
    if *admin { say!(signed_up_as_admin, id, name) } else { say!(signed_up, id, name) }
}

pub fn logged_in(MemberView { id, name, admin, .. }: &MemberView) -> String {
    say!(logged_in, id, name, admin)
}

pub fn logged_out(was_logged_in: bool) -> String {
    if was_logged_in { say!(logged_out) } else { say!(nobody_logged_in) }
}

/// After a change.
pub fn setting(Setting { name, value, notes }: &Setting) -> String {
    let done = match value {
        Some(value) => say!(setting_is_now, name, value),
        None => say!(setting_is_unset, name),
    };
    notes.iter().fold(done, |text, note| text + "\n" + &note.for_terminal())
}

pub fn removal(Removal { member, games_resigned, vehicles, heir, changes }: &Removal) -> String {
    let mut lines = vec![say!(removed_member, name = &member.name, id = &member.id)];
    if !changes.is_empty() {
        lines.push(super::rides::changes(changes));
    }
    if *games_resigned > 0 {
        lines.push(say!(resigned_games, games = games_resigned));
    }
    if !vehicles.is_empty() {
        lines.push(say!(heir_owns, heir, vehicles = Arg::all(vehicles)));
    }
    lines.join("\n")
}

pub fn issued_code(IssuedCode { id, name, code, expires_at }: &IssuedCode) -> String {
    say!(issued_code, id, name, code, until = expires_at)
}
