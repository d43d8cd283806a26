//! The leaderboards, and the results behind them.

use super::pick;
use crate::error::{Code, Error, Result};
use crate::games::Ranking;
use crate::service::collect;
use crate::service::leaderboards::Period;
use crate::service::results::{ResultFilter, Source};
use crate::terminal::Terminal;
use crate::text::standings::{RESULTS, VOID_RESULTS, print_leaderboard};
use crate::words::capitalised;

fn pick_game<T: Copy>(
    terminal: &Terminal,
    question: &str,
    options: impl Iterator<Item = (&'static str, T)>,
) -> Result<Option<T>> {
    let named: Vec<(String, T)> = options.map(|(name, value)| (capitalised(name), value)).collect();
    pick(
        terminal,
        question,
        &named.iter().map(|(name, value)| (name.as_str(), *value)).collect::<Vec<_>>(),
    )
}

pub(super) fn leaderboards(terminal: &Terminal) -> Result<()> {
    let games = Ranking::all().map(|game| (game.name(), Some(game)));
    match pick_game(terminal, "Leaderboard", games.chain([("club", None)]))? {
        Some(ranking) => {
            print_leaderboard(&terminal.out, terminal.club()?, ranking, &Period::default())
        }
        None => Ok(()),
    }
}

/// One member's results in one game. An admin may then void one.
pub(super) fn results(terminal: &Terminal) -> Result<()> {
    let (ask, out, caller) = (&terminal.ask, &terminal.out, terminal.caller()?);
    let me = caller.whoami()?;
    let games = Ranking::all().map(|game| (game.name(), game));
    let Some(game) = pick_game(terminal, "Game", games)? else { return Ok(()) };
    let listed = ask.until("Member's ID", Some(&me.id), |id| {
        let member = Some(id.to_owned());
        let filter = ResultFilter { ranking: Some(game), member, ..ResultFilter::default() };
        out.list(&RESULTS, |sink| caller.results(&filter, sink))?;
        collect(usize::MAX, |sink| caller.results(&filter, &mut |it| sink(it.id)))
    })?;
    let Some(listed) = listed.filter(|listed| me.admin && !listed.is_empty()) else {
        return Ok(());
    };
    let source = ask.until("ID of a result to void (Enter for none)", None, |typed| {
        let source = match game {
            Ranking::Game(_) => Source::Game(typed.parse()?),
            Ranking::Tournament => Source::Tournament(typed.parse()?),
        };
        listed.contains(&source.id()).then_some(source).ok_or_else(|| {
            Error::not_found(format!("{} is not one of these results.", source.id()))
                .hint("Give the number from the list's ID column.")
        })
    })?;
    let Some(source) = source else { return Ok(()) };
    let voided = ask.until("Reason", None, |reason| match caller.void(source, reason) {
        // No other reason would do for a result that is void already.
        Err(error) if error.code == Code::Conflict => Ok(Err(error)),
        outcome => outcome.map(Ok),
    })?;
    voided.map_or(Ok(()), |voided| out.list_of(&VOID_RESULTS, voided?))
}
