//! Bookings and waiting lists.

use crate::store::migrate::Step;

pub(super) const STEPS: &[Step] = &[];
