//! One sentence for each kind of event.

use super::{Narrator, by_the_upgrade, with_reason};
use crate::catalogue::{Arg, Message};
use crate::club::time::{LocalTime, Timestamp};
use crate::club::{GameId, MemberId, TripId, VehicleId};
use crate::error::Result;
use crate::journal::{Entry, Event, Journey};
use crate::words::in_words;

impl Narrator<'_> {
    pub(super) fn summary(&self, entry: &Entry) -> Result<Message> {
        use Event::*;
        let name = |id: &MemberId| self.member(*id).map(|member| member.name.clone());
        let title = |id: &VehicleId| self.vehicle(*id).map(|(kind, number)| kind.title(&number));
        let played = |id: &GameId| self.tx.game_name(*id).map(|name| in_words(&name));
        Ok(match &entry.event {
            SignedUp { member, admin } => msg!(event_signed_up, name = name(member)?, admin),
            MemberImported { member } => msg!(event_member_imported, name = name(member)?),
            MemberAdded { member } => msg!(event_member_added, name = name(member)?),
            MemberEdited { member, changed } => {
                let changed = Arg::all(changed.iter().map(|detail| detail.title()));
                msg!(event_member_edited, name = name(member)?, changed)
            }
            MemberRestored { member } => msg!(event_member_restored, name = name(member)?),
            MemberErased { .. } => msg!(event_member_erased),
            MemberPromoted { member } => msg!(event_member_promoted, name = name(member)?),
            MemberDemoted { member } => msg!(event_member_demoted, name = name(member)?),
            MemberRemoved { member } => msg!(event_member_removed, name = name(member)?),
            ResetCodeIssued { member } => msg!(event_reset_code_issued, name = name(member)?),
            ResetCodeUsed { member } => msg!(event_reset_code_used, name = name(member)?),
            PasswordChanged { member } => msg!(event_password_changed, name = name(member)?),
            PasswordReset { member } => msg!(event_password_reset, name = name(member)?),

            SettingChanged { name, value: Some(value) } => msg!(event_setting_changed, name, value),
            SettingChanged { name, value: None } => msg!(event_secret_changed, name),
            SettingCleared { name } => msg!(event_setting_cleared, name),
            ZoneRulesFollowed { zone, edition } => msg!(event_zone_rules_followed, zone, edition),
            DatabaseRestored => msg!(event_database_restored),

            VehicleAdded { vehicle, .. } => msg!(event_vehicle_added, vehicle = title(vehicle)?),
            VehicleRemoved { vehicle } => msg!(event_vehicle_removed, vehicle = title(vehicle)?),
            VehicleHandedOver { vehicle, from, member } => {
                let (from, to) = (name(from)?, name(member)?);
                msg!(event_vehicle_handed_over, vehicle = title(vehicle)?, from, to)
            }

            TripAdded { trip, journey, vehicles } => {
                let vehicles = Arg::all(vehicles.iter().map(title).collect::<Result<Vec<_>>>()?);
                msg!(event_trip_added, trip = journey.title(*trip), vehicles)
            }
            TripEdited { trip, before, journey } => {
                msg!(event_trip_edited, before = before.title(*trip), trip = journey.title(*trip))
            }
            TripExtended { trip, journey, vehicle } => {
                msg!(event_trip_extended, trip = journey.title(*trip), vehicle = title(vehicle)?)
            }
            VehicleSwapped { trip, journey, old, new } => {
                let (old, new) = (title(old)?, title(new)?);
                msg!(event_vehicle_swapped, trip = journey.title(*trip), old, new)
            }
            VehicleLeftTrip { trip, journey, vehicle } => {
                let vehicle = title(vehicle)?;
                msg!(event_vehicle_left_trip, trip = journey.title(*trip), vehicle)
            }
            TripRevised { trip, journey, changed, .. } => {
                let named = |which| msg!(particular_name, particular = Arg::variant(which));
                let changed = Arg::all(changed.iter().map(named));
                msg!(event_trip_revised, trip = journey.title(*trip), changed)
            }
            CarOffered { trip, journey, vehicle } => {
                msg!(event_car_offered, trip = journey.title(*trip), vehicle = title(vehicle)?)
            }
            OfferWithdrawn { trip, journey, vehicle } => {
                msg!(event_offer_withdrawn, trip = journey.title(*trip), vehicle = title(vehicle)?)
            }
            TripCancelled { trip, journey, reason } => {
                let news = msg!(event_trip_cancelled, trip = journey.title(*trip));
                with_reason(news, reason.clone())
            }
            TripReopened { trip, journey } => {
                msg!(event_trip_reopened, trip = journey.title(*trip))
            }
            OrganiserAdded { trip, journey, member } => {
                msg!(event_organiser_added, trip = journey.title(*trip), name = name(member)?)
            }
            OrganiserRemoved { trip, journey, member } => {
                msg!(event_organiser_removed, trip = journey.title(*trip), name = name(member)?)
            }
            TripApproved { trip, journey, approved } => {
                msg!(event_trip_approved, trip = journey.title(*trip), approved)
            }
            CashEntered { entry: id, what, member, amount, .. } => {
                let (name, sum) =
                    (&self.member(*member)?.name, self.tx.currency()?.in_words(*amount));
                msg!(event_cash_entered, kind = Arg::variant(what), name, sum, id)
            }
            TripRetimed { trip, journey, leaves, zone } => {
                retimed(*trip, journey, *leaves, zone, entry.at)
            }

            UpgradeRetimedTrip { trip, journey, zone } => {
                msg!(upgrade_retimed_trip, trip = journey.title(*trip), zone)
            }
            UpgradeDroppedVehicle { trip, journey, vehicle } => {
                let (trip, (_, number)) = (journey.title(*trip), self.vehicle(*vehicle)?);
                by_the_upgrade(msg!(upgrade_dropped_vehicle, trip, vehicle = &*number))
            }
            UpgradeCancelledTrip { trip, journey } => {
                by_the_upgrade(msg!(upgrade_cancelled_trip, trip = journey.title(*trip)))
            }

            Announced { announcement: id, .. } => {
                let kind = Arg::variant(self.tx.announcement(*id)?.kind);
                msg!(event_announced, id, kind)
            }
            MailChosen { member, choice } => {
                msg!(event_mail_chosen, name = name(member)?, choice = Arg::variant(choice))
            }
            FeedIssued { member } => msg!(event_feed_issued, name = name(member)?),

            GameStarted { game } => msg!(event_game_started, id = game, game = played(game)?),
            GameHelped { game } => msg!(event_game_helped, id = game, game = played(game)?),
            GameEnded { game, member, status } => {
                let (name, status) = (name(member)?, Arg::variant(status));
                msg!(event_game_ended, id = game, game = played(game)?, name, status)
            }
            DailyDealLapsed { game } => msg!(event_daily_lapsed, id = game, game = played(game)?),
            MatchOffered { game, member } => {
                msg!(event_match_offered, id = game, game = played(game)?, name = name(member)?)
            }
            MatchSeatChanged { game, member, presence } => {
                let (name, presence) = (name(member)?, Arg::variant(presence));
                msg!(event_match_seat_changed, id = game, game = played(game)?, name, presence)
            }
            MatchCalledOff { game } => {
                msg!(event_match_called_off, id = game, game = played(game)?)
            }
            MatchPlayed { game } => msg!(event_match_played, id = game, game = played(game)?),
            TurnCame { game, member } => {
                msg!(event_turn_came, id = game, game = played(game)?, name = name(member)?)
            }
            SeasonAdded { name } => msg!(event_season_added, name),
            SeasonRemoved { name } => msg!(event_season_removed, name),
            TournamentRun { tournament: id, member: Some(member) } => {
                msg!(event_tournament_run, id, name = name(member)?)
            }
            TournamentRun { tournament: id, member: None } => msg!(event_house_tournament_run, id),
            LeagueRun { league } => msg!(event_league_run, id = league),
            GameVoided { game: id, member } => msg!(event_game_voided, id, name = name(member)?),
            TournamentVoided { tournament: id, member } => {
                msg!(event_tournament_voided, id, name = name(member)?)
            }
            BoardRevised { board, revision } => {
                let (board, revision) = (self.tx.board_name(*board)?, revision.to_string());
                msg!(event_board_revised, board, revision)
            }

            NoticesCapped { count, .. } => msg!(notice_more_changes, count),
            Format1Notice { text } => Message::verbatim(text),
            Booking(event) => {
                let passenger = entry.passenger.as_deref().unwrap_or_default();
                self.name(event.deed.clone())?.news(passenger, event.trip)
            }
        })
    }
}

/// What a change of clocks at `now` did to a trip. `journey` is by the old clocks.
pub fn retimed(
    id: TripId,
    journey: &Journey,
    leaves: LocalTime,
    zone: &str,
    now: Timestamp,
) -> Message {
    let trip = journey.title(id);
    if leaves.timestamp() <= now {
        msg!(retimed_has_left, trip, zone)
    } else if journey.shows_the_time_of(leaves) {
        let [clock, offset] = ["%H:%M", "%:z"].map(|form| leaves.format(form).to_string());
        msg!(retimed_keeps_time, trip, clock, zone, offset)
    } else {
        msg!(retimed_skipped, trip, leaves, zone)
    }
}
