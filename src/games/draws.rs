//! Seeds, and the draws that come from them.
//!
//! A seed gives the same game in every release, so nothing here may change: the generator is
//! ChaCha20 keyed by SHA-256, and the bounded draw and the shuffle are written out because the
//! helpers of `rand` change their output between versions.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, Result, is_unprintable};

const MOST_SEED_CHARACTERS: usize = 100;

/// Has no `Debug`, `Display` or `Serialize`: the seed of an open game is hidden state.
#[derive(Clone, PartialEq, Eq)]
pub struct Seed(String);

impl Seed {
    pub fn new(text: &str) -> Result<Self> {
        let length = text.chars().count();
        if length == 0 || length > MOST_SEED_CHARACTERS || text.chars().any(is_unprintable) {
            let rule = msg!(seed_rule, most = MOST_SEED_CHARACTERS);
            return Err(Error::invalid(rule).hint(msg!(seed_example)));
        }
        Ok(Self(text.nfc().collect()))
    }

    /// The seed of a deal that nobody chose.
    pub fn from_entropy(entropy: [u8; 32]) -> Self {
        Self(hex::encode(entropy))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// 256 bits that depend on the seed and on what they are for.
    pub fn key(&self, purpose: &str) -> [u8; 32] {
        Sha256::new()
            .chain_update(purpose)
            .chain_update([0])
            .chain_update(&self.0)
            .finalize()
            .into()
    }

    /// Each `stream` is independent, so a resumed game needs no generator state.
    pub fn draws(&self, purpose: &str, stream: u64) -> Draws {
        let mut generator = ChaCha20Rng::from_seed(self.key(purpose));
        generator.set_stream(stream);
        Draws(generator)
    }
}

pub struct Draws(ChaCha20Rng);

impl Draws {
    /// A number in `0..bound`, each equally likely. `bound` is at least 1.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        let biased_below = bound.wrapping_neg() % bound;
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(bound);
            if product as u64 >= biased_below {
                return (product >> 64) as usize;
            }
        }
    }

    /// Fisher and Yates's shuffle, from the front.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for place in 0..items.len().saturating_sub(1) {
            items.swap(place, place + self.below(items.len() - place));
        }
    }
}
