use clap::{ArgGroup, Args, Subcommand};

use crate::catalogue::Language;
use crate::error::Result;
use crate::flows::mail::edit_member;
use crate::flows::members::add_member;
use crate::flows::namesakes::{named_or_me, which_member, which_members};
use crate::service::members::{AddMember, EditMember};
use crate::terminal::Terminal;
use crate::words::read_language;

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
    #[arg(long = "language", value_name = "CODE")]
    own_language: Option<String>,
    // Here --language is the member's. An argument with the ID of the global one keeps that out.
    #[arg(id = "language", long = "reply-language", hide = true, value_parser = read_language)]
    reply_language: Option<Language>,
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
        "circolo member edit --language it",
        "circolo member edit bo --name \"Bo Rosi\" --phone \"\"",
    ))]
    #[command(group = ArgGroup::new("change").required(true).multiple(true)
        .args(["name", "email", "phone", "born", "guardians", "own_language"]))]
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
                let Details { email, phone, born, guardians, own_language: language, .. } =
                    details.settled(terminal)?;
                let new = AddMember {
                    id,
                    name,
                    email,
                    phone,
                    born,
                    guardians,
                    language,
                    ..Default::default()
                };
                add_member(terminal, &new)
            }
            Self::Edit { id, name, details, password_stdin } => {
                let id = which_member(terminal, &named_or_me(terminal, id)?)?;
                let Details { email, phone, born, guardians, own_language: language, .. } =
                    details.settled(terminal)?;
                let edit = EditMember { id, name, email, phone, born, guardians, language };
                edit_member(terminal, edit, password_stdin)
            }
        }
    }
}
