//! Playing, undoing, resigning and replaying, written once for every game.

use super::draws::Seed;
use super::events::{Event, Record, in_force};
use super::progress::Progress;
use super::shown::{Listed, Step};
use super::standings::Entry;
use super::{Deal, Game, Hint, Options, Order, Played, SavedGame, Status, Supplies, View};
use crate::catalogue::Arg;
use crate::error::{Code, Error, Result};

const MOST_MOVES_AT_ONCE: usize = 1000;

/// An order, with the word that gave it.
type TypedOrder<'a, G> = (&'a str, Order<<G as Game>::Move>);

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
    setup: G::Setup,
    events: Vec<Event<G>>,
    progress: Progress<G>,
    counted: Counted,
}

impl<G: Listed> RecordedGame<G> {
    pub fn deal(
        options: &Options,
        seed: Seed,
        is_seed_chosen: bool,
        supplies: &dyn Supplies,
    ) -> Result<Self> {
        let deal = G::deal(options, supplies, &mut seed.draws(G::NAME, 0))?;
        Self::begin(deal, seed, is_seed_chosen)
    }

    fn begin(deal: Deal<G::Setup>, seed: Seed, is_seed_chosen: bool) -> Result<Self> {
        let (counted, events) = match deal.practice || is_seed_chosen {
            true => (Counted::Practice, vec![Event::Practice]),
            false => (Counted::Ranked, Vec::new()),
        };
        let progress = Progress::start(&deal.setup)?;
        let mut game = Self { seed, setup: deal.setup, events, progress, counted };
        game.let_chance_act()?;
        Ok(game)
    }

    pub fn load(record: &Record) -> Result<Self> {
        let setup: G::Setup = record.setup.parse()?;
        let events = record.events.lines().map(Event::read).collect::<Result<Vec<Event<G>>>>()?;
        let progress = replay(&setup, &events, u32::MAX)?;
        let counted = match events
            .iter()
            .position(|event| matches!(event, Event::Practice | Event::Assisted))
        {
            None => Counted::Ranked,
            Some(place) if matches!(events[place], Event::Practice) => Counted::Practice,
            Some(place) => given_up(&replay(&setup, &events[..place], u32::MAX)?),
        };
        Ok(Self { seed: Seed::new(&record.seed)?, setup, events, progress, counted })
    }

    fn happen(&mut self, event: Event<G>) -> Result<()> {
        self.progress.apply(&event)?;
        self.events.push(event);
        Ok(())
    }

    /// The nth chance of a game has the nth stream of its seed, however often it is resumed.
    fn let_chance_act(&mut self) -> Result<()> {
        while self.progress.position.awaits_chance() {
            let mut draws = self.seed.draws(G::NAME, self.progress.chances + 1);
            let Some(chance) = self.progress.position.draw_chance(&mut draws) else { break };
            self.happen(Event::Chance(chance))?;
        }
        Ok(())
    }

    fn make_move(&mut self, chosen: &G::Move) -> Result<Step> {
        self.happen(Event::Move(chosen.clone()))?;
        self.let_chance_act()?;
        Ok(self.progress.step(chosen))
    }

    /// A text that is not one move may be several, with spaces between.
    fn read_orders(typed: &[String]) -> Result<Vec<TypedOrder<'_, G>>> {
        let mut orders = Vec::new();
        for text in typed {
            match G::read_order(text.trim()) {
                Ok(order) => orders.push((text.trim(), order)),
                Err(error)
                    if text
                        .split_whitespace()
                        .next()
                        .is_none_or(|word| G::read_order(word).is_err()) =>
                {
                    return Err(error);
                }
                Err(_) => {
                    for word in text.split_whitespace().take(MOST_MOVES_AT_ONCE + 1) {
                        orders.push((word, G::read_order(word)?));
                    }
                }
            }
            if orders.len() > MOST_MOVES_AT_ONCE {
                let too_many = msg!(too_many_moves_at_once, most = MOST_MOVES_AT_ONCE);
                return Err(Error::over_limit(too_many).hint(msg!(send_fewer_moves)));
            }
        }
        if orders.is_empty() {
            return Err(Error::invalid(msg!(no_move_given)).hint(msg!(give_a_move)));
        }
        Ok(orders)
    }
}

fn replay<G: Listed>(setup: &G::Setup, events: &[Event<G>], last_turn: u32) -> Result<Progress<G>> {
    Progress::replay(setup, &in_force(events)?, last_turn, |_, _| ())
}

fn given_up<G: Listed>(progress: &Progress<G>) -> Counted {
    Counted::GivenUp(Entry { status: Status::Resigned, ..progress.entry() })
}

impl<G: Listed> SavedGame for RecordedGame<G> {
    fn status(&self) -> Status {
        self.progress.status()
    }

    fn must_be_open(&self) -> Result<()> {
        match self.status() {
            Status::Open => Ok(()),
            status => {
                let over = msg!(game_is_over, status = Arg::variant(status));
                Err(Error::new(Code::GameOver, over).hint(msg!(start_another_game, game = G::NAME)))
            }
        }
    }

    fn score(&self) -> Option<i64> {
        self.progress.score()
    }

    fn turn(&self) -> u32 {
        self.progress.turn
    }

    fn revision(&self) -> u32 {
        let is_play =
            |event: &&Event<G>| matches!(event, Event::Move(_) | Event::Undo | Event::Resign);
        self.events.iter().filter(is_play).count() as u32
    }

    fn is_ranked(&self) -> bool {
        self.counted == Counted::Ranked
    }

    fn entry(&self) -> Option<Entry> {
        match self.counted {
            Counted::Ranked => Some(self.progress.entry()),
            Counted::GivenUp(entry) => Some(entry),
            Counted::Practice => None,
        }
    }

    fn legal_moves(&self) -> Option<Vec<String>> {
        if self.status() != Status::Open {
            return Some(Vec::new());
        }
        Some(self.progress.position.legal_moves()?.iter().map(ToString::to_string).collect())
    }

    fn view(&self) -> View {
        self.progress.view()
    }

    fn view_at(&self, turn: u32) -> Result<View> {
        if turn > self.turn() {
            return Err(Error::invalid(msg!(game_has_only_moves, moves = self.turn()))
                .hint(msg!(choose_a_turn, last = self.turn().to_string())));
        }
        Ok(replay(&self.setup, &self.events, turn)?.view())
    }

    fn steps_after(&self, turn: u32) -> Result<Vec<Step>> {
        let mut steps = Vec::new();
        Progress::replay(&self.setup, &in_force(&self.events)?, u32::MAX, |progress, chosen| {
            steps.extend((progress.turn > turn).then(|| progress.step(chosen)));
        })?;
        Ok(steps)
    }

    fn record(&self) -> Record {
        Record {
            seed: self.seed.as_str().to_owned(),
            setup: self.setup.to_string(),
            events: self.events(),
        }
    }

    fn events(&self) -> String {
        self.events.iter().map(|event| format!("{event}\n")).collect()
    }

    fn deal_another(
        &self,
        seed: Seed,
        is_seed_chosen: bool,
        supplies: &dyn Supplies,
    ) -> Result<Box<dyn SavedGame>> {
        let setup = G::deal_like(&self.setup, supplies, &mut seed.draws(G::NAME, 0))?;
        let deal = Deal { setup, practice: self.counted == Counted::Practice };
        Ok(Box::new(Self::begin(deal, seed, is_seed_chosen)?))
    }

    fn play(&mut self, typed: &[String]) -> Result<Played> {
        self.must_be_open()?;
        let orders = Self::read_orders(typed)?;
        let mut played = Played::default();
        let mut has_stopped = false;
        for (index, (word, order)) in orders.iter().enumerate() {
            if has_stopped {
                played.unplayed.push((*word).to_owned());
                continue;
            }
            let (Order::Once(chosen) | Order::UntilOver(chosen)) = order;
            loop {
                let step = self.make_move(chosen).map_err(|error| match orders.len() {
                    1 => error,
                    count => {
                        let (number, count) = ((index + 1).to_string(), count.to_string());
                        let problem = error.message;
                        Error {
                            message: msg!(one_move_is_illegal, number, count, problem),
                            ..error
                        }
                    }
                })?;
                played.steps.push(step);
                has_stopped = self.status() != Status::Open
                    || self.progress.position.stops_moves_typed_ahead();
                if has_stopped || matches!(order, Order::Once(_)) {
                    break;
                }
            }
        }
        Ok(played)
    }

    fn accept_help(&mut self) -> Result<()> {
        self.must_be_open()?;
        if self.is_ranked() {
            self.counted = given_up(&self.progress);
            self.events.push(Event::Assisted);
        }
        Ok(())
    }

    fn hint(&self) -> Result<Hint> {
        self.must_be_open()?;
        let hint = self.progress.position.hint()?;
        Ok(Hint { text: self.progress.position.tell_hint(&hint), details: G::any_hint(hint) })
    }

    fn undo(&mut self) -> Result<()> {
        self.accept_help()?;
        if self.turn() == 0 {
            return Err(Error::conflict(msg!(no_move_to_undo)).hint(msg!(make_a_move_first)));
        }
        self.events.push(Event::Undo);
        self.progress = replay(&self.setup, &self.events, u32::MAX)?;
        Ok(())
    }

    fn resign(&mut self) -> Result<()> {
        self.must_be_open()?;
        self.happen(Event::Resign)
    }
}
