//! Where the club and the saved logins are.

use std::path::PathBuf;

use etcetera::BaseStrategy;

use crate::error::{Attempt, Code, Error, Result};
use crate::files::must_not_be_a_url;
use crate::remote::Address;

/// What the command line says of where the club is. It goes before the environment.
#[derive(Default)]
pub struct ClubLocation {
    pub database: Option<PathBuf>,
    pub server: Option<String>,
    pub allows_http: bool,
}

impl ClubLocation {
    /// `None` if the club is a file.
    pub fn server(&self) -> Result<Option<Address>> {
        let allows_http =
            self.allows_http || variable("CIRCOLO_ALLOW_HTTP").is_some_and(|set| set == "1");
        match (&self.server, &self.database, variable("CIRCOLO_CLUB")) {
            (Some(typed), ..) => Address::read(typed, allows_http).map(Some),
            (None, None, Some(set)) => Address::read(&set.to_string_lossy(), allows_http)
                .map(Some)
                .map_err(|error| error.at("CIRCOLO_CLUB")),
            _ => Ok(None),
        }
    }

    pub fn database(&self) -> Result<PathBuf> {
        if let Some(url) = &self.server {
            return Err(needs_the_file(url));
        }
        let path = if let Some(path) = &self.database {
            path.clone()
        } else if let Some(path) = from_environment("CIRCOLO_DB")? {
            path
        } else {
            platform_folders()?.data_dir().join("circolo").join("club.db")
        };
        std::path::absolute(&path)
            .or_say(|| msg!(cannot_use_as_database, path = format!("{path:?}")))
    }
}

pub fn needs_the_file(url: &str) -> Error {
    Error::new(Code::Usage, msg!(needs_the_file, url)).hint(msg!(run_it_at_the_file))
}

pub(super) fn variable(name: &str) -> Option<std::ffi::OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

pub fn from_environment(name: &str) -> Result<Option<PathBuf>> {
    let path = variable(name).map(PathBuf::from);
    path.as_deref().map_or(Ok(()), must_not_be_a_url).map_err(|it| it.at(name))?;
    Ok(path)
}

pub fn logins_folder() -> Result<PathBuf> {
    let folders = platform_folders()?;
    Ok(folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("circolo").join("logins"))
}

fn platform_folders() -> Result<impl BaseStrategy> {
    etcetera::base_strategy::choose_native_strategy()
        .map_err(|_| Error::new(Code::Io, msg!(no_home_folder)).hint(msg!(set_the_places)))
}
