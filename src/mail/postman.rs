//! One round through the outbox. No transaction is open while the mail server is spoken to.

use std::fs::{self, File, TryLockError};
use std::thread;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::compose::compose;
use super::server_url::MailServer;
use super::smtp::Line;
use crate::catalogue::{Audience, Language};
use crate::error::{Attempt, Error, Result};
use crate::files::with_ending;
use crate::service::Club;
use crate::service::mail::{Delivery, Letter, Turn};

/// Long enough for a server that only looks whether anything is due.
const PATIENCE_FOR_THE_LOCK: Duration = Duration::from_secs(2);

#[derive(Default, Serialize)]
pub struct Round {
    pub sent: u32,
    pub failed: u32,
    /// All that is still in the outbox, due or not.
    pub waiting: u32,
    /// The club has sent all that it may in an hour.
    pub paused: bool,
    /// Another sender is at work, so this one sent nothing.
    pub busy: bool,
    /// What ended the round.
    #[serde(skip)]
    pub breakdown: Option<Error>,
}

/// The system lets go of it when its holder ends, however that happens. A lease in the database
/// could run out under a sender that is only slow, and a second would send the same message.
fn lock(club: &Club) -> Result<Option<File>> {
    let database = fs::canonicalize(club.path()).unwrap_or_else(|_| club.path().to_owned());
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.create(true).append(true).open(with_ending(&database, "-mail"));
    let (file, started) = (file.or_say(|| msg!(cannot_lock_the_outbox))?, Instant::now());
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(Some(file)),
            Err(TryLockError::WouldBlock) if started.elapsed() > PATIENCE_FOR_THE_LOCK => {
                return Ok(None);
            }
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(20)),
            Err(TryLockError::Error(error)) => {
                return Err(error).or_say(|| msg!(cannot_lock_the_outbox));
            }
        }
    }
}

/// Sends what is due, for as long as `goes_on` says. `report` hears of each message that failed.
pub fn deliver(
    club: &Club,
    server: &MailServer,
    goes_on: &dyn Fn() -> bool,
    report: &dyn Fn(&Letter, &Error),
) -> Result<Round> {
    let (mut round, mut line) = (Round::default(), Line::to(server));
    let lock = lock(club)?;
    round.busy = lock.is_none();
    let mut went_unanswered = false;
    while !round.busy && round.breakdown.is_none() && goes_on() {
        let letter = match club.next_letter()? {
            Turn::Send(letter) => letter,
            Turn::PassedOver => continue,
            turn @ (Turn::Paused | Turn::NothingDue) => {
                round.paused = matches!(turn, Turn::Paused);
                break;
            }
        };
        let trouble = compose(&letter).and_then(|message| line.send(&message)).err();
        let is_unanswered = trouble.as_ref().is_some_and(|it| it.status.is_none());
        let delivery = trouble.map_or(Delivery::Sent, |trouble| {
            let error = trouble.explained(server);
            // These are stored, and must not depend on who ran the sender.
            let words = Language::ENGLISH.speak(|| error.message.worded(Audience::Web));
            // One silence may be that message's fault, and must not hold up the rest. Two are the server's.
            if !trouble.is_about_one_message() || (is_unanswered && went_unanswered) {
                round.breakdown = Some(error);
                return Delivery::ServerDown(words);
            }
            report(&letter, &error);
            if trouble.is_for_good() { Delivery::Refused(words) } else { Delivery::Deferred(words) }
        });
        went_unanswered = is_unanswered;
        round.sent += u32::from(matches!(delivery, Delivery::Sent));
        round.failed += u32::from(matches!(delivery, Delivery::Refused(_)));
        club.note_delivery(&letter, &delivery)?;
    }
    line.hang_up();
    Ok(Round { waiting: club.count_waiting_mail()?, ..round })
}

/// Past the outbox, so that the answer comes at once.
pub fn send_a_test(club: &Club, server: &MailServer, to: &str) -> Result<()> {
    let mut line = Line::to(server);
    let sent = compose(&club.test_letter(to)?).and_then(|message| line.send(&message));
    line.hang_up();
    sent.map_err(|trouble| trouble.explained(server))
}
