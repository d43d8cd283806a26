//! Keeping the certificate and the account's key beside the database, for their owner alone.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use rustls_acme::{AccountCache, CertCache};
use sha2::{Digest, Sha256};

use crate::error::{Error, Result};
use crate::files::{create_private_folder, read_bytes, replace_atomically};
use crate::web::lock::locked;

const MOST_BYTES: u64 = 1 << 20;

#[derive(Clone)]
pub struct Shelf {
    pub certificate: PathBuf,
    pub account: PathBuf,
    /// So that a full disk does not lead to one order after another.
    newest: Arc<Mutex<Option<Vec<u8>>>>,
}

impl Shelf {
    /// Each authority has files of its own, so a trial's certificate is never served in earnest.
    pub fn beside(database: &Path, domain: &str, directory: &str) -> Self {
        let folder = database.with_file_name("certificates");
        let authority = hex::encode(&Sha256::digest(directory)[..4]);
        Self {
            certificate: folder.join(format!("{domain}-{authority}.pem")),
            account: folder.join(format!("account-{authority}.key")),
            newest: Arc::default(),
        }
    }
}

fn load(file: &Path) -> Result<Option<Vec<u8>>> {
    // A file that may be there, but cannot be read, must not pass for a missing one.
    (file.try_exists().ok() != Some(false)).then(|| read_bytes(file, MOST_BYTES)).transpose()
}

fn store(file: &Path, secret: &[u8]) -> Result<()> {
    create_private_folder(file).and_then(|()| replace_atomically(file, secret))
}

#[async_trait]
impl CertCache for Shelf {
    type EC = Error;

    async fn load_cert(&self, _: &[String], _: &str) -> Result<Option<Vec<u8>>> {
        let newest = locked(&self.newest).clone();
        newest.map_or_else(|| load(&self.certificate), |pem| Ok(Some(pem)))
    }

    async fn store_cert(&self, _: &[String], _: &str, pem: &[u8]) -> Result<()> {
        *locked(&self.newest) = Some(pem.to_vec());
        store(&self.certificate, pem)
    }
}

#[async_trait]
impl AccountCache for Shelf {
    type EA = Error;

    async fn load_account(&self, _: &[String], _: &str) -> Result<Option<Vec<u8>>> {
        load(&self.account)
    }

    async fn store_account(&self, _: &[String], _: &str, key: &[u8]) -> Result<()> {
        store(&self.account, key)
    }
}
