//! Slows an address that keeps giving wrong passwords or codes, whichever IDs it tries.
//! Right ones cost nothing, so a club behind one router is never held up by its own size.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::lock::locked;
use crate::error::{Code, Error, Result};

const FREE_FAILURES: u32 = 100;
const TIME_TO_FORGIVE_ONE: Duration = Duration::from_secs(2);
const MOST_ADDRESSES: usize = 50_000;

/// For each address, when all its failures will have been forgiven.
#[derive(Clone, Default)]
pub struct Throttle(Arc<Mutex<HashMap<String, Instant>>>);

impl Throttle {
    pub fn must_allow(&self, address: &str) -> Result<()> {
        let forgiven = locked(&self.0).get(address).copied();
        let owed =
            forgiven.map_or(Duration::ZERO, |at| at.saturating_duration_since(Instant::now()));
        let Some(wait) = owed.checked_sub(TIME_TO_FORGIVE_ONE * FREE_FAILURES) else {
            return Ok(());
        };
        let seconds = wait.as_secs() + 1;
        let refusal = Error::new(Code::TooManyAttempts, msg!(address_must_wait, seconds));
        Err(refusal.hint(msg!(wait_then_try)).waiting(seconds))
    }

    pub fn count_try(&self, address: &str) -> Result<()> {
        self.must_allow(address).map(|()| self.count_failure(address))
    }

    pub fn count_failure(&self, address: &str) {
        let (mut addresses, now) = (locked(&self.0), Instant::now());
        if addresses.len() >= MOST_ADDRESSES {
            // Those who are far from being slowed are forgotten first.
            addresses.retain(|_, at| *at > now + TIME_TO_FORGIVE_ONE * FREE_FAILURES / 2);
        }
        let forgiven = addresses.entry(address.to_owned()).or_insert(now);
        *forgiven = now.max(*forgiven) + TIME_TO_FORGIVE_ONE;
    }
}
