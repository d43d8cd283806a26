//! Who is mailed what, in which order, and how often.

use std::str::FromStr;

use super::time::{DAY, Timestamp};
use super::{EventId, MailId, MemberId, TripId};
use crate::catalogue::{Arg, Message};
use crate::error::{Error, Result, quoted};
use crate::words::choose;

pub const HOUR: i64 = 60 * 60;
pub const USUAL_MAIL_AN_HOUR: u32 = 500;
const HIGHEST_MAIL_AN_HOUR: u32 = 100_000;
/// What a member may cause in an hour, unless as an admin or the organiser of an approved trip.
pub const MOST_CAUSED: u32 = 100;
pub const MOST_CAUSED_TO_ONE: u32 = 20;
/// Of each kind that a member asks for, in an hour.
pub const MOST_ASKED_FOR: u32 = 3;
pub const KEPT_FOR: i64 = 90 * DAY;
const USUAL_WAIT: i64 = 5 * 60;
const FIRST_PAUSE: i64 = 60;
const LONGEST_PAUSE: i64 = HOUR;

named! {
    /// `changes` is what others do to your seats and trips, and what your trips' organisers announce.
    MailChoice {
        All = "all",
        Changes = "changes",
        None = "none",
    }
}

named! {
    MailKind {
        Notice = "notice",
        /// To a trip's passengers.
        TripAnnouncement = "trip_announcement",
        Password = "password",
        /// It asks for a new address to be confirmed.
        Address = "address",
        Test = "test",
        /// Of what the member did themselves.
        Confirmation = "confirmation",
        Reminder = "reminder",
        Announcement = "announcement",
        /// An invitation to a match, a turn in it, or its result.
        Match = "match",
    }
}

named! {
    MailStatus {
        Waiting = "waiting",
        Sent = "sent",
        Failed = "failed",
        NoAddress = "no_address",
        /// The member chose not to get it.
        Declined = "declined",
        /// Whoever caused it had caused too many.
        OverLimit = "over_limit",
        /// It was no longer true or of use when its turn came.
        Stale = "stale",
    }
}

/// One row of the outbox.
pub struct Mail {
    pub id: MailId,
    pub key: String,
    pub kind: MailKind,
    pub member: MemberId,
    pub change: Option<EventId>,
    pub events: Vec<EventId>,
    pub trip: Option<TripId>,
    /// Of a reminder: the departure that it is for.
    pub departs: Option<Timestamp>,
    pub caused_by: Option<MemberId>,
    pub at: Timestamp,
    pub status: MailStatus,
    pub address: Option<String>,
    pub attempts: u32,
    pub due: Timestamp,
    pub sent_at: Option<Timestamp>,
    pub error: Option<String>,
}

pub struct Addressee {
    pub address: Option<String>,
    pub choice: MailChoice,
}

impl Addressee {
    /// Why they get no message of this kind.
    pub fn obstacle_to(&self, kind: MailKind) -> Option<MailStatus> {
        let is_wanted = match self.choice {
            _ if kind.is_asked_for() => true,
            MailChoice::All => true,
            MailChoice::Changes => kind.is_a_change(),
            MailChoice::None => false,
        };
        match &self.address {
            None if kind != MailKind::Address => Some(MailStatus::NoAddress),
            _ => (!is_wanted).then_some(MailStatus::Declined),
        }
    }
}

impl MailKind {
    fn is_a_change(self) -> bool {
        matches!(self, Self::Notice | Self::TripAnnouncement)
    }

    pub fn is_asked_for(self) -> bool {
        matches!(self, Self::Password | Self::Address | Self::Test)
    }

    pub fn is_an_announcement(self) -> bool {
        matches!(self, Self::Announcement | Self::TripAnnouncement)
    }

    /// Whether an organiser would ring those whom it does not reach.
    pub fn is_news(self) -> bool {
        self.is_a_change() || self.is_an_announcement()
    }

    /// The lowest is sent first.
    pub fn rank(self) -> u8 {
        match self {
            Self::Notice | Self::TripAnnouncement => 0,
            Self::Password | Self::Address | Self::Test => 1,
            Self::Confirmation => 2,
            Self::Reminder | Self::Match => 3,
            Self::Announcement => 4,
        }
    }

    /// Mail to many leaves a fifth of the club's rate, so that a cancellation need not wait an hour.
    pub fn share_of(self, mail_an_hour: u32) -> u32 {
        match self {
            Self::Reminder | Self::Announcement => mail_an_hour - mail_an_hour / 5,
            _ => mail_an_hour,
        }
    }

    /// How long it is tried, and how long a code in it then works.
    pub fn life(self) -> i64 {
        match self {
            Self::Password | Self::Test => HOUR,
            Self::Address => DAY,
            _ => 7 * DAY,
        }
    }
}

impl Mail {
    pub fn has_not_reached(&self, now: Timestamp) -> bool {
        self.status != MailStatus::Stale
            && !self.status.is_as_good_as_sent(self.error.is_some(), now - self.at)
    }
}

impl MailStatus {
    /// A message waits for a moment before its first try. If for longer, nobody may be sending.
    pub fn is_as_good_as_sent(self, has_failed: bool, age: i64) -> bool {
        self == Self::Sent || (self == Self::Waiting && !has_failed && age <= USUAL_WAIT)
    }
}

/// `error` is what was said of the last failure.
pub fn told_status(status: MailStatus, error: Option<&str>) -> Message {
    let told = msg!(mail_status, status = Arg::variant(status));
    match error.filter(|_| matches!(status, MailStatus::Waiting | MailStatus::Failed)) {
        Some(error) => msg!(mail_status_with_error, told, error),
        None => told,
    }
}

/// It doubles with each try.
pub fn pause_after(attempts: u32) -> i64 {
    (FIRST_PAUSE << attempts.saturating_sub(1).min(10)).min(LONGEST_PAUSE)
}

pub fn read_mail_an_hour(typed: &str) -> Result<u32> {
    let rate = typed.trim().parse().ok().filter(|rate| (1..=HIGHEST_MAIL_AN_HOUR).contains(rate));
    rate.ok_or_else(|| {
        Error::invalid(msg!(not_a_mail_rate, typed = quoted(typed)))
            .hint(msg!(mail_rate_rule, most = HIGHEST_MAIL_AN_HOUR))
    })
}

impl FromStr for MailChoice {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let all = Vec::from_iter(Self::ALL.iter().map(|choice| (choice.name(), *choice)));
        choose(typed, &all, |typed| msg!(no_such_mail_choice, typed))
    }
}
