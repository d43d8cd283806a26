use rusqlite::{Row, params};

use super::{Sink, Tx, errors};
use crate::club::time::Timestamp;
use crate::club::{GameId, MemberId};
use crate::error::Result;
use crate::games::{Kind, Record, SavedGame, Status};

/// What is known of a game without replaying it. Nothing here is hidden from its owner.
#[derive(Clone)]
pub struct GameRow {
    pub id: GameId,
    pub kind: Kind,
    pub owner: MemberId,
    pub owner_handle: String,
    pub status: Status,
    pub ranked: bool,
    pub score: Option<i64>,
    pub turn: u32,
    pub started_at: Timestamp,
    pub changed_at: Timestamp,
    pub void_reason: Option<String>,
}

impl GameRow {
    /// Replays the game. Why that fails is not said, as it could give hidden state away.
    pub fn load(&self, record: &Record) -> Result<Box<dyn SavedGame>> {
        self.kind
            .load(record)
            .map_err(|_| errors::damaged(&format!("game {} cannot be replayed", self.id)))
    }
}

fn game_row(row: &Row) -> Result<GameRow> {
    Ok(GameRow {
        id: row.get(0)?,
        kind: row.get(1)?,
        owner: row.get(2)?,
        owner_handle: row.get(3)?,
        status: row.get(4)?,
        ranked: row.get(5)?,
        score: row.get(6)?,
        turn: row.get(7)?,
        started_at: row.get(8)?,
        changed_at: row.get(9)?,
        void_reason: row.get(10)?,
    })
}

pub(super) fn game_with_record(row: &Row) -> Result<(GameRow, Record)> {
    Ok((game_row(row)?, Record { seed: row.get(11)?, setup: row.get(12)?, events: row.get(13)? }))
}

impl Tx<'_> {
    pub fn add_game(&self, kind: Kind, owner: MemberId, game: &dyn SavedGame) -> Result<GameId> {
        let Record { seed, setup, events } = game.record();
        let values = params![
            kind,
            owner,
            game.status(),
            game.is_ranked(),
            game.score(),
            game.turn(),
            self.now,
            seed,
            setup,
            events
        ];
        self.insert(sql!("games/insert"), values).map(GameId)
    }

    pub fn update_game(&self, id: GameId, game: &dyn SavedGame) -> Result<()> {
        let values = params![
            id,
            game.status(),
            game.is_ranked(),
            game.score(),
            game.turn(),
            self.now,
            game.events()
        ];
        self.run(sql!("games/update"), values).map(drop)
    }

    pub fn game_row(&self, id: GameId) -> Result<GameRow> {
        self.one(sql!("games/by_id"), [id], game_row)
    }

    pub fn game_by_id(&self, id: GameId) -> Result<Option<(GameRow, Record)>> {
        self.first(sql!("games/by_id"), [id], game_with_record)
    }

    /// Newest first.
    pub fn each_game_of(&self, owner: MemberId, sink: Sink<GameRow>) -> Result<()> {
        self.each(sql!("games/of_member"), [owner], game_row, sink)
    }

    /// The one last played comes first.
    pub fn each_open_game_of(&self, owner: MemberId, sink: Sink<GameRow>) -> Result<()> {
        self.each(sql!("games/open_of_member"), [owner], game_row, sink)
    }
}
