//! A member's name, and the copies of it in games and in format 1's sentences.

use std::ops::ControlFlow::Continue;

use rusqlite::params;

use crate::club::names::sort_key;
use crate::club::{EventId, GameId, MemberId};
use crate::error::Result;
use crate::store::{Row, Tx};

/// A member who plays in another's game, with their place in it. The owner's is 0.
pub type CoPlayer = (u32, MemberId);

impl Tx<'_> {
    /// In their games too.
    pub fn rename_member(&self, id: MemberId, name: &str) -> Result<()> {
        self.run(sql!("members/rename"), params![id, name, sort_key(name)])?;
        self.run(sql!("names/in_poker"), params![id, name])?;
        self.run(sql!("names/in_own_goose"), params![id, name])?;
        let read = |row: &Row| Ok((row.get("game")?, row.get("place")?));
        let places = self.all(sql!("names/places_of"), [id], read)?;
        places.into_iter().try_for_each(|(game, place)| self.rename_player(game, place, name))
    }

    pub fn rename_player(&self, game: GameId, place: u32, name: &str) -> Result<()> {
        self.run(sql!("names/in_goose"), params![game, place, name]).map(drop)
    }

    pub fn add_co_player(&self, game: GameId, (place, member): CoPlayer) -> Result<()> {
        self.run(sql!("names/add_player"), params![game, place, member]).map(drop)
    }

    pub fn co_players(&self, game: GameId) -> Result<Vec<CoPlayer>> {
        self.all(sql!("names/players_of"), [game], |row| {
            Ok((row.get("place")?, row.get("member")?))
        })
    }

    /// `rewrite` gives `None` for one that stays as it is.
    pub fn rewrite_sentences(&self, rewrite: impl Fn(&str) -> Option<String>) -> Result<()> {
        let read = |row: &Row| Ok((row.get("id")?, row.get("path")?, row.get("sentence")?));
        let mut changed = Vec::new();
        let mut note = |(id, path, sentence): (EventId, String, String)| {
            changed.extend(rewrite(&sentence).map(|new| (id, path, new)));
            Ok(Continue(()))
        };
        self.each(sql!("names/sentences"), [], read, &mut note)?;
        changed.into_iter().try_for_each(|(id, path, sentence)| {
            self.run(sql!("names/set_sentence"), params![id, path, sentence]).map(drop)
        })
    }
}
