//! Gives each command and argument its help, from the catalogue.

use clap::{Arg, ArgAction, Command};

use crate::catalogue::{Language, help_text};
use crate::games::Kind;

pub fn described(program: Command) -> Command {
    let mut program = described_as("help", program);
    if Language::current() == Language::ENGLISH {
        return program;
    }
    // This adds the help's own flags and commands.
    program.build();
    in_this_language(program)
}

/// Replaces the English that clap puts around the catalogue's help.
fn in_this_language(command: Command) -> Command {
    let (heading, style) = (say!(help_usage_heading), *command.get_styles().get_usage());
    let usage = format!("{style}{heading}{style:#} {{usage}}");
    let command = match command.get_name() {
        "help" => command.about(say!(help_of_a_command)),
        _ => command,
    };
    command
        .help_template(format!("{{about-with-newline}}\n{usage}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(say!(help_commands_heading))
        .mut_args(argument_in_this_language)
        .mut_subcommands(in_this_language)
}

fn argument_in_this_language(mut argument: Arg) -> Arg {
    if argument.get_help_heading().is_none() {
        let heading = match argument.is_positional() {
            true => say!(help_arguments_heading),
            false => say!(help_options_heading),
        };
        // Under a heading of its own, clap would sort the positional ones by name.
        let place = argument.get_index().unwrap_or(argument.get_display_order());
        argument = argument.help_heading(heading).display_order(place);
    }
    match argument.get_action() {
        ArgAction::Help => return argument.help(say!(help_of_help)).long_help(None),
        ArgAction::Version => return argument.help(say!(help_of_version)),
        action if !action.takes_values() => return argument,
        _ => {}
    }
    let mut parts = Vec::from_iter(argument.get_help().map(ToString::to_string));
    if let Some(value) = argument.get_default_values().first()
        && !argument.is_hide_default_value_set()
    {
        parts.push(say!(help_default, value = &*value.to_string_lossy()));
    }
    let values = argument.get_possible_values();
    let values =
        Vec::from_iter(values.iter().filter(|it| !it.is_hide_set()).map(|it| it.get_name()));
    if !values.is_empty() && !argument.is_hide_possible_values_set() {
        parts.push(say!(help_possible_values, values = values.join(", ")));
    }
    argument.help(parts.join(" ")).hide_default_value(true).hide_possible_values(true)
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
