//! Trips' clock times and calendar events.

use crate::store::migrate::Step;

pub(super) const STEPS: &[Step] = &[];
