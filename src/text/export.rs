//! The club's records as a folder of CSV and JSON files.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::csv::CsvWriter;
use super::{Columns, field};
use crate::catalogue::Language;
use crate::error::{Attempt, Code, Error, Result};
use crate::files::{Draft, create_private_folder};
use crate::monitor::Monitor;
use crate::service::upkeep::{Exportable, Records};

pub fn columns() -> Columns<'static, Exported> {
    Columns::<Exported>::new()
        .both(field!(records), msg!(column_exported_records))
        .both(field!(rows), msg!(column_exported_rows))
}

#[derive(Serialize)]
pub struct Exported {
    records: &'static str,
    rows: u64,
}

fn files(folder: &Path, records: &Records) -> [PathBuf; 2] {
    ["csv", "json"].map(|ending| folder.join(records.name).with_extension(ending))
}

/// No file is put in place until all are written. Earlier ones are replaced only with `consent`.
pub fn write_folder(
    folder: &Path,
    all: &[Records],
    consent: bool,
    language: Language,
    monitor: &Monitor,
) -> Result<Vec<Exported>> {
    let taken = all.iter().flat_map(|records| files(folder, records)).find(|file| file.exists());
    if let Some(file) = taken.filter(|_| !consent) {
        let message = msg!(file_would_be_replaced, local_path = file);
        return Err(Error::new(Code::NeedsConfirmation, message));
    }
    let (mut drafts, mut exported, mut written) = (Vec::new(), Vec::new(), 0);
    for records in all {
        let [csv, json] = files(folder, records);
        create_private_folder(&csv)?;
        let pair = [Draft::beside(&csv)?, Draft::beside(&json)?];
        let rows = write_pair(records, &pair, folder, language, &mut || {
            written += 1;
            monitor.report(|count| msg!(progress_rows_written, count), written, None)
        })?;
        exported.push(Exported { records: records.name, rows });
        drafts.extend(pair);
    }
    drafts.into_iter().try_for_each(Draft::publish)?;
    Ok(exported)
}

/// Gives the number of rows.
fn write_pair(
    records: &Records,
    [csv, json]: &[Draft; 2],
    folder: &Path,
    language: Language,
    after_row: &mut dyn FnMut() -> Result<()>,
) -> Result<u64> {
    let cannot_write = || msg!(records_not_written, records = records.name, folder);
    let open = |draft: &Draft| {
        File::create(draft.path()).map(|file| BufWriter::with_capacity(1 << 16, file))
    };
    let fields: Vec<&str> = records.fields.iter().map(String::as_str).collect();
    let mut csv =
        open(csv).and_then(|file| CsvWriter::new(file, fields.clone())).or_say(cannot_write)?;
    let mut json = open(json).or_say(cannot_write)?;
    let mut rows = 0;
    let mut write_row = |values: &[Value]| -> io::Result<()> {
        json.write_all(if rows == 0 { b"[\n" } else { b",\n" })?;
        serde_json::Serializer::new(&mut json).collect_map(fields.iter().zip(values))?;
        rows += 1;
        csv.write_values(values)
    };
    records.each(&mut |record| {
        write_row(&Vec::from_iter(record.into_iter().map(|field| worded(field, language))))
            .or_say(cannot_write)?;
        after_row()
    })?;
    let ended = json.write_all(if rows == 0 { b"[]\n" } else { b"\n]\n" });
    ended.and_then(|()| json.flush()).and_then(|()| csv.finish()).or_say(cannot_write)?;
    Ok(rows)
}

fn worded(field: Exportable, language: Language) -> Value {
    match field {
        Exportable::Data(value) => value,
        Exportable::Sentence(message) => language.speak(|| message.for_terminal()).into(),
    }
}
