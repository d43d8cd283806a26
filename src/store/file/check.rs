//! The queries behind `db check`. They state the rules again, apart from the code that keeps them.

use rusqlite::params_from_iter;
use rusqlite::types::ValueRef;

use crate::catalogue::Message;
use crate::club::{GameId, MemberId, TournamentId, TripId};
use crate::error::Result;
use crate::games::standings::Entry;
use crate::games::{Ranking, Record};
use crate::store::games::GameRow;
use crate::store::repositories::vehicles::layout;
use crate::store::{Access, Row, Sink, Store, Tx};

/// A query that gives the facts of each breach. It may take the present time as `?1`.
pub struct Rule {
    pub area: &'static str,
    query: &'static str,
    problem: fn(&Row) -> Result<Message>,
}

/// An area, a query, and a message whose arguments are named like the query's columns.
macro_rules! rules {
    ($($area:literal, $query:literal => $id:ident($($column:ident),*);)*) => {
        &[$(Rule {
            area: $area,
            query: sql!($query),
            problem: |_row| Ok(msg!($id $(, $column = fact(_row, stringify!($column))?)*)),
        }),*]
    };
}

pub const RULES: &[Rule] = rules! {
    "file", "check/lost_references" => check_lost_reference(has_number, number, child, parent);
    "members", "check/no_admin" => check_no_admin();
    "members", "check/games_of_removed_members" => check_removed_has_game(member, game);
    "members", "check/matches_of_removed_members" => check_removed_has_game(member, game);
    "members", "check/vehicles_of_removed_members" => check_removed_has_vehicle(member, vehicle);
    "members", "check/logins_of_removed_members" => check_removed_can_log_in(member);
    "members", "check/erased_with_details" => check_erased_has_details(member);
    "members", "check/mutual_guardians" => check_mutual_guardians(dependant, guardian);
    "members", "check/scrub_due" => check_scrub_due();
    "rides", "check/lost_organisers" => check_organiser_lost(trip);
    "rides", "check/seats_off_the_map" =>
        check_seat_off_the_map(booking, seat_row, seat_column, vehicle);
    "rides", "check/vehicles_off_the_trip" => check_vehicle_off_the_trip(booking, vehicle, trip);
    "rides", "check/shared_seats" =>
        check_shared_seat(seat, vehicle_number, trip, passengers, bookings);
    "rides", "check/waiting_in_vain" => check_waiting_in_vain(booking, trip, party_size);
    "rides", "check/bookings_on_closed_trips" =>
        check_booking_on_closed_trip(booking, status, trip, is_cancelled);
    "rides", "check/bookings_of_removed_members" =>
        check_booking_of_removed(booking, status, trip, member);
    "rides", "check/bookings_without_history" => check_booking_without_history(booking);
    "rides", "check/removed_vehicles_ahead" => check_removed_vehicle_ahead(vehicle, trip);
    "rides", "check/lost_stops" => check_stop_lost(booking, stop, trip);
    "rides", "check/called_off_in_vain" => check_called_off_in_vain(booking, trip);
    "rides", "check/void_offers" => check_offer_void(vehicle, trip);
    "rides", "check/wrong_ticks" => check_tick_differs(booking);
    "cash", "check/wrong_charges" => check_charge_differs(booking);
    "cash", "check/wrong_waivers" => check_waiver_differs(booking);
    "cash", "check/misplaced_entries" => check_entry_misplaced(entry);
    "cash", "check/wrong_balances" => check_balance_differs(member, entry);
    "mail", "check/unreadable_mail" => check_mail_unreadable(mail);
    "journal", "check/unrecorded_announcements" => check_announcement_unrecorded(announcement);
    "games", "check/unequal_daily_deals" => check_daily_deals_differ(game, day);
    "standings", "check/misdated_results" => check_result_misdated(is_game, id);
    "boards", "check/missing_revisions" => check_revision_lost(board);
};

/// As text, whatever its type: a damaged file may hold anything in any column.
fn fact(row: &Row, column: &'static str) -> Result<String> {
    Ok(match row.get_ref(column)? {
        ValueRef::Null => String::new(),
        ValueRef::Integer(number) => number.to_string(),
        ValueRef::Real(number) => number.to_string(),
        ValueRef::Text(text) | ValueRef::Blob(text) => String::from_utf8_lossy(text).into_owned(),
    })
}

/// A table, an index, a view or a trigger.
struct Definition {
    kind: String,
    name: String,
    sql: String,
}

/// A game whose row cannot be read is `None`.
pub type StoredGame = (GameId, Option<(GameRow, Record)>);

impl Tx<'_> {
    pub fn each_breach(&self, rule: &Rule, sink: Sink<Message>) -> Result<()> {
        let now = params_from_iter(rule.query.contains("?1").then_some(self.now));
        self.each(rule.query, now, rule.problem, sink)
    }

    /// Compares the tables, indexes and views with those of a new club. More of them do no harm.
    pub fn schema_faults(&self) -> Result<Vec<Message>> {
        let wanted = Store::blank()?.transact(Access::Read, self.now, |new| new.schema())?;
        let found = self.schema()?;
        let fault = |Definition { kind, name, sql }| match found.iter().find(|it| it.name == name) {
            Some(found) if found.sql.split_whitespace().eq(sql.split_whitespace()) => None,
            Some(_) => Some(msg!(check_schema_altered, kind, name)),
            None => Some(msg!(check_schema_missing, kind, name)),
        };
        Ok(wanted.into_iter().filter_map(fault).collect())
    }

    fn schema(&self) -> Result<Vec<Definition>> {
        self.all(sql!("check/schema"), [], |row| {
            Ok(Definition { kind: row.get("type")?, name: row.get("name")?, sql: row.get("sql")? })
        })
    }

    /// The numbers of the vehicles whose floors cannot be read.
    pub fn unreadable_floors(&self) -> Result<Vec<String>> {
        let read = |row: &Row| Ok((row.get("number")?, layout(row)?));
        let all = self.all(sql!("check/floors"), [], read)?.into_iter();
        Ok(all.filter_map(|(number, layout)| layout.is_none().then_some(number)).collect())
    }

    /// Those that have a time besides their departure.
    pub fn trips_with_times(&self) -> Result<Vec<TripId>> {
        self.all(sql!("check/trips_with_times"), [], |row| Ok(row.get(0)?))
    }

    pub fn last_game_id(&self) -> Result<GameId> {
        self.one(sql!("check/last_game"), [], |row| Ok(row.get(0)?))
    }

    pub fn each_stored_game(&self, sink: Sink<StoredGame>) -> Result<()> {
        self.each(
            sql!("check/games"),
            [],
            |row| Ok((row.get("id")?, self.game_with_record(row).ok())),
            sink,
        )
    }

    pub fn each_tournament_id(&self, sink: Sink<TournamentId>) -> Result<()> {
        self.each(sql!("check/tournaments"), [], |row| Ok(row.get(0)?), sink)
    }

    /// Leaves out what is void.
    pub fn each_entry(&self, sink: Sink<(Ranking, MemberId, Entry)>) -> Result<()> {
        let read = |row: &Row| {
            let entry = Entry {
                status: row.get("status")?,
                score: row.get("score")?,
                moves: row.get("moves")?,
            };
            Ok((row.get("game")?, row.get("member")?, entry))
        };
        self.each(sql!("check/entries"), [], read, sink)
    }
}

#[cfg(test)]
mod tests {
    use crate::club::mail::{MailKind, MailStatus};

    #[test]
    fn the_check_of_the_outbox_knows_every_kind_and_status() {
        let kinds = MailKind::ALL.iter().map(|kind| kind.name());
        for name in kinds.chain(MailStatus::ALL.iter().map(|status| status.name())) {
            assert!(sql!("check/unreadable_mail").contains(&format!("'{name}'")), "{name}");
        }
    }
}
