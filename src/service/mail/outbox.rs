//! Taking the next message out of the outbox, and noting what became of it.
//!
//! A try is counted, and the next one timed, before the message goes. So a sender that is killed
//! in the middle loses nothing.

use super::asking::{mail_is_off, must_send_mail};
use super::letters::{Letter, Writer};
use crate::catalogue::Language;
use crate::club::MailId;
use crate::club::details::email_address;
use crate::club::mail::{MOST_CAUSED, MOST_CAUSED_TO_ONE, Mail, MailKind, MailStatus, pause_after};
use crate::error::Result;
use crate::service::Club;
use crate::service::settings::mail_an_hour;
use crate::store::Tx;
use crate::store::outbox::SentLately;

/// So that a heap of stale messages does not keep a booking waiting.
const MOST_PASSED_OVER_AT_ONCE: usize = 100;

pub enum Turn {
    Send(Box<Letter>),
    /// Many could not go, or need not. There may be more after them.
    PassedOver,
    /// The club has sent all that it may in an hour.
    Paused,
    NothingDue,
}

/// With what was said of a failure.
pub enum Delivery {
    Sent,
    /// For good.
    Refused(String),
    /// This one may go later.
    Deferred(String),
    /// No other would go now either.
    ServerDown(String),
}

impl Club {
    pub fn must_send_mail(&self) -> Result<()> {
        self.read(must_send_mail)
    }

    /// It is in no outbox.
    pub fn test_letter(&self, to: &str) -> Result<Letter> {
        self.read(|tx| {
            Ok(Letter {
                id: MailId::default(),
                key: hex::encode(rand::random::<[u8; 16]>()),
                at: tx.now,
                from: tx.setting("mail-from")?.ok_or_else(mail_is_off)?,
                club: tx.setting("name")?,
                to: email_address(to)?,
                language: Language::current(),
                subject: msg!(mail_test_subject),
                paragraphs: vec![msg!(mail_test_text)],
                link: None,
                footer: None,
                unsubscribe: None,
            })
        })
    }

    pub fn has_mail_due(&self) -> Result<bool> {
        self.read(|tx| Ok(next(tx)?.is_ok()))
    }

    pub fn count_waiting_mail(&self) -> Result<u32> {
        self.read(|tx| tx.count_waiting_mail())
    }

    /// Makes due all that waits, and all that failed lately.
    pub fn retry_mail(&self) -> Result<usize> {
        self.write(|tx| tx.retry_mail())
    }

    /// Only for whoever holds the senders' lock.
    pub fn next_letter(&self) -> Result<Turn> {
        // The end of every round needs no write.
        if let Err(turn) = self.read(next)? {
            return Ok(turn);
        }
        self.write(|tx| {
            for _ in 0..MOST_PASSED_OVER_AT_ONCE {
                let (mut mail, from, lately) = match next(tx)? {
                    Ok(next) => next,
                    Err(turn) => return Ok(turn),
                };
                match prepare(tx, &mail, from, &lately)? {
                    Ok(letter) => {
                        mail.address = Some(letter.to.clone());
                        count_a_try(tx, &mut mail)?;
                        return Ok(Turn::Send(Box::new(letter)));
                    }
                    Err(status) => tx.save_mail(&Mail { status, ..mail })?,
                }
            }
            Ok(Turn::PassedOver)
        })
    }

    pub fn note_delivery(&self, letter: &Letter, delivery: &Delivery) -> Result<()> {
        self.write(|tx| {
            let Some(mut mail) = tx.mail(letter.id, &letter.key)? else { return Ok(()) };
            match delivery {
                Delivery::Sent => {
                    (mail.status, mail.sent_at, mail.error) =
                        (MailStatus::Sent, Some(tx.now), None);
                }
                Delivery::Refused(error) => {
                    (mail.status, mail.error) = (MailStatus::Failed, Some(error.clone()));
                }
                Delivery::Deferred(error) | Delivery::ServerDown(error) => {
                    // From now, as the try may have hung for longer than the pause.
                    (mail.due, mail.error) =
                        (tx.now + pause_after(mail.attempts), Some(error.clone()));
                }
            }
            tx.save_mail(&mail)?;
            if let Delivery::ServerDown(error) = delivery {
                for other in tx.due_mail()? {
                    count_a_try(tx, &mut Mail { error: Some(error.clone()), ..other })?;
                }
            }
            Ok(())
        })
    }
}

/// The message whose turn it is, with the address that it is from.
fn next(tx: &Tx) -> Result<Result<(Mail, String, SentLately), Turn>> {
    let (Some(from), Some(mail)) = (tx.setting("mail-from")?, tx.next_mail()?) else {
        return Ok(Err(Turn::NothingDue));
    };
    let lately = tx.sent_lately(&mail)?;
    let has_room = lately.in_all < mail.kind.share_of(mail_an_hour(tx)?);
    Ok(if has_room { Ok((mail, from, lately)) } else { Err(Turn::Paused) })
}

fn count_a_try(tx: &Tx, mail: &mut Mail) -> Result<()> {
    mail.attempts += 1;
    mail.due = tx.now + pause_after(mail.attempts);
    tx.save_mail(mail)
}

/// Its letter, or else what becomes of it.
fn prepare(
    tx: &Tx,
    mail: &Mail,
    from: String,
    lately: &SentLately,
) -> Result<Result<Letter, MailStatus>> {
    let (reader, addressee) = (tx.member(mail.member)?, tx.addressee(mail.member)?);
    let to = if mail.kind == MailKind::Address { &mail.address } else { &addressee.address };
    let is_too_old = tx.now > mail.at + mail.kind.life();
    let status = match (addressee.obstacle_to(mail.kind), to) {
        _ if reader.removed => MailStatus::Stale,
        _ if is_too_old && mail.error.is_some() => MailStatus::Failed,
        _ if is_too_old => MailStatus::Stale,
        (Some(obstacle), _) => obstacle,
        (None, None) => MailStatus::NoAddress,
        // A family that shares an address needs one copy.
        (None, Some(to))
            if mail.kind == MailKind::Announcement && tx.was_sent_to(to, mail.change)? =>
        {
            MailStatus::Sent
        }
        (None, Some(to)) => match Writer::new(tx, reader)?.letter(mail, from, to.clone())? {
            None => MailStatus::Stale,
            Some(_) if is_over_the_limit(tx, mail, lately)? => MailStatus::OverLimit,
            Some(letter) => return Ok(Ok(letter)),
        },
    };
    Ok(Err(status))
}

/// Anyone can add a trip and book anyone on it, so only an admin's approval lifts the limit.
fn is_over_the_limit(tx: &Tx, mail: &Mail, lately: &SentLately) -> Result<bool> {
    let is_within = lately.caused < MOST_CAUSED && lately.caused_to_one < MOST_CAUSED_TO_ONE;
    let Some(cause) = mail.caused_by.filter(|_| !is_within) else { return Ok(false) };
    let (cause, trip) = (tx.member(cause)?, mail.trip.map(|id| tx.trip(id)).transpose()?);
    Ok(!cause.admin && !trip.is_some_and(|trip| trip.approved && trip.is_organised_by(&cause)))
}
