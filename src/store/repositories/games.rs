use chrono::NaiveDate;
use rusqlite::params;
use sha2::{Digest, Sha256};

use super::matches::MatchRow;
use crate::club::time::Timestamp;
use crate::club::{GameId, MemberId};
use crate::error::Result;
use crate::games::standings::Entry;
use crate::games::{Kind, Outcome, Record, SavedGame, Seat, Status};
use crate::store::columns::Day;
use crate::store::{Row, Sink, Tx, errors};

/// What is known of a game without replaying it. Nothing here is hidden from its players.
#[derive(Clone)]
pub struct GameRow {
    pub id: GameId,
    pub kind: Kind,
    pub owner: MemberId,
    pub owner_handle: String,
    /// This and the score are its owner's.
    pub status: Status,
    pub ranked: bool,
    pub score: Option<i64>,
    pub turn: u32,
    pub started_at: Timestamp,
    pub changed_at: Timestamp,
    pub void_reason: Option<String>,
    /// What the tables count, if it is a solo game that was ever ranked.
    pub entry: Option<Entry>,
    /// Of a daily deal.
    pub day: Option<NaiveDate>,
    pub matched: Option<MatchRow>,
}

/// A new game's record, with all the slow work of storing it done.
pub struct PackedRecord {
    /// Its setup is without the board.
    record: Record,
    board: Option<PackedBoard>,
}

impl PackedRecord {
    pub fn events(&self) -> &str {
        &self.record.events
    }
}

enum PackedBoard {
    Stored(i64),
    New { digest: Vec<u8>, text: String },
}

impl GameRow {
    /// Replays the game. The error gives no cause, which could reveal hidden state.
    pub fn load(&self, record: &Record) -> Result<Box<dyn SavedGame>> {
        self.kind.load(record).map_err(|_| errors::damaged(msg!(damage_game, id = self.id)))
    }

    /// With all that follows from the game's events as they are in `game`.
    pub fn following(self, game: &dyn SavedGame) -> Self {
        let Outcome { status, score, .. } = game.outcome(0);
        let (ranked, turn, entry) = (game.is_ranked(), game.turn(), game.entry());
        let matched = self.matched.map(|matched| matched.following(game));
        Self { status, ranked, score, turn, entry, matched, ..self }
    }

    pub fn seat_of(&self, member: MemberId) -> Option<Seat> {
        match &self.matched {
            Some(matched) => matched.seats.iter().position(|seat| seat.member == member),
            None => (self.owner == member).then_some(0),
        }
    }

    /// Whether anyone can still play in it.
    pub fn is_open(&self) -> bool {
        self.matched.as_ref().map_or(self.status == Status::Open, |it| it.stage.is_open())
    }

    /// Whether it has a result, or will have, that is not void.
    pub fn counts(&self) -> bool {
        let is_rated = self.matched.as_ref().is_some_and(|it| self.ranked && it.stage.has_begun());
        (is_rated || self.entry.is_some()) && self.void_reason.is_none()
    }
}

impl Tx<'_> {
    fn read_game(&self, row: &Row) -> Result<GameRow> {
        let id = row.get("id")?;
        let matched = row.get::<_, bool>("is_a_match")?.then(|| self.match_row(id)).transpose()?;
        Ok(GameRow {
            id,
            kind: row.get("game")?,
            owner: row.get("owner")?,
            owner_handle: row.get("owner_handle")?,
            status: row.get("status")?,
            ranked: row.get("ranked")?,
            score: row.get("score")?,
            turn: row.get("turn")?,
            started_at: row.get("started_at")?,
            changed_at: row.get("changed_at")?,
            void_reason: match &matched {
                Some(matched) => matched.void.as_ref().map(|void| void.reason.clone()),
                None => row.get("void_reason")?,
            },
            entry: match row.get("result_status")? {
                Some(status) => Some(Entry {
                    status,
                    score: row.get("result_score")?,
                    moves: row.get("result_moves")?,
                }),
                None => None,
            },
            day: row.get::<_, Option<Day>>("day")?.map(|day| day.0),
            matched,
        })
    }

    pub(in crate::store) fn game_with_record(&self, row: &Row) -> Result<(GameRow, Record)> {
        let (game, mut setup) = (self.read_game(row)?, row.get::<_, String>("setup")?);
        if let Some(board) = row.get::<_, Option<String>>("board")? {
            setup.extend(["\n", &board]);
        }
        let seats = game.matched.iter().flat_map(|matched| &matched.seats);
        let members = seats.map(|seat| seat.name.clone()).collect();
        Ok((game, Record { seed: row.get("seed")?, setup, events: row.get("events")?, members }))
    }

    /// Only reads, so it can run before the write lock is taken.
    pub fn pack(&self, record: Record) -> Result<PackedRecord> {
        let Some((first_line, text)) = record.setup.split_once('\n') else {
            return Ok(PackedRecord { record, board: None });
        };
        let digest = Sha256::digest(text).to_vec();
        let board = match self.stored_board(&digest)? {
            Some(id) => PackedBoard::Stored(id),
            None => PackedBoard::New { digest, text: text.to_owned() },
        };
        let setup = first_line.to_owned();
        Ok(PackedRecord { record: Record { setup, ..record }, board: Some(board) })
    }

    fn stored_board(&self, digest: &[u8]) -> Result<Option<i64>> {
        self.first(sql!("games/board_by_digest"), [digest], |row| Ok(row.get(0)?))
    }

    fn store_board(&self, board: &PackedBoard) -> Result<i64> {
        match board {
            PackedBoard::Stored(id) => Ok(*id),
            // Another game may have stored the same board since this one was packed.
            PackedBoard::New { digest, text } => self
                .stored_board(digest)?
                .map_or_else(|| self.insert(sql!("games/add_board"), params![digest, text]), Ok),
        }
    }

    pub fn add_game(
        &self,
        kind: Kind,
        owner: MemberId,
        game: &dyn SavedGame,
        packed: &PackedRecord,
    ) -> Result<GameId> {
        let Record { seed, setup, events, .. } = &packed.record;
        let board = packed.board.as_ref().map(|board| self.store_board(board)).transpose()?;
        let values = params![
            kind,
            owner,
            game.outcome(0).status,
            game.is_ranked(),
            game.outcome(0).score,
            game.turn(),
            self.now,
            seed,
            setup,
            events,
            board
        ];
        self.insert(sql!("games/insert"), values).map(GameId)
    }

    /// Does nothing, and gives false, unless the stored events are still those `before`.
    pub fn update_game(
        &self,
        id: GameId,
        game: &dyn SavedGame,
        before: &str,
        after: &str,
    ) -> Result<bool> {
        let values = params![
            id,
            game.outcome(0).status,
            game.is_ranked(),
            game.outcome(0).score,
            game.turn(),
            self.now,
            after,
            before
        ];
        Ok(self.run(sql!("games/update"), values)? > 0)
    }

    /// Such a game is practice, and resigning it scores nothing, so its board need not be read.
    pub fn resign_games_on_own_boards(&self, owner: MemberId) -> Result<Vec<GameId>> {
        self.all(
            sql!("games/resign_on_own_boards"),
            params![owner, self.now],
            |row| Ok(row.get(0)?),
        )
    }

    pub fn game_row(&self, id: GameId) -> Result<GameRow> {
        self.one(sql!("games/row"), [id], |row| self.read_game(row))
    }

    pub fn game_by_id(&self, id: GameId) -> Result<Option<(GameRow, Record)>> {
        self.first(sql!("games/by_id"), [id], |row| self.game_with_record(row))
    }

    /// Newest first.
    pub fn each_game_of(&self, owner: MemberId, sink: Sink<GameRow>) -> Result<()> {
        self.each(sql!("games/of_member"), [owner], |row| self.read_game(row), sink)
    }

    /// The one last played comes first.
    pub fn each_open_game_of(&self, owner: MemberId, sink: Sink<GameRow>) -> Result<()> {
        self.each(sql!("games/open_of_member"), [owner], |row| self.read_game(row), sink)
    }
}
