//! The seasons of the leaderboards.

use super::pick;
use crate::catalogue::Message;
use crate::error::Result;
use crate::service::UseCase;
use crate::service::leaderboards::ClubTable;
use crate::service::seasons::{AddSeason, ListSeasons, RemoveSeason};
use crate::terminal::Terminal;
use crate::text::seasons;

const NAMES: ListSeasons = ListSeasons { brief: true };

/// In a club that has none, only to whoever could add one.
pub(super) fn are_offered(terminal: &Terminal) -> Result<bool> {
    let may_add = || terminal.quiet_client()?.must_be_among(&AddSeason::WHO);
    Ok(!terminal.visitor()?.first(1, &NAMES)?.is_empty() || may_add().is_ok())
}

pub(super) fn list(terminal: &Terminal) -> Result<()> {
    let all = ListSeasons::default();
    terminal.out.list(&seasons::columns(), |sink| terminal.visitor()?.list(&all, sink))
}

/// Gives its name.
pub(super) fn choose(terminal: &Terminal) -> Result<Option<String>> {
    let all = terminal.visitor()?.first(usize::MAX, &NAMES)?;
    if all.is_empty() {
        return terminal.out.say(&say!(seasons_none)).map(|()| None);
    }
    let names = all.iter().map(|season| (Message::verbatim(&season.name), &season.name));
    Ok(pick(terminal, &say!(season_ask_name), names)?.cloned())
}

pub(super) fn add(terminal: &Terminal) -> Result<()> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    client.must_be_among(&AddSeason::WHO)?;
    // The club reads the dates, by its own calendar, so each is tried on a table.
    let tried = |since: &str, until: &str| {
        let [since, until] = [since, until].map(|day| Some(day.to_owned()));
        client.first(1, &ClubTable { since, until, season: None })
    };
    let first_day = |day: &str| tried(day, day).map(|_| day.to_owned());
    let Some(since) = ask.until(&say!(season_ask_since), None, first_day)? else { return Ok(()) };
    let last_day = |day: &str| tried(&since, day).map(|_| day.to_owned());
    let Some(until) = ask.until(&say!(season_ask_until), None, last_day)? else { return Ok(()) };
    let added = ask.until(&say!(season_ask_new_name), None, |name| {
        client.call(AddSeason { name: name.to_owned(), since: since.clone(), until: until.clone() })
    })?;
    added.map_or(Ok(()), |season| terminal.out.say(&seasons::added(&season)))
}

pub(super) fn remove(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    client.must_be_among(&RemoveSeason::WHO)?;
    let Some(name) = choose(terminal)? else { return Ok(()) };
    terminal.out.say(&seasons::removed(&client.call(RemoveSeason { name })?))
}
