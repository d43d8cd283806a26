//! Starting a game.

use super::{GameView, Loaded, Receipt};
use crate::club::member::Member;
use crate::club::{GameId, MemberId};
use crate::error::{Code, Error, Result};
use crate::games::draws::Seed;
use crate::games::{Kind, Options, Ranking, SavedGame};
use crate::journal::Event;
use crate::service::supplies::ClubSupplies;
use crate::service::{Caller, results};
use crate::store::Tx;
use crate::store::games::PackedRecord;
use crate::store::results::Source;

#[derive(Clone)]
pub struct NewGame {
    pub kind: Kind,
    pub seed: Option<String>,
    pub options: Options,
    /// An earlier game of the caller's, which stands in for the options.
    pub like: Option<GameId>,
    /// Only where the caller's files are their own: never for the web.
    pub may_read_files: bool,
}

/// A game that is dealt, and yet to be saved.
pub struct PreparedGame {
    kind: Kind,
    game: Box<dyn SavedGame>,
    record: PackedRecord,
    warnings: Vec<String>,
}

impl NewGame {
    /// A ranked game.
    pub fn of(kind: Kind) -> Self {
        Self { kind, seed: None, options: Options::new(), like: None, may_read_files: false }
    }

    /// What "play again" deals after `last`, as game `number` of a series that this one began.
    pub fn next_in_series(&self, last: GameId, number: u32) -> Self {
        // A chosen seed gives a repeatable series, not the same deal over and over.
        let derive = |seed: &String| {
            Seed::new(seed).map(|seed| hex::encode(seed.key(&format!("series {number}"))))
        };
        let seed = self.seed.as_ref().map(|seed| derive(seed).unwrap_or_default());
        Self { seed, like: Some(last), ..Self::of(self.kind) }
    }

    fn deal(&self, tx: &Tx, owner: &Member) -> Result<PreparedGame> {
        let is_seed_chosen = self.seed.is_some();
        let seed = self
            .seed
            .as_deref()
            .map_or_else(|| Ok(Seed::from_entropy(rand::random())), Seed::new)?;
        let supplies = ClubSupplies {
            tx,
            owner,
            may_read_files: self.may_read_files,
            warnings: Vec::new().into(),
        };
        let game = match self.like {
            Some(id) => self.model(tx, owner, id)?.deal_another(seed, is_seed_chosen, &supplies),
            None => self.kind.deal(&self.options, seed, is_seed_chosen, &supplies),
        }?;
        let (record, warnings) = (tx.pack(game.record())?, supplies.warnings.into_inner());
        Ok(PreparedGame { kind: self.kind, game, record, warnings })
    }

    fn model(&self, tx: &Tx, owner: &Member, id: GameId) -> Result<Box<dyn SavedGame>> {
        if !self.options.is_empty() {
            return Err(Error::new(Code::Usage, "A game that is like another takes its options.")
                .hint("Name the earlier game or give options, but not both."));
        }
        let Loaded { row, game, .. } = Loaded::to_change(tx, owner.id, id)?;
        if row.kind != self.kind {
            let (found, wanted) = (row.kind.name(), self.kind.name());
            return Err(Error::invalid(format!("Game {id} is {found}, not {wanted}."))
                .hint("Name an earlier game of the same kind."));
        }
        Ok(game)
    }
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
            let view = GameView::of(tx, row, prepared.game.as_ref())?;
            Ok(GameView { warnings: prepared.warnings, ..view })
        })
    }

    pub fn prepare_game(&self, new: &NewGame) -> Result<PreparedGame> {
        self.read(|tx, owner| new.deal(tx, owner))
    }

    pub fn save_game(&self, prepared: &PreparedGame) -> Result<Receipt> {
        self.write(|tx, owner| {
            let mut receipt =
                Receipt::of(tx, prepared.save(tx, owner.id)?, prepared.record.events())?;
            receipt.warnings.clone_from(&prepared.warnings);
            Ok(receipt)
        })
    }
}
