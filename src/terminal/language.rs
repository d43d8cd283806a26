//! Which language the terminal speaks.

use std::fs;
use std::path::PathBuf;
use std::sync::Mutex;

use super::login_file::{LoginFile, read_short};
use super::places::{ClubLocation, variable};
use crate::catalogue::Language;
use crate::error::Result;
use crate::files::{create_private_folder, replace_atomically};
use crate::service::languages::ChosenLanguages;
use crate::words::read_language;

static SPOKEN: Mutex<Language> = Mutex::new(Language::ENGLISH);

/// For the threads that listen to the keyboard.
pub(super) fn spoken() -> Language {
    SPOKEN.lock().map_or(Language::ENGLISH, |language| *language)
}

#[derive(Clone, Copy, Default)]
pub struct LanguageWishes {
    by_flag: Option<Language>,
    by_variable: Option<Language>,
    of_the_system: Option<Language>,
    /// JSON, CSV and workbooks heed only the flag.
    is_for_programs: bool,
}

impl LanguageWishes {
    pub fn new(by_flag: Option<Language>, is_for_programs: bool) -> Result<Self> {
        let set = |name| variable(name).map(|value| value.to_string_lossy().into_owned());
        let is_heeded = |_: &String| by_flag.is_none() && !is_for_programs;
        let by_variable = set("CIRCOLO_LANGUAGE").filter(is_heeded).map(|it| read_language(&it));
        let by_variable = by_variable.transpose().map_err(|error| error.at("CIRCOLO_LANGUAGE"))?;
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set);
        let of_the_system = locale.as_deref().and_then(Language::of_tag);
        Ok(Self { by_flag, by_variable, of_the_system, is_for_programs })
    }

    /// What goes before any member's choice.
    pub fn overriding(self) -> Option<Language> {
        self.by_flag.or(self.by_variable)
    }

    pub fn for_programs(self) -> Language {
        self.by_flag.unwrap_or_default()
    }

    /// For another club, in which the reader has chosen nothing.
    pub(super) fn carried_over(self) -> Self {
        Self { of_the_system: Some(Language::current()), ..self }
    }

    pub(super) fn depend_on_the_club(self) -> bool {
        self.overriding().is_none() && !self.is_for_programs
    }

    pub(super) fn take_up(self, chosen: ChosenLanguages) {
        let language = match self.is_for_programs {
            true => self.for_programs(),
            false => self.overriding().unwrap_or(chosen.settled(self.of_the_system)),
        };
        language.take_up();
        let _ = SPOKEN.lock().map(|mut spoken| *spoken = language);
    }

    /// Help, and whatever else comes before the club is reached, goes by what it last said.
    pub fn take_up_as_remembered(self, location: &ClubLocation) {
        let login = || match location.server().ok()? {
            Some(address) => LoginFile::of_server(&address).ok(),
            None => LoginFile::of_file(&location.database().ok()?).ok(),
        };
        let login = self.depend_on_the_club().then(login).flatten();
        self.take_up(login.and_then(|login| remembered(&login)).unwrap_or_default());
    }
}

fn note_beside(login: &LoginFile) -> PathBuf {
    login.beside("language")
}

fn remembered(login: &LoginFile) -> Option<ChosenLanguages> {
    serde_json::from_str(&read_short(&note_beside(login)).ok()??).ok()
}

/// A note that cannot be kept costs only the language of the help.
pub(super) fn remember(login: &LoginFile, chosen: ChosenLanguages) {
    let note = note_beside(login);
    if remembered(login).unwrap_or_default() == chosen {
        return;
    } else if chosen == ChosenLanguages::default() {
        return drop(fs::remove_file(note));
    }
    let json = serde_json::to_vec(&chosen).unwrap_or_default();
    let _ = create_private_folder(&note).and_then(|()| replace_atomically(&note, &json));
}
