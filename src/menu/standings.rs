//! The leaderboards, and the results behind them.

use super::pick;
use crate::club::{GameId, TournamentId};
use crate::error::{Code, Error, Result};
use crate::flows::namesakes::which_past_or_present_member;
use crate::games::Ranking;
use crate::service::leaderboards::{CLUB, Leaderboard};
use crate::service::results::{ListResults, VoidGame, VoidTournament};
use crate::service::{UseCase, collect};
use crate::terminal::Terminal;
use crate::text::standings::{result_columns, standing_columns, void_columns};

/// Each option comes with the name that is typed for it.
fn pick_game<T: Copy>(
    terminal: &Terminal,
    question: &str,
    options: impl Iterator<Item = (&'static str, T)>,
) -> Result<Option<T>> {
    let titled = Vec::from_iter(options.map(|(game, value)| (say!(leaderboard_of, game), value)));
    let titled = Vec::from_iter(titled.iter().map(|(title, value)| (title.as_str(), *value)));
    pick(terminal, question, &titled)
}

pub(super) fn leaderboards(terminal: &Terminal) -> Result<()> {
    let games = Ranking::all().map(|game| (game.name(), Some(game))).chain([(CLUB, None)]);
    let Some(ranking) = pick_game(terminal, &say!(standings_ask_leaderboard), games)? else {
        return Ok(());
    };
    let game = ranking.map_or(CLUB, Ranking::name).to_owned();
    let wanted = Leaderboard { game, since: None, until: None };
    terminal.out.list(&standing_columns(ranking), |sink| terminal.visitor()?.list(&wanted, sink))
}

/// One member's results in one game. An admin may then void one.
pub(super) fn results(terminal: &Terminal) -> Result<()> {
    let (ask, out, client) = (&terminal.ask, &terminal.out, terminal.client()?);
    let me = client.me()?;
    let games = Ranking::all().map(|game| (game.name(), game));
    let Some(game) = pick_game(terminal, &say!(standings_ask_game), games)? else { return Ok(()) };
    let may_void = VoidGame::WHO.admit(me.admin).is_ok();
    let voidable = ask.until(&say!(standings_ask_member), Some(&me.id), |id| {
        let member = Some(which_past_or_present_member(terminal, id)?);
        let game = Some(game.name().to_owned());
        let wanted = ListResults { game, member, ..ListResults::default() };
        out.list(&result_columns(), |sink| client.list(&wanted, sink))?;
        let ids = || collect(usize::MAX, |sink| client.list(&wanted, &mut |it| sink(it.id)));
        if may_void { ids() } else { Ok(Vec::new()) }
    })?;
    let Some(voidable) = voidable.filter(|ids| !ids.is_empty()) else { return Ok(()) };
    let id = ask.until(&say!(standings_ask_result), None, |typed| {
        let GameId(id) = typed.parse()?;
        voidable.contains(&id).then_some(id).ok_or_else(|| {
            Error::not_found(msg!(standings_not_listed, id = id.to_string())).hint(msg!(give_an_id))
        })
    })?;
    let Some(id) = id else { return Ok(()) };
    let void = |reason: String| match game {
        Ranking::Game(_) => client.call(VoidGame { id: GameId(id), reason }),
        Ranking::Tournament => client.call(VoidTournament { id: TournamentId(id), reason }),
    };
    let voided =
        ask.until(&say!(standings_ask_reason), None, |reason| match void(reason.to_owned()) {
            // No other reason would do for a result that is void already.
            Err(error) if error.code == Code::Conflict => Ok(Err(error)),
            outcome => outcome.map(Ok),
        })?;
    voided.map_or(Ok(()), |voided| out.list_of(&void_columns(), voided?))
}
