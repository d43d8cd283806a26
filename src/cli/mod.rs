//! The command line: one file a command group, with its arguments beside its handler. Their help is
//! in `locales/en/terminal/help.ftl`.

/// The examples that end a command's `--help`.
macro_rules! examples {
    ($($line:literal),+ $(,)?) => {
        concat!($("\n  ", $line),+)
    };
}

mod account;
mod board;
mod bookings;
mod cards;
mod cash;
mod commands;
mod db;
mod demo;
mod details;
mod door;
mod game_options;
mod games;
mod help;
mod leaving;
mod log;
mod mail;
mod manuals;
mod member;
mod news;
mod particulars;
mod roster;
mod season;
mod serve;
mod settings;
mod solve;
mod standings;
mod tournament;
mod trip;
mod usage;
mod vehicle;

use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser};

use self::commands::{Command, with_commands_among};
use crate::catalogue::Language;
use crate::error::{Code, Error, Result};
use crate::files::must_not_be_a_url;
use crate::menu;
use crate::terminal::{ClubLocation, LanguageWishes, Prompts, Terminal, report};
use crate::text::{Format, Output, Screen};
use crate::words::read_language;

#[derive(Parser)]
#[command(name = "circolo", version, max_term_width = 100, after_help = examples!(
    "circolo signup ada --name \"Ada Lovelace\"",
    "circolo vehicle add bus B1",
    "circolo reserve B1 2B",
    "circolo play mastermind",
))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    options: Options,
}

#[derive(Args)]
#[group(skip)]
struct Options {
    #[arg(long, global = true, value_name = "PATH")]
    db: Option<PathBuf>,
    #[arg(long, global = true, value_name = "URL", conflicts_with = "db")]
    club: Option<String>,
    #[arg(long, global = true)]
    allow_http: bool,
    #[arg(long, global = true, value_enum, ignore_case = true, default_value_t)]
    format: Format,
    #[arg(long, global = true, value_name = "N")]
    #[arg(value_parser = at_least_one)]
    limit: Option<usize>,
    #[arg(long, short, global = true)]
    yes: bool,
    #[arg(long, global = true)]
    plain: bool,
    #[arg(long, global = true, value_name = "CODE", value_parser = read_language)]
    language: Option<Language>,
}

/// With its help.
pub fn command_line() -> clap::Command {
    help::described(Cli::command())
}

/// Runs the program. Gives 0 when done, 1 when refused or failed, and 2 for wrong usage.
pub fn run() -> ExitCode {
    #[cfg(unix)]
    survive_file_size_limits();
    let words = Vec::from_iter(std::env::args_os().map(|word| word.to_string_lossy().into_owned()));
    // Building every command would slow each start. Only the help and usage errors need them all.
    let parsed = with_commands_among(&words, Options::augment_args(clap::Command::new("circolo")))
        .try_get_matches()
        .or_else(|_| {
            usage::take_up_the_language(&words);
            command_line().try_get_matches()
        })
        .and_then(|arguments| Ok((Cli::from_arg_matches(&arguments)?, arguments)));
    let (Cli { command, options }, arguments) = match parsed {
        Ok(parsed) => parsed,
        Err(error) => return usage::report_it(&error, &words),
    };
    if options.format == Format::Json {
        report::use_json_for_errors();
    }
    let out = Output {
        format: options.format,
        limit: options.limit,
        screen: Screen::of(&std::io::stdout()),
    };
    let location = ClubLocation {
        database: options.db,
        server: options.club,
        allows_http: options.allow_http,
    };
    let run = || {
        let language = LanguageWishes::new(options.language, options.format != Format::Table)?;
        language.take_up_as_remembered(&location);
        must_name_no_url(&arguments)?;
        must_suit(out, command.is_some())?;
        let ask = Prompts::new(options.yes, options.plain);
        let terminal = Terminal::new(location, out, ask, language);
        command.map_or_else(|| menu::run(&terminal), |command| command.run(&terminal))
    };
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            report::failure(&error);
            ExitCode::from(if error.code == Code::Usage { 2 } else { 1 })
        }
    }
}

/// Before anything is changed: a workbook is one command's result, and no text to read.
fn must_suit(out: Output, has_a_command: bool) -> Result<()> {
    if out.format == Format::Xlsx && (!has_a_command || std::io::stdout().is_terminal()) {
        return Err(
            Error::new(Code::Usage, msg!(workbook_needs_a_file)).hint(msg!(send_it_to_a_file))
        );
    }
    Ok(())
}

/// Looks at every path of every command, before any is made absolute.
fn must_name_no_url(arguments: &ArgMatches) -> Result<()> {
    let paths_of = |id: &clap::Id| arguments.try_get_many::<PathBuf>(id.as_str()).ok().flatten();
    arguments.ids().filter_map(paths_of).flatten().try_for_each(|path| must_not_be_a_url(path))?;
    arguments.subcommand().map_or(Ok(()), |(_, inner)| must_name_no_url(inner))
}

/// With a handler for this signal, a write past `ulimit -f` fails like any other, with an error.
#[cfg(unix)]
fn survive_file_size_limits() {
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}

/// Reads one of `names`, which the help lists and shells complete. Use it with `ignore_case`.
fn one_of<T>(names: impl IntoIterator<Item = &'static str>) -> impl TypedValueParser<Value = T>
where
    T: std::str::FromStr<Err = Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse::<T>())
}

/// How clap takes the refusal of a value.
impl From<Error> for Box<dyn std::error::Error + Send + Sync> {
    fn from(error: Error) -> Self {
        error.message.for_terminal().into()
    }
}

fn at_least_one(typed: &str) -> Result<usize, String> {
    typed.parse().ok().filter(|count| *count > 0).ok_or_else(|| say!(give_one_or_more))
}
