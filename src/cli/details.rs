use clap::{ArgGroup, Args, Subcommand};

use crate::error::Result;
use crate::flows::mail::edit_member;
use crate::flows::members::add_member;
use crate::flows::namesakes::{named_or_me, which_member, which_members};
use crate::service::members::{AddMember, EditMember};
use crate::terminal::Terminal;

#[derive(Args)]
#[group(skip)]
pub struct Details {
    #[arg(long, value_name = "ADDRESS")]
    email: Option<String>,
    #[arg(long, value_name = "NUMBER")]
    phone: Option<String>,
    #[arg(long, value_name = "DATE")]
    born: Option<String>,
    #[arg(long = "guardian", value_name = "MEMBER")]
    guardians: Option<Vec<String>>,
}

impl Details {
    fn settled(self, terminal: &Terminal) -> Result<Self> {
        let guardians = self.guardians.map(|typed| which_members(terminal, &typed)).transpose()?;
        Ok(Self { guardians, ..self })
    }
}

#[derive(Subcommand)]
pub enum Command {
    #[command(after_help = examples!(
        "circolo member add --name \"Bo Rossi\" --phone \"06 0000 0001\"",
        "circolo member add mia --name \"Mia Rossi\" --born 2018-04-23 --guardian \"Bo Rossi\"",
    ))]
    Add {
        id: Option<String>,
        #[arg(long)]
        name: String,
        #[command(flatten)]
        details: Details,
    },
    #[command(after_help = examples!(
        "circolo member edit --email ada@example.org",
        "circolo member edit bo --name \"Bo Rosi\" --phone \"\"",
    ))]
    #[command(group = ArgGroup::new("change").required(true).multiple(true)
        .args(["name", "email", "phone", "born", "guardians"]))]
    Edit {
        id: Option<String>,
        #[arg(long)]
        name: Option<String>,
        #[command(flatten)]
        details: Details,
        #[arg(long)]
        password_stdin: bool,
    },
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        match self {
            Self::Add { id, name, details } => {
                let Details { email, phone, born, guardians } = details.settled(terminal)?;
                let new =
                    AddMember { id, name, email, phone, born, guardians, ..Default::default() };
                add_member(terminal, &new)
            }
            Self::Edit { id, name, details, password_stdin } => {
                let id = which_member(terminal, &named_or_me(terminal, id)?)?;
                let Details { email, phone, born, guardians } = details.settled(terminal)?;
                let edit = EditMember { id, name, email, phone, born, guardians };
                edit_member(terminal, edit, password_stdin)
            }
        }
    }
}
