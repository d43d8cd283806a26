//! A member's leaving, and all that the club holds on them.

use super::{
    Screen, cash, log, mail, members, news, play, ride_tables, rides, standings, tournaments,
};
use crate::catalogue::Arg;
use crate::club::mail::MailChoice;
use crate::service::leaving::{Erasure, MemberData, Removal};

pub fn removal(Removal { member, games_resigned, vehicles, heir, changes }: &Removal) -> String {
    let mut lines = vec![say!(removed_member, name = &member.name, id = &member.id)];
    if !changes.is_empty() {
        lines.push(rides::changes(changes));
    }
    if *games_resigned > 0 {
        lines.push(say!(resigned_games, games = games_resigned));
    }
    if !vehicles.is_empty() {
        lines.push(say!(heir_owns, heir, vehicles = Arg::all(vehicles)));
    }
    lines.join("\n")
}

pub fn erasure(erasure: &Erasure) -> String {
    let Erasure { id, name, bookings_changed, games_resigned, vehicles_passed_on, .. } = erasure;
    let effects = [
        (bookings_changed, say!(erasure_changed_bookings, count = bookings_changed)),
        (games_resigned, say!(resigned_games, games = games_resigned)),
        (vehicles_passed_on, say!(erasure_passed_vehicles_on, count = vehicles_passed_on)),
    ];
    let effects = effects.into_iter().filter(|(count, _)| **count > 0).map(|(_, line)| line);
    Vec::from_iter([say!(erased_member, id, name)].into_iter().chain(effects)).join("\n")
}

/// Every list is whole, and an empty one is left out.
pub fn data(data: &MemberData, screen: Screen) -> String {
    let (member, title) = (&data.member, screen.bold(&members::member(&data.member)));
    let mut lines =
        vec![if data.removed { say!(record_of_removed, member = title) } else { title }];
    lines.extend(members::details(member));
    lines.push(say!(data_joined, at = member.joined_at));
    let (has_password, has_code) = (member.has_password, data.has_unused_code);
    lines.push(say!(data_access, has_password, has_code, logins = data.logins.len()));
    if data.mail_choice != MailChoice::All {
        lines.push(say!(
            mail_choice_is,
            name = &member.name,
            choice = Arg::variant(data.mail_choice)
        ));
    }
    lines.extend(data.has_calendar_feed.then(|| say!(data_has_a_feed)));
    if !data.dependants.is_empty() {
        lines.push(say!(data_dependants, ids = Arg::all(&data.dependants)));
    }
    let revisions = data.board_revisions.iter().map(|it| {
        say!(data_board_revision, board = &it.board, revision = it.revision.to_string(), at = it.at)
    });
    macro_rules! tables {
        ($($heading:ident: $columns:expr, $list:ident;)*) => {
            [$((!data.$list.is_empty()).then(|| (say!($heading), $columns.draw(&data.$list, screen)))),*]
        };
    }
    let tables = tables! {
        data_bookings: ride_tables::bookings_with_history(), bookings;
        data_notices: news::notice_columns(), notices;
        data_announcements: news::announcement_columns(), announcements;
        data_mail: mail::columns(false), mail;
        data_statement: cash::entries(false), statement;
        data_vehicles: ride_tables::vehicles(), vehicles;
        data_trips: ride_tables::trips(), trips;
        data_games: play::game_columns(), games;
        data_tournaments: tournaments::tournament_columns(), tournaments;
        data_results: standings::result_columns(), results;
        data_log: log::entries(), log;
    };
    let tables = tables.into_iter().flatten();
    lines.extend(revisions);
    lines.extend(tables.map(|(heading, table)| format!("\n{}\n{table}", screen.bold(&heading))));
    lines.join("\n")
}
