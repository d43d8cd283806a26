//! What an import would do, or did.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::catalogue::Message;
use crate::club::born::DateOrder;
use crate::club::details::Detail;
use crate::club::roster::RosterLayout;
use crate::club::time::LocalTime;
use crate::service::members::{IssuedCode, MemberView};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RosterStatus {
    /// Added by this import.
    New,
    /// In the club already.
    Member,
    /// In the club already with no password, and given a new code.
    NewCode,
    /// Removed from the club, and not brought back.
    Removed,
    /// Perhaps in the club or in another row already, and left out until someone says.
    Doubtful,
    /// It names nobody.
    Skipped,
}

/// One row of a roster, and what the import does with it.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct RosterRow {
    pub row: usize,
    /// Empty if the row is doubtful or skipped.
    pub id: String,
    pub name: String,
    pub status: RosterStatus,
    /// The name that the club had for this member, if the roster gives another.
    pub name_in_club: Option<String>,
    /// A one-use code to set a password with. A preview has none.
    pub code: Option<String>,
    #[schema(value_type = Option<String>, format = DateTime)]
    pub expires_at: Option<LocalTime>,
    pub email: Option<String>,
    pub phone: Option<String>,
    pub born: Option<NaiveDate>,
    /// Their IDs.
    pub guardians: Vec<String>,
    /// Where the row differs from the club's record.
    pub changes: Vec<DetailChange>,
    /// Whether those changes are stored.
    pub updated: bool,
    /// The members whom a doubtful row may mean.
    pub candidates: Vec<MemberView>,
    pub warnings: Vec<Message>,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct DetailChange {
    pub detail: Detail,
    pub old: Option<String>,
    pub new: String,
}

impl RosterRow {
    pub fn gets_a_code(&self) -> bool {
        matches!(self.status, RosterStatus::New | RosterStatus::NewCode)
    }

    pub fn issued_code(&self) -> Option<IssuedCode> {
        let (id, name) = (self.id.clone(), self.name.clone());
        Some(IssuedCode { id, name, code: self.code.clone()?, expires_at: self.expires_at? })
    }

    pub fn changes_the_club(&self) -> bool {
        self.gets_a_code() || self.updated
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct RosterPreview {
    #[serde(flatten)]
    pub layout: RosterLayout,
    /// What keeps it from being imported when it is read this way. There are no rows then.
    pub problem: Option<Message>,
    /// Present if any date could be read in two ways, and the order is known.
    pub date_order: Option<DateOrder>,
    /// Present while the order is not known: it names such a date.
    pub date_doubt: Option<Message>,
    pub rows: Vec<RosterRow>,
    /// Send this with the import, so that it does only what was shown.
    pub seen: String,
}
