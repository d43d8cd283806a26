//! Adding many members at once.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::members::issue_code;
use super::{Finish, Steps, UseCase, Who, Work};
use crate::club::member::Member;
use crate::club::roster::{Entry, MOST_ROSTER_BYTES, read_roster};
use crate::club::time::LocalTime;
use crate::error::{Error, Result};
use crate::files::decode;
use crate::journal::Event;
use crate::store::Tx;

/// Imports every row or, naming each bad one, none.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Roster)]
pub struct ImportRoster {
    /// The bytes of a CSV file with the columns `id` and `name`, in base64.
    #[schema(example = "aWQsbmFtZQpjeSxDeQo=")]
    pub file: String,
    /// Only say what would be done.
    #[serde(default)]
    pub preview: bool,
    /// Also give a new code to each member in the roster who still has no password.
    #[serde(default)]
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
#[derive(Serialize, Deserialize, ToSchema)]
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

impl UseCase for ImportRoster {
    type Reply = Vec<RosterRow>;
    const WHO: Who = Who::Admin(msg!(only_admin_imports));
    const MOST_FILE_BYTES: usize = MOST_ROSTER_BYTES as usize / 3 * 4;

    fn work(&self) -> Work<Self> {
        Work::InSteps(|request, steps| Box::pin(import_roster(request, steps)))
    }
}

async fn import_roster(mut request: ImportRoster, steps: Steps) -> Result<Finish<Vec<RosterRow>>> {
    let (file, is_preview) = (std::mem::take(&mut request.file), request.preview);
    let entries = steps.read(move |_, _| entries(&file)).await?;
    // `earlier` is what this very import did with each row, if it is repeated because its reply
    // was lost. Those rows read as they did then, with new codes.
    let import_all = move |tx: &Tx, actor: &Member, earlier: &[RosterStatus]| {
        let row = |(place, entry)| import(tx, actor, entry, &request, earlier.get(place).copied());
        entries.iter().enumerate().map(row).collect::<Result<Vec<_>>>()
    };
    if is_preview {
        return Ok(Finish::reading(move |tx, actor| import_all(tx, actor, &[])));
    }
    let save = move |tx: &Tx, actor: &Member, earlier: Option<Vec<RosterStatus>>| {
        let rows = import_all(tx, actor, &earlier.unwrap_or_default())?;
        let statuses = rows.iter().map(|row| row.status).collect();
        Ok((rows, statuses))
    };
    let rows = steps.save_secret(save).await?;
    Ok(Finish::reading(|_, _| Ok(rows)))
}

fn entries(file: &str) -> Result<Vec<Entry>> {
    let file = BASE64_STANDARD
        .decode(file)
        .map_err(|_| Error::invalid(msg!(roster_not_base64)).hint(msg!(send_the_bytes)))?;
    if file.len() as u64 > MOST_ROSTER_BYTES {
        return Err(Error::over_limit(msg!(roster_too_large, most = MOST_ROSTER_BYTES))
            .hint(msg!(check_or_split_the_file)));
    }
    let file = decode(&file)
        .ok_or_else(|| Error::invalid(msg!(roster_not_text)).hint(msg!(save_as_csv)))?;
    read_roster(&file.text)
}

fn import(
    tx: &Tx,
    actor: &Member,
    entry: &Entry,
    request: &ImportRoster,
    earlier: Option<RosterStatus>,
) -> Result<RosterRow> {
    let known = tx.member_by_handle(entry.handle.as_str())?;
    let status = match &known {
        None => RosterStatus::New,
        Some(Member { removed: true, .. }) => RosterStatus::Removed,
        Some(Member { has_password: false, .. }) if let Some(status) = earlier => status,
        Some(Member { has_password: false, .. }) if request.new_codes => RosterStatus::NewCode,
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
    if row.gets_a_code() && !request.preview {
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
