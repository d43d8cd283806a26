use serde::{Deserialize, Serialize};

use super::{BookingEvent, Journey};
use crate::club::cash::EntryKind;
use crate::club::details::Detail;
use crate::club::mail::MailChoice;
use crate::club::money::Minor;
use crate::club::particulars::Particular;
use crate::club::time::{LocalTime, Timestamp};
use crate::club::{
    AnnouncementId, BoardId, EntryId, EventId, GameId, MemberId, TournamentId, TripId, VehicleId,
};
use crate::games::{Presence, Status};

/// The log finds an event by its fields `member`, which is whom it was done to, and `trip`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    SignedUp {
        member: MemberId,
        admin: bool,
    },
    MemberImported {
        member: MemberId,
    },
    MemberAdded {
        member: MemberId,
    },
    MemberEdited {
        member: MemberId,
        changed: Vec<Detail>,
    },
    MemberPromoted {
        member: MemberId,
    },
    MemberDemoted {
        member: MemberId,
    },
    MemberRemoved {
        member: MemberId,
    },
    MemberRestored {
        member: MemberId,
    },
    MemberErased {
        member: MemberId,
    },
    ResetCodeIssued {
        member: MemberId,
    },
    ResetCodeUsed {
        member: MemberId,
    },
    PasswordChanged {
        member: MemberId,
    },
    /// By whoever owns the file.
    PasswordReset {
        member: MemberId,
    },

    /// A secret has no `value`.
    SettingChanged {
        name: String,
        value: Option<String>,
    },
    SettingCleared {
        name: String,
    },
    ZoneRulesFollowed {
        zone: String,
        edition: String,
    },
    DatabaseRestored,

    /// It comes with the undated `trip`.
    VehicleAdded {
        vehicle: VehicleId,
        trip: TripId,
    },
    VehicleRemoved {
        vehicle: VehicleId,
    },
    VehicleHandedOver {
        vehicle: VehicleId,
        from: MemberId,
        member: MemberId,
    },

    TripAdded {
        trip: TripId,
        journey: Journey,
        vehicles: Vec<VehicleId>,
    },
    TripEdited {
        trip: TripId,
        before: Journey,
        journey: Journey,
    },
    /// `back` is its return from then on.
    TripRevised {
        trip: TripId,
        journey: Journey,
        changed: Vec<Particular>,
        back: Option<LocalTime>,
        /// Only if that changed: when free cancelling now ends.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        free_until: Option<LocalTime>,
    },
    TripExtended {
        trip: TripId,
        journey: Journey,
        vehicle: VehicleId,
    },
    VehicleSwapped {
        trip: TripId,
        journey: Journey,
        old: VehicleId,
        new: VehicleId,
    },
    /// It was dropped or removed, or went from an undated trip to another.
    VehicleLeftTrip {
        trip: TripId,
        journey: Journey,
        vehicle: VehicleId,
    },
    CarOffered {
        trip: TripId,
        journey: Journey,
        vehicle: VehicleId,
    },
    /// By its owner, or turned down by an organiser.
    OfferWithdrawn {
        trip: TripId,
        journey: Journey,
        vehicle: VehicleId,
    },
    TripCancelled {
        trip: TripId,
        journey: Journey,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
    },
    TripReopened {
        trip: TripId,
        journey: Journey,
    },
    OrganiserAdded {
        trip: TripId,
        journey: Journey,
        member: MemberId,
    },
    OrganiserRemoved {
        trip: TripId,
        journey: Journey,
        member: MemberId,
    },
    /// Or the approval was withdrawn.
    TripApproved {
        trip: TripId,
        journey: Journey,
        approved: bool,
    },
    /// The club's zone or its rules changed. `journey` is by the old clocks, and `leaves` by the new.
    TripRetimed {
        trip: TripId,
        journey: Journey,
        leaves: LocalTime,
        zone: String,
    },

    UpgradeRetimedTrip {
        trip: TripId,
        journey: Journey,
        zone: String,
    },
    UpgradeDroppedVehicle {
        trip: TripId,
        journey: Journey,
        vehicle: VehicleId,
    },
    UpgradeCancelledTrip {
        trip: TripId,
        journey: Journey,
    },

    /// Someone wrote it by hand. Charges and releases follow from the bookings' own events.
    CashEntered {
        entry: EntryId,
        what: EntryKind,
        member: MemberId,
        trip: Option<TripId>,
        amount: Minor,
    },

    /// Its text is kept apart, where it can be erased.
    Announced {
        announcement: AnnouncementId,
        trip: Option<TripId>,
    },
    /// With no actor, it was by the link in a message.
    MailChosen {
        member: MemberId,
        choice: MailChoice,
    },
    /// It got its first secret address, or another.
    FeedIssued {
        member: MemberId,
    },

    GameStarted {
        game: GameId,
    },
    /// Its player took a hint or an undo, so a ranked game goes on as practice.
    GameHelped {
        game: GameId,
    },
    GameEnded {
        game: GameId,
        member: MemberId,
        status: Status,
    },
    /// It was still open when its day ended, so it goes on as practice.
    DailyDealLapsed {
        game: GameId,
    },
    MatchOffered {
        game: GameId,
        member: MemberId,
    },
    /// They answered, or left.
    MatchSeatChanged {
        game: GameId,
        member: MemberId,
        presence: Presence,
    },
    MatchCalledOff {
        game: GameId,
    },
    /// It changed in any way, which its players' pages must learn. Its moves stay in the game.
    MatchPlayed {
        game: GameId,
    },
    TurnCame {
        game: GameId,
        member: MemberId,
    },
    SeasonAdded {
        name: String,
    },
    SeasonRemoved {
        name: String,
    },
    /// `member` is the opponent, unless that was the house.
    TournamentRun {
        tournament: TournamentId,
        member: Option<MemberId>,
    },
    LeagueRun {
        league: TournamentId,
    },
    GameVoided {
        game: GameId,
        member: MemberId,
    },
    TournamentVoided {
        tournament: TournamentId,
        member: MemberId,
    },
    BoardRevised {
        board: BoardId,
        revision: i64,
    },

    /// One request changed `count` more of a member's bookings than it left notices for.
    NoticesCapped {
        member: MemberId,
        trip: TripId,
        journey: Journey,
        count: usize,
    },
    #[serde(rename = "format_1_notice")]
    Format1Notice {
        text: String,
    },

    /// Its deed gives its kind. It is read as a `BookingEvent`.
    #[serde(untagged, skip_deserializing)]
    Booking(BookingEvent),
}

impl Event {
    /// Whether it is only there to tell someone, and is no change of its own.
    pub fn is_only_a_notice(&self) -> bool {
        use Event::*;
        matches!(
            self,
            NoticesCapped { .. } | Format1Notice { .. } | MatchPlayed { .. } | TurnCame { .. }
        )
    }

    /// Of the events that a notice may tell.
    pub fn game(&self) -> Option<GameId> {
        use Event::*;
        match self {
            MatchOffered { game, .. }
            | MatchCalledOff { game }
            | TurnCame { game, .. }
            | GameEnded { game, .. } => Some(*game),
            _ => None,
        }
    }
}

/// An event as it is read back.
pub struct Entry {
    pub id: EventId,
    pub at: Timestamp,
    pub actor: Option<MemberId>,
    pub kind: String,
    pub trip: Option<TripId>,
    /// The present name of its booking's passenger.
    pub passenger: Option<String>,
    pub event: Event,
}
