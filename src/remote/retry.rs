//! Which failed tries are made again, and how often.

use std::thread;
use std::time::Duration;

use crate::error::{Error, Result};

/// In milliseconds, between the tries of one request.
const PAUSES: [u64; 5] = [100, 500, 1000, 2000, 4000];

/// Why one try failed.
pub enum Fault {
    /// It was not carried out, and another try may be.
    Passing(Error),
    /// It may have been carried out, and another try may be answered.
    Unanswered(Error),
    /// The same after a long wait, so it is tried just once more.
    Silent(Error),
    Lasting(Error),
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Lasting(error)
    }
}

impl Fault {
    pub fn into_error(self) -> Error {
        let (Self::Passing(error)
        | Self::Unanswered(error)
        | Self::Silent(error)
        | Self::Lasting(error)) = self;
        error
    }

    pub fn is_unanswered(&self) -> bool {
        matches!(self, Self::Unanswered(_) | Self::Silent(_))
    }
}

/// In haste, a fault that passes at once is all that is waited for.
pub fn persistently<T>(in_haste: bool, mut attempt: impl FnMut() -> Result<T, Fault>) -> Result<T> {
    let (mut pauses, mut was_silent) =
        (PAUSES.into_iter().take(if in_haste { 1 } else { PAUSES.len() }), in_haste);
    loop {
        let fault = match attempt() {
            Ok(done) => return Ok(done),
            Err(fault) => fault,
        };
        let is_final = match fault {
            Fault::Lasting(_) => true,
            Fault::Silent(_) => std::mem::replace(&mut was_silent, true),
            Fault::Passing(_) | Fault::Unanswered(_) => false,
        };
        match pauses.next().filter(|_| !is_final) {
            Some(pause) => thread::sleep(Duration::from_millis(pause)),
            None => return Err(fault.into_error()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::crashed;

    #[test]
    fn a_silent_server_is_tried_once_more_and_a_refusal_is_not() {
        for (fault, expected) in [(Fault::Silent as fn(Error) -> Fault, 2), (Fault::Lasting, 1)] {
            let mut tries = 0;
            let outcome: Result<()> = persistently(false, || {
                tries += 1;
                Err(fault(crashed()))
            });
            assert_eq!((outcome.is_err(), tries), (true, expected));
        }
    }
}
