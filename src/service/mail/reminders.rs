//! A reminder for each who has a seat tomorrow.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use chrono::Days;

use crate::club::MemberId;
use crate::club::mail::MailKind;
use crate::club::time::start_of_day;
use crate::club::trip::Trip;
use crate::error::Result;
use crate::service::Club;
use crate::store::Tx;

impl Club {
    /// Puts the reminders that are due into the outbox, and clears its oldest messages out.
    pub fn tend_outbox(&self) -> Result<()> {
        if self.read(|tx| Ok(due(tx)?.is_empty() && !tx.has_mail_to_prune()?))? {
            return Ok(());
        }
        self.write(|tx| {
            if tx.has_mail_to_prune()? {
                tx.prune_mail()?;
            }
            due(tx)?.iter().try_for_each(|(trip, readers)| {
                readers.iter().try_for_each(|reader| tx.post_reminder(*reader, trip))
            })
        })
    }
}

/// One that could not go the day before goes on the day, until the trip leaves.
fn due(tx: &Tx) -> Result<Vec<(Trip, BTreeSet<MemberId>)>> {
    let mut due = Vec::new();
    if !tx.sends_mail()? {
        return Ok(due);
    }
    let end_of_tomorrow = start_of_day(tx.today()? + Days::new(2), tx.zone()?);
    tx.each_trip_after(tx.now, None, &mut |trip| {
        if trip.departs >= end_of_tomorrow {
            return Ok(ControlFlow::Break(()));
        }
        let readers = to_remind(tx, &trip)?;
        due.extend((!readers.is_empty()).then_some((trip, readers)));
        Ok(ControlFlow::Continue(()))
    })?;
    Ok(due)
}

/// A trip that is moved to another day has its reminders again.
fn to_remind(tx: &Tx, trip: &Trip) -> Result<BTreeSet<MemberId>> {
    let (date, zone) = (tx.local(trip.departs)?.date_naive(), tx.zone()?);
    let day = [date, date + Days::new(1)].map(|date| start_of_day(date, zone));
    let (reminded, mut readers) =
        (BTreeSet::from_iter(tx.reminded_of(trip.id, day)?), BTreeSet::new());
    for member in tx.seated_before(trip.id, day[0])? {
        for reader in tx.readers_for(member)?.into_iter().filter(|it| !reminded.contains(it)) {
            if tx.addressee(reader)?.obstacle_to(MailKind::Reminder).is_none() {
                readers.insert(reader);
            }
        }
    }
    Ok(readers)
}
