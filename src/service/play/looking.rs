//! Looking at games.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use utoipa::IntoParams;

use super::loaded::Loaded;
use super::views::{GameSummary, GameView, summary};
use crate::club::GameId;
use crate::club::member::Member;
use crate::error::Result;
use crate::games::{Kind, Step};
use crate::service::members::find_past_or_present_member;
use crate::service::{ListCase, Rows, Sink, UseCase, Who, Work};
use crate::store::Tx;
use crate::store::games::GameRow;

#[derive(Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct ShowGame {
    #[serde(skip)]
    pub id: GameId,
    /// The state after this many moves.
    pub turn: Option<u32>,
    /// Refuse unless it is yours and can be resumed.
    pub open: bool,
    /// Give as `steps` the moves made since this turn.
    pub after: Option<u32>,
}

impl ShowGame {
    pub fn as_it_stands(id: GameId) -> Self {
        Self { id, ..Self::default() }
    }

    pub fn to_resume(id: GameId) -> Self {
        Self { id, open: true, ..Self::default() }
    }

    pub fn since(game: &GameView) -> Self {
        Self { after: Some(game.summary.turn), ..Self::as_it_stands(game.summary.id) }
    }
}

impl UseCase for ShowGame {
    type Reply = GameView;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(show_game)
    }
}

fn show_game(request: &ShowGame, tx: &Tx, caller: &Member) -> Result<GameView> {
    let load = if request.open { Loaded::to_change } else { Loaded::to_see };
    let Loaded { row, game, seat, .. } = load(tx, caller.id, request.id)?;
    if request.open {
        game.must_be_open(seat.unwrap_or_default())?;
    }
    let earlier =
        request.turn.filter(|turn| *turn != row.turn).map(|turn| game.view_at(seat, turn));
    let steps = request.after.map_or(Ok(Vec::new()), |turn| game.steps_after(seat, turn))?;
    let view = GameView::of(tx, caller, row, game.as_ref())?;
    Ok(GameView { state: earlier.unwrap_or(Ok(view.state))?, steps, ..view })
}

/// Gives every move in force.
#[derive(Serialize, Deserialize, IntoParams)]
pub struct ReplayGame {
    #[serde(skip)]
    pub id: GameId,
}

impl UseCase for ReplayGame {
    type Reply = Vec<Step>;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(|request, tx, caller| {
            let Loaded { game, seat, .. } = Loaded::to_see(tx, caller.id, request.id)?;
            game.steps_after(seat, 0)
        })
    }
}

/// Newest first; open games by when they were last played.
#[derive(Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct ListGames {
    /// Only those that can be resumed.
    pub open: bool,
    pub game: Option<String>,
    /// Another member's finished games.
    pub member: Option<String>,
    /// Only those against other members.
    pub matches: bool,
    /// Only the matches that wait for your move or answer.
    pub your_turn: bool,
}

impl ListCase for ListGames {
    type Item = GameSummary;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> = Rows::ForMember(each_game);
}

pub fn each_game(
    wanted: &ListGames,
    tx: &Tx,
    caller: &Member,
    sink: Sink<GameSummary>,
) -> Result<()> {
    let kind: Option<Kind> = wanted.game.as_deref().map(str::parse).transpose()?;
    let owner = wanted.member.as_ref().map(|id| find_past_or_present_member(tx, id)).transpose()?;
    let owner = owner.map_or(caller.id, |member| member.id);
    let mut show = |row: GameRow| {
        let is_visible = owner == caller.id || !row.is_open();
        let is_wanted =
            kind.is_none_or(|kind| kind == row.kind) && (!wanted.matches || row.matched.is_some());
        let is_awaited = row.matched.as_ref().is_some_and(|matched| matched.awaits(caller.id));
        match is_visible && is_wanted && (is_awaited || !wanted.your_turn) {
            true => sink(summary(tx, row, owner)?),
            false => Ok(ControlFlow::Continue(())),
        }
    };
    if wanted.open || wanted.your_turn {
        tx.each_open_game_of(owner, &mut show)
    } else {
        tx.each_game_of(owner, &mut show)
    }
}
