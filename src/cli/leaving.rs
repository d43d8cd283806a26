use clap::Subcommand;

use crate::error::Result;
use crate::flows::members::{erase, remove, restore, show_data};
use crate::flows::namesakes::named_or_me;
use crate::terminal::Terminal;

#[derive(Subcommand)]
pub enum Command {
    #[command(after_help = examples!("circolo member remove bo"))]
    Remove { id: String },
    #[command(after_help = examples!("circolo member restore bo"))]
    Restore { id: String },
    #[command(after_help = examples!("circolo member data", "circolo member data bo --format json"))]
    Data { id: Option<String> },
    #[command(after_help = examples!("circolo member erase bo"))]
    Erase { id: String },
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        match self {
            Self::Remove { id } => remove(terminal, &id),
            Self::Restore { id } => restore(terminal, &id),
            Self::Data { id } => show_data(terminal, &named_or_me(terminal, id)?),
            Self::Erase { id } => erase(terminal, &id),
        }
    }
}
