//! What a match shows besides its game: who plays, and for whom it waits.

use super::{Screen, transcript};
use crate::catalogue::{Arg, Message};
use crate::games::{Presence, Stage};
use crate::service::play::{GameSummary, MatchView};

fn opponents(matched: &MatchView) -> Arg {
    Arg::all(matched.others().map(|seat| seat.name.clone()))
}

/// `goose v bo +2`, which leaves a list room for its other columns.
pub fn in_brief(game: Message, matched: &MatchView) -> String {
    let first = matched.others().next().map_or("", |seat| &seat.member);
    say!(match_cell_game, game, first, more = matched.others().skip(1).count())
}

/// Those whose move or answer is missing.
pub fn awaited(game: &GameSummary, matched: &MatchView) -> Arg {
    let seats = matched.seats.iter();
    let late =
        seats.filter(|it| it.outcome.is_invited() || game.to_move.as_ref() == Some(&it.member));
    Arg::all(late.map(|seat| seat.name.clone()))
}

/// `Poker against Bo, game 3: your turn.`
pub fn call(game: &GameSummary) -> Option<String> {
    let (matched, title, id) = (game.matched.as_ref()?, &game.game.about().title, game.id);
    let is_an_invitation = matched.stage == Stage::Inviting;
    Some(say!(match_call, title, id, others = opponents(matched), is_an_invitation))
}

/// For a list's column.
pub fn status(game: &GameSummary, matched: &MatchView) -> Option<Message> {
    let own = matched.seats.get(matched.seat.saturating_sub(1))?.outcome.presence;
    Some(match matched.stage {
        Stage::CalledOff => msg!(match_cell_called_off),
        _ if game.your_turn && own == Presence::Invited => msg!(match_cell_invited),
        _ if game.your_turn => msg!(match_cell_your_turn),
        _ if !own.took_part() => msg!(match_cell_declined),
        _ => return None,
    })
}

/// Who has dropped out, and what comes next.
pub fn standing(game: &GameSummary, matched: &MatchView, screen: Screen) -> Vec<String> {
    let mut lines = Vec::from_iter(matched.seats.iter().filter_map(|seat| {
        let (name, presence) = (&seat.name, seat.outcome.presence);
        presence.is_absent().then(|| say!(match_absence, name, presence = Arg::variant(presence)))
    }));
    let (names, id) = (awaited(game, matched), game.id);
    lines.extend(match (matched.stage, matched.due) {
        (Stage::CalledOff, _) => Some(say!(match_was_called_off)),
        (Stage::Inviting, Some(due)) if game.your_turn => {
            let name = matched.seats.first().map_or("", |seat| &seat.name);
            Some(screen.bold(&say!(
                match_invites_you,
                name,
                due,
                id,
                has_keys = transcript::is_kept()
            )))
        }
        (Stage::Inviting, Some(due)) => Some(say!(match_awaits_answers, names, due)),
        (_, Some(due)) if game.your_turn => Some(screen.bold(&say!(match_awaits_you, due))),
        (_, due) => due.map(|due| say!(match_awaits_move, names, due)),
    });
    lines
}
