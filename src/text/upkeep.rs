use super::{Column, Listing, Screen, table};
use crate::club::time::in_words;
use crate::service::demo::Demo;
use crate::service::roster::{RosterRow, RosterStatus};
use crate::service::upkeep::{Backup, Restored};
use crate::words::{counted, joined};

pub const ROSTER: Listing = Listing {
    columns: &[
        Column::id("row", "Row"),
        Column::text("id", "ID"),
        Column::text("name", "Name"),
        Column::csv_only("status"),
        Column::csv_only("name_in_club"),
        Column::csv_only("code"),
        Column::csv_only("expires_at"),
        Column::table_only("Import", |row| {
            let what = match row["status"].as_str() {
                Some("new") => "add",
                Some("new_code") => "give a new code",
                Some("removed") => "skip: was removed",
                _ => "skip: already a member",
            };
            row["name_in_club"].as_str().map_or(what.to_owned(), |name| format!("{what} ({name})"))
        }),
    ],
    empty: "",
};

const CODES: Listing = Listing {
    columns: &[
        Column::text("id", "ID"),
        Column::text("name", "Name"),
        Column::text("code", "Code"),
    ],
    empty: "",
};

fn count(rows: &[RosterRow], status: RosterStatus) -> usize {
    rows.iter().filter(|row| row.status == status).count()
}

fn roster_summary(rows: &[RosterRow], verb: &str) -> String {
    let mut text = format!("{verb} {}", counted(count(rows, RosterStatus::New), "member"));
    for (status, noun, what) in [
        (RosterStatus::NewCode, "earlier member", "with a new code"),
        (RosterStatus::Member, "row", "already in the club"),
        (RosterStatus::Removed, "row", "removed from the club earlier"),
    ] {
        if count(rows, status) > 0 {
            text.push_str(&format!("; {} {what}", counted(count(rows, status), noun)));
        }
    }
    text + "."
}

pub fn roster_preview(rows: &[RosterRow], screen: Screen) -> String {
    let summary = roster_summary(rows, "The import would add");
    format!("{}\n{summary}", table::draw_items(&ROSTER, rows, screen))
}

pub fn roster_imported(rows: &[RosterRow], screen: Screen) -> String {
    let mut lines = vec![roster_summary(rows, "Added")];
    lines.extend(rows.iter().filter_map(|row| {
        let kept = row.name_in_club.as_ref()?;
        Some(format!("Row {}: the ID {} stays with {kept}, not {}.", row.row, row.id, row.name))
    }));
    if let Some(until) = rows.iter().find_map(|row| row.expires_at) {
        let codes: Vec<_> = rows.iter().filter(|row| row.gets_a_code()).collect();
        lines.push(table::draw_items(&CODES, &codes, screen));
        lines.push(format!(
            "Hand these codes out; they are not shown again. Each works once, until {}:\n\
             on the login page, or with `circolo login ID --code`.",
            in_words(until)
        ));
    }
    lines.join("\n")
}

pub fn backup(backup: &Backup) -> String {
    let size = indicatif::HumanBytes(backup.bytes);
    format!("Backed up to {} ({size}). The copy was checked.", backup.path.display())
}

pub const PROBLEMS: Listing = Listing {
    columns: &[Column::text("area", "Area"), Column::text("problem", "Problem")],
    empty: "The club is sound: the file, seats, games, tournaments, standings and boards all pass.",
};

pub fn restored(restored: &Restored) -> String {
    let done = format!("Restored {}.", restored.database);
    match &restored.kept_aside {
        Some(aside) => format!("{done}\nWhat it replaced is kept as {aside}."),
        None => done,
    }
}

fn demo_contents(demo: &Demo) -> String {
    let counts =
        [(demo.members as u64, "member"), (demo.bookings, "booking"), (demo.games, "game")];
    joined(counts.map(|(count, noun)| counted(count, noun)), "and")
}

pub fn demo_written(demo: &Demo) -> String {
    let Demo { file, id, password, .. } = demo;
    format!(
        "Wrote a club of {} to {file}.\n\
         Its admin is {id}, and every member's password is {password}. Log in with:\n  \
         circolo --db {file} login {id}",
        demo_contents(demo)
    )
}

pub fn demo_opened(demo: &Demo) -> String {
    format!(
        "This is a throwaway club of {}. It is deleted when you quit.\n\
         You are logged in as {}, its admin. Every member's password is {}.\n\
         Try 3 for the rides, r to resume a game, or l for the leaderboards.",
        demo_contents(demo),
        demo.id,
        demo.password
    )
}
