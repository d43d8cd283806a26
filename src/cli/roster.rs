use std::path::PathBuf;

use clap::Args;

use super::one_of;
use crate::club::born::DateOrder;
use crate::club::roster::ColumnChoice;
use crate::error::{Result, quoted};
use crate::flows::roster::{Updates, import_roster};
use crate::flows::slips::{must_be_savable, save_slips};
use crate::service::roster::{ImportRoster, RowChoice};
use crate::terminal::Terminal;

#[derive(Args)]
#[command(after_help = examples!(
    "circolo member import members.xlsx --preview",
    "circolo member import members.xlsx --column phone=Handy --slips slips.html",
    "circolo member import members.csv --update",
))]
pub struct Import {
    file: PathBuf,
    #[arg(long, alias = "dry-run")]
    preview: bool,
    #[arg(long)]
    new_codes: bool,
    #[arg(long)]
    update: bool,
    #[arg(long, value_name = "FILE", conflicts_with = "preview")]
    slips: Option<PathBuf>,
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
    #[arg(long = "column", value_name = "FIELD=HEADING")]
    columns: Vec<ColumnChoice>,
    #[arg(long, value_name = "ORDER", ignore_case = true)]
    #[arg(value_parser = one_of::<DateOrder>(["dmy", "mdy", "ymd"]))]
    date_order: Option<DateOrder>,
    #[arg(long = "match", value_name = "ROW=MEMBER", value_parser = row_and_member)]
    matches: Vec<RowChoice>,
    #[arg(long, value_name = "ROW", value_delimiter = ',')]
    add: Vec<usize>,
}

fn row_and_member(typed: &str) -> Result<RowChoice, String> {
    let read = |(row, id): (&str, &str)| {
        Some(RowChoice { row: row.trim().parse().ok()?, id: Some(id.to_owned()) })
    };
    typed
        .split_once('=')
        .and_then(read)
        .ok_or_else(|| say!(not_a_row_choice, typed = quoted(typed)))
}

impl Import {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let Self { preview, new_codes, update, sheet, encoding, columns, date_order, .. } = self;
        let newcomers = self.add.into_iter().map(|row| RowChoice { row, id: None });
        let request = ImportRoster {
            preview,
            new_codes,
            update,
            sheet,
            encoding,
            columns,
            date_order,
            matches: self.matches.into_iter().chain(newcomers).collect(),
            ..ImportRoster::default()
        };
        self.slips.iter().try_for_each(|file| must_be_savable(terminal, file))?;
        let codes = import_roster(terminal, &self.file, request, Updates::AsRequested)?;
        self.slips.iter().try_for_each(|file| save_slips(terminal, &codes, file))
    }
}
