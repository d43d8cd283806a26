use clap::{Args, Subcommand};

use super::one_of;
use crate::club::{GameId, TournamentId};
use crate::error::Result;
use crate::flows::namesakes::which_member_if_any;
use crate::games::Ranking;
use crate::service::leaderboards::{Leaderboard, LeaderboardKind};
use crate::service::results::{ListResults, ListVoidResults, VoidGame, VoidTournament};
use crate::terminal::Terminal;
use crate::text::standings::{result_columns, standing_columns, void_columns};

#[derive(Subcommand)]
pub enum Command {
    #[command(after_help = examples!("circolo leaderboard", "circolo leaderboard poker --since 2027-01-01", "circolo leaderboard matches --season Spring", "circolo leaderboard puzzle --daily"))]
    Leaderboard {
        #[arg(ignore_case = true, value_parser = one_of::<LeaderboardKind>(LeaderboardKind::named().map(LeaderboardKind::name)))]
        game: Option<LeaderboardKind>,
        #[arg(long, value_name = "DATE", num_args = 0..=1, default_missing_value = "today")]
        daily: Option<String>,
        #[command(flatten)]
        dates: Dates,
    },
    #[command(after_help = examples!(
        "circolo results poker --member bo",
        "circolo results puzzle --member bo --figure score --since 2027-01-01",
    ))]
    Results {
        #[arg(ignore_case = true, value_parser = one_of::<Ranking>(Ranking::all().map(Ranking::name)))]
        game: Option<Ranking>,
        #[arg(long, value_name = "ID")]
        member: Option<String>,
        #[arg(long, value_name = "FIELD", requires_all = ["game", "member"])]
        figure: Option<String>,
        #[command(flatten)]
        dates: Dates,
    },
    #[command(subcommand)]
    Void(Void),
}

#[derive(Args)]
pub struct Dates {
    #[arg(long, value_name = "DATE")]
    since: Option<String>,
    #[arg(long, value_name = "DATE")]
    until: Option<String>,
    #[arg(long, value_name = "NAME")]
    season: Option<String>,
}

#[derive(Subcommand)]
#[command(after_help = examples!("circolo void game 12 --reason \"Played by someone else\""))]
pub enum Void {
    #[command(after_help = examples!("circolo void game 12 --reason \"Played by someone else\""))]
    Game {
        id: GameId,
        #[arg(long, value_name = "TEXT")]
        reason: String,
    },
    #[command(after_help = examples!("circolo void tournament 4 --reason \"Run twice\""))]
    Tournament {
        id: TournamentId,
        #[arg(long, value_name = "TEXT")]
        reason: String,
    },
    #[command(after_help = examples!("circolo void list"))]
    List,
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let (out, client) = (&terminal.out, || terminal.client());
        match self {
            Self::Leaderboard { game, daily, dates: Dates { since, until, season } } => {
                let game = game.unwrap_or(LeaderboardKind::Club).name().to_owned();
                let wanted = Leaderboard { game, since, until, season, daily };
                out.list(&standing_columns(wanted.kind()?), |sink| {
                    terminal.visitor()?.list(&wanted, sink)
                })
            }
            Self::Results { game, member, figure, dates: Dates { since, until, season } } => {
                let game = game.map(|game| game.name().to_owned());
                let member = which_member_if_any(terminal, member)?;
                let wanted = ListResults { game, member, figure, since, until, season };
                out.list(&result_columns(), |sink| client()?.list(&wanted, sink))
            }
            Self::Void(Void::Game { id, reason }) => {
                out.list_of(&void_columns(), client()?.call(VoidGame { id, reason })?)
            }
            Self::Void(Void::Tournament { id, reason }) => {
                out.list_of(&void_columns(), client()?.call(VoidTournament { id, reason })?)
            }
            Self::Void(Void::List) => {
                out.list(&void_columns(), |sink| client()?.list(&ListVoidResults {}, sink))
            }
        }
    }
}
