//! A game in progress: whose turn it is, and how it ends.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::Arc;

use super::course::Course;
use super::dice::{Die, Toss};
use super::hint::Advice;
use super::setup::{PLAYERS_OPTION, Setup};
use super::square::Square;
use super::track::Pawn;
use super::turn::{LastMove, Places, Turn, whereabouts};
use super::view::{End, PlayerView, View};
use super::{JAIL_TURNS, MOST_ROUNDS, PLAYERS};
use crate::catalogue::Message;
use crate::error::{Code, Error, Result};
use crate::games::draws::Draws;
use crate::games::standings::{Figure, Table};
use crate::games::{
    Deal, FILE_OPTION, Game, OptionSpec, Options, Order, Seat, Status, Supplies, Told, Watcher,
};
use crate::words::choose;

pub struct Goose {
    course: Arc<Course>,
    names: [Message; PLAYERS],
    /// The pawns that the house moves.
    house: [bool; PLAYERS],
    is_a_match: bool,
    /// `None` where chance tosses.
    dice: Option<Vec<Die>>,
    players: [Player; PLAYERS],
    turns: usize,
    awaits_toss: bool,
    finished: bool,
    /// The last player to move, as they were before, and their toss.
    last: (Player, Toss),
}

#[derive(Clone, Copy)]
struct Player {
    pawn: Pawn,
    score: i64,
    jail_turns: u8,
}

/// One pawn's turn: the only move there is.
#[derive(Clone, Copy)]
pub struct Roll;

/// The round, from 1, and the player's index of the turn after so many others.
fn round_and_seat(turns_before: usize) -> (usize, usize) {
    (turns_before / PLAYERS + 1, turns_before % PLAYERS)
}

impl Goose {
    fn chosen_toss(&self) -> Option<Toss> {
        let (round, seat) = round_and_seat(self.turns);
        self.dice.as_ref()?[seat].toss(round)
    }

    fn end(&self) -> Option<End> {
        if self.finished {
            return Some(End::Finish);
        }
        let no_toss_left = self.dice.is_some() && self.chosen_toss().is_none();
        (no_toss_left || self.turns == MOST_ROUNDS * PLAYERS).then_some(End::OutOfDice)
    }

    fn wins(&self, seat: usize) -> bool {
        self.players.iter().all(|other| other.score <= self.players[seat].score)
    }

    fn take_turn(&mut self, toss: Toss) {
        let track = &self.course.track;
        let player = &mut self.players[self.turns % PLAYERS];
        self.last = (*player, toss);
        self.turns += 1;
        if player.jail_turns > 0 {
            player.jail_turns -= 1;
            return;
        }
        let landing = track.land(player.pawn, toss);
        player.pawn = landing.pawn;
        player.score += landing.points;
        match track.square(landing.pawn) {
            Square::Jail => player.jail_turns = JAIL_TURNS,
            Square::Target => self.finished = true,
            _ => {}
        }
    }

    fn last_turn(&self) -> Turn {
        let (_, seat) = round_and_seat(self.turns.saturating_sub(1));
        let (before, toss) = self.last;
        Turn {
            course: Arc::clone(&self.course),
            name: self.names[seat].clone(),
            from: before.pawn,
            toss,
            jail_turns_left: (before.jail_turns > 0).then_some(self.players[seat].jail_turns),
        }
    }

    fn player_view(&self, seat: usize) -> PlayerView {
        let Player { pawn, score, jail_turns } = self.players[seat];
        let (position, heading) =
            (self.course.track.position(pawn), self.course.track.heading(pawn));
        PlayerView {
            name: self.names[seat].clone(),
            position,
            score,
            heading,
            jail_turns,
            house: self.house[seat],
        }
    }
}

impl Game for Goose {
    const NAME: &'static str = "goose";
    const TITLE: Message = msg!(goose_title);
    const RULES: Message = msg!(goose_rules);
    const OPTIONS: &'static [OptionSpec] = &[
        OptionSpec {
            name: "board",
            value: Some("NAME"),
            help: msg!(goose_help_board),
            question: Some(msg!(goose_ask_board)),
        },
        OptionSpec {
            name: FILE_OPTION,
            value: Some("PATH"),
            help: msg!(goose_help_file),
            question: Some(msg!(goose_ask_file)),
        },
        OptionSpec {
            name: PLAYERS_OPTION,
            value: Some("A,B,C"),
            help: msg!(goose_help_players),
            question: Some(msg!(goose_ask_players)),
        },
    ];
    const TABLE: Table =
        Table { score: Figure::Wins, games: Figure::Games, columns: &[Figure::BestScore] };
    const MOST_SEATS: usize = PLAYERS;

    type Setup = Setup;
    type Move = Roll;
    type Chance = Toss;
    type View = View;
    type Step = LastMove;
    type Hint = Advice;

    fn deal(options: &Options, supplies: &dyn Supplies, _: &mut Draws) -> Result<Deal<Setup>> {
        let setup = Setup::chosen(options, supplies)?;
        Ok(Deal { practice: !setup.is_classic(), setup })
    }

    fn deal_like(earlier: &Setup, supplies: &dyn Supplies, _: &mut Draws) -> Result<Setup> {
        Ok(earlier.again_for(supplies.owner_name()))
    }

    fn start(setup: &Setup) -> Result<Self> {
        let course = setup.course()?;
        let player = Player { pawn: course.track.start(), score: 0, jail_turns: 0 };
        Ok(Self {
            course,
            names: setup.names(),
            house: setup.house(),
            is_a_match: false,
            dice: setup.dice()?,
            players: [player; PLAYERS],
            turns: 0,
            awaits_toss: false,
            finished: false,
            last: (player, Toss::ALL[0]),
        })
    }

    fn seat_members(&mut self, names: &[String]) {
        self.is_a_match = true;
        for (seat, name) in names.iter().enumerate() {
            (self.names[seat], self.house[seat]) = (Message::verbatim(name), false);
        }
    }

    fn vacate(&mut self, seat: Seat) {
        self.house[seat] = true;
        self.names[seat] = match self.turns {
            0 => msg!(goose_house),
            _ => msg!(goose_house_for, name = &self.names[seat]),
        };
    }

    fn to_move(&self) -> Seat {
        self.turns % PLAYERS
    }

    /// Nobody is kept waiting for a member in jail to toss in vain.
    fn automatic_move(&self) -> Option<Roll> {
        let seat = self.to_move();
        (self.house[seat] || (self.is_a_match && self.players[seat].jail_turns > 0)).then_some(Roll)
    }

    fn read_order(typed: &str) -> Result<Order<Roll>> {
        let to_the_end = read_word(typed, &[("roll", false), ("all", true)])?;
        Ok(if to_the_end { Order::UntilOver(Roll) } else { Order::Once(Roll) })
    }

    fn legal_moves(&self) -> Option<Vec<Roll>> {
        Some(vec![Roll])
    }

    fn play(&mut self, _: &Roll) -> Result<()> {
        match self.chosen_toss() {
            Some(toss) => self.take_turn(toss),
            None => self.awaits_toss = true,
        }
        Ok(())
    }

    fn awaits_chance(&self) -> bool {
        self.awaits_toss
    }

    fn draw_chance(&self, draws: &mut Draws) -> Option<Toss> {
        Some(Toss::ALL[draws.below(Toss::ALL.len())])
    }

    fn apply_chance(&mut self, toss: &Toss) -> Result<()> {
        self.awaits_toss = false;
        self.take_turn(*toss);
        Ok(())
    }

    fn status(&self, seat: Seat) -> Status {
        match self.end() {
            None => Status::Open,
            Some(_) if self.wins(seat) => Status::Won,
            Some(_) => Status::Lost,
        }
    }

    fn score(&self, seat: Seat) -> i64 {
        self.players[seat].score
    }

    fn resigning_score(&self, _: Seat) -> Option<i64> {
        None
    }

    fn view(&self, _: Watcher, over: bool) -> View {
        let end = self.end();
        let next = (!over && end.is_none()).then(|| round_and_seat(self.turns));
        let last = self.turns.checked_sub(1).map(round_and_seat);
        View {
            round: next.or(last).map_or(1, |(round, _)| round),
            end,
            winners: end.map(|_| (1..=PLAYERS).filter(|number| self.wins(number - 1)).collect()),
            players: std::array::from_fn(|seat| self.player_view(seat)),
            next_player: next.map(|(_, seat)| seat + 1),
            last_player: last.map(|(_, seat)| seat + 1),
            course: Arc::clone(&self.course),
        }
    }

    fn last_step(&self, _: Watcher) -> LastMove {
        let (round, seat) = round_and_seat(self.turns.saturating_sub(1));
        let (turn, after) = (self.last_turn(), self.players[seat]);
        LastMove {
            round,
            player: seat + 1,
            toss: turn.toss,
            jailed: turn.jail_turns_left.is_some(),
            position: self.course.track.position(after.pawn),
            score: after.score,
            walks: turn.walks(),
            story: Told::later(move || turn.story(Places::Named)),
        }
    }

    fn tell_last_step(&self, _: Watcher) -> Told {
        let (_, seat) = round_and_seat(self.turns.saturating_sub(1));
        let (turn, after) = (self.last_turn(), self.players[seat]);
        let (player, position, score) =
            (seat + 1, self.course.track.position(after.pawn), after.score);
        Told::later(move || {
            Message::sentences([turn.story(Places::AsPairs), whereabouts(player, position, score)])
        })
    }

    fn hint(&self) -> Result<Advice> {
        let seat = self.turns % PLAYERS;
        let player = self.players[seat];
        Ok(Advice::of(&self.course.track, seat + 1, player.pawn, player.jail_turns > 0))
    }

    fn tell_hint(&self, advice: &Advice) -> Message {
        let pawn = self.players[self.turns % PLAYERS].pawn;
        advice.in_words(&self.course.track, pawn, Places::AsPairs)
    }
}

impl Display for Roll {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("roll")
    }
}

impl FromStr for Roll {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        read_word(typed, &[("roll", Self)])
    }
}

fn read_word<T: Copy>(typed: &str, words: &[(&str, T)]) -> Result<T> {
    choose(typed, words, |typed| msg!(no_such_move, typed))
        .map_err(|error| Error { code: Code::UnreadableMove, ..error })
}
