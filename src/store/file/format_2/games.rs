//! Games and results.

use rusqlite::params;
use sha2::{Digest, Sha256};

use crate::error::Result;
use crate::store::Tx;
use crate::store::file::migration::Operation;

pub(super) const STEPS: &[Operation] =
    &[Operation::Sql(sql!("migrations/002/games")), Operation::Rust(take_boards_out_of_games)];

/// One game at a time, as a board may have 16 MiB.
fn take_boards_out_of_games(tx: &Tx) -> Result<()> {
    let next = |after: i64| {
        tx.first(sql!("migrations/002/game_boards_next"), [after], |row| {
            Ok((row.get("id")?, row.get::<_, String>("text")?))
        })
    };
    let mut last = 0;
    while let Some((game, text)) = next(last)? {
        let digest = Sha256::digest(&text).to_vec();
        tx.run(sql!("migrations/002/game_boards_add"), params![digest, text])?;
        tx.run(sql!("migrations/002/game_boards_refer"), params![game, digest])?;
        last = game;
    }
    Ok(())
}
