//! The migration from format 1 to format 2, by subject.

mod games;
mod sorting;
mod trip_times;

use super::migrate::{Migration, Step};

pub(super) const MIGRATION: Migration = &[
    &[Step::Sql(sql!("migrations/002/replies"))],
    &[Step::Sql(sql!("migrations/002/journal"))],
    sorting::STEPS,
    trip_times::STEPS,
    games::STEPS,
];
