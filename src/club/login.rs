//! Tokens, reset codes, and the pause after wrong passwords.

use chrono::Days;
use sha2::{Digest, Sha256};

use super::device::Device;
use super::time::{DAY, Timestamp};
use crate::catalogue::Message;
use crate::error::{Code, Error, Result};

pub const LOGIN_LIFE: i64 = 30 * DAY;
/// After the day on which a code is given. It works through the whole of the last one.
pub const CODE_LIFE: Days = Days::new(7);
/// Wrong passwords are forgotten this long after the last one.
pub const FAILURE_MEMORY: i64 = DAY;

/// Proof of a login. It is too random to guess, so a fast hash is enough to store it by.
#[derive(Clone)]
pub struct Token(pub String);

impl Token {
    pub fn from_entropy(entropy: [u8; 32]) -> Self {
        Self(hex::encode(entropy))
    }

    pub fn hash(&self) -> [u8; 32] {
        Sha256::digest(&self.0).into()
    }
}

/// A login that has not ended.
pub struct OpenLogin {
    pub token_hash: [u8; 32],
    pub expires_at: Timestamp,
    pub device: Device,
}

impl OpenLogin {
    /// It gives nothing of the token away, and unlike a row's number never comes round again.
    pub fn id(&self) -> String {
        hex::encode(&self.token_hash[..4])
    }

    pub fn started_at(&self) -> Timestamp {
        self.expires_at - LOGIN_LIFE
    }
}

/// Sixteen characters, in fours, that are hard to misread on paper.
pub struct ResetCode(pub String);

impl ResetCode {
    pub fn from_entropy(entropy: [u8; 16]) -> Self {
        const ALPHABET: &[u8; 32] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
        let group = |bytes: &[u8]| {
            bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect()
        };
        Self(entropy.chunks(4).map(group).collect::<Vec<String>>().join("-"))
    }

    pub fn looks_like_one(typed: &str) -> bool {
        typed.trim().split('-').map(str::len).eq([4; 4])
    }

    /// The same in any case, with or without the hyphens.
    pub fn hash(&self) -> [u8; 32] {
        let letters: String = self.0.chars().filter(char::is_ascii_alphanumeric).collect();
        Sha256::digest(letters.to_ascii_uppercase()).into()
    }
}

/// The wrong passwords in a row for one ID.
#[derive(Clone, Copy, Default)]
pub struct Failures {
    pub count: i64,
    pub last_at: Timestamp,
}

impl Failures {
    const FIRST_TO_PAUSE: i64 = 5;
    const FIRST_PAUSE: i64 = 15;
    const LONGEST_PAUSE: i64 = 15 * 60;

    fn seconds_to_wait(self, now: Timestamp) -> i64 {
        if self.count < Self::FIRST_TO_PAUSE {
            return 0;
        }
        let doublings = (self.count - Self::FIRST_TO_PAUSE).min(10);
        let pause = (Self::FIRST_PAUSE << doublings).min(Self::LONGEST_PAUSE);
        (self.last_at + pause - now).clamp(0, pause)
    }

    /// How long the next try must wait.
    pub fn pause(self, now: Timestamp) -> Option<Message> {
        match self.seconds_to_wait(now) {
            0 => None,
            seconds @ ..120 => Some(msg!(pause_in_seconds, count = seconds)),
            seconds => Some(msg!(pause_in_minutes, count = (seconds + 59) / 60)),
        }
    }

    pub fn must_allow_a_try(self, now: Timestamp) -> Result<()> {
        match self.pause(now) {
            None => Ok(()),
            Some(pause) => Err(Error::new(Code::TooManyAttempts, msg!(logins_paused, pause))
                .hint(msg!(wait_or_ask_for_code))
                .waiting(self.seconds_to_wait(now))),
        }
    }
}
