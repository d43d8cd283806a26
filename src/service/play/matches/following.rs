//! All that follows a change of a match: its clock, the journal, its notices and the ratings.

use super::TIME_ALLOWED;
use crate::club::{EventId, GameId, MemberId};
use crate::error::Result;
use crate::games::{Presence, Stage};
use crate::journal::Event;
use crate::service::ratings;
use crate::store::Tx;
use crate::store::games::GameRow;
use crate::store::matches::{MatchRow, SeatRow};

/// With no `actor`, time ran out.
pub fn follow(tx: &Tx, actor: Option<MemberId>, old: &GameRow, new: &GameRow) -> Result<()> {
    let (Some(before), Some(mut after)) = (&old.matched, new.matched.clone()) else {
        return Ok(());
    };
    let event = tx.record(actor, Event::MatchPlayed { game: after.id })?;
    // Someone else's resignation gives the mover no more time.
    if (old.turn, before.stage) != (new.turn, after.stage) {
        after.due = after.stage.is_open().then_some(tx.now + TIME_ALLOWED);
        after.is_reminded = false;
    }
    after.ended_by = (after.stage == Stage::Over).then_some(event);
    record_outcomes(tx, actor, before, &after)?;
    for (seat, row) in after.seats.iter_mut().enumerate() {
        let has_answered = !row.outcome.is_invited() || after.stage != Stage::Inviting;
        if let Some(invitation) = row.invitation.take_if(|_| has_answered) {
            tx.set_unread(row.member, invitation, false)?;
        }
        let (had_the_turn, has_the_turn) =
            (before.to_move == Some(seat), after.to_move == Some(seat));
        match row.turn_notice {
            _ if had_the_turn == has_the_turn => {}
            Some(notice) => tx.set_unread(row.member, notice, has_the_turn)?,
            None => row.turn_notice = Some(tell_of_turn(tx, actor, after.id, row)?),
        }
    }
    if new.counts() {
        ratings::follow(tx, before, &after)?;
    }
    tx.update_match(&after)
}

fn record_outcomes(
    tx: &Tx,
    actor: Option<MemberId>,
    before: &MatchRow,
    after: &MatchRow,
) -> Result<()> {
    let (game, seats) = (after.id, || before.seats.iter().zip(&after.seats));
    for (_, new) in seats().filter(|(old, new)| old.outcome.presence != new.outcome.presence) {
        let (member, presence) = (new.member, new.outcome.presence);
        tx.record(actor, Event::MatchSeatChanged { game, member, presence })?;
    }
    let tell = |seat: &SeatRow, event| {
        let is_news = Some(seat.member) != actor && seat.outcome.presence != Presence::Removed;
        if is_news { tx.add_match_notice(seat.member, event) } else { Ok(()) }
    };
    if after.stage == Stage::CalledOff {
        let event = tx.record(actor, Event::MatchCalledOff { game })?;
        let mut willing = after.seats.iter().filter(|seat| seat.outcome.presence.took_part());
        return willing.try_for_each(|seat| tell(seat, event));
    }
    for (_, new) in
        seats().filter(|(old, new)| new.outcome.is_settled() && !old.outcome.is_settled())
    {
        let (member, status) = (new.member, new.outcome.status);
        tell(new, tx.record(actor, Event::GameEnded { game, member, status })?)?;
    }
    Ok(())
}

/// A seat has one such notice, which is unread for as long as it has the turn.
fn tell_of_turn(tx: &Tx, actor: Option<MemberId>, game: GameId, seat: &SeatRow) -> Result<EventId> {
    let event = tx.record(actor, Event::TurnCame { game, member: seat.member })?;
    match actor == Some(seat.member) {
        true => tx.add_quiet_notice(seat.member, event)?,
        false => tx.add_match_notice(seat.member, event)?,
    }
    Ok(event)
}

/// Gives the mover their notice afresh, so that it is printed and mailed.
pub fn remind(tx: &Tx, mut row: MatchRow) -> Result<()> {
    if let Some(mover) = row.to_move.and_then(|seat| row.seats.get_mut(seat)) {
        mover.turn_notice.map_or(Ok(()), |old| tx.delete_notice(mover.member, old))?;
        mover.turn_notice = Some(tell_of_turn(tx, None, row.id, mover)?);
    }
    tx.update_match(&MatchRow { is_reminded: true, ..row })
}
