//! What a match's notices say. An invitation or a turn is told as it stands now.

use super::Narrator;
use crate::catalogue::{Arg, Message};
use crate::club::GameId;
use crate::error::Result;
use crate::games::Presence;
use crate::journal::{Entry, Event};
use crate::store::matches::SeatRow;

impl Narrator<'_> {
    pub(super) fn news_of_match(&self, entry: &Entry, id: GameId) -> Result<Vec<Message>> {
        let row = self.tx.game_row(id)?;
        let Some(matched) = &row.matched else { return Ok(vec![self.summary(entry)?]) };
        let (game, due) =
            (&row.kind.about().title, matched.due.map(|at| self.tx.local(at)).transpose()?);
        let by = &self.member(row.owner)?.name;
        Ok(match (&entry.event, due) {
            (Event::MatchOffered { member, .. }, due) => {
                let offer = msg!(notice_invited, by, name = &self.member(*member)?.name, game, id);
                let due = due.filter(|_| matched.awaits_answer_of(*member));
                [offer]
                    .into_iter()
                    .chain((!row.ranked).then_some(msg!(notice_match_is_practice)))
                    .chain(due.map(|due| msg!(notice_answer_by, due, id)))
                    .collect()
            }
            (Event::TurnCame { member, .. }, Some(due)) if matched.awaits(*member) => {
                let name = &self.member(*member)?.name;
                vec![msg!(notice_your_turn, name, game, id), msg!(notice_move_by, due, id)]
            }
            (Event::TurnCame { member, .. }, _) => {
                vec![msg!(notice_past_turn, name = &self.member(*member)?.name, game, id)]
            }
            (Event::GameEnded { member, status, .. }, _) => {
                let (name, status) = (&self.member(*member)?.name, Arg::variant(status));
                let result = msg!(notice_match_ended, name, game, id, status);
                [result].into_iter().chain(absences(&matched.seats, Presence::took_part)).collect()
            }
            _ => {
                let reasons = absences(&matched.seats, |_| true);
                [msg!(notice_match_called_off, game, id)].into_iter().chain(reasons).collect()
            }
        })
    }
}

fn absences(seats: &[SeatRow], matters: fn(Presence) -> bool) -> impl Iterator<Item = Message> {
    let absent = seats
        .iter()
        .filter(move |it| it.outcome.presence.is_absent() && matters(it.outcome.presence));
    absent.map(|it| {
        msg!(match_absence, name = &it.name, presence = Arg::variant(it.outcome.presence))
    })
}
