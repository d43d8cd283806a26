use argon2::password_hash::phc::PasswordHash as Parsed;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use argon2::{Algorithm, Argon2, Params, Version};
use unicode_normalization::UnicodeNormalization;

use crate::error::{Code, Error, Result};

pub const FEWEST_CHARACTERS: usize = 8;
const MOST_CHARACTERS: usize = 1024;
const MEMORY_KIB: u32 = 19 * 1024;
const PASSES: u32 = 2;

/// Normalised, so that any keyboard's spelling of it matches. Has no `Debug` or `Display`.
#[derive(PartialEq, Eq)]
pub struct Password(String);

impl Password {
    /// A password being chosen.
    pub fn new(typed: &str) -> Result<Self> {
        match typed.nfc().take(MOST_CHARACTERS + 1).count() {
            ..FEWEST_CHARACTERS => {
                Err(Error::invalid(msg!(password_too_short, fewest = FEWEST_CHARACTERS))
                    .hint(msg!(use_unrelated_words)))
            }
            _ => Self::attempt(typed),
        }
    }

    /// A password being tried: one that is too short is simply wrong.
    pub fn attempt(typed: &str) -> Result<Self> {
        if typed.nfc().nth(MOST_CHARACTERS).is_some() {
            return Err(Error::over_limit(msg!(password_too_long, most = MOST_CHARACTERS))
                .hint(msg!(shorten_it)));
        }
        Ok(Self(typed.nfkc().collect()))
    }

    pub fn hash(&self, salt: [u8; 16]) -> Result<PasswordHash> {
        let failed = |cause: String| Error::new(Code::Internal, msg!(password_not_hashed, cause));
        let params =
            Params::new(MEMORY_KIB, PASSES, 1, None).map_err(|cause| failed(cause.to_string()))?;
        Argon2::new(Algorithm::Argon2id, Version::V0x13, params)
            .hash_password_with_salt(self.0.as_bytes(), &salt)
            .map(|hash| PasswordHash(hash.to_string()))
            .map_err(|cause| failed(cause.to_string()))
    }
}

/// A PHC string, which carries its own salt and parameters.
#[derive(Clone, PartialEq, Eq)]
pub struct PasswordHash(pub String);

impl PasswordHash {
    pub fn matches(&self, password: &Password) -> bool {
        Parsed::new(&self.0).is_ok_and(|hash| {
            Argon2::default().verify_password(password.0.as_bytes(), &hash).is_ok()
        })
    }

    pub fn is_out_of_date(&self) -> bool {
        let Ok(hash) = Parsed::new(&self.0) else { return true };
        let strong = Params::try_from(&hash)
            .is_ok_and(|params| params.m_cost() >= MEMORY_KIB && params.t_cost() >= PASSES);
        !strong
            || hash.algorithm != Algorithm::Argon2id.ident()
            || hash.version != Some(Version::V0x13.into())
    }
}
