//! The thread that sends the outbox. It has a connection of its own, so a slow mail server holds up nobody.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::time::{Duration, Instant};

use super::pool;
use crate::error::{Error, Result};
use crate::mail::{MailServer, deliver};
use crate::service::Club;
use crate::service::mail::Letter;

const BETWEEN_LOOKS: Duration = Duration::from_secs(1);
const BETWEEN_LOOKS_FOR_REMINDERS: Duration = Duration::from_secs(60);
/// New messages would each try a broken server at once, and a provider may lock a login for that.
const PAUSES_AFTER_A_BREAKDOWN: (Duration, Duration) =
    (Duration::from_secs(5), Duration::from_secs(300));
/// For the message under way. If it is cut off, it is sent again with the same ID.
const PATIENCE_WHEN_STOPPING: Duration = Duration::from_secs(2);

/// Dropping it stops the sending.
pub struct Mailer {
    stop: Option<Sender<()>>,
    stopped: Receiver<()>,
}

impl Mailer {
    pub fn start(club: Club, server: MailServer) -> Result<Self> {
        let ((stop, stopping), (done, stopped)) = (mpsc::channel(), mpsc::channel());
        pool::spawn("mail", move || {
            keep_sending(&club, &server, &stopping);
            drop((club, done));
        })?;
        Ok(Self { stop: Some(stop), stopped })
    }
}

impl Drop for Mailer {
    fn drop(&mut self) {
        drop(self.stop.take());
        let _ = self.stopped.recv_timeout(PATIENCE_WHEN_STOPPING);
    }
}

fn keep_sending(club: &Club, server: &MailServer, stopping: &Receiver<()>) {
    let (shortest, longest) = PAUSES_AFTER_A_BREAKDOWN;
    let (mut pause, mut next_tending) = (Duration::ZERO, Instant::now());
    while stopping.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
        let mut round = || {
            if Instant::now() >= next_tending {
                next_tending = Instant::now() + BETWEEN_LOOKS_FOR_REMINDERS;
                club.tend_outbox()?;
            }
            if club.has_mail_due()? { send(club, server, stopping) } else { Ok(()) }
        };
        pause = match round() {
            Ok(()) => BETWEEN_LOOKS,
            Err(error) => {
                tracing::error!("mail waits: {}", error.message.for_terminal());
                (pause * 2).clamp(shortest, longest)
            }
        };
    }
}

fn send(club: &Club, server: &MailServer, stopping: &Receiver<()>) -> Result<()> {
    let goes_on = || stopping.try_recv() == Err(TryRecvError::Empty);
    // What the mail server said may hold an address, so that is left to the outbox.
    let report = |letter: &Letter, _: &Error| tracing::warn!("message {} was not taken", letter.id);
    let round = deliver(club, server, &goes_on, &report)?;
    if round.sent > 0 {
        tracing::info!("mailed {}, and {} more wait", round.sent, round.waiting);
    }
    round.breakdown.map_or(Ok(()), Err)
}
