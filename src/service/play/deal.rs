//! Starting a game.

use super::loaded::Loaded;
use super::new_game::NewGame;
use super::receipt::Receipt;
use super::supplies::ClubSupplies;
use super::views::GameView;
use crate::club::member::Member;
use crate::club::{GameId, MemberId};
use crate::error::{Code, Error, Result};
use crate::games::draws::Seed;
use crate::games::{Kind, Options, Ranking, SavedGame};
use crate::journal::Event;
use crate::service::{Caller, results};
use crate::store::Tx;
use crate::store::games::PackedRecord;
use crate::store::results::Source;

/// A game that is dealt, and yet to be saved.
pub struct PreparedGame {
    kind: Kind,
    game: Box<dyn SavedGame>,
    record: PackedRecord,
}

impl NewGame {
    fn deal(&self, tx: &Tx, owner: &Member) -> Result<PreparedGame> {
        let (kind, options) = self.kind_and_options()?;
        let is_seed_chosen = self.seed.is_some();
        let seed = self
            .seed
            .as_deref()
            .map_or_else(|| Ok(Seed::from_entropy(rand::random())), Seed::new)?;
        let supplies = ClubSupplies { tx, owner, board_file: self.board_file.as_ref() };
        let game = match self.like {
            Some(id) => {
                model(tx, owner, id, kind, &options)?.deal_another(seed, is_seed_chosen, &supplies)
            }
            None => kind.deal(&options, seed, is_seed_chosen, &supplies),
        }?;
        Ok(PreparedGame { kind, record: tx.pack(game.record())?, game })
    }
}

/// The earlier game that a new one is to be like.
fn model(
    tx: &Tx,
    owner: &Member,
    id: GameId,
    kind: Kind,
    options: &Options,
) -> Result<Box<dyn SavedGame>> {
    if !options.is_empty() {
        let both = Error::new(Code::Usage, msg!(game_like_with_options));
        return Err(both.hint(msg!(name_game_or_options)));
    }
    let Loaded { row, game, .. } = Loaded::to_change(tx, owner.id, id)?;
    if row.kind != kind {
        let other = msg!(game_of_another_kind, id, found = row.kind.name(), wanted = kind.name());
        return Err(Error::invalid(other).hint(msg!(name_game_of_same_kind)));
    }
    Ok(game)
}

impl PreparedGame {
    /// A ranked game counts from its start.
    fn save(&self, tx: &Tx, owner: MemberId) -> Result<GameId> {
        let id = tx.add_game(self.kind, owner, self.game.as_ref(), &self.record)?;
        tx.record(owner, Event::GameStarted { game: id })?;
        let entry = self.game.entry().map(|entry| (owner, Source::Game(id), entry));
        results::enter(tx, Ranking::Game(self.kind), entry)?;
        Ok(id)
    }
}

impl Caller<'_> {
    pub fn new_game(&self, new: &NewGame) -> Result<GameView> {
        let prepared = self.prepare_game(new)?;
        self.write(|tx, owner| {
            let row = tx.game_row(prepared.save(tx, owner.id)?)?;
            GameView::of(tx, owner.id, row, prepared.game.as_ref())
        })
    }

    pub fn prepare_game(&self, new: &NewGame) -> Result<PreparedGame> {
        self.read(|tx, owner| new.deal(tx, owner))
    }

    pub fn save_game(&self, prepared: &PreparedGame) -> Result<Receipt> {
        self.write(|tx, owner| {
            Receipt::of(tx, prepared.save(tx, owner.id)?, prepared.record.events())
        })
    }
}
