//! Fares, balances and the cash book.

use super::{Cell, Columns, field};
use crate::catalogue::{Arg, Message};
use crate::club::money::Amount;
use crate::service::cash::{Account, Balance, EntryView, Receipt};
use crate::service::rides::{BookingView, TripView};

pub fn balances() -> Columns<'static, Balance> {
    Columns::<Balance>::new()
        .both(field!(member), msg!(column_member_id))
        .both(field!(name), msg!(column_payer_name))
        .both(field!(owes), msg!(column_owes))
        .csv_only(field!(currency))
        .if_empty(msg!(cash_book_is_empty))
}

/// A table of one member's leaves their name out.
pub fn entries(with_names: bool) -> Columns<'static, EntryView> {
    Columns::<EntryView>::new()
        .both(field!(id), msg!(column_entry))
        .csv_only(field!(at))
        .table_only(msg!(column_entered_on), |it| it.at.date_naive())
        .both(field!(by), msg!(column_by))
        .csv_only(field!(member))
        .csv_only(field!(name))
        .table_only(msg!(column_payer_name), move |it| with_names.then(|| it.name.clone()))
        .csv_only(field!(kind))
        .table_only(msg!(column_entry_text), |it| {
            Message::lines(
                [it.text.clone()].into_iter().chain(it.note.as_ref().map(Message::verbatim)),
            )
        })
        .both(field!(amount), msg!(column_amount))
        .both(field!(balance), msg!(column_owes))
        .csv_only(field!(currency))
        .csv_only(field!(trip))
        .csv_only(field!(booking))
        .csv_only(field!(reverses))
        .csv_only(field!(note))
        .csv_only(field!(text))
        .if_empty(msg!(cash_book_is_empty))
}

fn owing(name: &str, owes: &Amount, currency: &str) -> Message {
    match owes {
        _ if owes.is_zero() => msg!(owes_nothing, name),
        _ if owes.is_negative() => msg!(is_owed_a_sum, name, sum = owes.in_words(currency)),
        _ => msg!(owes_a_sum, name, sum = owes.in_words(currency)),
    }
}

pub fn receipt(Receipt { entry, owes }: &Receipt) -> String {
    let (EntryView { id, kind, name, currency, .. }, sum) =
        (entry, entry.amount.in_words(&entry.currency));
    let owing = owing(name, owes, currency);
    let now = match entry.trip {
        Some(trip) => msg!(now_owing_for_a_trip, owing, trip),
        None => msg!(now_owing, owing),
    };
    Message::lines([msg!(event_cash_entered, kind = Arg::variant(kind), sum, name, id), now])
        .for_terminal()
}

pub fn account(account: &Account) -> Option<String> {
    let owing = owing(&account.name, account.owes.as_ref()?, account.currency.as_ref()?);
    let advice = account.how_to_pay.as_ref().map(|text| msg!(how_to_pay, text));
    Some(
        Message::lines([msg!(owing_as_a_sentence, owing)].into_iter().chain(advice)).for_terminal(),
    )
}

pub fn open_balance(account: &Account) -> Option<Message> {
    let owes = account.owes.as_ref().filter(|owes| !owes.is_zero())?;
    Some(owing(&account.name, owes, account.currency.as_ref()?))
}

pub fn takings(trip: &TripView) -> Option<Message> {
    let takings = trip.takings.as_ref()?;
    let [charged, collected, outstanding, to_refund] =
        [&takings.charged, &takings.collected, &takings.outstanding, &takings.to_refund]
            .map(Amount::text);
    Some(msg!(
        trip_takings,
        charged,
        collected,
        outstanding,
        to_refund,
        currency = &takings.currency
    ))
}

/// The fares, and until when cancelling is free.
pub fn prices(trip: &TripView) -> Vec<Message> {
    let Some(fares) = &trip.particulars.fares else { return Vec::new() };
    let sum = |fare: &Option<Amount>| fare.as_ref().map(|fare| fare.in_words(&fares.currency));
    let kinds = [
        sum(&fares.member).map(|sum| {
            msg!(fare_for_most, sum, has_others = fares.guest.is_some() || fares.child.is_some())
        }),
        sum(&fares.guest).map(|sum| msg!(fare_for_guests, sum)),
        sum(&fares.child).map(|sum| msg!(fare_for_children, sum, age = fares.child_age)),
    ];
    let until = trip.particulars.free_until.map(|at| msg!(free_to_cancel_until, at));
    [msg!(trip_fares, fares = Arg::all(kinds.into_iter().flatten()))]
        .into_iter()
        .chain(until)
        .collect()
}

pub fn fare_of(booking: &BookingView) -> Option<Message> {
    let sum = booking.fare.as_ref()?.in_words(booking.currency.as_ref()?);
    Some(msg!(
        booking_fare,
        passenger = &booking.passenger,
        sum,
        payer = booking.payer.as_ref()?,
        is_waiting = booking.place.is_some()
    ))
}

pub fn entry_in_brief(entry: &EntryView) -> String {
    let (day, amount) = (entry.at.date_naive(), entry.amount.text());
    say!(entry_in_brief, day, name = &entry.name, text = &entry.text, amount)
}
