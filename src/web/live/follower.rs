//! The thread that follows the journal. It looks at the file, so it sees the command line's changes too.

use std::sync::Arc;
use std::thread::{JoinHandle, sleep};
use std::time::{Duration, Instant};

use super::audience::Audience;
use crate::error::Result;
use crate::service::live::Pulse;
use crate::service::{Clock, Club};
use crate::web::pool;

const BETWEEN_LOOKS: Duration = Duration::from_millis(40);
/// In a rush, many bookings go out as one batch, which leaves the server free to take the next.
const AFTER_A_BATCH: Duration = Duration::from_millis(100);
/// Longer than the writer takes from one commit to the next.
const LULL: Duration = Duration::from_millis(20);
/// From a change to its batch, however long the rush lasts.
const LONGEST_DELAY: Duration = Duration::from_millis(160);
const AFTER_A_FAILURE: Duration = Duration::from_secs(1);
/// Well within the minute after which proxies give a silent reply up.
const BETWEEN_PINGS: Duration = Duration::from_secs(25);

/// Dropping it ends every stream.
pub struct Follower {
    pub audience: Arc<Audience>,
    thread: Option<JoinHandle<()>>,
}

impl Follower {
    pub fn start(club: Club, clock: Clock) -> Result<Self> {
        let audience = Arc::new(Audience::new());
        let watching = Arc::clone(&audience);
        let thread = pool::spawn("live", move || follow(&club, clock, &watching))?;
        Ok(Self { audience, thread: Some(thread) })
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        self.audience.close();
        drop(self.thread.take().map(JoinHandle::join));
    }
}

fn follow(club: &Club, clock: Clock, audience: &Audience) {
    let (mut told, mut pause, mut pinged) = (None, BETWEEN_LOOKS, Instant::now());
    while let Some(before) = audience.await_a_turn(told, pause) {
        let deadline = Instant::now() + LONGEST_DELAY.saturating_sub(pause);
        // The requests say what is wrong with the file. This only tries again.
        let (pulse, next) =
            tell(club, clock, audience, before, deadline).unwrap_or((before, AFTER_A_FAILURE));
        (told, pause) = (Some(pulse), next);
        if pinged.elapsed() >= BETWEEN_PINGS {
            audience.ping(pulse.position, clock.now());
            pinged = Instant::now();
        }
    }
}

/// Gives how far everyone has been told, and the pause before the next look.
fn tell(
    club: &Club,
    clock: Clock,
    audience: &Audience,
    before: Pulse,
    deadline: Instant,
) -> Result<(Pulse, Duration)> {
    let pulse = club.pulse()?;
    if pulse == before {
        return Ok((before, BETWEEN_LOOKS));
    }
    await_a_lull(club, pulse, deadline)?;
    let changes = club.changes_after(before.position, &|member| audience.is_watching(member))?;
    if changes.pulse.may_have_ended_logins_since(before) {
        club.ended_logins(audience.logins())?.into_iter().for_each(|it| audience.dismiss(it));
    }
    let was_for_all = audience.tell(&changes, clock.now());
    Ok((changes.pulse, if was_for_all { AFTER_A_BATCH } else { BETWEEN_LOOKS }))
}

/// A batch in the middle of a rush, and the fetches that it causes, would slow the bookings to come.
fn await_a_lull(club: &Club, mut seen: Pulse, deadline: Instant) -> Result<()> {
    while let Some(left) = deadline.checked_duration_since(Instant::now()) {
        sleep(LULL.min(left));
        let pulse = club.pulse()?;
        if pulse == seen {
            break;
        }
        seen = pulse;
    }
    Ok(())
}
