//! Games and results.

use crate::store::migrate::Step;

pub(super) const STEPS: &[Step] = &[];
