//! The migration from format 1 to format 2, by subject.

mod games;
mod sorting;
mod trip_times;

use super::migration::{Migration, Operation};

pub(super) const MIGRATION: Migration = &[
    &[Operation::Sql(sql!("migrations/002/replies"))],
    &[Operation::Sql(sql!("migrations/002/journal"))],
    sorting::STEPS,
    trip_times::STEPS,
    games::STEPS,
    &[Operation::Sql(sql!("migrations/002/member_details"))],
    &[Operation::Sql(sql!("migrations/002/organisers"))],
    &[Operation::Sql(sql!("migrations/002/seasons"))],
    &[Operation::Sql(sql!("migrations/002/cash_book"))],
    &[Operation::Sql(sql!("migrations/002/booking_details"))],
    &[Operation::Sql(sql!("migrations/002/announcements"))],
    &[Operation::Sql(sql!("migrations/002/mail"))],
    &[Operation::Sql(sql!("migrations/002/matches"))],
    &[Operation::Sql(sql!("migrations/002/logins"))],
];
