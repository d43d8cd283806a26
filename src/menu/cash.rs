//! The Cash menu.

use super::ride_questions::{booking_offer, trip_offer, trips_to_offer};
use super::{Choice, ask_member, choice, leave, on_trip, submenu, until_a_member};
use crate::club::TripId;
use crate::club::names::{Field, optional_text};
use crate::error::{Code, Result};
use crate::flows::cash::{print_receipt, record, show_balances, show_statement};
use crate::flows::namesakes::which_past_or_present_member;
use crate::service::cash::{ListEntries, RecordCash, ReverseEntry, WaiveFare};
use crate::service::leaderboards::ShowRecord;
use crate::service::rides::{BookingView, ListBookings, ShowTrip, TripView};
use crate::terminal::{Offer, Terminal};
use crate::text::{SCREEN_ROWS, cash};

pub const CASH: &[&[Choice]] = &[
    &[
        choice("1", msg!(menu_statement), statement),
        choice("2", msg!(menu_balances), |terminal| show_balances(terminal, None)),
        on_trip("3", msg!(menu_money_of_a_trip), money_of_a_trip, |trip| trip.can_take_cash)
            .when(|it| it.keeps_cash()),
        leave("4", msg!(menu_back)),
    ],
    &[
        choice("5", msg!(menu_payment), |terminal| enter(terminal, false))
            .when(|it| it.keeps_cash()),
        choice("6", msg!(menu_refund), |terminal| enter(terminal, true)).when(|it| it.keeps_cash()),
        choice("7", msg!(menu_waive), waive).when(|it| it.keeps_cash()),
        choice("8", msg!(menu_reverse), reverse).when(|it| it.keeps_cash()),
    ],
];

pub(super) fn run(terminal: &Terminal) -> Result<()> {
    submenu(terminal, &say!(menu_cash), CASH)
}

fn statement(terminal: &Terminal) -> Result<()> {
    let me = terminal.client()?.me()?.id;
    ask_member(terminal, &say!(ask_whose_statement), Some(&me), |typed| {
        show_statement(
            terminal,
            ListEntries { member: Some(typed.to_owned()), ..ListEntries::default() },
        )
    })
}

fn money_of_a_trip(terminal: &Terminal, trip: &TripView) -> Result<()> {
    show_statement(terminal, ListEntries { trip: Some(trip.id), ..ListEntries::default() })?;
    show_balances(terminal, Some(trip.id))
}

fn ask_note(terminal: &Terminal) -> Result<Option<String>> {
    let read = |typed: &str| optional_text(Field::Note, typed);
    Ok(terminal.ask.until(&say!(ask_entry_note), Some(""), read)?.flatten())
}

fn enter(terminal: &Terminal, refund: bool) -> Result<()> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    let find = |typed: &str| {
        Ok(client
            .call(ShowRecord { id: which_past_or_present_member(terminal, typed)? })?
            .member
            .id)
    };
    let Some(member) = until_a_member(terminal, &say!(ask_whose_money, refund), None, find)? else {
        return Ok(());
    };
    let read_trip = |typed: &str| -> Result<Option<TripId>> {
        (!typed.is_empty())
            .then(|| Ok(client.call(ShowTrip { trip: typed.parse()? })?.id))
            .transpose()
    };
    let trips = || {
        let trips = trips_to_offer(terminal)?;
        Ok(Vec::from_iter(trips.iter().filter(|trip| trip.can_take_cash).map(trip_offer)))
    };
    let trip = ask.until_named(&say!(ask_trip_of_entry), Some(""), trips, read_trip)?.flatten();
    let request = RecordCash {
        member,
        trip,
        refund: Some(refund),
        note: ask_note(terminal)?,
        ..RecordCash::default()
    };
    let save = |amount: &str| match record(
        terminal,
        RecordCash { amount: amount.to_owned(), ..request.clone() },
    ) {
        Err(error) if matches!(error.code, Code::InvalidInput | Code::LimitExceeded) => Err(error),
        outcome => Ok(outcome),
    };
    ask.until(&say!(ask_amount), None, save)?.unwrap_or(Ok(()))
}

fn waive(terminal: &Terminal) -> Result<()> {
    let charged = || {
        let all = ListBookings { under_way: true, ..ListBookings::default() };
        let all = terminal.quiet_client()?.first(SCREEN_ROWS, &all)?;
        let is_charged = |it: &&BookingView| it.charged.as_ref().is_some_and(|sum| !sum.is_zero());
        Ok(Vec::from_iter(all.iter().filter(is_charged).map(booking_offer)))
    };
    let Some(id) = terminal.ask.until_named(&say!(ask_booking_id), None, charged, str::parse)?
    else {
        return Ok(());
    };
    print_receipt(terminal, &terminal.client()?.call(WaiveFare { id, note: ask_note(terminal)? })?)
}

fn reverse(terminal: &Terminal) -> Result<()> {
    let entries = || {
        let client = terminal.quiet_client()?;
        let all = ListEntries { everyone: client.me()?.admin, ..ListEntries::default() };
        let all = client.first(SCREEN_ROWS, &all)?.into_iter().filter(|entry| entry.can_reverse);
        Ok(Vec::from_iter(all.map(|entry| Offer::answer(entry.id, cash::entry_in_brief(&entry)))))
    };
    let Some(id) = terminal.ask.until_named(&say!(ask_entry), None, entries, str::parse)? else {
        return Ok(());
    };
    print_receipt(
        terminal,
        &terminal.client()?.call(ReverseEntry { id, note: ask_note(terminal)? })?,
    )
}
