//! The leaderboards, and the results behind them.

use super::list_screen::{Chosen, ListScreen};
use super::{Choice, choice, leave, pick, submenu, table_seasons, until_a_member};
use crate::catalogue::Message;
use crate::club::{GameId, TournamentId};
use crate::error::{Code, Error, Result};
use crate::flows::namesakes::which_past_or_present_member;
use crate::games::Ranking;
use crate::service::leaderboards::{Leaderboard, LeaderboardKind, ListLeaderboards};
use crate::service::play::ListGames;
use crate::service::results::{ListResults, VoidGame, VoidTournament};
use crate::service::{Sink, UseCase, collect};
use crate::terminal::full_screen::{Entry, Listing};
use crate::terminal::{Client, Terminal};
use crate::text::Output;
use crate::text::play::game_columns;
use crate::text::standings::{result_columns, standing_columns, void_columns};

fn title(kind: LeaderboardKind) -> Message {
    let game = msg!(leaderboard_of, game = kind.name());
    if kind.is_daily() { msg!(standings_daily_choice, game) } else { game }
}

fn in_use(terminal: &Terminal) -> Result<Vec<LeaderboardKind>> {
    let used = terminal.visitor()?.first(usize::MAX, &ListLeaderboards {})?;
    let is_used = |kind: &LeaderboardKind| {
        used.iter().any(|used| used.game == kind.name() && used.daily == kind.is_daily())
    };
    Ok(LeaderboardKind::all().filter(is_used).collect())
}

fn print(terminal: &Terminal, wanted: &Leaderboard) -> Result<()> {
    let columns = standing_columns(wanted.kind()?);
    terminal.out.list(&columns, |sink| terminal.visitor()?.list(wanted, sink))
}

/// With no kind, it is the seasons.
fn tables(terminal: &Terminal) -> Result<impl Iterator<Item = (Message, Option<LeaderboardKind>)>> {
    let tables = in_use(terminal)?.into_iter().map(|kind| (title(kind), Some(kind)));
    Ok(tables.chain(table_seasons::are_offered(terminal)?.then(|| (msg!(menu_seasons), None))))
}

pub(super) fn leaderboards(terminal: &Terminal) -> Result<()> {
    let Some(screen) = terminal.screen() else {
        let chosen = pick(terminal, &say!(standings_ask_leaderboard), tables(terminal)?)?;
        return chosen.map_or(Ok(()), |kind| show(terminal, kind));
    };
    let entry = |((title, kind), number): ((Message, _), usize)| {
        Entry::new(number, title.for_terminal(), kind)
    };
    let mut list = ListScreen::new(terminal, screen);
    while let Chosen::Entry(kind) =
        list.choose(|| Ok(Listing::of(tables(terminal)?.zip(1..).map(entry))))?
    {
        screen.converse(&kind.map_or(msg!(menu_seasons), title).for_terminal(), "", || {
            show(terminal, kind)
        })?;
    }
    Ok(())
}

fn show(terminal: &Terminal, kind: Option<LeaderboardKind>) -> Result<()> {
    match kind {
        Some(kind) if kind.is_daily() => {
            let of_day = |day: &str| {
                print(
                    terminal,
                    &Leaderboard { daily: Some(day.to_owned()), ..Leaderboard::of(kind) },
                )
            };
            let today = say!(words_for_today);
            terminal.ask.until(&say!(standings_ask_day), today.split(' ').next(), of_day).map(drop)
        }
        Some(kind) => print(terminal, &Leaderboard::of(kind)),
        None => submenu(terminal, &say!(menu_seasons), SEASONS),
    }
}

const SEASONS: &[&[Choice]] = &[&[
    choice("1", msg!(menu_list_seasons), table_seasons::list),
    choice("2", msg!(menu_season_table), season_table),
    choice("3", msg!(menu_add_season), table_seasons::add).for_admins(),
    choice("4", msg!(menu_remove_season), table_seasons::remove).for_admins(),
    leave("5", msg!(menu_back)),
]];

fn season_table(terminal: &Terminal) -> Result<()> {
    let Some(season) = table_seasons::choose(terminal)? else { return Ok(()) };
    let tables = in_use(terminal)?.into_iter().filter(|kind| !kind.is_daily());
    let tables = tables.map(|kind| (title(kind), kind));
    let Some(kind) = pick(terminal, &say!(standings_ask_leaderboard), tables)? else {
        return Ok(());
    };
    print(terminal, &Leaderboard { season: Some(season), ..Leaderboard::of(kind) })
}

/// Prints them, and gives their IDs if `wants_ids`.
fn list_results(
    out: &Output,
    client: &Client,
    kind: LeaderboardKind,
    member: String,
    wants_ids: bool,
) -> Result<Vec<i64>> {
    let member = Some(member);
    if kind == LeaderboardKind::Matches {
        let wanted = ListGames { member, matches: true, ..ListGames::default() };
        out.list(&game_columns(), |sink| client.list(&wanted, sink))?;
        let ids = |sink: Sink<i64>| client.list(&wanted, &mut |game| sink(game.id.0));
        return if wants_ids { collect(usize::MAX, ids) } else { Ok(Vec::new()) };
    }
    let wanted =
        ListResults { game: Some(kind.name().to_owned()), member, ..ListResults::default() };
    out.list(&result_columns(), |sink| client.list(&wanted, sink))?;
    let ids = |sink: Sink<i64>| client.list(&wanted, &mut |result| sink(result.id));
    if wants_ids { collect(usize::MAX, ids) } else { Ok(Vec::new()) }
}

/// One member's results in one game. An admin may then void one.
pub(super) fn results(terminal: &Terminal) -> Result<()> {
    let (ask, out, client) = (&terminal.ask, &terminal.out, terminal.client()?);
    let me = client.me()?;
    let has_results = |kind: &_| matches!(kind, LeaderboardKind::Of(_) | LeaderboardKind::Matches);
    let games = in_use(terminal)?.into_iter().filter(has_results).map(|kind| (title(kind), kind));
    let Some(game) = pick(terminal, &say!(play_ask_game), games)? else { return Ok(()) };
    let may_void = VoidGame::WHO.admit(me.admin).is_ok();
    let voidable = until_a_member(terminal, &say!(standings_ask_member), Some(&me.id), |id| {
        list_results(out, &client, game, which_past_or_present_member(terminal, id)?, may_void)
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
        LeaderboardKind::Of(Ranking::Tournament) => {
            client.call(VoidTournament { id: TournamentId(id), reason })
        }
        _ => client.call(VoidGame { id: GameId(id), reason }),
    };
    let voided =
        ask.until(&say!(standings_ask_reason), None, |reason| match void(reason.to_owned()) {
            // No other reason would do for a result that is void already.
            Err(error) if error.code == Code::Conflict => Ok(Err(error)),
            outcome => outcome.map(Ok),
        })?;
    voided.map_or(Ok(()), |voided| out.list_of(&void_columns(), voided?))
}
