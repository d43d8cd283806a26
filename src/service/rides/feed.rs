//! A member's own trips, at a secret address that calendar programs subscribe to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::calendar::{Calendar, Stamps};
use crate::catalogue::{Language, Message};
use crate::club::booking::{Booking, BookingStatus};
use crate::club::login::Token;
use crate::club::member::Member;
use crate::club::public_url::FEED_ROUTE;
use crate::club::time::DAY;
use crate::error::{Error, Result};
use crate::journal::Event;
use crate::service::sharing::site;
use crate::service::{Club, Finish, Steps, UseCase, Who, Work, collect};
use crate::store::Tx;

/// A calendar drops what leaves its feed, and a trip should not vanish as it departs.
const PAST_TRIPS_STAY: i64 = 30 * DAY;

/// Asking again gives the same address.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
#[schema(as = FeedWanted)]
pub struct LinkFeed {
    /// Give another, and end the one before.
    pub replace: bool,
    /// Where you reached the club. It stands in for the setting `public-url`.
    pub reached_at: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct FeedLink {
    pub url: String,
    /// If it works only on the server's own machine.
    pub warning: Option<Message>,
}

impl UseCase for LinkFeed {
    type Reply = FeedLink;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|request, steps| Box::pin(link(request, steps)))
    }
}

async fn link(request: LinkFeed, steps: Steps) -> Result<Finish<FeedLink>> {
    let give = move |tx: &Tx, member: &Member, earlier: Option<()>| {
        let (site, warning) = site(tx, request.reached_at.as_deref())?;
        let secret = match tx.feed_secret(member.id)? {
            Some(secret) if !request.replace || earlier.is_some() => secret,
            _ => {
                let Token(secret) = Token::from_entropy(rand::random());
                tx.set_feed_secret(member.id, &secret)?;
                tx.record(member.id, Event::FeedIssued { member: member.id })?;
                secret
            }
        };
        Ok((FeedLink { url: site.with_secret(FEED_ROUTE, &secret), warning }, ()))
    };
    steps.save_secret(give).await.map(Finish::With)
}

impl Club {
    /// With its owner's language. The secret stands in for a login.
    pub fn feed(&self, secret: &str) -> Result<(Calendar, Language)> {
        self.read(|tx| {
            let unknown = || Error::not_found(msg!(feed_unknown)).hint(msg!(get_a_new_feed));
            let owner = tx.member(tx.owner_of_feed(secret)?.ok_or_else(unknown)?)?;
            Ok((feed(tx, &owner)?, tx.language_for(Some(owner.id))?.unwrap_or_default()))
        })
    }
}

fn feed(tx: &Tx, owner: &Member) -> Result<Calendar> {
    let since = tx.now - PAST_TRIPS_STAY;
    let mut by_trip = BTreeMap::<_, Vec<Booking>>::new();
    for booking in collect(usize::MAX, |sink| tx.each_booking_of(owner.id, since, true, sink))? {
        if booking.member == Some(owner.id) || booking.guardians.contains(&owner.id) {
            by_trip.entry(booking.trip).or_default().push(booking);
        }
    }
    let (stamps, mut events) = (Stamps::of(tx)?, Vec::new());
    for (id, mut own) in by_trip {
        let trip = tx.trip(id)?;
        let (mut changes, mut changed_at) = (0, None);
        for booking in &own {
            let history = tx.history_of(booking.id)?;
            changes += history.len() as i64;
            changed_at = changed_at.max(history.last().map(|entry| entry.at));
        }
        let called_off = if trip.cancelled { tx.called_off_bookings(id)? } else { Vec::new() };
        own.retain(|booking| {
            booking.status != BookingStatus::Cancelled
                || called_off.iter().any(|it| it.id == booking.id)
        });
        own.sort_by_key(|booking| booking.member != Some(owner.id));
        let Some(first) = own.first().filter(|_| trip.at().is_some()) else { continue };
        let mut event =
            stamps.event(tx, owner, &trip, (changes, changed_at), first.stop.clone())?;
        if !trip.cancelled {
            let line = |it: &Booking| {
                msg!(feed_place, passenger = &it.passenger, place = it.place_title())
            };
            event.places = own.iter().map(line).collect();
            event.waiting = own.iter().all(|booking| booking.status == BookingStatus::Waiting);
        }
        events.push(event);
    }
    events.sort_by_key(|event| event.trip.at);
    Ok(Calendar { club: tx.setting("name")?, events })
}
