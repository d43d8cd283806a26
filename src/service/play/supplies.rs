//! What a deal may ask of the club.

use std::cell::RefCell;

use crate::club::member::Member;
use crate::error::{Error, Result};
use crate::games::{SavedBoard, SentBoard, Supplies};
use crate::service::boards;
use crate::service::members::present_members_called;
use crate::store::Tx;
use crate::store::names::CoPlayer;

pub(super) struct ClubSupplies<'a> {
    pub tx: &'a Tx<'a>,
    pub owner: &'a Member,
    pub board_file: Option<&'a SentBoard>,
    pub co_players: RefCell<Vec<CoPlayer>>,
}

impl Supplies for ClubSupplies<'_> {
    fn owner_name(&self) -> String {
        self.owner.name.clone()
    }

    fn seat_member(&self, place: usize, typed: &str) -> Result<Option<String>> {
        // Namesakes look the same on the board, so such a name is taken for a guest's.
        let Ok([member]) = <[Member; 1]>::try_from(present_members_called(self.tx, typed)?) else {
            return Ok(None);
        };
        self.co_players.borrow_mut().push((place as u32, member.id));
        Ok(Some(member.name))
    }

    fn saved_board(&self, name: &str) -> Result<SavedBoard> {
        boards::saved_board(self.tx, name)
    }

    fn board_file(&self) -> Result<&SentBoard> {
        self.board_file.ok_or_else(|| {
            Error::forbidden(msg!(game_file_only_on_command_line)).hint(msg!(choose_a_saved_board))
        })
    }
}
