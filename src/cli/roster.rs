use std::path::PathBuf;

use clap::Args;

use crate::error::Result;
use crate::flows::roster::import_roster;
use crate::service::roster::ImportRoster;
use crate::terminal::Terminal;

#[derive(Args)]
#[command(after_help = examples!(
    "circolo member import roster.csv --preview",
    "circolo member import roster.csv --yes --format csv > codes.csv",
))]
pub struct Import {
    file: PathBuf,
    #[arg(long, alias = "dry-run")]
    preview: bool,
    #[arg(long)]
    new_codes: bool,
}

impl Import {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let Self { file, preview, new_codes } = self;
        import_roster(terminal, &file, ImportRoster { preview, new_codes, file: String::new() })
    }
}
