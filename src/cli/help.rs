//! Gives each command and argument its help, from the catalogue.

use clap::{Arg, Command};

use crate::catalogue::help_text;
use crate::games::Kind;

pub fn described(program: Command) -> Command {
    described_as("help", program)
}

fn described_as(id: &str, mut command: Command) -> Command {
    if let Some(examples) = command.get_after_help().map(ToString::to_string) {
        command = command.after_help(say!(examples_heading) + &examples);
    }
    if let Some(about) = help_text(id, None) {
        command = command.about(about);
    }
    if let Some(about) = help_text(id, Some("long_about")) {
        command = command.long_about(about);
    }
    command.mut_args(|argument| described_argument(id, argument)).mut_subcommands(|inner| {
        described_as(&format!("{id}_{}", inner.get_name().replace('-', "_")), inner)
    })
}

fn described_argument(command: &str, argument: Arg) -> Arg {
    let name = argument.get_id().as_str();
    if let Some(help) = help_text(command, Some(name)) {
        return match argument.is_global_set() {
            true => argument.help(help).help_heading(say!(options_everywhere)),
            false => argument.help(help),
        };
    }
    // A game declares its own options.
    let of_a_game = Kind::all().map(Kind::about).find_map(|game| {
        game.options.iter().find(|option| option.name == name).map(|option| (game, option))
    });
    match of_a_game {
        Some((game, option)) => {
            argument.help(option.help.for_terminal()).help_heading(game.title.for_terminal())
        }
        None => argument,
    }
}
