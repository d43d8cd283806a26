//! The flags of a new game, made from what each game declares.

use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches};

use super::one_of;
use crate::club::GameId;
use crate::games::{Kind, Options};
use crate::service::play::NewGame;

pub struct GameOptions(pub NewGame);

impl Args for GameOptions {
    fn augment_args(command: clap::Command) -> clap::Command {
        let options = Kind::all().flat_map(|kind| {
            kind.about().options.iter().map(move |option| {
                let flag = Arg::new(option.name)
                    .long(option.name)
                    .help(option.help)
                    .help_heading(kind.about().title);
                match option.value {
                    Some(value) => flag.value_name(value),
                    None => flag.action(ArgAction::Set).num_args(0).default_missing_value(""),
                }
            })
        });
        command
            .arg(
                Arg::new("game")
                    .value_name("GAME")
                    .required(true)
                    .ignore_case(true)
                    .value_parser(one_of::<Kind>(Kind::all().map(Kind::name)))
                    .help("The game to play"),
            )
            .arg(
                Arg::new("seed")
                    .long("seed")
                    .value_name("TEXT")
                    .help("Any short text: it deals the same practice game every time"),
            )
            .arg(
                Arg::new("like")
                    .long("like")
                    .value_name("ID")
                    .value_parser(clap::value_parser!(GameId))
                    .help("Keep the players, board and rules of your earlier game, and practice"),
            )
            .args(options)
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for GameOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let kind = matches.get_one::<Kind>("game").copied();
        let kind =
            kind.ok_or_else(|| clap::Error::new(clap::error::ErrorKind::MissingRequiredArgument))?;
        let given = |name: &str| matches.get_one::<String>(name).cloned();
        let names = Kind::all().flat_map(|kind| kind.about().options).map(|option| option.name);
        let options: Options =
            names.filter_map(|name| Some((name.to_owned(), given(name)?))).collect();
        let like = matches.get_one::<GameId>("like").copied();
        Ok(Self(NewGame { kind, seed: given("seed"), options, like, may_read_files: true }))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
