//! The command groups, in the order in which the help lists them.

use clap::Subcommand;

use crate::error::Result;
use crate::terminal::Terminal;

macro_rules! command_groups {
    ($($(#[$how:meta])? $group:ident($file:ident),)*) => {
        #[derive(Subcommand)]
        pub enum Command {
            $($(#[$how])? $group(super::$file::Command),)*
        }

        impl Command {
            pub fn run(self, terminal: &Terminal) -> Result<()> {
                match self {
                    $(Self::$group(command) => command.run(terminal),)*
                }
            }
        }

        /// Adds each group that has one of `words` for a command.
        pub fn with_commands_among(words: &[String], mut program: clap::Command) -> clap::Command {
            $(
                #[derive(Subcommand)]
                enum $group {
                    $(#[$how])? $group(super::$file::Command),
                }
                if words.iter().any(|word| $group::has_subcommand(word)) {
                    program = $group::augment_subcommands(program);
                }
            )*
            program
        }
    };
}

command_groups! {
    #[command(flatten)] Account(account),
    #[command(flatten)] News(news),
    #[command(subcommand)] Mail(mail),
    #[command(subcommand)] Member(member),
    Settings(settings),
    Log(log),
    #[command(subcommand)] Vehicle(vehicle),
    #[command(subcommand)] Trip(trip),
    #[command(flatten)] Bookings(bookings),
    #[command(flatten)] Door(door),
    #[command(flatten)] Cash(cash),
    #[command(flatten)] Games(games),
    #[command(subcommand)] Tournament(tournament),
    #[command(subcommand)] Cards(cards),
    #[command(subcommand)] Board(board),
    #[command(flatten)] Standings(standings),
    #[command(subcommand)] Season(season),
    #[command(subcommand)] Solve(solve),
    #[command(subcommand)] Db(db),
    Serve(serve),
    Demo(demo),
    #[command(flatten)] Manuals(manuals),
}
