//! The rules of members and rides: no I/O, and no clock or randomness of their own.

pub mod announcement;
pub mod booking;
pub mod born;
pub mod cash;
pub mod details;
pub mod device;
pub mod door;
pub mod fares;
pub mod guessable;
pub mod layout;
pub mod login;
pub mod mail;
pub mod member;
pub mod models;
pub mod money;
pub mod names;
pub mod particulars;
pub mod password;
pub mod public_url;
pub mod roster;
pub mod season;
pub mod seat;
pub mod seating;
pub mod stop;
pub mod time;
pub mod trip;
pub mod vehicle;

macro_rules! ids {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        pub struct $name(pub i64);

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(formatter)
            }
        }

        /// An ID is typed back, so it has no commas.
        impl From<$name> for crate::catalogue::Arg {
            fn from(id: $name) -> Self {
                Self::Text(id.to_string())
            }
        }

        impl std::str::FromStr for $name {
            type Err = crate::error::Error;

            fn from_str(typed: &str) -> crate::error::Result<Self> {
                typed.trim().trim_start_matches('#').parse().map(Self).map_err(|_| {
                    Self::Err::invalid(msg!(not_a_whole_number, typed = crate::error::quoted(typed)))
                        .hint(msg!(give_an_id))
                })
            }
        }
    )*};
}

ids!(
    MemberId,
    VehicleId,
    TripId,
    BookingId,
    GameId,
    TournamentId,
    BoardId,
    EventId,
    EntryId,
    AnnouncementId,
    MailId
);
