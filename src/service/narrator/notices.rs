//! The events of one change as one notice: the worst news first, then the rest, then whose doing.

use super::Narrator;
use crate::catalogue::{Arg, Message};
use crate::club::TripId;
use crate::club::announcement::{Announcement, AnnouncementKind};
use crate::club::particulars::Particular;
use crate::club::time::LocalTime;
use crate::error::{Result, quoted};
use crate::journal::{BookingEvent, Cause, Deed, Entry, Event, Journey};

/// The rest of a notice's events are counted.
const MOST_TOLD: usize = 10;
const SUBJECT_CHARACTERS: usize = 70;

pub struct News {
    /// For a message's subject.
    pub headline: Message,
    pub text: Message,
}

/// The lowest is told first.
fn rank(entry: &Entry) -> u8 {
    match &entry.event {
        Event::Booking(BookingEvent {
            deed: Deed::Cancelled { .. } | Deed::Unseated { .. } | Deed::Stranded { .. },
            ..
        }) => 0,
        Event::TripEdited { .. } => 1,
        _ => 2,
    }
}

fn is_called_off(entry: &Entry) -> bool {
    matches!(&entry.event, Event::Booking(BookingEvent { deed: Deed::Cancelled { cause, .. }, .. })
        if *cause == Some(Cause::TripCancelled))
}

impl Narrator<'_> {
    pub fn notice(&self, entries: &[Entry]) -> Result<News> {
        let (mut told, mut untold) = (Vec::new(), 0);
        for entry in entries {
            match entry.event {
                Event::NoticesCapped { count, .. } => untold += count,
                _ => told.push(entry),
            }
        }
        told.sort_by_key(|entry| rank(entry));
        untold += told.len().saturating_sub(MOST_TOLD);
        told.truncate(MOST_TOLD);

        let mut sentences = Vec::new();
        let mut headline = None;
        while let Some(&first) = told.first() {
            let of_the_trip = Vec::from_iter(told.extract_if(.., |it| it.trip == first.trip));
            let lead = sentences.len();
            if is_called_off(first) {
                sentences.extend(self.calling_off(first)?);
            }
            for entry in &of_the_trip {
                sentences.extend(self.news(entry)?);
            }
            if headline.is_none() {
                headline = sentences.get(lead).map(|it| self.headline(first, it)).transpose()?;
            }
            if told.is_empty() && untold > 0 {
                sentences.push(msg!(notice_more_changes, count = untold));
            }
            let endings = of_the_trip.iter().map(|entry| self.ending(entry).transpose());
            sentences.extend(endings.flatten().next().transpose()?);
        }
        let text = Message::sentences(sentences);
        Ok(News { headline: headline.unwrap_or_else(|| text.clone()), text })
    }

    /// It names the trip, if its first sentence does not.
    fn headline(&self, entry: &Entry, lead: &Message) -> Result<Message> {
        Ok(match (&entry.event, entry.trip) {
            (Event::Announced { announcement, .. }, _) => {
                self.announcement(&self.tx.announcement(*announcement)?)?.headline
            }
            (Event::Booking(_) | Event::TripRevised { .. }, Some(id)) if !is_called_off(entry) => {
                msg!(headline_of_trip, trip = self.journey(entry, id)?.short_name(id), lead)
            }
            _ => lead.clone(),
        })
    }

    /// As it was then, if the event says.
    fn journey(&self, entry: &Entry, id: TripId) -> Result<Journey> {
        match &entry.event {
            Event::Booking(BookingEvent { journey: Some(journey), .. }) => Ok(journey.clone()),
            _ => self.present_journey(id),
        }
    }

    pub fn present_journey(&self, id: TripId) -> Result<Journey> {
        let trip = self.tx.trip(id)?;
        Ok(Journey::new(&trip, trip.at().map(|at| self.tx.local(at)).transpose()?))
    }

    fn calling_off(&self, entry: &Entry) -> Result<Vec<Message>> {
        let Some(id) = entry.trip else { return Ok(Vec::new()) };
        let journey = self.journey(entry, id)?;
        let trip = journey.short_name(id);
        let news = match journey.at {
            Some(at) => msg!(notice_trip_cancelled, trip, at),
            None => msg!(notice_undated_trip_cancelled, trip),
        };
        let reason = self.tx.reason_given_before(id, entry.id)?;
        Ok([news].into_iter().chain(reason.map(|reason| msg!(reason_given, reason))).collect())
    }

    fn news(&self, entry: &Entry) -> Result<Vec<Message>> {
        if let Some(game) = entry.event.game() {
            return self.news_of_match(entry, game);
        }
        Ok(match &entry.event {
            Event::TripEdited { trip, before, journey } => rerouting(*trip, before, journey),
            Event::TripRevised { changed, back, free_until, .. } => {
                let back = changed.contains(&Particular::Back).then(|| match back {
                    Some(back) => msg!(notice_return_changed, back),
                    None => msg!(notice_return_cleared),
                });
                let free_until = free_until.map(|at| msg!(notice_free_until_changed, at));
                back.into_iter().chain(free_until).collect()
            }
            Event::Booking(BookingEvent { deed, .. }) if is_called_off(entry) => {
                let passenger = entry.passenger.as_deref().unwrap_or_default();
                vec![msg!(notice_place_lost, passenger, from = self.name(deed.clone())?.before())]
            }
            Event::CarOffered { trip, vehicle, .. } => {
                let number = quoted(&self.vehicle(*vehicle)?.1);
                vec![self.summary(entry)?, msg!(notice_accept_offer, trip, number)]
            }
            Event::Announced { announcement, .. } => {
                vec![self.announcement(&self.tx.announcement(*announcement)?)?.text]
            }
            _ => vec![self.summary(entry)?],
        })
    }

    fn ending(&self, entry: &Entry) -> Result<Option<Message>> {
        Ok(Some(match &entry.event {
            Event::Booking(BookingEvent {
                trip, journey: Some(journey), upgrade: true, ..
            }) => {
                msg!(notice_changed_by_upgrade, trip = journey.title(*trip))
            }
            Event::Booking(BookingEvent { trip, journey: Some(journey), .. })
            | Event::TripEdited { trip, journey, .. }
            | Event::TripRevised { trip, journey, .. } => {
                let trip = journey.title(*trip);
                match self.actor(entry)? {
                    Some(actor) => msg!(notice_changed_by, trip, name = &actor.name),
                    None => msg!(notice_changed_at_closing, trip),
                }
            }
            Event::TripRetimed { .. } | Event::UpgradeRetimedTrip { .. } => {
                msg!(notice_check_calendar)
            }
            _ => return Ok(None),
        }))
    }

    /// What it says, without who said it.
    pub fn announced(&self, it: &Announcement) -> Result<Message> {
        let Some(id) = it.trip.filter(|_| it.text.is_none()) else {
            return Ok(Message::verbatim(it.text.clone().unwrap_or_default()));
        };
        let trip = self.present_journey(id)?.title(id);
        Ok(match (it.kind, self.tx.trip(id)?.particulars.opens.filter(|at| *at > it.at)) {
            (AnnouncementKind::Opening, _) => msg!(announced_opening, trip),
            (_, Some(at)) => msg!(announced_trip_opens_later, trip, at = self.tx.local(at)?),
            (_, None) => msg!(announced_trip, trip),
        })
    }

    pub fn announcement(&self, it: &Announcement) -> Result<News> {
        let words = self.announced(it)?;
        let Some(text) = &it.text else { return Ok(News { headline: words.clone(), text: words }) };
        let (name, lead) = (&self.member(it.by)?.name, opening_words(text));
        let Some(id) = it.trip else {
            let text = Message::lines([words, msg!(announced_to_the_club, name)]);
            return Ok(News { headline: Message::verbatim(lead), text });
        };
        let journey = self.present_journey(id)?;
        let signature = msg!(announced_to_passengers, name, trip = journey.title(id));
        Ok(News {
            headline: msg!(headline_of_trip, trip = journey.short_name(id), lead),
            text: Message::lines([words, signature]),
        })
    }
}

fn opening_words(text: &str) -> String {
    let line = text.lines().next().unwrap_or_default();
    match line.char_indices().nth(SUBJECT_CHARACTERS) {
        Some((end, _)) => format!("{}…", line[..end].trim_end()),
        None => line.to_owned(),
    }
}

fn rerouting(id: TripId, old: &Journey, new: &Journey) -> Vec<Message> {
    let trip = || old.short_name(id);
    let clock = |at: LocalTime| at.format("%H:%M").to_string();
    let time = match (old.at, new.at) {
        (Some(old), Some(new)) if old == new => None,
        (Some(old), Some(new))
            if old.date_naive() == new.date_naive() && clock(old) != clock(new) =>
        {
            Some(msg!(notice_leaves_at, trip = trip(), new = clock(new), old = clock(old)))
        }
        (Some(old), Some(new)) => Some(msg!(notice_leaves_on, trip = trip(), new, old)),
        (_, new) => new.map(|new| msg!(notice_is_dated, trip = trip(), new)),
    };
    let place = |end: &str, trip: Message, old: &Option<String>, new: &Option<String>| {
        let end = Arg::from(end);
        match (old, new) {
            _ if old == new => None,
            (Some(old), Some(new)) => Some(msg!(notice_other_place, trip, end, new, old)),
            (None, Some(new)) => Some(msg!(notice_new_place, trip, end, new)),
            (old, None) => old.as_ref().map(|old| msg!(notice_place_dropped, trip, end, old)),
        }
    };
    // A trip that is called by its destination needs another name when that changes.
    let renamed = Journey { to: None, ..old.clone() }.short_name(id);
    let places =
        [place("From", trip(), &old.from, &new.from), place("To", renamed, &old.to, &new.to)];
    time.into_iter().chain(places.into_iter().flatten()).collect()
}
