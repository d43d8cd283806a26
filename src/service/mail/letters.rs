//! What a message says. It is put together as it is sent, so its seats and sums are today's.

use super::freshness::fresh_entries;
use crate::catalogue::{Language, Message};
use crate::club::booking::{Booking, BookingStatus};
use crate::club::login::{ResetCode, Token};
use crate::club::mail::{Mail, MailKind};
use crate::club::member::Member;
use crate::club::public_url::{CONFIRM_ROUTE, PublicUrl, UNSUBSCRIBE_ROUTE};
use crate::club::time::Timestamp;
use crate::club::trip::Trip;
use crate::club::{MailId, MemberId};
use crate::error::Result;
use crate::journal::{Entry, Event};
use crate::service::collect;
use crate::service::narrator::{Narrator, pick_up};
use crate::store::Tx;
use crate::store::mail::MailedCode;

const MOST_PLACES_LISTED: usize = 20;

pub struct Letter {
    pub id: MailId,
    /// The same at every try.
    pub key: String,
    pub at: Timestamp,
    pub from: String,
    pub club: Option<String>,
    pub to: String,
    pub language: Language,
    pub subject: Message,
    pub paragraphs: Vec<Message>,
    pub link: Option<Link>,
    pub footer: Option<Message>,
    pub unsubscribe: Option<Link>,
}

pub struct Link {
    pub label: Message,
    pub url: String,
}

#[derive(Default)]
struct Contents {
    paragraphs: Vec<Message>,
    link: Option<Link>,
}

/// As it was, whether or not it is still true.
pub(super) fn subject(tx: &Tx, narrator: &Narrator, mail: &Mail) -> Result<Message> {
    Ok(match (mail.kind, mail.trip) {
        (MailKind::Password, _) => msg!(mail_password_subject),
        (MailKind::Address, _) => msg!(mail_address_subject),
        (MailKind::Test, _) => msg!(mail_test_subject),
        (MailKind::Reminder, Some(id)) => {
            let at = tx.local(mail.departs.unwrap_or(mail.at))?;
            msg!(mail_reminder_subject, trip = narrator.present_journey(id)?.short_name(id), at)
        }
        _ => narrator.notice(&tx.journal_entries(&mail.events)?)?.headline,
    })
}

pub(super) struct Writer<'a> {
    tx: &'a Tx<'a>,
    narrator: Narrator<'a>,
    reader: Member,
    site: Option<PublicUrl>,
}

impl<'a> Writer<'a> {
    pub fn new(tx: &'a Tx<'a>, reader: Member) -> Result<Self> {
        let site = tx.setting("public-url")?.map(|url| PublicUrl::new(&url)).transpose()?;
        Ok(Self { tx, narrator: Narrator::new(tx), reader, site })
    }

    /// `None` if nothing in it is news any more. A code in it is made, and stored, now.
    pub fn letter(&self, mail: &Mail, from: String, to: String) -> Result<Option<Letter>> {
        let (tx, name) = (self.tx, &self.reader.name);
        let (subject, contents) = match mail.kind {
            MailKind::Password | MailKind::Address => {
                (subject(tx, &self.narrator, mail)?, self.code(mail, &to)?)
            }
            MailKind::Test => {
                let paragraphs = vec![msg!(mail_test_text)];
                (msg!(mail_test_subject), Contents { paragraphs, link: None })
            }
            MailKind::Reminder => match self.reminder(mail)? {
                Some(reminder) => reminder,
                None => return Ok(None),
            },
            _ => match &fresh_entries(tx, mail)?[..] {
                [] => return Ok(None),
                entries => self.news(mail.kind, entries)?,
            },
        };
        let is_optional = !mail.kind.is_asked_for();
        let unsubscribe = match &self.site {
            Some(site) if is_optional => {
                let key =
                    tx.unsubscribe_key(self.reader.id, &Token::from_entropy(rand::random()))?;
                let url = site.with_secret(UNSUBSCRIBE_ROUTE, &key);
                Some(Link { label: msg!(mail_unsubscribe), url })
            }
            _ => None,
        };
        Ok(Some(Letter {
            id: mail.id,
            key: mail.key.clone(),
            at: mail.at,
            from,
            club: tx.setting("name")?,
            to,
            language: tx.language_for(Some(self.reader.id))?.unwrap_or_default(),
            subject,
            paragraphs: [vec![msg!(mail_greeting, name)], contents.paragraphs].concat(),
            link: contents.link,
            footer: is_optional.then(|| msg!(mail_footer, has_pages = self.site.is_some())),
            unsubscribe,
        }))
    }

    fn link(&self, label: Message, url: impl FnOnce(&PublicUrl) -> String) -> Option<Link> {
        self.site.as_ref().map(|site| Link { label, url: url(site) })
    }

    fn code(&self, mail: &Mail, to: &str) -> Result<Contents> {
        let (secret, id) = (ResetCode::from_entropy(rand::random()), &self.reader.handle);
        let address = (mail.kind == MailKind::Address).then(|| to.to_owned());
        let grant = MailedCode { member: self.reader.id, address };
        self.tx.add_mailed_code(&secret, &grant, mail.kind.life())?;
        let code = &secret.0;
        Ok(match grant.address {
            Some(address) => Contents {
                paragraphs: vec![msg!(mail_address_text, id, address), msg!(mail_code, code)],
                link: self.link(msg!(mail_address_link), |it| it.with_secret(CONFIRM_ROUTE, code)),
            },
            None => Contents {
                paragraphs: vec![msg!(mail_password_text, id), msg!(mail_code, code)],
                link: self.link(msg!(mail_password_link), |it| it.entrance_for(id, code)),
            },
        })
    }

    fn reminder(&self, mail: &Mail) -> Result<Option<(Message, Contents)>> {
        let (tx, Some(id), Some(meant)) = (self.tx, mail.trip, mail.departs) else {
            return Ok(None);
        };
        let trip = tx.trip(id)?;
        let (at, own) = (tx.local(trip.departs)?, self.own_bookings(&trip)?);
        if trip.has_left(tx.now)
            || at.date_naive() != tx.local(meant)?.date_naive()
            || own.iter().all(|booking| booking.status != BookingStatus::Booked)
        {
            return Ok(None);
        }
        let journey = self.narrator.present_journey(id)?;
        let is_today = at.date_naive() == tx.today()?;
        let mut paragraphs = vec![msg!(mail_reminder_text, trip = journey.title(id), is_today)];
        paragraphs.extend(self.places(&trip, &own)?);
        paragraphs.extend(self.debts(&own)?);
        let link = self.link(msg!(mail_open_the_trip), |site| site.trip(id));
        let subject = msg!(mail_reminder_subject, trip = journey.short_name(id), at);
        Ok(Some((subject, Contents { paragraphs, link })))
    }

    fn news(&self, kind: MailKind, entries: &[Entry]) -> Result<(Message, Contents)> {
        let news = self.narrator.notice(entries)?;
        let mut contents = Contents { paragraphs: vec![news.text], link: None };
        let trip = entries.iter().rev().find_map(|entry| entry.trip);
        let mut own = Vec::new();
        if let Some(trip) = trip.map(|id| self.tx.trip(id)).transpose()? {
            own = self.own_bookings(&trip)?;
            if kind == MailKind::Confirmation {
                let title = self.narrator.present_journey(trip.id)?.title(trip.id);
                contents.paragraphs.insert(0, msg!(mail_confirmation_text, trip = title));
            }
            contents.paragraphs.extend(self.places(&trip, &own)?);
            contents.link = self.link(msg!(mail_open_the_trip), |site| site.trip(trip.id));
        } else if let [Entry { event: Event::Announced { announcement, .. }, .. }] = entries {
            contents.link = self.link(msg!(mail_open_it), |site| site.announcement(*announcement));
        } else if let Some(game) = entries.iter().find_map(|entry| entry.event.game()) {
            contents.link = self.link(msg!(mail_open_the_game), |site| site.game(game));
        }
        if !matches!(kind, MailKind::Announcement | MailKind::Match) {
            contents.paragraphs.extend(self.debts(&own)?);
        }
        Ok((news.headline, contents))
    }

    fn own_bookings(&self, trip: &Trip) -> Result<Vec<Booking>> {
        let (id, since) = (self.reader.id, trip.departs - 1);
        let mut own = collect(usize::MAX, |sink| self.tx.each_booking_of(id, since, false, sink))?;
        own.retain(|booking| booking.trip == trip.id);
        Ok(own)
    }

    /// Who sits where, and where and when they get on.
    fn places(&self, trip: &Trip, own: &[Booking]) -> Result<Option<Message>> {
        let mut lines = vec![msg!(mail_your_places, count = own.len())];
        for booking in own.iter().take(MOST_PLACES_LISTED) {
            let at = trip.boarding_time(booking.stop.as_deref()).map(|at| self.tx.local(at));
            let pick_up = pick_up(&booking.stop.clone().or(trip.from.clone()), at.transpose()?);
            let (passenger, place) = (&booking.passenger, booking.place_title());
            lines.push(msg!(mail_place, passenger, place, pick_up));
        }
        let count = own.len().saturating_sub(MOST_PLACES_LISTED);
        lines.extend((count > 0).then(|| msg!(mail_more_places, count)));
        Ok((!own.is_empty()).then(|| Message::lines(lines)))
    }

    /// The reader's own, and those of the dependants who pay for these bookings.
    fn debts(&self, own: &[Booking]) -> Result<Option<Message>> {
        let (tx, Some(currency)) = (self.tx, self.tx.currency_if_set()?) else { return Ok(None) };
        let is_a_payer =
            |id: MemberId| own.iter().any(|it| it.fare.is_some_and(|it| it.payer == id));
        let mut debtors = tx.dependants_of(self.reader.id)?;
        debtors.retain(|dependant| is_a_payer(dependant.id));
        let mut lines = Vec::new();
        for debtor in [&self.reader].into_iter().chain(&debtors) {
            if let Some(owes) = tx.balance_of(debtor.id)?.filter(|owes| *owes > 0) {
                let (name, is_own) = (&debtor.name, debtor.id == self.reader.id);
                lines.push(msg!(mail_owes, name, is_own, sum = currency.in_words(owes)));
            }
        }
        if lines.is_empty() {
            return Ok(None);
        }
        lines.extend(tx.setting("how-to-pay")?.map(Message::verbatim));
        Ok(Some(Message::lines(lines)))
    }
}
