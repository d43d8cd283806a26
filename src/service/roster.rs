//! Adding many members at once.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Caller;
use super::members::issue_code;
use crate::club::member::Member;
use crate::club::roster::{Entry, read_roster};
use crate::club::time::LocalTime;
use crate::error::{Error, Result};
use crate::files::decode;
use crate::journal::Event;
use crate::store::{Access, Tx};
use crate::words::grouped;

pub use crate::club::roster::MOST_ROSTER_BYTES;

const ADMINS_ALONE: crate::catalogue::Message = msg!(only_admin_imports);

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(default)]
pub struct ImportOptions {
    /// Only say what would be done.
    pub preview: bool,
    /// Also give a new code to each member in the roster who still has no password.
    pub new_codes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RosterStatus {
    /// Added by this import.
    New,
    /// In the club already, and left as they are.
    Member,
    /// In the club already with no password, and given a new code.
    NewCode,
    /// Removed from the club, and not brought back.
    Removed,
}

/// One row of a roster, and what the import does with it.
#[derive(Serialize, ToSchema)]
pub struct RosterRow {
    pub row: usize,
    pub id: String,
    pub name: String,
    pub status: RosterStatus,
    /// The name that the club keeps for this ID, if the roster gives another.
    pub name_in_club: Option<String>,
    /// A one-use code to set a password with. A preview has none.
    pub code: Option<String>,
    #[schema(value_type = Option<String>, format = DateTime)]
    pub expires_at: Option<LocalTime>,
}

impl RosterRow {
    pub fn gets_a_code(&self) -> bool {
        matches!(self.status, RosterStatus::New | RosterStatus::NewCode)
    }
}

impl Caller<'_> {
    /// For refusing before a file is asked for in vain.
    pub fn check_may_import(&self) -> Result<()> {
        self.read(|_, actor| actor.must_be_admin(ADMINS_ALONE))
    }

    /// Imports every row of `file` or, naming each bad one, none.
    pub fn import_roster(&self, file: &[u8], options: ImportOptions) -> Result<Vec<RosterRow>> {
        self.import_entries(&self.read_roster(file)?, options, &[])
    }

    /// Parsing holds no transaction.
    pub fn read_roster(&self, file: &[u8]) -> Result<Vec<Entry>> {
        self.check_may_import()?;
        entries(file)
    }

    /// `earlier` is what this very import did with each row, if it is repeated because its reply
    /// was lost. Those rows read as they did then, with new codes.
    pub fn import_entries(
        &self,
        entries: &[Entry],
        options: ImportOptions,
        earlier: &[RosterStatus],
    ) -> Result<Vec<RosterRow>> {
        let access = if options.preview { Access::Read } else { Access::Write };
        self.transact(access, |tx, actor| {
            actor.must_be_admin(ADMINS_ALONE)?;
            let rows = entries.iter().enumerate();
            rows.map(|(place, entry)| {
                import(tx, actor, entry, options, earlier.get(place).copied())
            })
            .collect()
        })
    }
}

fn entries(file: &[u8]) -> Result<Vec<Entry>> {
    if file.len() as u64 > MOST_ROSTER_BYTES {
        let most = grouped(MOST_ROSTER_BYTES);
        return Err(Error::over_limit(format!("A roster is at most {most} bytes long."))
            .hint("Check that it is the right file, or split it."));
    }
    let file = decode(file).ok_or_else(|| {
        Error::invalid("The roster is not a text file.")
            .hint("In your spreadsheet, use Save As and choose CSV.")
    })?;
    read_roster(&file.text)
}

fn import(
    tx: &Tx,
    actor: &Member,
    entry: &Entry,
    options: ImportOptions,
    earlier: Option<RosterStatus>,
) -> Result<RosterRow> {
    let known = tx.member_by_handle(entry.handle.as_str())?;
    let status = match &known {
        None => RosterStatus::New,
        Some(Member { removed: true, .. }) => RosterStatus::Removed,
        Some(Member { has_password: false, .. }) if let Some(status) = earlier => status,
        Some(Member { has_password: false, .. }) if options.new_codes => RosterStatus::NewCode,
        Some(_) => RosterStatus::Member,
    };
    let mut row = RosterRow {
        row: entry.row,
        id: known.as_ref().map_or(entry.handle.as_str(), |member| &member.handle).to_owned(),
        name_in_club: known.as_ref().map(|m| m.name.clone()).filter(|name| *name != entry.name),
        name: entry.name.clone(),
        status,
        code: None,
        expires_at: None,
    };
    if row.gets_a_code() && !options.preview {
        let added = tx.add_member(&entry.handle, &row.name, false, None)?;
        if let Some(member) = &added {
            tx.record(actor.id, Event::MemberImported { member: member.id })?;
        } else if let Some(member) = &known {
            tx.record(actor.id, Event::ResetCodeIssued { member: member.id })?;
        }
        if let Some(member) = added.or(known) {
            let issued = issue_code(tx, &member)?;
            (row.code, row.expires_at) = (Some(issued.code), Some(issued.expires_at));
        }
    }
    Ok(row)
}
