//! The Cash menu.

use super::{Choice, ask_member, choice, leave, on_trip, submenu, until_a_member};
use crate::club::TripId;
use crate::club::names::{Field, optional_text};
use crate::error::{Code, Result};
use crate::flows::cash::{print_receipt, record, show_balances, show_statement};
use crate::flows::namesakes::which_past_or_present_member;
use crate::service::cash::{ListEntries, RecordCash, ReverseEntry, WaiveFare};
use crate::service::leaderboards::ShowRecord;
use crate::service::rides::{ShowTrip, TripView};
use crate::terminal::Terminal;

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
    let trip = ask.until(&say!(ask_trip_of_entry), Some(""), read_trip)?.flatten();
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
    let Some(id) = terminal.ask.until(&say!(ask_booking_id), None, str::parse)? else {
        return Ok(());
    };
    print_receipt(terminal, &terminal.client()?.call(WaiveFare { id, note: ask_note(terminal)? })?)
}

fn reverse(terminal: &Terminal) -> Result<()> {
    let Some(id) = terminal.ask.until(&say!(ask_entry), None, str::parse)? else { return Ok(()) };
    print_receipt(
        terminal,
        &terminal.client()?.call(ReverseEntry { id, note: ask_note(terminal)? })?,
    )
}
