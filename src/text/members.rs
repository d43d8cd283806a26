use super::{Column, Listing};
use crate::club::time::in_words;
use crate::service::members::{IssuedCode, MemberView, Removal};
use crate::service::settings::Setting;
use crate::words::{counted, joined};

pub const MEMBERS: Listing = Listing {
    columns: &[
        Column::text("id", "ID"),
        Column::text("name", "Name"),
        Column::text("admin", "Admin"),
        Column::csv_only("has_password"),
        Column::time("joined_at", "Joined"),
        Column::table_only("Note", |row| {
            if row["has_password"] == true { String::new() } else { "no password yet".to_owned() }
        }),
    ],
    empty: "The club has no members.",
};

pub const SETTINGS: Listing = Listing {
    columns: &[Column::text("name", "Setting"), Column::text("value", "Value")],
    empty: "There are no settings.",
};

pub const NOTICES: Listing = Listing {
    columns: &[Column::time("at", "When"), Column::text("text", "Notice")],
    empty: "Nobody has changed your seats.",
};

/// `Ada Lovelace (ada, admin)`.
pub fn member(member: &MemberView) -> String {
    format!("{} ({}{})", member.name, member.id, if member.admin { ", admin" } else { "" })
}

pub fn signed_up(new: &MemberView) -> String {
    let role = if new.admin { " As the first member, you are the club's admin." } else { "" };
    format!("Welcome, {}. You are signed up and logged in as {}.{role}", new.name, new.id)
}

pub fn logged_in(who: &MemberView) -> String {
    format!("Logged in as {}.", member(who))
}

/// After a change.
pub fn setting(setting: &Setting) -> String {
    let done = match &setting.value {
        Some(value) => format!("The club's {} is now {value}.", setting.name),
        None => format!("The club has no {}.", setting.name),
    };
    [std::slice::from_ref(&done), &setting.notes].concat().join("\n")
}

pub fn removal(removal: &Removal) -> String {
    let mut lines = vec![format!("Removed {} ({}).", removal.member.name, removal.member.id)];
    if !removal.changes.is_empty() {
        lines.push(super::rides::changes(&removal.changes));
    }
    if removal.games_resigned > 0 {
        lines.push(format!("Resigned {}.", counted(removal.games_resigned, "open game")));
    }
    if !removal.vehicles.is_empty() {
        lines.push(format!("{} now owns {}.", removal.heir, joined(&removal.vehicles, "and")));
    }
    lines.join("\n")
}

pub fn issued_code(code: &IssuedCode) -> String {
    format!(
        "The code for {} is {}.\nIt works once, until {}: circolo login {} --code",
        code.name,
        code.code,
        in_words(code.expires_at),
        code.id
    )
}
