//! Playing, undoing, resigning and replaying, written once for every game and any number of seats.

use super::draws::Seed;
use super::events::{Event, Record, in_force};
use super::orders::read_orders;
use super::progress::{Progress, Start};
use super::shown::{Listed, Step};
use super::standings::Entry;
use super::{
    Deal, Game, Hint, House, Options, Order, Outcome, Presence, SavedGame, Seat, Stage, Status,
    Supplies, View, Watcher,
};
use crate::catalogue::Arg;
use crate::error::{Code, Error, Result};

/// How the leaderboards count a game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Counted {
    Ranked,
    Practice,
    /// It was ranked until its player took help.
    GivenUp(Entry),
}

/// A game with all that has happened in it.
pub(super) struct RecordedGame<G: Game> {
    seed: Seed,
    start: Start<G>,
    events: Vec<Event<G>>,
    progress: Progress<G>,
    counted: Counted,
}

impl<G: Listed> RecordedGame<G> {
    pub fn deal(
        options: &Options,
        seed: Seed,
        is_seed_chosen: bool,
        members: Vec<String>,
        supplies: &dyn Supplies,
    ) -> Result<Self> {
        let Deal { setup, practice } = G::deal(options, supplies, &mut seed.draws(G::NAME, 0))?;
        Self::begin(Start { setup, members }, seed, practice || is_seed_chosen)
    }

    fn begin(start: Start<G>, seed: Seed, is_practice: bool) -> Result<Self> {
        let (counted, events) = match is_practice {
            true => (Counted::Practice, vec![Event::Practice]),
            false => (Counted::Ranked, Vec::new()),
        };
        let progress = Progress::start(&start)?;
        let mut game = Self { seed, start, events, progress, counted };
        game.let_chance_act()?;
        Ok(game)
    }

    pub fn load(record: &Record) -> Result<Self> {
        let start = Start { setup: record.setup.parse()?, members: record.members.clone() };
        let events = record.events.lines().map(Event::read).collect::<Result<Vec<Event<G>>>>()?;
        let progress = replay(&start, &events, u32::MAX)?;
        let counted = match events
            .iter()
            .position(|event| matches!(event, Event::Practice | Event::Assisted))
        {
            None => Counted::Ranked,
            Some(place) if matches!(events[place], Event::Practice) => Counted::Practice,
            Some(place) => given_up(&replay(&start, &events[..place], u32::MAX)?),
        };
        Ok(Self { seed: Seed::new(&record.seed)?, start, events, progress, counted })
    }

    fn happen(&mut self, event: Event<G>) -> Result<()> {
        self.progress.apply(&event)?;
        self.events.push(event);
        self.let_chance_act()
    }

    /// The nth chance of a game has the nth stream of its seed, however often it is resumed.
    fn let_chance_act(&mut self) -> Result<()> {
        if !self.progress.awaits_chance() {
            return Ok(());
        }
        let mut draws = self.seed.draws(G::NAME, self.progress.chances + 1);
        let chance = self.progress.position.draw_chance(&mut draws);
        chance.map_or(Ok(()), |chance| self.happen(Event::Chance(chance)))
    }

    /// Plays the move and those that follow by themselves.
    fn make_move(&mut self, chosen: &G::Move, house: House) -> Result<()> {
        let mut next = Some(chosen.clone());
        while let Some(chosen) = next {
            self.happen(Event::Move(chosen))?;
            next = self.automatic_move(house);
        }
        Ok(())
    }

    fn automatic_move(&self, house: House) -> Option<G::Move> {
        let is_wanted = self.is_a_match() || house == House::MovesByItself;
        is_wanted.then(|| self.progress.automatic_move())?
    }

    fn change_seat(&mut self, seat: Seat, to: Presence) -> Result<()> {
        self.happen(Event::Seat(seat, to))?;
        while let Some(chosen) = self.progress.automatic_move() {
            self.happen(Event::Move(chosen))?;
        }
        Ok(())
    }

    fn must_have_the_turn(&self, seat: Seat) -> Result<()> {
        self.must_be_open(seat)?;
        let (problem, hint) = match (self.to_move(), self.outcome(seat).presence) {
            (Some(mover), _) if mover == seat => return Ok(()),
            (Some(mover), _) => (
                msg!(turn_is_anothers, name = &self.start.members[mover]),
                msg!(wait_for_your_turn),
            ),
            (None, Presence::Invited) => (msg!(match_has_not_begun), msg!(answer_the_invitation)),
            (None, _) => (msg!(match_has_not_begun), msg!(wait_for_the_answers)),
        };
        Err(Error::new(Code::NotYourTurn, problem).hint(hint))
    }

    fn must_allow_help(&self) -> Result<()> {
        if self.is_a_match() {
            return Err(Error::forbidden(msg!(match_has_no_help)).hint(msg!(practise_alone)));
        }
        self.must_be_open(0)
    }
}

fn replay<G: Listed>(start: &Start<G>, events: &[Event<G>], last_turn: u32) -> Result<Progress<G>> {
    Progress::replay(start, &in_force(events)?, last_turn, |_, _| ())
}

fn given_up<G: Listed>(progress: &Progress<G>) -> Counted {
    Counted::GivenUp(Entry { status: Status::Resigned, ..progress.entry() })
}

/// Says which of several moves was refused.
fn among(index: usize, count: usize, error: Error) -> Error {
    if count == 1 {
        return error;
    }
    let (number, count, problem) = ((index + 1).to_string(), count.to_string(), error.message);
    Error { message: msg!(one_move_is_illegal, number, count, problem), ..error }
}

impl<G: Listed> SavedGame for RecordedGame<G> {
    fn stage(&self) -> Stage {
        self.progress.stage()
    }

    fn seats(&self) -> usize {
        self.progress.seats.count()
    }

    fn outcome(&self, seat: Seat) -> Outcome {
        self.progress.outcome(seat)
    }

    fn to_move(&self) -> Option<Seat> {
        self.progress.to_move()
    }

    fn must_be_open(&self, seat: Seat) -> Result<()> {
        let Outcome { status, presence, .. } = self.outcome(seat);
        let over = match (status, presence) {
            (Status::Open, _) => return Ok(()),
            _ if self.stage() == Stage::CalledOff => msg!(match_was_called_off),
            (_, Presence::Accepted) => msg!(game_is_over, status = Arg::variant(status)),
            _ if !self.is_a_match() => msg!(game_is_over, status = Arg::variant(status)),
            _ => msg!(you_left_the_match, presence = Arg::variant(presence)),
        };
        Err(Error::new(Code::GameOver, over).hint(msg!(start_another_game, game = G::NAME)))
    }

    fn turn(&self) -> u32 {
        self.progress.turn
    }

    fn revision(&self) -> u32 {
        let is_play = |event: &&Event<G>| {
            matches!(event, Event::Move(_) | Event::Undo | Event::Resign | Event::Seat(..))
        };
        self.events.iter().filter(is_play).count() as u32
    }

    fn is_ranked(&self) -> bool {
        self.counted == Counted::Ranked
    }

    fn entry(&self) -> Option<Entry> {
        match self.counted {
            _ if self.is_a_match() => None,
            Counted::Ranked => Some(self.progress.entry()),
            Counted::GivenUp(entry) => Some(entry),
            Counted::Practice => None,
        }
    }

    fn legal_moves(&self, watcher: Watcher) -> Option<Vec<String>> {
        if watcher.is_none() || watcher != self.to_move() {
            return Some(Vec::new());
        }
        Some(self.progress.position.legal_moves()?.iter().map(ToString::to_string).collect())
    }

    fn view(&self, watcher: Watcher) -> View {
        self.progress.view(watcher)
    }

    fn view_at(&self, watcher: Watcher, turn: u32) -> Result<View> {
        if turn > self.turn() {
            return Err(Error::invalid(msg!(game_has_only_moves, moves = self.turn()))
                .hint(msg!(choose_a_turn, last = self.turn().to_string())));
        }
        Ok(replay(&self.start, &self.events, turn)?.view(watcher))
    }

    fn steps_after(&self, watcher: Watcher, turn: u32) -> Result<Vec<Step>> {
        // A waiting player asks every second, and mostly nothing is new.
        if turn >= self.turn() {
            return Ok(Vec::new());
        }
        let mut steps = Vec::new();
        Progress::replay(&self.start, &in_force(&self.events)?, u32::MAX, |progress, chosen| {
            steps.extend((progress.turn > turn).then(|| progress.step(watcher, chosen)));
        })?;
        Ok(steps)
    }

    fn record(&self) -> Record {
        Record {
            seed: self.seed.as_str().to_owned(),
            setup: self.start.setup.to_string(),
            events: self.events(),
            members: self.start.members.clone(),
        }
    }

    fn events(&self) -> String {
        self.events.iter().map(|event| format!("{event}\n")).collect()
    }

    fn deal_another(
        &self,
        seed: Seed,
        is_seed_chosen: bool,
        members: Vec<String>,
        supplies: &dyn Supplies,
    ) -> Result<Box<dyn SavedGame>> {
        let setup = G::deal_like(&self.start.setup, supplies, &mut seed.draws(G::NAME, 0))?;
        let is_practice = is_seed_chosen || self.counted == Counted::Practice;
        Ok(Box::new(Self::begin(Start { setup, members }, seed, is_practice)?))
    }

    fn play(&mut self, seat: Seat, typed: &[String], house: House) -> Result<Vec<String>> {
        self.must_have_the_turn(seat)?;
        let orders = read_orders::<G>(typed)?;
        // Refusing only those that turn out to be out of turn would give the dice away.
        if orders.len() > 1 && self.progress.seats.count_taken() > 1 {
            let several = Error::new(Code::IllegalMove, msg!(match_takes_one_move));
            return Err(several.hint(msg!(give_just_one_move)));
        }
        let (mut unplayed, mut has_stopped) = (Vec::new(), false);
        for (index, (word, order)) in orders.iter().enumerate() {
            if has_stopped {
                unplayed.push((*word).to_owned());
                continue;
            }
            let (Order::Once(chosen) | Order::UntilOver(chosen)) = order;
            loop {
                self.make_move(chosen, house).map_err(|error| among(index, orders.len(), error))?;
                has_stopped = self.to_move() != Some(seat)
                    || self.progress.position.stops_moves_typed_ahead();
                if has_stopped || matches!(order, Order::Once(_)) {
                    break;
                }
            }
        }
        Ok(unplayed)
    }

    fn accept_help(&mut self) -> Result<()> {
        self.must_allow_help()?;
        if self.is_ranked() {
            self.counted = given_up(&self.progress);
            self.events.push(Event::Assisted);
        }
        Ok(())
    }

    fn hint(&self) -> Result<Hint> {
        self.must_allow_help()?;
        let hint = self.progress.position.hint()?;
        Ok(Hint { text: self.progress.position.tell_hint(&hint), details: G::any_hint(hint) })
    }

    fn undo(&mut self, house: House) -> Result<()> {
        self.accept_help()?;
        if self.turn() == 0 {
            return Err(Error::conflict(msg!(no_move_to_undo)).hint(msg!(make_a_move_first)));
        }
        loop {
            self.events.push(Event::Undo);
            self.progress = replay(&self.start, &self.events, u32::MAX)?;
            if self.turn() == 0 || self.automatic_move(house).is_none() {
                return Ok(());
            }
        }
    }

    fn answer(&mut self, seat: Seat, answer: Presence) -> Result<()> {
        if !self.is_a_match() {
            return Err(Error::invalid(msg!(game_is_no_match)).hint(msg!(see_your_games)));
        }
        let presence = self.outcome(seat).presence;
        if presence == answer && (answer == Presence::Declined || self.stage() != Stage::CalledOff)
        {
            return Ok(());
        }
        self.must_be_open(seat)?;
        if self.stage() != Stage::Inviting {
            return Err(Error::conflict(msg!(match_has_begun)).hint(msg!(resign_to_leave)));
        }
        self.change_seat(seat, answer)
    }

    fn leave(&mut self, seat: Seat, why: Presence) -> Result<()> {
        self.must_be_open(seat)?;
        match (self.stage(), why) {
            _ if !self.is_a_match() => self.happen(Event::Resign),
            (Stage::Inviting, Presence::TimedOut) => self.change_seat(seat, Presence::Unanswered),
            (Stage::Inviting, _) => self.change_seat(seat, Presence::Declined),
            _ => self.change_seat(seat, why),
        }
    }
}
