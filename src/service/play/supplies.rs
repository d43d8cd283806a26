//! What a deal may ask of the club.

use crate::club::member::Member;
use crate::error::{Error, Result};
use crate::games::{SavedBoard, SentBoard, Supplies};
use crate::service::boards;
use crate::store::Tx;

pub(super) struct ClubSupplies<'a> {
    pub tx: &'a Tx<'a>,
    pub owner: &'a Member,
    pub board_file: Option<&'a SentBoard>,
}

impl Supplies for ClubSupplies<'_> {
    fn owner_name(&self) -> String {
        self.owner.name.clone()
    }

    fn member_name(&self, id: &str) -> Result<Option<String>> {
        Ok(self.tx.member_by_handle(id)?.filter(|member| !member.removed).map(|member| member.name))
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
