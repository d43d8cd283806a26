//! A roster's file, with all that its sender has chosen.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::club::born::DateOrder;
use crate::club::roster::{ColumnChoice, MOST_ROSTER_BYTES, RosterOptions, Table};
use crate::error::{Error, Result};

/// Imports every row or, naming each bad one, none.
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = Roster)]
pub struct ImportRoster {
    /// The bytes of a CSV file or a workbook, in base64.
    #[schema(example = "aWQsbmFtZQpjeSxDeQo=")]
    pub file: String,
    /// Only say what would be done.
    #[serde(default)]
    pub preview: bool,
    /// Also give a new code to each member in the roster who still has no password.
    #[serde(default)]
    pub new_codes: bool,
    /// Also store the names and details that differ from the club's.
    #[serde(default)]
    pub update: bool,
    /// A workbook's sheet, by name or number.
    pub sheet: Option<String>,
    /// A CSV file's encoding, such as `CP949`.
    pub encoding: Option<String>,
    #[serde(default)]
    pub columns: Vec<ColumnChoice>,
    pub date_order: Option<DateOrder>,
    /// Who the rows are that would be in doubt.
    #[serde(default)]
    pub matches: Vec<RowChoice>,
    /// A preview's `seen`. The import is refused if it would now do anything else.
    pub seen: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RowChoice {
    pub row: usize,
    /// The member whom the row means; none if it is someone new.
    pub id: Option<String>,
}

impl ImportRoster {
    /// Leaves the request without its file.
    pub(super) fn take_table(&mut self) -> Result<Table> {
        let file = BASE64_STANDARD
            .decode(std::mem::take(&mut self.file))
            .map_err(|_| Error::invalid(msg!(roster_not_base64)).hint(msg!(send_the_bytes)))?;
        if file.len() as u64 > MOST_ROSTER_BYTES {
            return Err(Error::over_limit(msg!(roster_too_large, most = MOST_ROSTER_BYTES))
                .hint(msg!(check_or_split_the_file)));
        }
        let Self { sheet, encoding, columns, .. } = self.clone();
        Table::read(&file, &RosterOptions { sheet, encoding, columns })
    }
}
