//! What a deal may ask of the club.

use std::cell::RefCell;
use std::path::Path;

use crate::club::member::Member;
use crate::error::{Error, Result};
use crate::files::read_text;
use crate::games::{SavedBoard, Supplies};
use crate::store::Tx;

pub(super) struct ClubSupplies<'a> {
    pub tx: &'a Tx<'a>,
    pub owner: &'a Member,
    pub may_read_files: bool,
    pub warnings: RefCell<Vec<String>>,
}

impl Supplies for ClubSupplies<'_> {
    fn owner_name(&self) -> String {
        self.owner.name.clone()
    }

    fn member_name(&self, id: &str) -> Result<Option<String>> {
        Ok(self.tx.member_by_handle(id)?.filter(|member| !member.removed).map(|member| member.name))
    }

    fn saved_board(&self, name: &str) -> Result<SavedBoard> {
        super::boards::saved_board(self.tx, name)
    }

    fn read_file(&self, path: &str, most_bytes: u64) -> Result<String> {
        if !self.may_read_files {
            return Err(Error::forbidden("A game starts from a file only on the command line.")
                .hint("Choose a saved board."));
        }
        Ok(read_text(Path::new(path), most_bytes)?.text)
    }

    fn warn(&self, warning: String) {
        self.warnings.borrow_mut().push(warning);
    }
}
