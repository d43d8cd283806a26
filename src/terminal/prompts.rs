//! Questions, on stderr, and their answers.

use std::cell::{Cell, OnceCell};
use std::io::{self, IsTerminal};

use super::answers::read_yes_or_no;
use super::full_screen::{Entry, FullScreen, Manner, Question};
use super::lines::{has_input_within_a_second, hidden_line, read_line};
use super::{interrupt, raw_mode, report};
use crate::catalogue::{Arg, Message};
use crate::club::guessable::Guessable;
use crate::club::password;
use crate::error::{Code, Error, Result};
use crate::text::Screen;

/// Which password a question asks for.
#[derive(Clone, Copy, Debug)]
pub enum Password {
    Plain,
    Old,
    New,
    Again,
    /// A reset code, which stands in for a password.
    Code,
}

pub enum Heard<News> {
    /// `None` if it was empty, and there is no default.
    Line(Option<String>),
    News(News),
}

/// An answer that the full screen lists, so that it need not be typed.
pub type Offer = Entry<String>;

pub struct Prompts {
    yes: bool,
    is_plain: bool,
    pub is_terminal: bool,
    reads_pipe: Cell<bool>,
    screen: OnceCell<FullScreen>,
}

impl Prompts {
    pub fn new(yes: bool, is_plain: bool) -> Self {
        let is_plain = is_plain || std::env::var_os("CIRCOLO_PLAIN").is_some_and(|set| set == "1");
        let (is_terminal, reads_pipe) = (io::stdin().is_terminal(), Cell::new(false));
        Self { yes, is_plain, is_terminal, reads_pipe, screen: OnceCell::new() }
    }

    pub(super) fn fresh(&self) -> Self {
        Self::new(self.yes, self.is_plain)
    }

    /// Gives whether this call opened it.
    pub(super) fn open_the_screen(&self, paint: Screen) -> Result<bool> {
        if self.is_plain || self.screen.get().is_some() || !FullScreen::is_available() {
            return Ok(false);
        }
        Ok(self.screen.set(FullScreen::open(paint)?).is_ok())
    }

    pub(super) fn screen(&self) -> Option<&FullScreen> {
        self.screen.get().filter(|_| raw_mode::is_on())
    }

    /// The menu and interactive play take their answers from a pipe too; a command does not.
    pub fn take_answers_from_a_pipe(&self) {
        self.reads_pipe.set(true);
    }

    pub fn is_answered_yes(&self) -> bool {
        self.yes
    }

    /// Whether a person would really be asked.
    pub fn would_ask(&self) -> bool {
        !self.yes && (self.is_terminal || self.reads_pipe.get())
    }

    /// The end of input is `Code::EndOfInput`, never an empty answer.
    pub fn line(&self, question: &str) -> Result<String> {
        self.untrimmed_line(question).map(|answer| answer.trim().to_owned())
    }

    fn untrimmed_line(&self, question: &str) -> Result<String> {
        until_readable(|| {
            put(question);
            self.answer()
        })
    }

    fn answer(&self) -> Result<String> {
        let answer = read_line();
        if !self.is_terminal || answer.is_err() {
            report::line("");
        }
        answer
    }

    /// On a terminal it looks for news every second until a line is typed, and gives way to it.
    pub fn line_or_news<News>(
        &self,
        question: &str,
        default: Option<&str>,
        mut look: impl FnMut() -> Result<Option<News>>,
    ) -> Result<Heard<News>> {
        until_readable(|| {
            put(&with_default(question, default));
            while self.is_terminal && !has_input_within_a_second() {
                let news = look().inspect_err(|_| report::line(""))?;
                if let Some(news) = news {
                    report::line("");
                    return Ok(Heard::News(news));
                }
            }
            let answer = self.answer()?;
            let answer = Some(answer.trim()).filter(|it| !it.is_empty()).or(default);
            Ok(Heard::Line(answer.map(str::to_owned)))
        })
    }

    /// Asks until `accept` takes the answer. An empty one is the default, or else `None`.
    pub fn until<T>(
        &self,
        question: &str,
        default: Option<&str>,
        mut accept: impl FnMut(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        if let Some(screen) = self.screen() {
            return screen
                .ask(&Question { text: question, default, manner: Manner::Typed }, accept);
        }
        let question = with_default(question, default);
        again_until(|| {
            let answer = self.line(&question)?;
            Some(answer.as_str())
                .filter(|answer| !answer.is_empty())
                .or(default)
                .map(&mut accept)
                .transpose()
        })
    }

    /// As `until`, but the full screen lists the answers, and starts on the default or the first.
    pub fn until_picked<T>(
        &self,
        question: &str,
        default: Option<&str>,
        offers: impl IntoIterator<Item = Offer>,
        accept: impl FnMut(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        let Some(screen) = self.screen() else { return self.until(question, default, accept) };
        let manner = Manner::Picked(Vec::from_iter(offers));
        screen.ask(&Question { text: question, default, manner }, accept)
    }

    /// As `until`, but the full screen suggests answers, of which only a default is chosen unasked.
    pub fn until_named<T>(
        &self,
        question: &str,
        default: Option<&str>,
        offers: impl FnOnce() -> Result<Vec<Offer>>,
        accept: impl FnMut(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        let Some(screen) = self.screen() else { return self.until(question, default, accept) };
        screen.ask(&Question { text: question, default, manner: Manner::Named(offers()?) }, accept)
    }

    /// Asks even under `--yes`, for a choice that is not a confirmation. Enter alone means no.
    pub fn yes_or_no(&self, question: &str) -> Result<bool> {
        if let Some(screen) = self.screen() {
            return screen.yes_or_no(question);
        }
        Ok(self.until(&say!(prompt_yes_or_no, question), None, read_yes_or_no)?.unwrap_or(false))
    }

    /// Goes on only with a yes: typed, or given by `--yes`.
    pub fn confirm(&self, question: &str) -> Result<()> {
        if self.yes || (self.would_ask() && self.yes_or_no(question)?) {
            Ok(())
        } else if self.would_ask() {
            Err(Error::new(Code::Declined, msg!(not_confirmed)).hint(msg!(answer_y)))
        } else {
            Err(Error::new(Code::NeedsConfirmation, msg!(no_terminal_to_ask, question))
                .hint(msg!(add_yes)))
        }
    }

    /// Runs a use case without consent, and again with it if it asks for that and gets it.
    pub fn with_consent<T>(&self, attempt: impl Fn(bool) -> Result<T>) -> Result<T> {
        match attempt(false) {
            Err(error) if error.code == Code::NeedsConfirmation => {
                self.confirm(
                    &Message::sentences([error.message, msg!(prompt_go_on)]).for_terminal(),
                )?;
                attempt(true)
            }
            outcome => outcome,
        }
    }

    /// Without echo on a terminal; otherwise the next line, if stdin may be read.
    pub fn password(&self, which: Password, from_stdin: bool) -> Result<String> {
        if self.is_terminal {
            self.hidden(which)
        } else if self.reads_pipe.get() {
            self.untrimmed_line(&say!(prompt_password, which = Arg::variant(which)))
        } else if from_stdin {
            read_line().map_err(|error| match error.code {
                Code::EndOfInput => Error::new(
                    error.code,
                    msg!(input_ended_before_password, which = Arg::variant(which)),
                )
                .hint(msg!(give_one_password_a_line)),
                _ => error,
            })
        } else {
            Err(Error::invalid(msg!(no_terminal_for_password, which = Arg::variant(which)))
                .hint(msg!(add_password_stdin)))
        }
    }

    /// A person is refused a password that is easy to guess. A script is only warned.
    pub fn refuses_guessable(&self, from_stdin: bool) -> bool {
        self.is_terminal && !from_stdin
    }

    fn hidden(&self, which: Password) -> Result<String> {
        let text = &say!(prompt_password, which = Arg::variant(which));
        let Some(screen) = self.screen() else { return hidden_line(text) };
        let question = Question { text, default: None, manner: Manner::Hidden };
        screen.ask(&question, |typed| Ok(typed.to_owned())).map(Option::unwrap_or_default)
    }

    /// On a terminal it is typed twice, and asked again until it will do. `None` if left empty there.
    /// `names` are the member's ID and name, as far as they are known.
    pub fn new_password(
        &self,
        which: Password,
        from_stdin: bool,
        names: &[&str],
    ) -> Result<Option<String>> {
        if !self.is_terminal && !self.reads_pipe.get() {
            let typed = self.password(which, from_stdin)?;
            return password::Password::new(&typed).map(|_| Some(typed));
        }
        again_until(|| {
            let password = self.password(which, from_stdin)?;
            if password.is_empty() {
                return Ok(None);
            }
            password::Password::new(&password)?;
            if self.refuses_guessable(from_stdin)
                && let Some(fault) = Guessable::find(&password, names)
            {
                return Err(fault.refusal());
            }
            if self.is_terminal && !from_stdin && self.hidden(Password::Again)? != password {
                return Err(
                    Error::invalid(msg!(two_passwords_differ)).hint(msg!(type_the_same_password))
                );
            }
            Ok(Some(password))
        })
    }
}

fn put(question: &str) {
    interrupt::catch();
    report::write(&format!("{} ", report::screen().wrap(&say!(prompt, question))));
}

fn with_default(question: &str, default: Option<&str>) -> String {
    match default {
        Some(default) if !default.is_empty() => say!(prompt_with_default, question, default),
        _ => question.to_owned(),
    }
}

/// Asks again after a line that cannot be read.
fn until_readable<T>(mut ask: impl FnMut() -> Result<T>) -> Result<T> {
    loop {
        match ask() {
            Err(error) if error.code == Code::InvalidInput => report::error(&error),
            outcome => return outcome,
        }
    }
}

/// Explains a bad answer and asks again. Any other error ends the asking.
pub fn again_until<T>(mut ask: impl FnMut() -> Result<T>) -> Result<T> {
    loop {
        match ask() {
            Err(error) if error.is_about_input() => report::error(&error),
            outcome => return outcome,
        }
    }
}
