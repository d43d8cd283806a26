use clap::Subcommand;

use super::one_of;
use crate::club::mail::MailChoice;
use crate::club::{AnnouncementId, TripId};
use crate::error::Result;
use crate::flows::mail::{list, send, show_settings, test};
use crate::flows::namesakes::{named_or_me, which_member, which_member_if_any};
use crate::service::accounts::ConfirmAddress;
use crate::service::mail::{ChooseMail, ListMail, ShowMailChoice};
use crate::terminal::Terminal;

#[derive(Subcommand)]
#[command(after_help = examples!("circolo mail list --unreached"))]
pub enum Command {
    #[command(after_help = examples!("circolo mail list", "circolo mail list --trip 3 --unreached"))]
    List {
        #[arg(long, value_name = "ID")]
        trip: Option<TripId>,
        #[arg(long, value_name = "ID")]
        announcement: Option<AnnouncementId>,
        #[arg(long, value_name = "ID")]
        member: Option<String>,
        #[arg(long)]
        unreached: bool,
    },
    #[command(after_help = examples!("circolo mail send"))]
    Send {
        #[arg(long)]
        retry: bool,
    },
    #[command(after_help = examples!("circolo mail test ada@example.org"))]
    Test { address: String },
    #[command(after_help = examples!("circolo mail choose changes"))]
    Choose {
        #[arg(ignore_case = true)]
        #[arg(value_parser = one_of::<MailChoice>(MailChoice::ALL.iter().map(|it| it.name())))]
        choice: Option<MailChoice>,
        #[arg(long = "for", value_name = "MEMBER")]
        member: Option<String>,
    },
    #[command(after_help = examples!("circolo mail confirm 7KQM-2XWD-9HTB-4RCA"))]
    Confirm { code: String },
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        match self {
            Self::List { trip, announcement, member, unreached } => {
                let member = which_member_if_any(terminal, member)?;
                list(terminal, &ListMail { trip, announcement, member, unreached })
            }
            Self::Send { retry } => send(terminal, &terminal.open_the_existing_file()?, retry),
            Self::Test { address } => test(terminal, &terminal.open_the_existing_file()?, &address),
            Self::Choose { choice, member } => {
                let client = terminal.client()?;
                let id = which_member(terminal, &named_or_me(terminal, member)?)?;
                let settings = match choice {
                    Some(choice) => client.call(ChooseMail { id, choice })?,
                    None => client.call(ShowMailChoice { id })?,
                };
                show_settings(terminal, &settings)
            }
            Self::Confirm { code } => {
                show_settings(terminal, &terminal.client()?.call(ConfirmAddress { code })?)
            }
        }
    }
}
