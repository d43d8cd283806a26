//! What is to be dealt, whichever request asked for it: dealing it, and storing it.

use super::change::Change;
use super::loaded::Loaded;
use super::matches::{Invitation, open_rematch};
use super::new_game::NewGame;
use super::receipt::Receipt;
use super::supplies::ClubSupplies;
use crate::catalogue::{Arg, Message};
use crate::club::member::Member;
use crate::club::{GameId, MemberId};
use crate::error::{Code, Error, Result};
use crate::games::draws::Seed;
use crate::games::goose::PLAYERS_OPTION;
use crate::games::{FILE_OPTION, Kind, Options, Presence, Ranking, SavedGame, SentBoard};
use crate::journal::Event;
use crate::service::results;
use crate::store::Tx;
use crate::store::games::PackedRecord;
use crate::store::names::CoPlayer;
use crate::store::results::Source;
use crate::words::in_words;

pub(super) struct Wanted {
    pub kind: Kind,
    pub options: Options,
    pub seed: Option<String>,
    pub like: Option<GameId>,
    pub board: Option<SentBoard>,
    pub invite: Option<Vec<String>>,
    pub is_daily: bool,
}

/// A game that is dealt, and yet to be saved.
pub(super) struct PreparedGame {
    kind: Kind,
    game: Box<dyn SavedGame>,
    record: PackedRecord,
    co_players: Vec<CoPlayer>,
    invitation: Option<Invitation>,
}

fn usage<T>(problem: Message, hint: Message) -> Result<T> {
    Err(Error::new(Code::Usage, problem).hint(hint))
}

impl Wanted {
    pub fn plain(kind: Kind) -> Self {
        let options = Options::new();
        Self { kind, options, seed: None, like: None, board: None, invite: None, is_daily: false }
    }

    pub fn of(new: &NewGame) -> Result<Self> {
        let (kind, options) = new.kind_and_options()?;
        let (seed, like, invite) = (new.seed.clone(), new.like, new.invite.clone());
        let has_options = !options.is_empty() || invite.is_some();
        if new.daily && !kind.about().has_daily_deal {
            let games = Arg::any(Kind::with_daily_deals().map(Kind::name));
            let none = msg!(game_has_no_daily_deal, game = &kind.about().title);
            return usage(none, msg!(games_with_daily_deals, games));
        }
        if new.daily && (has_options || seed.is_some() || like.is_some()) {
            return usage(msg!(daily_deal_with_options), msg!(leave_the_options_out));
        }
        if like.is_some() && has_options {
            return usage(msg!(game_like_with_options), msg!(name_game_or_options));
        }
        if invite.is_some()
            && [PLAYERS_OPTION, FILE_OPTION].iter().any(|it| options.contains_key(*it))
        {
            return usage(msg!(match_with_guests_or_file), msg!(leave_the_options_out));
        }
        Ok(Self { options, seed, like, invite, is_daily: new.daily, ..Self::plain(kind) })
    }

    pub fn deal(self, tx: &Tx, owner: &Member) -> Result<PreparedGame> {
        let entropy = || Ok(Seed::from_entropy(rand::random()));
        let seed = self.seed.as_deref().map_or_else(entropy, Seed::new)?;
        self.deal_from(seed, tx, owner)
    }

    pub fn deal_from(self, seed: Seed, tx: &Tx, owner: &Member) -> Result<PreparedGame> {
        let model = self.like.map(|id| model(tx, owner, id, self.kind)).transpose()?;
        self.deal_like(model, seed, tx, owner)
    }

    pub fn rematch(tx: &Tx, owner: &Member, id: GameId) -> Result<PreparedGame> {
        let earlier = Loaded::to_change(tx, owner.id, id)?;
        if earlier.row.matched.is_none() {
            return Err(Error::invalid(msg!(game_is_no_match)).hint(msg!(see_your_games)));
        }
        let wanted = Self::plain(earlier.row.kind);
        wanted.deal_like(Some(earlier), Seed::from_entropy(rand::random()), tx, owner)
    }

    fn deal_like(
        self,
        model: Option<Loaded>,
        seed: Seed,
        tx: &Tx,
        owner: &Member,
    ) -> Result<PreparedGame> {
        let Self { kind, options, board, invite, .. } = self;
        let (is_chosen, like) = (self.seed.is_some(), model.as_ref().map(|it| it.row.id));
        let invitation = match (&invite, model.as_ref().and_then(|it| it.row.matched.as_ref())) {
            (Some(typed), _) => Some(Invitation::to(tx, owner, kind, typed)?),
            (None, earlier) => earlier.map(|it| Invitation::again(tx, owner, it)).transpose()?,
        };
        let members = invitation.as_ref().map(Invitation::names).unwrap_or_default();
        let co_players = like.map_or(Ok(Vec::new()), |id| tx.co_players(id))?.into();
        let supplies = ClubSupplies { tx, owner, board_file: board.as_ref(), co_players };
        let game = match model {
            Some(model) => model.game.deal_another(seed, is_chosen, members, &supplies),
            None => kind.deal(&options, seed, is_chosen, members, &supplies),
        }?;
        let co_players = supplies.co_players.into_inner();
        Ok(PreparedGame { kind, record: tx.pack(game.record())?, game, co_players, invitation })
    }
}

/// The earlier game that a new one is to be like.
fn model(tx: &Tx, owner: &Member, id: GameId, kind: Kind) -> Result<Loaded> {
    let loaded = Loaded::to_change(tx, owner.id, id)?;
    if loaded.row.kind != kind {
        let (found, wanted) = (in_words(loaded.row.kind.name()), in_words(kind.name()));
        let other = Error::invalid(msg!(game_of_another_kind, id, found, wanted));
        return Err(other.hint(msg!(name_game_of_same_kind)));
    }
    Ok(loaded)
}

impl PreparedGame {
    /// A ranked game counts from its start.
    pub fn save(&self, tx: &Tx, owner: MemberId) -> Result<Receipt> {
        if let Some(earlier) = self.invitation.as_ref().and_then(|it| it.rematch_of)
            && let Some(id) = open_rematch(tx, earlier, owner)?
        {
            let accept = Change::Answer(Presence::Accepted);
            return accept.prepare(tx, Loaded::to_change(tx, owner, id)?)?.saved_by(tx, owner);
        }
        let id = tx.add_game(self.kind, owner, self.game.as_ref(), &self.record)?;
        for &(place, member) in &self.co_players {
            tx.add_co_player(id, (place, member))?;
            // They may have been renamed or erased since the deal.
            tx.rename_player(id, place, &tx.member(member)?.name)?;
        }
        tx.record(owner, Event::GameStarted { game: id })?;
        if let Some(invitation) = &self.invitation {
            invitation.send(tx, id, self.game.as_ref())?;
        }
        let entry = self.game.entry().map(|entry| (owner, Source::Game(id), entry));
        results::enter(tx, Ranking::Game(self.kind), entry)?;
        Receipt::of(tx, id, self.record.events())
    }
}
