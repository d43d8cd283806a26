//! Moves, help, answers and resigning, each only on the board that the player saw.

use super::loaded::Loaded;
use super::matches;
use super::receipt::Receipt;
use super::views::{Seen, help_needs_consent};
use crate::catalogue::Message;
use crate::club::{GameId, MemberId};
use crate::error::{Code, Error, Result};
use crate::games::{House, Presence, SavedGame, Seat, Status};
use crate::journal::Event;
use crate::service::{Steps, collect, results};
use crate::store::Tx;
use crate::store::results::Source;

/// A change is prepared again when another has come first, which can happen only so often.
const MOST_TRIES: usize = 100;

/// Help in a ranked game fails with `Code::NeedsConfirmation`, unless the player has consented.
#[derive(Clone)]
pub(super) enum Change {
    Moves(Vec<String>, House),
    Hint { has_consented: bool },
    Undo { has_consented: bool, house: House },
    Answer(Presence),
    Leave(Presence),
}

/// A change that is played, and yet to be saved.
pub(super) struct PreparedChange {
    id: GameId,
    game: Box<dyn SavedGame>,
    events_before: String,
    events_after: String,
    /// Whether it is a daily deal whose day is over.
    is_late: bool,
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
                let prepared = steps.read(move |tx, caller| {
                    let loaded = Loaded::to_change(tx, caller.id, id)?;
                    seen.must_be(id, loaded.game.as_ref())?;
                    change.prepare(tx, loaded)
                });
                let prepared = prepared.await?;
                let saved = steps.save(move |tx, caller| prepared.saved_by(tx, caller.id));
                match saved.await {
                    Err(error) if error.code == Code::StaleTurn && tries.next().is_some() => {}
                    outcome => return outcome,
                }
            }
        };
        steps.once(saving).await
    }

    /// `loaded` is for one of its players to change.
    pub fn prepare(&self, tx: &Tx, loaded: Loaded) -> Result<PreparedChange> {
        let seat = loaded.seat.unwrap_or_default();
        PreparedChange::by(tx, loaded, |game| self.apply(game, seat))
    }

    /// Gives the moves that were left unplayed.
    fn apply(&self, game: &mut dyn SavedGame, seat: Seat) -> Result<Vec<String>> {
        match *self {
            Self::Moves(ref moves, house) => return game.play(seat, moves, house),
            Self::Hint { has_consented } => {
                must_have_consent(game, msg!(hint_gives_game_up), has_consented)?;
                game.accept_help()?;
            }
            Self::Undo { has_consented, house } => {
                must_have_consent(
                    game,
                    msg!(undo_gives_game_up),
                    has_consented || game.turn() == 0,
                )?;
                game.undo(house)?;
            }
            Self::Answer(answer) => game.answer(seat, answer)?,
            Self::Leave(why) => game.leave(seat, why)?,
        }
        Ok(Vec::new())
    }
}

fn must_have_consent(game: &dyn SavedGame, cost: Message, has_consent: bool) -> Result<()> {
    if has_consent || !help_needs_consent(game) {
        return Ok(());
    }
    Err(Error::new(Code::NeedsConfirmation, cost).hint(msg!(confirm_to_go_ahead)))
}

impl PreparedChange {
    /// `change` gives the moves that it left unplayed.
    pub fn by(
        tx: &Tx,
        Loaded { mut game, events: events_before, row, .. }: Loaded,
        change: impl FnOnce(&mut dyn SavedGame) -> Result<Vec<String>>,
    ) -> Result<Self> {
        let is_late = row.day.map_or(Ok(false), |day| tx.today().map(|today| day < today))?;
        // Anyone may see its deal by now.
        if is_late && game.stage().is_open() {
            game.accept_help()?;
        }
        let unplayed = change(game.as_mut())?;
        let (events_after, moves) = (game.events(), game.turn().saturating_sub(row.turn));
        Ok(Self { id: row.id, game, events_before, events_after, is_late, moves, unplayed })
    }

    /// Fails with `Code::StaleTurn` if the game has changed since this was prepared.
    pub fn save(&self, tx: &Tx, actor: Option<MemberId>) -> Result<()> {
        let Self { id, ref game, ref events_before, ref events_after, .. } = *self;
        // A hint in a practice game changes nothing, and neither does the same answer again.
        if events_after == events_before {
            return Ok(());
        }
        let old = tx.game_row(id)?;
        if !tx.update_game(id, game.as_ref(), events_before, events_after)? {
            return Err(stale(msg!(game_changed_just_now, id)));
        }
        let new = old.clone().following(game.as_ref());
        if game.is_a_match() {
            return matches::follow(tx, actor, &old, &new);
        }
        if old.ranked && !new.ranked {
            let (late, helped) =
                (Event::DailyDealLapsed { game: id }, Event::GameHelped { game: id });
            tx.record(actor, if self.is_late { late } else { helped })?;
        }
        if !new.is_open() {
            tx.record(actor, Event::GameEnded { game: id, member: new.owner, status: new.status })?;
        }
        new.entry.map_or(Ok(()), |entry| results::revise(tx, Source::Game(id), entry))
    }

    pub fn saved_by(&self, tx: &Tx, actor: MemberId) -> Result<Receipt> {
        self.save(tx, Some(actor))?;
        let mut receipt = Receipt::of(tx, self.id, &self.events_after)?;
        (receipt.moves, receipt.unplayed) = (self.moves, self.unplayed.clone());
        Ok(receipt)
    }
}

/// For a member who leaves the club. Gives how many there were.
pub fn resign_all(tx: &Tx, actor: MemberId, member: MemberId) -> Result<usize> {
    let on_own_boards = tx.resign_games_on_own_boards(member)?;
    for &game in &on_own_boards {
        tx.record(actor, Event::GameEnded { game, member, status: Status::Resigned })?;
    }
    let others = collect(usize::MAX, |sink| tx.each_open_game_of(member, sink))?;
    for row in &others {
        let loaded = Loaded::to_change(tx, member, row.id)?;
        Change::Leave(Presence::Removed).prepare(tx, loaded)?.save(tx, Some(actor))?;
    }
    Ok(on_own_boards.len() + others.len())
}
