//! The order of lists.

use crate::store::migrate::Step;

pub(super) const STEPS: &[Step] = &[];
