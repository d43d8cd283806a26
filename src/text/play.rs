//! What every game shows around its own drawing.

use serde_json::json;

use super::games::{Drawing, goose};
use super::{Columns, Figure, Output, Screen, field, matches};
use crate::catalogue::{Arg, Message};
use crate::error::Result;
use crate::games::{Status, Step, StepDetails};
use crate::service::play::{GameSummary, GameView};
use crate::words::in_words;

pub fn game_columns() -> Columns<'static, GameSummary> {
    Columns::<GameSummary>::new()
        .both(field!(id), msg!(column_id))
        .csv_only(field!(game))
        .table_only(msg!(column_game), |game| {
            match (in_words(game.game.name()), &game.matched, game.daily) {
                (game, Some(it), _) => matches::in_brief(game, it),
                (game, None, Some(_)) => say!(daily_cell_game, game),
                (game, None, None) => game.for_terminal(),
            }
        })
        .csv_only(field!(status))
        .table_only(msg!(column_status), |game| {
            let of_a_match = game.matched.as_ref().and_then(|it| matches::status(game, it));
            of_a_match
                .unwrap_or_else(|| msg!(games_cell_status, status = Arg::variant(game.status)))
        })
        .csv_only(field!(ranked))
        .table_only(msg!(column_counts), game_counts)
        .both(field!(score), msg!(column_score))
        .both(field!(turn), msg!(games_column_moves))
        .csv_only(field!(owner))
        .csv_only(field!(started_at))
        .both(field!(changed_at), msg!(games_column_last_played))
        .csv_only(field!(void_reason))
        .csv_only(field!(counts_as))
        .csv_only(field!(counted_score))
        .csv_only(field!(to_move))
        .csv_only(field!(your_turn))
        .csv_only(field!(daily))
        .if_empty(msg!(games_none))
}

/// The CSV has the game's own fields too.
pub fn print_steps(out: &Output, steps: &[Step]) -> Result<()> {
    let first = steps.first().filter(|_| out.format.is_a_sheet()).map(own_fields);
    let mut columns = Columns::<Step>::new()
        .csv_only(field!(turn))
        .table_only(msg!(replay_column_turn), |step| Figure(step.turn))
        .both(field!(chosen as "move"), msg!(replay_column_move));
    for (name, _) in first.iter().filter_map(|fields| fields.as_object()).flatten() {
        columns = columns.csv_named(name, move |step| own_fields(step)[name].take());
    }
    let columns = columns
        .csv_only(field!(told))
        .table_only(msg!(replay_column_told), |step| step.told.message())
        .if_empty(msg!(replay_no_moves));
    out.list_of(&columns, steps.iter().cloned())
}

fn own_fields(step: &Step) -> serde_json::Value {
    match &step.details {
        // Its story would only repeat `told`.
        StepDetails::Goose(turn) => json!({
            "round": turn.round,
            "player": turn.player,
            "toss": turn.toss,
            "jailed": turn.jailed,
            "row": turn.position.row,
            "column": turn.position.column,
            "score": turn.score,
        }),
        details => json!(details),
    }
}

/// Whether a game or a tournament counts for the leaderboards.
pub fn counts(is_ranked: bool, void_reason: Option<&str>) -> String {
    match void_reason {
        Some(reason) => say!(game_counts_void, reason),
        None if is_ranked => say!(game_counts_ranked),
        None => say!(game_counts_practice),
    }
}

/// Such a game has left a result behind, with a score of its own.
fn counts_until_helped(game: &GameSummary) -> bool {
    !game.ranked && game.counts_as.is_some() && game.void_reason.is_none()
}

fn game_counts(game: &GameSummary) -> String {
    match game.counted_score {
        _ if !counts_until_helped(game) => counts(game.ranked, game.void_reason.as_deref()),
        Some(score) => say!(game_counts_as_resigned_at, score),
        None => say!(game_counts_as_resigned),
    }
}

/// `Mastermind, game 3 (ranked)`.
pub fn heading(game: &GameSummary, screen: Screen) -> String {
    let (title, id) = (screen.bold(&game.game.about().title.for_terminal()), game.id);
    let heading = match (&game.matched, game.counted_score) {
        (Some(matched), _) => {
            let names = Arg::all(matched.seats.iter().map(|seat| seat.name.clone()));
            say!(match_heading, title, id, counts = game_counts(game), names)
        }
        _ if !counts_until_helped(game) => {
            say!(game_heading, title, id, counts = game_counts(game))
        }
        (_, Some(score)) => say!(game_heading_helped_at, title, id, score),
        (_, None) => say!(game_heading_helped, title, id),
    };
    match game.daily {
        Some(day) => say!(daily_heading, heading, day),
        None => heading,
    }
}

/// What the last moves did, the position, and the result if there is one.
pub fn position(game: &GameView, screen: Screen) -> String {
    let told = steps_to_tell(game).map(|step| fitted(&step.told.message().for_terminal(), screen));
    let drawn = drawing(game).map(|it| it.draw(screen));
    Vec::from_iter(told.chain(drawn).chain(verdict(game, screen))).join("\n")
}

/// What the last moves did, unless the drawing shows it.
fn steps_to_tell(game: &GameView) -> impl Iterator<Item = &Step> {
    let is_needed = game.state.drawing().needs_steps_told() || game.summary.matched.is_some();
    game.steps.iter().filter(move |_| is_needed)
}

pub fn told_on_screen(game: &GameView) -> Vec<String> {
    Vec::from_iter(steps_to_tell(game).map(|step| match &step.details {
        StepDetails::Goose(turn) => goose::told_beside_the_board(turn),
        _ => step.told.message().for_terminal(),
    }))
}

/// An invitation has none yet.
pub fn drawing(game: &GameView) -> Option<&dyn Drawing> {
    let has_begun = game.summary.matched.as_ref().is_none_or(|it| it.stage.has_begun());
    has_begun.then(|| game.state.drawing())
}

/// For whom a match waits, or how the game ended.
pub fn verdict(game: &GameView, screen: Screen) -> Vec<String> {
    let matched = game.summary.matched.as_ref();
    let mut lines =
        matched.map(|it| matches::standing(&game.summary, it, screen)).unwrap_or_default();
    let is_the_readers = game.is_yours || matched.is_none();
    lines.extend(result(&game.summary).filter(|_| is_the_readers).map(|it| screen.bold(&it)));
    if let Some(share) = &game.share {
        lines.push(format!("\n{}\n{}", screen.dim(&say!(daily_to_share)), share.for_terminal()));
    }
    lines
}

/// One line, for a list of open games.
pub fn in_brief(game: &GameSummary) -> String {
    let (title, id) = (&game.game.about().title, game.id);
    match &game.matched {
        Some(_) if game.your_turn => matches::call(game).unwrap_or_default(),
        Some(matched) => {
            say!(game_in_brief_waiting, title, id, names = matches::awaited(game, matched))
        }
        None => say!(game_in_brief, title, id, moves = game.turn),
    }
}

/// Too long for a line, it breaks before its last sentence, and not in the middle of a word.
fn fitted(told: &str, screen: Screen) -> String {
    let is_too_long = screen.width().is_some_and(|width| told.chars().count() > width);
    match told.rsplit_once(". ").filter(|_| is_too_long) {
        Some((first, last)) => format!("{first}.\n  {last}"),
        None => told.to_owned(),
    }
}

pub fn game(game: &GameView, screen: Screen) -> String {
    format!("{}\n{}", heading(&game.summary, screen), position(game, screen))
}

pub fn result(game: &GameSummary) -> Option<String> {
    let has_played = game.matched.as_ref().is_none_or(|it| matches::status(game, it).is_none());
    (has_played && game.status != Status::Open).then(|| {
        let outcome = msg!(game_outcome, status = Arg::variant(game.status), moves = game.turn);
        let score = game.score.map_or(msg!(game_no_score), |score| msg!(game_final_score, score));
        Message::sentences([outcome, score]).for_terminal()
    })
}

pub fn warnings(game: &GameView) -> impl Iterator<Item = String> {
    let is_over = game.summary.status != Status::Open;
    let unplayed = (!game.unplayed.is_empty())
        .then(|| say!(game_moves_unplayed, is_over, moves = game.unplayed.join(" ")));
    game.warnings.iter().map(Message::for_terminal).chain(unplayed)
}
