//! The flags of a new game, made from what each game declares.

use clap::{Arg, ArgAction, ArgMatches, Args, FromArgMatches};

use super::one_of;
use crate::club::GameId;
use crate::games::Kind;
use crate::service::play::NewGame;

pub struct GameOptions(pub NewGame);

impl Args for GameOptions {
    fn augment_args(command: clap::Command) -> clap::Command {
        let options = Kind::all().flat_map(|kind| {
            kind.about().options.iter().map(move |option| {
                let flag = Arg::new(option.name).long(option.name);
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
                    .value_parser(one_of::<Kind>(Kind::all().map(Kind::name))),
            )
            .arg(Arg::new("seed").long("seed").value_name("TEXT"))
            .arg(
                Arg::new("like")
                    .long("like")
                    .value_name("ID")
                    .value_parser(clap::value_parser!(GameId)),
            )
            .arg(Arg::new("invite").long("invite").value_name("A,B,C").action(ArgAction::Append))
            .arg(Arg::new("daily").long("daily").action(ArgAction::SetTrue))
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
        let mut new = NewGame::of(kind);
        new.seed = matches.get_one::<String>("seed").cloned();
        new.like = matches.get_one::<GameId>("like").copied();
        let invited = matches.get_many::<String>("invite");
        new.invite = invited.map(|typed| typed.flat_map(|text| NewGame::names_in(text)).collect());
        new.daily = matches.get_flag("daily");
        for option in Kind::all().flat_map(|kind| kind.about().options) {
            if let Some(value) = matches.get_one::<String>(option.name) {
                new.set(option, value);
            }
        }
        Ok(Self(new))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
