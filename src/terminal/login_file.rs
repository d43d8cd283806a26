//! The saved login: one for each club, which is never given to another.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};

use super::places::{from_environment, logins_folder};
use crate::club::login::Token;
use crate::error::{Attempt, Result};
use crate::files::{create_private_folder, replace_atomically};
use crate::remote::Address;

pub struct LoginFile {
    path: PathBuf,
    /// `CIRCOLO_TOKEN_FILE` may be used with any club. So a server's token has a second file
    /// beside it, which names that token and that server.
    server: Option<String>,
}

impl LoginFile {
    pub fn at(path: PathBuf) -> Self {
        Self { path, server: None }
    }

    /// One for each database, however its path is spelt.
    pub fn of_file(database: &Path) -> Result<Self> {
        let database = fs::canonicalize(database).unwrap_or_else(|_| database.to_owned());
        path_for(database.as_os_str().as_encoded_bytes()).map(Self::at)
    }

    pub fn of_server(address: &Address) -> Result<Self> {
        let url = address.to_string();
        Ok(Self { path: path_for(url.as_bytes())?, server: Some(url) })
    }

    pub fn read(&self) -> Result<Option<Token>> {
        let Some(token) = read_short(&self.path)?.map(Token) else { return Ok(None) };
        let is_for_this_club = match self.label(&token) {
            Some(label) => read_short(&self.label_path())? == Some(label),
            None => true,
        };
        Ok(is_for_this_club.then_some(token))
    }

    pub fn write(&self, token: &Token) -> Result<()> {
        create_private_folder(&self.path)?;
        // A file that is there already would hand its permissions on.
        if self.path.is_file() {
            self.delete()?;
        }
        if let Some(label) = self.label(token) {
            replace_atomically(&self.label_path(), format!("{label}\n").as_bytes())?;
        }
        replace_atomically(&self.path, format!("{}\n", token.0).as_bytes())
    }

    pub fn delete(&self) -> Result<()> {
        let label = self.server.as_ref().map(|_| self.label_path());
        [&self.path].into_iter().chain(&label).try_for_each(|file| match fs::remove_file(file) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed.or_say(|| msg!(cannot_delete_login, file)),
        })
    }

    fn label(&self, token: &Token) -> Option<String> {
        self.server.as_ref().map(|url| format!("{} {url}", hex::encode(token.hash())))
    }

    pub fn beside(&self, extension: &str) -> PathBuf {
        self.path.with_added_extension(extension)
    }

    fn label_path(&self) -> PathBuf {
        self.beside("club")
    }
}

fn path_for(club: &[u8]) -> Result<PathBuf> {
    match from_environment("CIRCOLO_TOKEN_FILE")? {
        Some(path) => Ok(path),
        None => Ok(logins_folder()?.join(hex::encode(&Sha256::digest(club)[..16]))),
    }
}

pub(super) fn read_short(file: &Path) -> Result<Option<String>> {
    const MORE_THAN_ANY_LOGIN: u64 = 4096;
    let mut bytes = Vec::new();
    match File::open(file).and_then(|file| file.take(MORE_THAN_ANY_LOGIN).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        read => read.or_say(|| msg!(cannot_read_login, file))?,
    };
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(Some(text.trim().to_owned()).filter(|text| !text.is_empty()))
}
