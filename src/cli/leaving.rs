use clap::Subcommand;

use crate::error::Result;
use crate::service::leaving::{CheckRemoval, RemoveMember};
use crate::terminal::Terminal;
use crate::text::members;

#[derive(Subcommand)]
pub enum Command {
    #[command(after_help = examples!("circolo member remove bo"))]
    Remove { id: String },
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let (out, client) = (&terminal.out, terminal.client()?);
        match self {
            Self::Remove { id } => {
                let name = client.call(CheckRemoval { id: id.clone() })?.name;
                terminal.ask.confirm(&say!(ask_to_remove_member, name))?;
                let removal = client.call(RemoveMember { id })?;
                out.one(&removal, |_| members::removal(&removal))
            }
        }
    }
}
