//! Who sits at a game. A solo game has one seat, and a match one for each member who was invited.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Status;

/// From 0, which is the seat of whoever started the game.
pub type Seat = usize;

/// Whose eyes a game is shown to: a seat's, or with `None` an onlooker's.
pub type Watcher = Option<Seat>;

named! {
    /// What has become of a member's part in a match.
    Presence {
        Invited = "invited",
        Accepted = "accepted",
        /// Or they withdrew before play began.
        Declined = "declined",
        /// The invitation expired.
        Unanswered = "unanswered",
        Resigned = "resigned",
        /// From the club.
        Removed = "removed",
        TimedOut = "timed_out",
    }
}

named! {
    Stage {
        Inviting = "inviting",
        Playing = "playing",
        Over = "over",
        /// It never began, and counts for nothing.
        CalledOff = "called_off",
    }
}

impl Presence {
    pub fn is_absent(self) -> bool {
        !matches!(self, Self::Invited | Self::Accepted)
    }

    pub fn took_part(self) -> bool {
        !matches!(self, Self::Invited | Self::Declined | Self::Unanswered)
    }
}

impl Stage {
    pub fn is_open(self) -> bool {
        matches!(self, Self::Inviting | Self::Playing)
    }

    pub fn has_begun(self) -> bool {
        matches!(self, Self::Playing | Self::Over)
    }
}

/// How a game stands for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Outcome {
    pub presence: Presence,
    pub status: Status,
    #[schema(required)]
    pub score: Option<i64>,
    /// Among the members who played, from 1, once it is over. The house has none.
    #[schema(required)]
    pub place: Option<u32>,
}

impl Outcome {
    pub fn is_invited(&self) -> bool {
        self.presence == Presence::Invited
    }

    /// Whether the seat played, and has its result.
    pub fn is_settled(&self) -> bool {
        self.presence.took_part() && self.status != Status::Open
    }
}

pub(super) struct Seats {
    presences: Vec<Presence>,
    /// Those who left during play, in that order.
    leavers: Vec<Seat>,
}

impl Seats {
    pub fn new(count: usize) -> Self {
        let invited = (1..count).map(|_| Presence::Invited);
        Self {
            presences: [Presence::Accepted].into_iter().chain(invited).collect(),
            leavers: Vec::new(),
        }
    }

    pub fn count(&self) -> usize {
        self.presences.len()
    }

    pub fn is_a_match(&self) -> bool {
        self.count() > 1
    }

    pub fn presence(&self, seat: Seat) -> Presence {
        self.presences[seat]
    }

    pub fn is_taken(&self, seat: Seat) -> bool {
        self.presences.get(seat) == Some(&Presence::Accepted)
    }

    pub fn count_taken(&self) -> usize {
        (0..self.count()).filter(|seat| self.is_taken(*seat)).count()
    }

    /// As far as the seats say: the position may end the game too.
    pub fn stage(&self) -> Stage {
        let players = self.presences.iter().filter(|presence| presence.took_part()).count();
        if !self.presences[0].took_part() {
            Stage::CalledOff
        } else if self.presences.contains(&Presence::Invited) {
            Stage::Inviting
        } else if self.is_a_match() && players < 2 {
            Stage::CalledOff
        } else if self.count_taken() == 0 {
            Stage::Over
        } else {
            Stage::Playing
        }
    }

    /// Gives whether that can happen now.
    pub fn change(&mut self, seat: Seat, to: Presence) -> bool {
        use Presence::*;
        match (self.stage(), self.presences.get(seat), to) {
            (Stage::Inviting, Some(Invited), Accepted | Declined | Unanswered)
            | (Stage::Inviting, Some(Accepted), Declined) => {}
            (Stage::Playing, Some(Accepted), Resigned | Removed | TimedOut) => {
                self.leavers.push(seat);
            }
            _ => return false,
        }
        self.presences[seat] = to;
        true
    }

    /// Those who stayed come first, by their scores. Of the others, the first to leave comes last.
    pub fn place(&self, seat: Seat, score: impl Fn(Seat) -> i64) -> Option<u32> {
        let merit = |seat: Seat| {
            let left = self.leavers.iter().position(|leaver| *leaver == seat);
            self.presence(seat).took_part().then(|| (left.unwrap_or(usize::MAX), score(seat)))
        };
        let own = merit(seat)?;
        Some(1 + (0..self.count()).filter(|other| merit(*other) > Some(own)).count() as u32)
    }
}
