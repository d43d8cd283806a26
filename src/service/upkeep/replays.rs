//! Playing games and tournaments again, and reading boards again, to compare with what is stored.

use std::ops::ControlFlow::Continue;

use super::check::report_all;
use crate::club::MemberId;
use crate::error::{Code, Result};
use crate::games::goose::Board;
use crate::games::standings::Entry;
use crate::games::tournament::{Instructions, Threads, simulate};
use crate::games::{Ranking, Record};
use crate::monitor::Monitor;
use crate::service::Sink;
use crate::store::Tx;
use crate::store::games::GameRow;
use crate::store::results::Source;
use crate::store::tournaments::TournamentRow;

/// A longer tournament is compared only with its results: dealing it again could take hours.
const MOST_ROUNDS_DEALT_AGAIN: u64 = 1_000_000;

pub(super) fn games(tx: &Tx, monitor: &Monitor, report: Sink<String>) -> Result<()> {
    let total = tx.last_game_id()?.0.unsigned_abs();
    tx.each_stored_game(&mut |(id, stored)| {
        monitor.step("games replayed", id.0.unsigned_abs(), Some(total))?;
        let faults = match stored {
            Some((row, record)) => game_faults(tx, &row, &record)?,
            None => vec!["cannot be read".to_owned()],
        };
        report_all(faults.iter().map(|fault| format!("Game {id} {fault}.")), report)
    })
}

fn game_faults(tx: &Tx, row: &GameRow, record: &Record) -> Result<Vec<String>> {
    let Ok(game) = row.load(record) else { return Ok(vec!["cannot be replayed".to_owned()]) };
    let mut faults = Vec::new();
    let stored = (row.status, row.ranked, row.score, row.turn);
    let replayed = (game.status(), game.is_ranked(), game.score(), game.turn());
    if stored != replayed {
        let [stored, replayed] = [stored, replayed].map(|(status, ranked, score, turn)| {
            let kind = if ranked { "ranked" } else { "practice" };
            let score = score.map_or("no score".to_owned(), |score| format!("score {score}"));
            format!("{} ({kind}, {score}, turn {turn})", status.name())
        });
        faults.push(format!("is stored as {stored}, but replays as {replayed}"));
    }
    let entries = game.entry().map(|entry| (row.owner, entry));
    faults.extend(result_fault(tx, Source::Game(row.id), Ranking::Game(row.kind), entries)?);
    Ok(faults)
}

pub(super) fn tournaments(tx: &Tx, monitor: &Monitor, report: Sink<String>) -> Result<()> {
    tx.each_tournament_id(&mut |id| {
        monitor.step("tournaments checked", id.0.unsigned_abs(), None)?;
        let faults = match tx.tournament(id) {
            Ok(Some(row)) => tournament_faults(tx, &row)?,
            Err(error) if error.code != Code::DatabaseCorrupt => return Err(error),
            _ => vec!["cannot be read".to_owned()],
        };
        report_all(faults.iter().map(|fault| format!("Tournament {id} {fault}.")), report)
    })
}

fn tournament_faults(tx: &Tx, row: &TournamentRow) -> Result<Vec<String>> {
    let mut faults = Vec::new();
    let deal_again =
        || simulate(&row.plan, Threads::ONE, Instructions::fastest(), &|_| Continue(()));
    if row.plan.rounds.get() <= MOST_ROUNDS_DEALT_AGAIN && deal_again() != Some(row.tally) {
        faults.push("has another tally than its seed deals".to_owned());
    }
    faults.extend(result_fault(
        tx,
        Source::Tournament(row.id),
        Ranking::Tournament,
        row.entries(),
    )?);
    Ok(faults)
}

fn result_fault(
    tx: &Tx,
    source: Source,
    ranking: Ranking,
    entries: impl IntoIterator<Item = (MemberId, Entry)>,
) -> Result<Option<String>> {
    let (entries, results) = (Vec::from_iter(entries), tx.results_of(source)?);
    let is_entered = |(member, entry): &(MemberId, Entry)| {
        results.iter().any(|it| (it.ranking, it.member, it.entry) == (ranking, *member, *entry))
    };
    let fault = match results.len().cmp(&entries.len()) {
        std::cmp::Ordering::Less => "is ranked, but a result of it is missing",
        std::cmp::Ordering::Greater => "has a result that should not count",
        _ if entries.iter().all(is_entered) => return Ok(None),
        _ => "has a result that differs from its play",
    };
    Ok(Some(fault.to_owned()))
}

pub(super) fn boards(tx: &Tx, _: &Monitor, report: Sink<String>) -> Result<()> {
    tx.each_board(&mut |board| {
        let mut faults = Vec::new();
        tx.each_revision(board.id, &mut |revision| {
            faults.extend(revision.text.parse::<Board>().err().map(|error| {
                format!(
                    "Revision {} of the board {} is not a board: {error}",
                    revision.number, board.name
                )
            }));
            Ok(Continue(()))
        })?;
        report_all(faults, report)
    })
}
