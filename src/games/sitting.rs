//! Playing, undoing, resigning and replaying, written once for every game.

use super::draws::Seed;
use super::events::{Event, Record, in_force};
use super::progress::{Progress, Step, fields_of};
use super::standings::Entry;
use super::{Deal, Game, Hint, Options, Order, Played, SavedGame, Status, Supplies, View};
use crate::error::{Code, Error, Result};
use crate::words::{counted, grouped};

const MOST_MOVES_AT_ONCE: usize = 1000;

/// An order, with the word that gave it.
type TypedOrder<'a, G> = (&'a str, Order<<G as Game>::Move>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Standing {
    Ranked,
    Practice,
    GivenUp(Entry),
}

pub(super) struct Sitting<G: Game> {
    seed: Seed,
    setup: G::Setup,
    events: Vec<Event<G>>,
    progress: Progress<G>,
    standing: Standing,
    wrap_view: fn(G::View) -> View,
}

impl<G: Game> Sitting<G> {
    pub fn deal(
        options: &Options,
        seed: Seed,
        is_seed_chosen: bool,
        supplies: &dyn Supplies,
        wrap_view: fn(G::View) -> View,
    ) -> Result<Self> {
        let deal = G::deal(options, supplies, &mut seed.draws(G::NAME, 0))?;
        Self::begin(deal, seed, is_seed_chosen, wrap_view)
    }

    fn begin(
        deal: Deal<G::Setup>,
        seed: Seed,
        is_seed_chosen: bool,
        wrap_view: fn(G::View) -> View,
    ) -> Result<Self> {
        let (standing, events) = match deal.practice || is_seed_chosen {
            true => (Standing::Practice, vec![Event::Practice]),
            false => (Standing::Ranked, Vec::new()),
        };
        let progress = Progress::start(&deal.setup)?;
        let mut sitting = Self { seed, setup: deal.setup, events, progress, standing, wrap_view };
        sitting.let_chance_act()?;
        Ok(sitting)
    }

    pub fn load(record: &Record, wrap_view: fn(G::View) -> View) -> Result<Self> {
        let setup: G::Setup = record.setup.parse()?;
        let events = record.events.lines().map(Event::read).collect::<Result<Vec<Event<G>>>>()?;
        let progress = replay(&setup, &events, u32::MAX)?;
        let standing = match events
            .iter()
            .position(|event| matches!(event, Event::Practice | Event::Assisted))
        {
            None => Standing::Ranked,
            Some(place) if matches!(events[place], Event::Practice) => Standing::Practice,
            Some(place) => given_up(&replay(&setup, &events[..place], u32::MAX)?),
        };
        Ok(Self { seed: Seed::new(&record.seed)?, setup, events, progress, standing, wrap_view })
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
                return Err(Error::over_limit(format!(
                    "At most {} moves are taken at once.",
                    grouped(MOST_MOVES_AT_ONCE)
                ))
                .hint("Send them in smaller groups."));
            }
        }
        if orders.is_empty() {
            return Err(Error::invalid("No move was given.").hint("Give at least one."));
        }
        Ok(orders)
    }
}

fn replay<G: Game>(setup: &G::Setup, events: &[Event<G>], last_turn: u32) -> Result<Progress<G>> {
    Progress::replay(setup, &in_force(events)?, last_turn, |_, _| ())
}

fn given_up<G: Game>(progress: &Progress<G>) -> Standing {
    Standing::GivenUp(Entry { status: Status::Resigned, ..progress.entry() })
}

impl<G: Game> SavedGame for Sitting<G> {
    fn status(&self) -> Status {
        self.progress.status()
    }

    fn must_be_open(&self) -> Result<()> {
        match self.status() {
            Status::Open => Ok(()),
            status => Err(Error::new(
                Code::GameOver,
                format!("This game is over: it was {}.", status.name()),
            )
            .hint(format!("Start another with `circolo play {}`.", G::NAME))),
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
        self.standing == Standing::Ranked
    }

    fn entry(&self) -> Option<Entry> {
        match self.standing {
            Standing::Ranked => Some(self.progress.entry()),
            Standing::GivenUp(entry) => Some(entry),
            Standing::Practice => None,
        }
    }

    fn view(&self) -> View {
        (self.wrap_view)(self.progress.view())
    }

    fn view_at(&self, turn: u32) -> Result<View> {
        if turn > self.turn() {
            return Err(Error::invalid(format!(
                "This game has only {}.",
                counted(self.turn(), "move")
            ))
            .hint(format!("Choose a turn from 0 to {}.", self.turn())));
        }
        Ok((self.wrap_view)(replay(&self.setup, &self.events, turn)?.view()))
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
        let deal = Deal { setup, practice: self.standing == Standing::Practice };
        Ok(Box::new(Self::begin(deal, seed, is_seed_chosen, self.wrap_view)?))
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
                    count => error.at(format!(
                        "Move {} of {count} is illegal, so none was played",
                        index + 1
                    )),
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
            self.standing = given_up(&self.progress);
            self.events.push(Event::Assisted);
        }
        Ok(())
    }

    fn hint(&self) -> Result<Hint> {
        self.must_be_open()?;
        let hint = self.progress.position.hint()?;
        Ok(Hint { details: fields_of(&hint), text: hint.to_string() })
    }

    fn undo(&mut self) -> Result<()> {
        self.accept_help()?;
        if self.turn() == 0 {
            return Err(Error::conflict("There is no move to undo.").hint("Make a move first."));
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
