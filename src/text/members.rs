//! Members and settings in words and tables.

use super::{Cell, Columns, field};
use crate::catalogue::{Arg, Language};
use crate::service::accounts::OwnLogin;
use crate::service::members::{IssuedCode, ListMembers, MemberChange, MemberView};
use crate::service::settings::Setting;

pub fn member_columns() -> Columns<'static, MemberView> {
    Columns::<MemberView>::new()
        .both(field!(id), msg!(members_id))
        .both(field!(name), msg!(members_name))
        .both(field!(admin), msg!(members_admin))
        .csv_only(field!(has_password))
        .both(field!(joined_at), msg!(members_joined))
        .if_there_is_room()
        .both(field!(email), msg!(members_email))
        .both(field!(phone), msg!(members_phone))
        .both(field!(born), msg!(members_born))
        .both(field!(guardians), msg!(members_guardians))
        .if_there_is_room()
        .table_only(msg!(members_language), |member| member.language.map(Language::name))
        .if_there_is_room()
        .table_only(msg!(members_note), |member| {
            (!member.has_password).then_some(msg!(members_no_password))
        })
        .if_there_is_room()
        .if_empty(msg!(members_none_found))
}

pub fn columns_for(request: &ListMembers) -> Columns<'static, MemberView> {
    match request.removed && request.search.is_empty() {
        true => member_columns().if_empty(msg!(nobody_was_removed)),
        false => member_columns(),
    }
}

pub fn login_columns() -> Columns<'static, OwnLogin> {
    Columns::<OwnLogin>::new()
        .both(field!(id), msg!(column_id))
        .both(field!(held.device), msg!(logins_device))
        .both(field!(held.started_at), msg!(logins_started))
        .csv_only(field!(held.expires_at))
        .both(field!(current), msg!(logins_current))
}

pub fn setting_columns() -> Columns<'static, Setting> {
    Columns::<Setting>::new()
        .both(field!(name), msg!(settings_name))
        .both(field!(value), msg!(settings_value))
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

/// `Maria Rossi (maria.rossi2)` for one of several with that name.
pub fn told_apart(name: &str, id: Option<&str>, is_a_namesake: bool) -> String {
    id.filter(|_| is_a_namesake).map_or_else(|| name.to_owned(), |id| say!(namesake, name, id))
}

/// A line for each that is known, and that the reader may see.
pub fn details(
    MemberView { email, phone, born, guardians, language, .. }: &MemberView,
) -> Vec<String> {
    let all = [
        (msg!(members_email), email.text()),
        (msg!(members_phone), phone.text()),
        (msg!(members_born), born.text()),
        (msg!(members_guardians), guardians.text()),
        (msg!(members_language), language.map(Language::name).text()),
    ];
    let known = all.into_iter().filter(|(_, value)| !value.is_empty());
    known.map(|(detail, value)| format!("  {}", say!(member_detail, detail, value))).collect()
}

pub fn added(MemberChange { member, .. }: &MemberChange, is_full_screen: bool) -> String {
    let (id, name) = (&member.id, &member.name);
    let is_a_dependant = member.guardians.as_ref().is_some_and(|all| !all.is_empty());
    let next = (!is_a_dependant).then(|| say!(give_them_a_code, id, is_full_screen));
    let lines = [say!(added_member, id, name)].into_iter().chain(details(member)).chain(next);
    Vec::from_iter(lines).join("\n")
}

pub fn edited(MemberChange { member, changed, .. }: &MemberChange) -> String {
    let (id, name, count) = (&member.id, &member.name, changed.len());
    let changed = Arg::all(changed.iter().map(|detail| detail.title()));
    [vec![say!(edited_member, id, name, count, changed)], details(member)].concat().join("\n")
}

pub fn code_columns() -> Columns<'static, IssuedCode> {
    Columns::<IssuedCode>::new()
        .both(field!(id), msg!(members_id))
        .both(field!(name), msg!(members_name))
        .both(field!(code), msg!(members_code))
        .csv_only(field!(expires_at))
}

pub fn issued_code(IssuedCode { id, name, code, expires_at }: &IssuedCode) -> String {
    say!(issued_code, id, name, code, until = expires_at)
}
