//! Moves, help and resigning, each only on the board that the player saw.

use super::loaded::Loaded;
use super::receipt::Receipt;
use super::views::{Seen, help_needs_consent};
use crate::catalogue::Message;
use crate::club::{GameId, MemberId};
use crate::error::{Code, Error, Result};
use crate::games::{Played, SavedGame, Status};
use crate::journal::Event;
use crate::service::{Steps, collect, results};
use crate::store::Tx;
use crate::store::results::Source;

/// A change is prepared again when another has come first, which can happen only so often.
const MOST_TRIES: usize = 100;

/// Help in a ranked game fails with `Code::NeedsConfirmation`, unless the player has consented.
#[derive(Clone)]
pub(super) enum Change {
    Moves(Vec<String>),
    Hint { has_consented: bool },
    Undo { has_consented: bool },
    Resign,
}

/// A change that is played, and yet to be saved.
struct PreparedChange {
    id: GameId,
    game: Box<dyn SavedGame>,
    events_before: String,
    events_after: String,
    was_ranked: bool,
    moves: u32,
    unplayed: Vec<String>,
}

impl Seen {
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
    pub async fn carry_out(self, id: GameId, seen: Seen, steps: &Steps) -> Result<Receipt> {
        let saving = async {
            let mut tries = 1..MOST_TRIES;
            loop {
                let change = self.clone();
                let prepared = steps.read(move |tx, owner| change.prepare(tx, owner.id, id, seen));
                let prepared = prepared.await?;
                let saved = steps.save(move |tx, owner| {
                    prepared.save(tx, owner.id)?;
                    prepared.receipt(tx)
                });
                match saved.await {
                    Err(error) if error.code == Code::StaleTurn && tries.next().is_some() => {}
                    outcome => return outcome,
                }
            }
        };
        steps.once(saving).await
    }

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

    fn prepare(&self, tx: &Tx, owner: MemberId, id: GameId, seen: Seen) -> Result<PreparedChange> {
        let Loaded { mut game, events: events_before, .. } = Loaded::to_change(tx, owner, id)?;
        seen.must_be(id, game.as_ref())?;
        let was_ranked = game.is_ranked();
        let Played { steps, unplayed } = self.apply(game.as_mut())?;
        let (events_after, moves) = (game.events(), steps.len() as u32);
        Ok(PreparedChange { id, game, events_before, events_after, was_ranked, moves, unplayed })
    }
}

fn must_have_consent(game: &dyn SavedGame, cost: Message, has_consent: bool) -> Result<()> {
    if has_consent || !help_needs_consent(game) {
        return Ok(());
    }
    Err(Error::new(Code::NeedsConfirmation, cost).hint(msg!(confirm_to_go_ahead)))
}

impl PreparedChange {
    /// Fails with `Code::StaleTurn` if the game has changed since this was prepared.
    fn save(&self, tx: &Tx, actor: MemberId) -> Result<()> {
        let Self { id, game, events_before, events_after, .. } = self;
        // A hint in a practice game changes nothing.
        if events_after == events_before {
            return Ok(());
        }
        if !tx.update_game(*id, game.as_ref(), events_before, events_after)? {
            return Err(stale(msg!(game_changed_just_now, id)));
        }
        if self.was_ranked && !game.is_ranked() {
            tx.record(actor, Event::GameHelped { game: *id })?;
        }
        if game.status() != Status::Open {
            let (member, status) = (tx.game_row(*id)?.owner, game.status());
            tx.record(actor, Event::GameEnded { game: *id, member, status })?;
        }
        game.entry().map_or(Ok(()), |entry| results::revise(tx, Source::Game(*id), entry))
    }

    fn receipt(&self, tx: &Tx) -> Result<Receipt> {
        let mut receipt = Receipt::of(tx, self.id, &self.events_after)?;
        (receipt.moves, receipt.unplayed) = (self.moves, self.unplayed.clone());
        Ok(receipt)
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
        Change::Resign.prepare(tx, owner, row.id, Seen::default())?.save(tx, actor)?;
    }
    Ok(on_own_boards.len() + others.len())
}
