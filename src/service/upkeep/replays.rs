//! Playing games and tournaments again, and reading boards again, to compare with what is stored.

use std::cmp::Ordering;
use std::ops::ControlFlow::{self, Break, Continue};

use crate::catalogue::Message;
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

pub(super) fn games(tx: &Tx, monitor: &Monitor, report: Sink<Message>) -> Result<()> {
    let total = tx.last_game_id()?.0.unsigned_abs();
    tx.each_stored_game(&mut |(id, stored)| {
        monitor.report(
            |count| msg!(progress_games_replayed, count),
            id.0.unsigned_abs(),
            Some(total),
        )?;
        let faults = match stored {
            Some((row, record)) => game_faults(tx, &row, &record)?,
            None => vec![msg!(check_game_unreadable, id)],
        };
        report_all(faults, report)
    })
}

fn game_faults(tx: &Tx, row: &GameRow, record: &Record) -> Result<Vec<Message>> {
    let Ok(game) = row.load(record) else {
        return Ok(vec![msg!(check_game_not_replayed, id = row.id)]);
    };
    let mut faults = Vec::new();
    let stored = (row.status, row.ranked, row.score, row.turn);
    let derived = row.clone().following(game.as_ref());
    let replayed = (derived.status, derived.ranked, derived.score, derived.turn);
    let has_its_owner = row.seat_of(row.owner) == Some(0);
    if row.matched != derived.matched || !has_its_owner {
        faults.push(msg!(check_match_differs, id = row.id));
    }
    if stored != replayed {
        let [stored, replayed] = [stored, replayed].map(|(status, ranked, score, turn)| {
            let score = score.map_or("none".to_owned(), |score| score.to_string());
            msg!(check_game_state, status = status.name(), ranked, score, turn = turn.to_string())
        });
        faults.push(msg!(check_game_differs, id = row.id, stored, replayed));
    }
    let entries = game.entry().map(|entry| (row.owner, entry));
    faults.extend(result_fault(tx, Source::Game(row.id), Ranking::Game(row.kind), entries)?);
    Ok(faults)
}

pub(super) fn tournaments(tx: &Tx, monitor: &Monitor, report: Sink<Message>) -> Result<()> {
    tx.each_tournament_id(&mut |id| {
        monitor.report(
            |count| msg!(progress_tournaments_checked, count),
            id.0.unsigned_abs(),
            None,
        )?;
        let faults = match tx.tournament(id) {
            Ok(Some(row)) => tournament_faults(tx, &row)?,
            Err(error) if error.code != Code::DatabaseCorrupt => return Err(error),
            _ => vec![msg!(check_tournament_unreadable, id)],
        };
        report_all(faults, report)
    })
}

fn tournament_faults(tx: &Tx, row: &TournamentRow) -> Result<Vec<Message>> {
    let mut faults = Vec::new();
    let deal_again =
        || simulate(&row.plan, Threads::ONE, Instructions::fastest(), &|_| Continue(()));
    if row.plan.rounds.get() <= MOST_ROUNDS_DEALT_AGAIN && deal_again() != Some(row.tally) {
        faults.push(msg!(check_tally_differs, id = row.id));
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
) -> Result<Option<Message>> {
    let (entries, results) = (Vec::from_iter(entries), tx.results_of(source)?);
    let is_entered = |(member, entry): &(MemberId, Entry)| {
        results.iter().any(|it| (it.ranking, it.member, it.entry) == (ranking, *member, *entry))
    };
    let (is_game, id) = (matches!(source, Source::Game(_)), source.id().to_string());
    Ok(match results.len().cmp(&entries.len()) {
        Ordering::Less => Some(msg!(check_result_missing, is_game, id)),
        Ordering::Greater => Some(msg!(check_result_extra, is_game, id)),
        Ordering::Equal if entries.iter().all(is_entered) => None,
        Ordering::Equal => Some(msg!(check_result_differs, is_game, id)),
    })
}

pub(super) fn boards(tx: &Tx, _: &Monitor, report: Sink<Message>) -> Result<()> {
    tx.each_board(&mut |board| {
        let mut faults = Vec::new();
        tx.each_revision(board.id, &mut |revision| {
            faults.extend(revision.text.parse::<Board>().err().map(|error| {
                let (revision, board) = (revision.number.to_string(), &board.name);
                msg!(check_revision_unreadable, revision, board, problem = error.message)
            }));
            Ok(Continue(()))
        })?;
        report_all(faults, report)
    })
}

fn report_all(problems: Vec<Message>, report: Sink<Message>) -> Result<ControlFlow<()>> {
    for problem in problems {
        if report(problem)?.is_break() {
            return Ok(Break(()));
        }
    }
    Ok(Continue(()))
}
