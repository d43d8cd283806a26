//! A command line that cannot be run: it asks for help, or is wrong.

use std::num::ParseIntError;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue, ErrorKind};

use crate::catalogue::{Arg, Language, Message};
use crate::error::{Code, Error, quoted};
use crate::terminal::{ClubLocation, LanguageWishes, report};
use crate::words::read_language;

/// Parsing has failed, so an option has to be picked out by hand.
fn value_of<'a>(flag: &str, words: &'a [String]) -> Option<&'a str> {
    words.iter().enumerate().find_map(|(place, word)| match word.strip_prefix(flag)? {
        "" => words.get(place + 1).map(String::as_str),
        rest => rest.strip_prefix('='),
    })
}

fn has_format(name: &str, words: &[String]) -> bool {
    value_of("--format", words).is_some_and(|format| format.eq_ignore_ascii_case(name))
}

pub fn take_up_the_language(words: &[String]) {
    let by_flag = value_of("--language", words).and_then(|typed| read_language(typed).ok());
    let is_for_programs = ["json", "csv", "xlsx"].iter().any(|name| has_format(name, words));
    let location = ClubLocation {
        database: value_of("--db", words).map(Into::into),
        server: value_of("--club", words).map(Into::into),
        allows_http: true,
    };
    let wishes = LanguageWishes::new(by_flag, is_for_programs).unwrap_or_default();
    wishes.take_up_as_remembered(&location);
}

pub fn report_it(error: &clap::Error, words: &[String]) -> ExitCode {
    if !error.use_stderr() {
        // This is the help or the version, and a reader who stops early has what they wanted.
        let _ = error.print();
        return ExitCode::SUCCESS;
    }
    let refusal = |fault| Error::new(Code::Usage, fault).hint(advice_on(error));
    let fault = match translated(error) {
        Some(fault) => {
            report::error(&refusal(fault.clone()));
            fault
        }
        None => {
            let text = report::printable(&error.render().to_string());
            report::write(&text);
            // The fault is clap's first paragraph, after a label.
            let words = text.split("\n\n").next().unwrap_or_default().split_whitespace().skip(1);
            match error.kind() {
                ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => msg!(command_is_missing),
                _ => Message::verbatim(Vec::from_iter(words).join(" ")),
            }
        }
    };
    if has_format("json", words) {
        report::use_json_for_errors();
    }
    report::json(&refusal(fault));
    ExitCode::from(2)
}

fn names_in(error: &clap::Error, kind: ContextKind) -> &[String] {
    match error.get(kind) {
        Some(ContextValue::String(name)) => std::slice::from_ref(name),
        Some(ContextValue::Strings(names)) => names,
        _ => &[],
    }
}

/// clap words its own errors, in English alone.
fn translated(error: &clap::Error) -> Option<Message> {
    use ContextKind::{InvalidArg, InvalidSubcommand, InvalidValue, PriorArg, ValidValue};
    if Language::current() == Language::ENGLISH {
        return None;
    }
    let one = |kind| names_in(error, kind).first().map_or("", String::as_str);
    let (argument, typed) = (one(InvalidArg), quoted(one(InvalidValue)));
    Some(match error.kind() {
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => return None,
        ErrorKind::MissingSubcommand => msg!(command_is_missing),
        ErrorKind::InvalidSubcommand => {
            msg!(usage_no_such_command, typed = quoted(one(InvalidSubcommand)))
        }
        ErrorKind::UnknownArgument => msg!(usage_unexpected, typed = quoted(argument)),
        ErrorKind::MissingRequiredArgument => {
            msg!(usage_missing, arguments = Arg::all(names_in(error, InvalidArg)))
        }
        ErrorKind::ArgumentConflict if one(PriorArg) == argument => msg!(usage_repeated, argument),
        ErrorKind::ArgumentConflict => {
            msg!(usage_conflict, argument, others = Arg::any(names_in(error, PriorArg)))
        }
        ErrorKind::InvalidValue if one(InvalidValue).is_empty() => {
            msg!(usage_needs_a_value, argument)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            let choices = names_in(error, ValidValue);
            let cause = match std::error::Error::source(error) {
                Some(cause) if cause.is::<ParseIntError>() => Some(msg!(usage_needs_a_number)),
                Some(cause) => Some(Message::verbatim(cause.to_string())),
                None => {
                    (!choices.is_empty()).then(|| msg!(choose_one_of, choices = Arg::any(choices)))
                }
            };
            Message::sentences([msg!(usage_bad_value, typed, argument)].into_iter().chain(cause))
        }
        _ => msg!(usage_unreadable),
    })
}

fn advice_on(error: &clap::Error) -> Message {
    use ContextKind::{Suggested, SuggestedArg, SuggestedSubcommand, SuggestedValue};
    let near = [SuggestedSubcommand, SuggestedArg, SuggestedValue].into_iter().find_map(|kind| {
        let names = names_in(error, kind);
        let (count, kind) = (names.len(), Arg::variant(kind));
        let names = Arg::all(names.iter().map(|name| format!("'{name}'")));
        (count > 0).then(|| msg!(similar_names_exist, count, kind, names))
    });
    match (near, error.get(Suggested).filter(|_| Language::current() == Language::ENGLISH)) {
        (Some(near), _) => near,
        (_, Some(ContextValue::StyledStrs(tips))) if let Some(tip) = tips.first() => {
            Message::verbatim(report::printable(&tip.to_string()))
        }
        _ => msg!(add_help),
    }
}
