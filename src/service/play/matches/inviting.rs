//! Who is asked to a match.

use super::TIME_ALLOWED;
use crate::catalogue::Arg;
use crate::club::member::Member;
use crate::club::{GameId, MemberId};
use crate::error::{Code, Error, Result};
use crate::games::{Kind, SavedGame, Stage, Status};
use crate::journal::Event;
use crate::service::members::find_member;
use crate::store::Tx;
use crate::store::matches::MatchRow;

const MOST_OPEN_INVITATIONS: u32 = 10;

pub struct Invitation {
    /// By seat, so the owner comes first.
    members: Vec<Member>,
    pub rematch_of: Option<GameId>,
}

impl Invitation {
    /// Each of `typed` is an ID or a whole name.
    pub fn to(tx: &Tx, owner: &Member, kind: Kind, typed: &[String]) -> Result<Self> {
        let (game, most) = (&kind.about().title, kind.about().most_seats - 1);
        if most == 0 {
            let games = Arg::any(Kind::with_matches().map(Kind::name));
            let alone = Error::new(Code::Usage, msg!(game_has_no_matches, game));
            return Err(alone.hint(msg!(games_with_matches, games)));
        }
        if !(1..=most).contains(&typed.len()) {
            let count = Error::invalid(msg!(match_invites_so_many, game, most));
            return Err(count.hint(msg!(name_whom_to_invite)));
        }
        let mut members = vec![owner.clone()];
        for typed in typed {
            let member = find_member(tx, typed)?;
            if members.iter().any(|seated| seated.id == member.id) {
                let twice =
                    msg!(match_seats_twice, name = member.name, is_you = member.id == owner.id);
                return Err(Error::invalid(twice).hint(msg!(name_whom_to_invite)));
            }
            members.push(member);
        }
        Ok(Self { members, rematch_of: None })
    }

    /// Those who played in it and are still in the club; after one that was called off, all.
    pub fn again(tx: &Tx, owner: &Member, earlier: &MatchRow) -> Result<Self> {
        if earlier.stage.is_open() {
            let open = Error::conflict(msg!(match_is_not_over, id = earlier.id));
            return Err(open.hint(msg!(rematch_comes_after)));
        }
        let mut members = vec![owner.clone()];
        for seat in earlier.seats.iter().filter(|seat| seat.member != owner.id) {
            let member = tx.member(seat.member)?;
            let is_wanted = seat.outcome.presence.took_part() || earlier.stage == Stage::CalledOff;
            members.extend((is_wanted && !member.removed).then_some(member));
        }
        if members.len() == 1 {
            return Err(
                Error::conflict(msg!(match_players_have_left)).hint(msg!(invite_someone_else))
            );
        }
        Ok(Self { members, rematch_of: Some(earlier.id) })
    }

    pub fn names(&self) -> Vec<String> {
        self.members.iter().map(|member| member.name.clone()).collect()
    }

    pub fn send(&self, tx: &Tx, id: GameId, game: &dyn SavedGame) -> Result<()> {
        // They may have been removed since the deal.
        let present = self.members.iter().map(|it| find_member(tx, &it.handle).map(|it| it.id));
        let members = present.collect::<Result<Vec<_>>>()?;
        let owner = members[0];
        if tx.count_invitations_by(owner)? >= MOST_OPEN_INVITATIONS {
            let too_many = msg!(too_many_invitations, most = MOST_OPEN_INVITATIONS);
            return Err(Error::over_limit(too_many).hint(msg!(withdraw_an_invitation)));
        }
        let mut row = tx.add_match(id, game, &members, tx.now + TIME_ALLOWED)?;
        for seat in &mut row.seats[1..] {
            let event = tx.record(owner, Event::MatchOffered { game: id, member: seat.member })?;
            tx.add_match_notice(seat.member, event)?;
            seat.invitation = Some(event);
        }
        tx.update_match(&row)?;
        tx.record(owner, Event::MatchPlayed { game: id })?;
        if let Some(earlier) = self.rematch_of {
            tx.update_match(&MatchRow { rematch: Some(id), ..tx.match_row(earlier)? })?;
            tx.record(owner, Event::MatchPlayed { game: earlier })?;
        }
        Ok(())
    }
}

/// The rematch that someone has asked for already, if this member can still play in it.
pub fn open_rematch(tx: &Tx, earlier: GameId, member: MemberId) -> Result<Option<GameId>> {
    let rematch = tx.match_row(earlier)?.rematch.map(|id| tx.match_row(id)).transpose()?;
    let can_play =
        |it: &MatchRow| it.seat_of(member).is_some_and(|it| it.outcome.status == Status::Open);
    Ok(rematch.filter(can_play).map(|rematch| rematch.id))
}
