//! Vehicles, trips, seats and times.

mod bookings;
mod outings;
mod random_drives;
mod seasons;
mod seating_properties;
mod seats;
mod times;
