//! A flow's questions on the full screen. Each stands below what was said before, like a form.

use crossterm::event::KeyCode;
use crossterm::style::Color;

use super::FullScreen;
use super::field::Field;
use super::listing::{Entry, Listing, Section};
use super::page::{Page, Pane, Room, Scroll};
use super::picker::{Picked, Picker};
use crate::error::{Code, Error, Result, quoted};
use crate::terminal::answers::read_yes_or_no;
use crate::terminal::report;
use crate::text::{Screen, shortened};

pub struct Question<'a> {
    pub text: &'a str,
    pub default: Option<&'a str>,
    pub manner: Manner,
}

pub enum Manner {
    Typed,
    /// It is neither shown nor trimmed.
    Hidden,
    Picked(Vec<Entry<String>>),
    /// As `Picked`, but Enter alone picks only a default.
    Named(Vec<Entry<String>>),
}

/// Escape ends a conversation as the end of input would.
pub fn gone_back() -> Error {
    Error::new(Code::EndOfInput, msg!(nothing_more_was_changed))
}

impl FullScreen {
    /// Holds a conversation under its own title, below `context`. It gives `None` after Escape or
    /// a failure, which is told. What it prints last is left for the next screen, or paged if long.
    pub fn converse<T>(
        &self,
        title: &str,
        context: &str,
        talk: impl FnOnce() -> Result<T>,
    ) -> Result<Option<T>> {
        self.under(title, || {
            let before = self.said.replace(format!("{context}\n\n"));
            let outcome = talk();
            self.said.replace(before);
            let outcome = match outcome {
                Err(error) if error.code == Code::LoginRequired => return Err(error),
                Err(error) if error.code == Code::EndOfInput => None,
                outcome => outcome.inspect_err(report::refusal).ok(),
            };
            self.page_long_news().map(|()| outcome)
        })
    }

    /// Adds to the titles in the bar, unless it is empty.
    pub fn under<T>(&self, title: &str, act: impl FnOnce() -> T) -> T {
        let depth = self.trail.borrow().len();
        self.trail.borrow_mut().extend((!title.is_empty()).then(|| title.to_owned()));
        let outcome = act();
        self.trail.borrow_mut().truncate(depth);
        outcome
    }

    /// Forgets the questions that were answered.
    pub fn turn_the_page(&self) {
        self.said.borrow_mut().clear();
    }

    fn page_long_news(&self) -> Result<()> {
        let (room, news) = (self.room(), self.news());
        // A table is read by itself, however short.
        let is_long = Pane::of(&news, room.width).height() > room.height / 4 || news.contains('─');
        if is_long { self.read(&self.take_news()) } else { Ok(()) }
    }

    /// Shows a text until the reader goes back.
    pub fn read(&self, text: &str) -> Result<()> {
        self.page_through(text, &[say!(key_back)]).map(drop)
    }

    /// Gives whether it was left by Enter.
    fn page_through(&self, text: &str, keys: &[String]) -> Result<bool> {
        let mut scrolls = [Scroll::default()];
        loop {
            let input = self.show(&mut scrolls, None, |room| {
                let pane = Pane::of(text, room.width);
                let keys = with_scrolling(&pane, room, keys.iter().cloned());
                Page { panes: vec![pane], keys, ..Page::default() }
            })?;
            match input.code() {
                Some(KeyCode::Enter) => return Ok(true),
                Some(KeyCode::Esc | KeyCode::Char('q' | '?')) => return Ok(false),
                key => scrolls[0].read_on(key),
            }
        }
    }

    /// Otherwise its beginning would be out of sight, above the question.
    fn page_what_leaves_no_room(&self) -> Result<()> {
        const ROWS_OF_A_QUESTION: usize = 4;
        let (room, news) = (self.room(), self.news());
        let fits = news.is_empty()
            || Pane::of(&news, room.width).height() + ROWS_OF_A_QUESTION <= room.height;
        match fits || self.page_through(&news, &[say!(key_go_on), say!(key_back)])? {
            true => Ok(()),
            false => Err(self.going_back()),
        }
    }

    /// What was said, and then the question.
    fn leading_up_to(&self, question: &str, room: Room) -> (Pane, usize) {
        let mut pane = Pane::of(self.said.borrow().trim_start_matches('\n'), room.width);
        let news = self.news();
        if !news.is_empty() {
            pane.add_gap();
            pane.add(&news);
        }
        pane.add_gap();
        let start = pane.height();
        pane.add(&self.paint.bold(question));
        (pane, start)
    }

    /// Gives what it added for the answer itself.
    fn note_the_answer(&self, question: &str, answer: &str) -> String {
        let (news, mut said) = (self.take_news(), self.said.borrow_mut());
        let question =
            if question.ends_with('?') { question.to_owned() } else { say!(prompt, question) };
        let line = format!("{} {}\n", self.paint.dim(&question), shortened(answer, 200));
        said.extend([news.as_str(), if news.is_empty() { "" } else { "\n" }, &line]);
        line
    }

    /// Asks until `accept` takes the answer. One that is refused stays in the field, to be mended.
    pub fn ask<T>(
        &self,
        question: &Question,
        mut accept: impl FnMut(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        self.page_what_leaves_no_room()?;
        let (mut answering, mut problem) = (Answering::of(question), String::new());
        loop {
            let (answer, shown) = answering.wait(self, &problem)?;
            let line = self.note_the_answer(question.text, &shown);
            let answer = Some(answer.as_str()).filter(|it| !it.is_empty()).or(question.default);
            match answer.map(&mut accept).transpose() {
                Err(error) if error.is_about_input() => {
                    problem = self.paint.coloured(&report::in_words(&error), Color::Red);
                    let mut said = self.said.borrow_mut();
                    if let Some(start) = said.rfind(&line) {
                        said.replace_range(start..start + line.len(), "");
                    }
                }
                outcome => return outcome,
            }
        }
    }

    /// Gives the place of the one that is picked.
    pub fn pick(&self, question: &str, mut offers: Vec<Entry<String>>) -> Result<usize> {
        // No typed answer can be taken for one of these.
        offers.iter_mut().enumerate().for_each(|(place, offer)| offer.value = format!("\t{place}"));
        let question = Question { text: question, default: None, manner: Manner::Picked(offers) };
        let place = self.ask(&question, |answer| {
            let place = answer.strip_prefix('\t').and_then(|place| place.parse().ok());
            place.ok_or_else(|| Error::invalid(msg!(menu_no_such_choice, typed = quoted(answer))))
        });
        place?.ok_or_else(gone_back)
    }

    /// It starts on No.
    pub fn yes_or_no(&self, question: &str) -> Result<bool> {
        self.page_what_leaves_no_room()?;
        let (mut is_yes, mut scrolls) = (false, [Scroll::from_the_end()]);
        let word = |is_yes: bool| say!(screen_yes_or_no, is_yes);
        let is_yes = loop {
            let input = self.show(&mut scrolls, None, |room| {
                let (mut pane, start) = self.leading_up_to(question, room);
                let buttons = [true, false].map(|button| match button == is_yes {
                    true => Screen::reversed(&format!("› {} ", word(button))),
                    false => format!("  {} ", word(button)),
                });
                pane.add(&buttons.join("  "));
                pane.focus_from(start);
                let keys = with_scrolling(
                    &pane,
                    room,
                    [say!(key_yes), say!(key_no), say!(key_choose), say!(key_back)],
                );
                Page { panes: vec![pane], keys, ..Page::default() }
            })?;
            scrolls[0].obey(input.code());
            match input.code() {
                Some(KeyCode::Char(key)) if let Ok(answer) = read_yes_or_no(&key.to_string()) => {
                    break answer;
                }
                Some(KeyCode::Enter) => break is_yes,
                Some(key @ (KeyCode::Left | KeyCode::Right)) => is_yes = key == KeyCode::Left,
                Some(KeyCode::Tab) => is_yes = !is_yes,
                Some(KeyCode::Esc) => return Err(self.going_back()),
                _ => {}
            }
        };
        self.note_the_answer(question, &word(is_yes));
        Ok(is_yes)
    }

    /// What stood above the question has been read.
    fn going_back(&self) -> Error {
        self.take_news();
        gone_back()
    }
}

fn with_scrolling(pane: &Pane, room: Room, keys: impl IntoIterator<Item = String>) -> Vec<String> {
    Vec::from_iter((pane.height() > room.height).then(|| say!(key_scroll)).into_iter().chain(keys))
}

/// A field, with a list below it if there are answers to offer.
struct Answering<'a> {
    question: &'a Question<'a>,
    listing: Option<Listing<String>>,
    picker: Picker<String>,
}

impl<'a> Answering<'a> {
    fn of(question: &'a Question<'a>) -> Self {
        let mut picker = Picker::new(question.default.map(str::to_owned));
        picker.scrolls[0] = Scroll::from_the_end();
        picker.presumes = matches!(question.manner, Manner::Picked(_));
        let listing = match &question.manner {
            Manner::Picked(offers) => {
                let all = Section::new(String::new(), offers.clone())
                    .if_empty(say!(screen_nothing_to_pick));
                Some(Listing { left: vec![all], right: Vec::new() })
            }
            Manner::Named(offers) => Some(Listing::of(offers.clone())),
            Manner::Typed | Manner::Hidden => {
                picker.field = Field::holding(question.default.unwrap_or_default());
                picker.field.is_hidden = matches!(question.manner, Manner::Hidden);
                None
            }
        };
        Self { question, listing, picker }
    }

    /// Gives the answer, and how it is shown.
    fn wait(&mut self, screen: &FullScreen, problem: &str) -> Result<(String, String)> {
        loop {
            let mut scrolls = self.picker.scrolls;
            let input = screen.show(&mut scrolls, None, |room| self.page(screen, problem, room))?;
            self.picker.scrolls = scrolls;
            let picker = &mut self.picker;
            let picked = match (&self.listing, input.code()) {
                (Some(listing), _) => picker.obey(listing, &input),
                (None, Some(KeyCode::Esc)) => Some(Picked::Back),
                (None, Some(KeyCode::Enter)) => {
                    let (field, text) = (&picker.field, picker.field.text());
                    let text = if field.is_hidden { text } else { text.trim() };
                    return Ok((text.to_owned(), field.shown(text)));
                }
                (None, key) => {
                    picker.scrolls[0].obey(key);
                    picker.field.obey(&input);
                    None
                }
            };
            match picked {
                Some(Picked::Back) => return Err(screen.going_back()),
                Some(Picked::Typed(text)) => {
                    if !picker.presumes {
                        picker.field = Field::holding(&text);
                    }
                    return Ok((text.clone(), text));
                }
                Some(Picked::Entry(answer)) => {
                    let mut offers = self.listing.iter().flat_map(|it| &it.left[0].entries);
                    let label = offers.find(|it| it.value == answer).map(|it| it.label.clone());
                    return Ok((answer, label.unwrap_or_default()));
                }
                None => {}
            }
        }
    }

    fn page(&self, screen: &FullScreen, problem: &str, room: Room) -> Page {
        let (mut pane, start) = screen.leading_up_to(self.question.text, room);
        let Some(listing) = &self.listing else {
            self.picker.field.draw(&mut pane, screen.paint);
            pane.add(problem);
            pane.focus_from(start);
            let keys = with_scrolling(&pane, room, [say!(key_go_on), say!(key_back)]);
            return Page { panes: vec![pane], keys, ..Page::default() };
        };
        if !self.picker.presumes {
            self.picker.field.draw(&mut pane, screen.paint);
        }
        pane.focus_from(start);
        let mut panes = vec![pane];
        self.picker.draw(listing, &mut panes, screen.paint);
        panes[0].also_focus_on(start, room.height.saturating_sub(3));
        let echo = self.picker.echo(listing).filter(|_| self.picker.presumes);
        let keys = vec![say!(key_move), say!(key_choose), say!(key_back)];
        Page { panes, foot: echo.unwrap_or_else(|| problem.to_owned()), keys, ..Page::default() }
    }
}
