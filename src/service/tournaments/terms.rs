//! What a tournament or a league is asked for with.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::{Error, Result};
use crate::games::cards::{Contest, Naming};
use crate::games::draws::Seed;
use crate::games::tournament::{Dealing, Plan, Rounds, Threads};
use crate::service::Origin;

/// In one request: for a league, in all its tournaments together.
const MOST_ROUNDS_ON_A_SERVER: u64 = 100_000_000;

/// A tournament takes `against`, and a league `members`.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewTournament)]
pub struct RunTournament {
    /// `highest`, `lowest`, `equal` or `briscola`.
    #[schema(example = "highest")]
    game: String,
    #[schema(minimum = 1, maximum = 100_000_000, example = 1000)]
    rounds: u64,
    /// `block` unless it is `alternate`.
    deal: Option<String>,
    /// Briscola needs one.
    trump: Option<String>,
    ace_high: Option<bool>,
    seed: Option<String>,
    /// A member's ID; the house unless given.
    pub(super) against: Option<String>,
    pub(super) members: Option<Vec<String>>,
    /// It is not sent, so a server plays on one.
    #[serde(skip)]
    pub(super) threads: Threads,
}

/// How a tournament, or each of a league's, is played.
pub struct Terms {
    pub contest: Contest,
    pub dealing: Dealing,
    pub rounds: Rounds,
    pub seed: Option<String>,
}

impl RunTournament {
    /// With nobody to play `against`, the opponent is the house.
    pub fn new(terms: &Terms, against: Option<String>, threads: Threads) -> Self {
        Self {
            game: terms.contest.name().as_str().to_owned(),
            rounds: terms.rounds.get(),
            deal: Some(terms.dealing.as_str().to_owned()),
            trump: terms.contest.trump().map(|suit| suit.name(Naming::English).to_owned()),
            ace_high: Some(terms.contest.is_ace_high()),
            seed: terms.seed.clone(),
            against,
            members: None,
            threads,
        }
    }

    pub(super) fn terms(&self, origin: &Origin) -> Result<Terms> {
        must_be_few(self.rounds, origin)?;
        let trump = self.trump.as_deref().map(str::parse).transpose()?;
        Ok(Terms {
            contest: Contest::new(self.game.parse()?, trump, self.ace_high.unwrap_or_default())?,
            dealing: self.deal.as_deref().map_or(Ok(Dealing::Block), str::parse)?,
            rounds: Rounds::new(self.rounds)?,
            seed: self.seed.clone(),
        })
    }
}

impl Terms {
    /// A chosen deal and varied rules both make practice.
    pub(super) fn is_ranked(&self) -> bool {
        self.seed.is_none() && !self.contest.is_ace_high()
    }

    pub(super) fn plan(&self) -> Result<Plan> {
        let unchosen = || Ok(Seed::from_entropy(rand::random()));
        let seed = self.seed.as_deref().map_or_else(unchosen, Seed::new)?;
        Ok(Plan { contest: self.contest, dealing: self.dealing, rounds: self.rounds, seed })
    }
}

pub(super) fn must_be_few(asked: u64, origin: &Origin) -> Result<()> {
    let most = MOST_ROUNDS_ON_A_SERVER;
    if asked <= most || matches!(origin, Origin::File) {
        return Ok(());
    }
    Err(Error::over_limit(msg!(tournament_too_long_for_server, most, asked))
        .hint(msg!(tournament_play_fewer_or_here)))
}
