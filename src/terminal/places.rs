//! Where the database and the saved login are kept.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::Context;
use etcetera::BaseStrategy;
use sha2::{Digest, Sha256};

use crate::club::login::Token;
use crate::error::{Code, Error, Result};
use crate::files::{create_private_folder, must_not_be_a_url, replace_atomically};

fn from_environment(name: &str) -> Result<Option<PathBuf>> {
    let path = std::env::var_os(name).filter(|path| !path.is_empty()).map(PathBuf::from);
    path.as_deref().map_or(Ok(()), must_not_be_a_url).map_err(|error| error.at(name))?;
    Ok(path)
}

fn platform_folders() -> Result<impl BaseStrategy> {
    etcetera::base_strategy::choose_native_strategy().map_err(|_| {
        Error::new(Code::Io, "Your home folder cannot be found.")
            .hint("Set CIRCOLO_DB and CIRCOLO_TOKEN_FILE.")
    })
}

pub fn database(named: Option<&Path>) -> Result<PathBuf> {
    let path = if let Some(path) = named {
        path.to_owned()
    } else if let Some(path) = from_environment("CIRCOLO_DB")? {
        path
    } else {
        platform_folders()?.data_dir().join("circolo").join("club.db")
    };
    Ok(std::path::absolute(&path).with_context(|| format!("Cannot use {path:?} as a database"))?)
}

pub struct LoginFile(pub PathBuf);

impl LoginFile {
    /// One for each database, however its path is spelt.
    pub fn of(database: &Path) -> Result<Self> {
        if let Some(path) = from_environment("CIRCOLO_TOKEN_FILE")? {
            return Ok(Self(path));
        }
        let database = fs::canonicalize(database).unwrap_or_else(|_| database.to_owned());
        let name = hex::encode(&Sha256::digest(database.as_os_str().as_encoded_bytes())[..16]);
        let folders = platform_folders()?;
        Ok(Self(
            folders
                .state_dir()
                .unwrap_or_else(|| folders.data_dir())
                .join("circolo")
                .join("logins")
                .join(name),
        ))
    }

    pub fn read(&self) -> Result<Option<Token>> {
        const MORE_THAN_ANY_TOKEN: u64 = 1024;
        let mut bytes = Vec::new();
        match File::open(&self.0)
            .and_then(|file| file.take(MORE_THAN_ANY_TOKEN).read_to_end(&mut bytes))
        {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            read => {
                read.with_context(|| format!("Cannot read the login file {}", self.0.display()))?
            }
        };
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        Ok(Some(text.trim()).filter(|token| !token.is_empty()).map(|token| Token(token.to_owned())))
    }

    pub fn write(&self, token: &str) -> Result<()> {
        create_private_folder(&self.0)?;
        // A file that is there already would hand its permissions on.
        if self.0.is_file() {
            self.delete()?;
        }
        replace_atomically(&self.0, format!("{token}\n").as_bytes())
    }

    pub fn delete(&self) -> Result<()> {
        match fs::remove_file(&self.0) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => Ok(removed
                .with_context(|| format!("Cannot delete the login file {}", self.0.display()))?),
        }
    }
}
