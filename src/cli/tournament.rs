use clap::{Args, Subcommand};

use super::cards::ContestChoices;
use super::one_of;
use crate::club::TournamentId;
use crate::error::Result;
use crate::flows::namesakes::{which_member, which_member_if_any, which_members};
use crate::games::cards::ContestName;
use crate::games::tournament::{Dealing, Rounds, Threads};
use crate::service::tournaments::{
    ListLeagues, ListTournaments, RunLeague, RunTournament, ShowLeague, ShowTournament, Terms,
    TournamentView,
};
use crate::terminal::{Terminal, report};
use crate::text::leagues::{league_columns, print_league};
use crate::text::tournaments::{print_tournament, print_with_rounds, tournament_columns};

#[derive(Subcommand)]
#[command(after_help = examples!("circolo tournament run highest --rounds 1000"))]
pub enum Command {
    #[command(after_help = examples!(
        "circolo tournament run highest --rounds 1000000",
        "circolo tournament run briscola --trump cuori --rounds 10 --against bo --show-rounds",
    ))]
    Run {
        #[command(flatten)]
        play: Play,
        #[arg(long, value_name = "MEMBER")]
        against: Option<String>,
        #[arg(long)]
        show_rounds: bool,
    },
    #[command(after_help = examples!("circolo tournament list --member bo"))]
    List {
        #[arg(long, value_name = "ID")]
        member: Option<String>,
    },
    #[command(after_help = examples!("circolo tournament leagues --member bo"))]
    Leagues {
        #[arg(long, value_name = "ID")]
        member: Option<String>,
    },
    #[command(after_help = examples!("circolo tournament show 1 --show-rounds --limit 10"))]
    Show {
        id: TournamentId,
        #[arg(long)]
        show_rounds: bool,
        #[arg(long, conflicts_with = "show_rounds")]
        league: bool,
    },
    #[command(after_help = examples!("circolo tournament league equal ada bo cy --rounds 1000"))]
    League {
        #[command(flatten)]
        play: Play,
        #[arg(required = true, value_name = "MEMBER", value_delimiter = ',')]
        members: Vec<String>,
    },
}

#[derive(Args)]
pub struct Play {
    #[arg(ignore_case = true, value_parser = one_of::<ContestName>(ContestName::ALL.map(ContestName::as_str)))]
    game: ContestName,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    rounds: Rounds,
    #[arg(long, default_value = Dealing::Block.as_str(), ignore_case = true)]
    #[arg(value_parser = one_of::<Dealing>(Dealing::ALL.map(Dealing::as_str)))]
    deal: Dealing,
    #[command(flatten)]
    choices: ContestChoices,
    #[arg(long, value_name = "TEXT")]
    seed: Option<String>,
    #[arg(long, value_name = "N")]
    threads: Option<usize>,
}

impl Play {
    fn read(self) -> Result<(Terms, Threads)> {
        let contest = self.choices.contest(self.game)?;
        let threads = self.threads.map_or_else(|| Ok(Threads::one_a_core()), Threads::new)?;
        Ok((Terms { contest, dealing: self.deal, rounds: self.rounds, seed: self.seed }, threads))
    }
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let (out, client) = (&terminal.out, || terminal.client());
        let print = |tournament: &TournamentView, shows_rounds| match shows_rounds {
            true => print_with_rounds(out, tournament),
            false => print_tournament(out, tournament),
        };
        match self {
            Self::Run { play, against, show_rounds } => {
                let (terms, threads) = play.read()?;
                let against = against.map(|typed| which_member(terminal, &typed)).transpose()?;
                let saved = client()?.call(RunTournament::new(&terms, against, threads))?;
                if show_rounds && out.format.is_a_sheet() {
                    // The rows are the rounds, which leaves no place for the ID.
                    report::line(&say!(tournament_saved_as, id = saved.id));
                }
                print(&saved, show_rounds)
            }
            Self::List { member } => {
                let wanted = ListTournaments { member: which_member_if_any(terminal, member)? };
                out.list(&tournament_columns(), |sink| client()?.list(&wanted, sink))
            }
            Self::Leagues { member } => {
                let wanted = ListLeagues { member: which_member_if_any(terminal, member)? };
                out.list(&league_columns(), |sink| client()?.list(&wanted, sink))
            }
            Self::Show { id, league: true, .. } => {
                print_league(out, client()?.call(ShowLeague { id })?)
            }
            Self::Show { id, show_rounds, .. } => {
                print(&client()?.call(ShowTournament { id })?, show_rounds)
            }
            Self::League { play, members } => {
                let (terms, threads) = play.read()?;
                let members = which_members(terminal, &members)?;
                print_league(out, client()?.call(RunLeague::new(&terms, members, threads))?)
            }
        }
    }
}
