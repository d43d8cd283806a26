//! Leaderboards, their results, and one member's record.

use super::play::{counts, game_columns};
use super::screen::padded;
use super::{Cell, Columns, Screen, field, members};
use crate::catalogue::{Arg, Message};
use crate::games::standings::{Amount, Figure};
use crate::games::{Ranking, Status};
use crate::service::leaderboards::{
    GameStanding, LeaderboardKind, MemberRecord, OwnColumn, Standing,
};
use crate::service::results::{RankedResult, VoidResult};
use crate::words::in_words;
use unicode_width::UnicodeWidthStr;

impl Cell for Amount {
    const IS_NUMBER: bool = true;

    fn text(&self) -> String {
        match self {
            Self::Whole(whole) => whole.text(),
            Self::Mean(mean) => mean.text(),
        }
    }
}

fn status(status: Status) -> Message {
    msg!(games_cell_status, status = Arg::variant(status))
}

pub fn result_columns() -> Columns<'static, RankedResult> {
    Columns::<RankedResult>::new()
        .csv_only(field!(id))
        .table_only(msg!(column_id), |result| super::Figure(result.id))
        .csv_only(field!(game))
        .table_only(msg!(column_game), |result| in_words(result.game.name()))
        .both(field!(member), msg!(results_column_member))
        .csv_only(field!(name))
        .csv_only(field!(status))
        .table_only(msg!(column_status), |result| status(result.status))
        .both(field!(score), msg!(column_score))
        .csv_only(field!(moves))
        .csv_only(field!(helped))
        .csv_only(field!(in_play))
        .both(field!(started_at), msg!(results_column_begun))
        .csv_only(field!(void_reason))
        .table_only(msg!(column_counts), |result| match result.void_reason.as_deref() {
            None if result.helped => say!(results_until_helped),
            void_reason => counts(true, void_reason),
        })
        .if_empty(msg!(results_none))
}

pub fn void_columns() -> Columns<'static, VoidResult> {
    Columns::<VoidResult>::new()
        .csv_only(field!(id))
        .table_only(msg!(column_id), |result| super::Figure(result.id))
        .csv_only(field!(game))
        .table_only(msg!(column_game), |result| in_words(result.game.name()))
        .both(field!(member), msg!(results_column_member))
        .csv_only(field!(status))
        .table_only(msg!(results_column_was), |result| status(result.status))
        .csv_only(field!(score))
        .both(field!(reason), msg!(results_column_reason))
        .both(field!(voided_by), msg!(column_by))
        .both(field!(voided_at), msg!(column_when))
        .if_empty(msg!(results_none_void))
}

pub(super) fn heading(figure: Figure) -> Message {
    msg!(leaderboard_figure, figure = Arg::variant(figure))
}

pub fn standing_columns(kind: LeaderboardKind) -> Columns<'static, Standing> {
    let columns = Columns::<Standing>::new().both(field!(rank), msg!(leaderboard_rank));
    let scored = |columns: Columns<'static, Standing>, score| {
        let columns = columns.both(field!(member), msg!(members_id));
        columns.both(field!(name), msg!(leaderboard_name)).both(field!(score), score)
    };
    let columns = match kind {
        LeaderboardKind::Of(game) => scored(columns, heading(game.table().score))
            .both(field!(games), heading(game.table().games)),
        LeaderboardKind::Matches => {
            scored(columns, msg!(leaderboard_rating)).both(field!(games), msg!(leaderboard_matches))
        }
        LeaderboardKind::Daily(_) => {
            scored(columns, msg!(leaderboard_score)).csv_only(field!(games))
        }
        // Five more columns leave no room for the ID and the games in 80 characters.
        LeaderboardKind::Club => columns
            .csv_only(field!(member))
            .both(field!(name), msg!(leaderboard_name))
            .told_apart_by(|standing| &standing.member)
            .both(field!(score), heading(Figure::Points))
            .csv_only(field!(games)),
    };
    let add = |columns: Columns<'static, Standing>, own: OwnColumn| {
        let heading = match own {
            OwnColumn::Figure(figure) => heading(figure),
            OwnColumn::PointsIn(game) => msg!(leaderboard_of, game = game.name()),
            OwnColumn::Moves => msg!(leaderboard_moves),
            OwnColumn::Streak => msg!(leaderboard_streak),
        };
        let amount = move |standing: &Standing| standing.columns.get(own);
        columns.csv_named(own.field(), amount).table_only(heading, amount)
    };
    OwnColumn::all_of(kind).into_iter().fold(columns, add).if_empty(msg!(leaderboard_empty))
}

pub fn record(record: &MemberRecord, screen: Screen) -> String {
    let member = screen.bold(&members::member(&record.member));
    let mut lines = vec![if record.removed { say!(record_of_removed, member) } else { member }];
    lines.extend(members::details(&record.member));
    lines.push(match &record.club {
        Some(row) => {
            say!(record_in_club_table, rank = row.rank.to_string(), points = row.score.unwrap_or(0))
        }
        None if record.matches.is_some() => say!(record_only_in_matches),
        None => say!(record_unranked),
    });
    lines.extend(record.standings.iter().map(standing_line));
    lines.extend(record.matches.iter().map(|row| {
        let (rank, rating) = (row.rank.to_string(), row.score.unwrap_or(0));
        say!(record_in_matches, rank, rating, matches = row.games)
    }));
    if !record.recent_games.is_empty() {
        let games = game_columns().draw(&record.recent_games, screen);
        lines.push(format!("\n{}\n{games}", say!(record_recent_games)));
    }
    lines.join("\n")
}

fn standing_line(GameStanding { game, standing }: &GameStanding) -> String {
    let table = game.table();
    let common = [(table.score, standing.score), (table.games, Some(standing.games))];
    let common = common.map(|(figure, whole)| (figure, whole.map(Amount::Whole)));
    let own = table.columns.iter().map(|&it| (it, standing.columns.get(OwnColumn::Figure(it))));
    let figures = common.into_iter().chain(own).filter_map(|(figure, amount)| {
        Some(say!(record_figure, figure = Arg::variant(figure), amount = amount?.text()))
    });
    let figures = Vec::from_iter(figures).join(&say!(list_gap));
    let rank = say!(record_in_game, rank = standing.rank.to_string(), figures);
    let title = |game: Ranking| say!(leaderboard_of, game = game.name());
    let widest = Ranking::all().map(|game| title(game).width()).max().unwrap_or_default();
    format!("  {}  {rank}", padded(&title(*game), widest))
}
