//! Moves, help and resigning, each only on the board that the player saw.

use super::loaded::Loaded;
use super::receipt::Receipt;
use super::views::{GameView, help_needs_consent};
use crate::catalogue::Message;
use crate::club::{GameId, MemberId};
use crate::error::{Code, Error, Result};
use crate::games::{Hint, Played, SavedGame, Status, Step};
use crate::journal::Event;
use crate::service::{Caller, collect, results};
use crate::store::Tx;
use crate::store::results::Source;

/// The game as the player last saw it. What is left out is not checked.
#[derive(Clone, Copy, Default)]
pub struct Seen {
    pub turn: Option<u32>,
    pub revision: Option<u32>,
}

/// Help in a ranked game fails with `Code::NeedsConfirmation`, unless the player has consented.
#[derive(Clone)]
pub enum Change {
    Moves(Vec<String>),
    Hint { has_consented: bool },
    Undo { has_consented: bool },
    Resign,
}

/// A change that is played, and yet to be saved.
pub struct PreparedChange {
    id: GameId,
    game: Box<dyn SavedGame>,
    events_before: String,
    events_after: String,
    moves: u32,
    unplayed: Vec<String>,
}

impl Seen {
    pub fn of(game: &GameView) -> Self {
        Self { turn: Some(game.summary.turn), revision: Some(game.revision) }
    }

    fn must_be(self, id: GameId, game: &dyn SavedGame) -> Result<()> {
        match self.turn.filter(|seen| *seen != game.turn()) {
            Some(seen) => {
                let (turn, seen) = (game.turn().to_string(), seen.to_string());
                Err(stale(msg!(game_at_other_turn, id, turn, seen)))
            }
            None if self.revision.is_some_and(|seen| seen != game.revision()) => {
                Err(stale(msg!(game_not_as_seen, id)))
            }
            None => Ok(()),
        }
    }
}

fn stale(difference: Message) -> Error {
    let hint = Message::sentences([msg!(nothing_was_changed), msg!(look_at_game_again)]);
    Error::new(Code::StaleTurn, difference).hint(hint)
}

impl Change {
    fn apply(&self, game: &mut dyn SavedGame) -> Result<Played> {
        match *self {
            Self::Moves(ref moves) => return game.play(moves),
            Self::Hint { has_consented } => {
                must_have_consent(game, msg!(hint_gives_game_up), has_consented)?;
                game.accept_help()?;
            }
            Self::Undo { has_consented } => {
                must_have_consent(
                    game,
                    msg!(undo_gives_game_up),
                    has_consented || game.turn() == 0,
                )?;
                game.undo()?;
            }
            Self::Resign => game.resign()?,
        }
        Ok(Played::default())
    }

    fn prepare(
        &self,
        tx: &Tx,
        owner: MemberId,
        id: GameId,
        seen: Seen,
    ) -> Result<(PreparedChange, Vec<Step>)> {
        let Loaded { mut game, events: events_before, .. } = Loaded::to_change(tx, owner, id)?;
        seen.must_be(id, game.as_ref())?;
        let Played { steps, unplayed } = self.apply(game.as_mut())?;
        let (events_after, moves) = (game.events(), steps.len() as u32);
        Ok((PreparedChange { id, game, events_before, events_after, moves, unplayed }, steps))
    }
}

fn must_have_consent(game: &dyn SavedGame, cost: Message, has_consent: bool) -> Result<()> {
    if has_consent || !help_needs_consent(game) {
        return Ok(());
    }
    Err(Error::new(Code::NeedsConfirmation, cost).hint(msg!(confirm_to_go_ahead)))
}

impl PreparedChange {
    fn save(&self, tx: &Tx, actor: MemberId) -> Result<()> {
        let Self { id, game, events_before, events_after, .. } = self;
        // A hint in a practice game changes nothing.
        if events_after == events_before {
            return Ok(());
        }
        if !tx.update_game(*id, game.as_ref(), events_before, events_after)? {
            return Err(stale(msg!(game_changed_just_now, id)));
        }
        if game.status() != Status::Open {
            let (member, status) = (tx.game_row(*id)?.owner, game.status());
            tx.record(actor, Event::GameEnded { game: *id, member, status })?;
        }
        game.entry().map_or(Ok(()), |entry| results::revise(tx, Source::Game(*id), entry))
    }
}

impl Caller<'_> {
    pub fn prepare_change(
        &self,
        id: GameId,
        seen: Seen,
        change: &Change,
    ) -> Result<PreparedChange> {
        self.read(|tx, caller| Ok(change.prepare(tx, caller.id, id, seen)?.0))
    }

    /// Fails with `Code::StaleTurn` if the game has changed since this was prepared.
    pub fn save_change(&self, prepared: &PreparedChange) -> Result<Receipt> {
        self.write(|tx, caller| {
            prepared.save(tx, caller.id)?;
            let mut receipt = Receipt::of(tx, prepared.id, &prepared.events_after)?;
            receipt.moves = prepared.moves;
            receipt.unplayed.clone_from(&prepared.unplayed);
            Ok(receipt)
        })
    }

    /// Prepares and saves in one transaction, for a program that has a connection to itself.
    pub fn change_game(&self, id: GameId, seen: Seen, change: &Change) -> Result<GameView> {
        Ok(self.change_at_once(id, seen, change)?.0)
    }

    /// Gives the game too, which the hint may have made practice.
    pub fn hint(&self, id: GameId, seen: Seen, has_consented: bool) -> Result<(GameView, Hint)> {
        let (view, game) = self.change_at_once(id, seen, &Change::Hint { has_consented })?;
        Ok((view, game.hint()?))
    }

    fn change_at_once(
        &self,
        id: GameId,
        seen: Seen,
        change: &Change,
    ) -> Result<(GameView, Box<dyn SavedGame>)> {
        self.write(|tx, caller| {
            let (prepared, steps) = change.prepare(tx, caller.id, id, seen)?;
            prepared.save(tx, caller.id)?;
            let PreparedChange { game, unplayed, .. } = prepared;
            let view = GameView::of(tx, caller.id, tx.game_row(id)?, game.as_ref())?;
            Ok((GameView { steps, unplayed, ..view }, game))
        })
    }
}

/// Gives how many there were.
pub fn resign_all(tx: &Tx, actor: MemberId, owner: MemberId) -> Result<usize> {
    let on_own_boards = tx.resign_games_on_own_boards(owner)?;
    for &game in &on_own_boards {
        tx.record(actor, Event::GameEnded { game, member: owner, status: Status::Resigned })?;
    }
    let others = collect(usize::MAX, |sink| tx.each_open_game_of(owner, sink))?;
    for row in &others {
        Change::Resign.prepare(tx, owner, row.id, Seen::default())?.0.save(tx, actor)?;
    }
    Ok(on_own_boards.len() + others.len())
}
