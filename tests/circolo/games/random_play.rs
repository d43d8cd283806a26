//! Every game with every number of seats, played at random beside a copy that is saved at each step.

use std::collections::BTreeSet;

use circolo::internals::{
    Draws, House, Kind, Options, Presence, Record, Result, SavedBoard, SavedGame, Seed, SentBoard,
    Stage, Supplies,
};
use serde_json::{Value, json};

const WORDS: [&str; 16] = [
    "RGBY", "CCMM", "MYBG", "BBBR", "go", "go", "go", "go", "go", "die", "roll", "up", "down",
    "left", "right", "7",
];

struct NoClub;

impl Supplies for NoClub {
    fn owner_name(&self) -> String {
        "Ada".to_owned()
    }
    fn seat_member(&self, _: usize, _: &str) -> Result<Option<String>> {
        Ok(None)
    }
    fn saved_board(&self, name: &str) -> Result<SavedBoard> {
        unreachable!("no board is named, yet {name} is wanted")
    }
    fn board_file(&self) -> Result<&SentBoard> {
        unreachable!("no file is named, yet one is wanted")
    }
}

#[derive(Clone, Copy, Debug)]
enum Act {
    Move(&'static str, bool),
    Undo(bool),
    Answer(Presence),
    Leave(Presence),
}

impl Act {
    fn draw(draws: &mut Draws, stage: Stage, may_undo: bool) -> Self {
        let house = draws.below(2) == 0;
        match draws.below(200) {
            0 => Self::Leave(
                [Presence::Resigned, Presence::Removed, Presence::TimedOut][draws.below(3)],
            ),
            1..4 => Self::Answer(Presence::Declined),
            4..8 if may_undo => Self::Undo(house),
            8..12 => Self::Answer(Presence::Accepted),
            12..30 if stage == Stage::Inviting => Self::Answer(Presence::Accepted),
            _ => Self::Move(WORDS[draws.below(WORDS.len())], house),
        }
    }

    /// Gives the steps, or the refusal.
    fn on(self, game: &mut dyn SavedGame, seat: usize) -> std::result::Result<Value, String> {
        let house =
            |by_itself| if by_itself { House::MovesByItself } else { House::MovedByThePlayer };
        let outcome = match self {
            Self::Move(word, by_itself) => {
                let before = game.turn();
                let played = game.play(seat, &[word.to_owned()], house(by_itself));
                played.map(|_| json!(game.steps_after(Some(seat), before).unwrap()))
            }
            Self::Undo(by_itself) => game.undo(house(by_itself)).map(|()| Value::Null),
            Self::Answer(answer) => game.answer(seat, answer).map(|()| Value::Null),
            Self::Leave(why) => game.leave(seat, why).map(|()| Value::Null),
        };
        outcome.map_err(|error| format!("{error:?}"))
    }
}

/// All that a seat or an onlooker can be sent. The steps are the last few.
fn sent_to(game: &dyn SavedGame, watcher: Option<usize>) -> Value {
    let earlier = game.turn().saturating_sub(6);
    json!({
        "view": game.view(watcher),
        "earlier": game.view_at(watcher, earlier).unwrap(),
        "steps": game.steps_after(watcher, earlier).unwrap(),
        "moves": game.legal_moves(watcher),
        "outcomes": Vec::from_iter((0..game.seats()).map(|seat| game.outcome(seat))),
        "facts": [game.stage(), game.to_move(), game.turn(), game.revision()],
    })
}

fn watchers(game: &dyn SavedGame) -> Vec<Option<usize>> {
    (0..game.seats()).map(Some).chain(game.is_a_match().then_some(None)).collect()
}

/// The same game, but for what this watcher may not see. `None` where nothing is left to hide.
fn with_other_secrets(kind: Kind, game: &dyn SavedGame, watcher: Option<usize>) -> Option<Record> {
    let mut record = game.record();
    // Dice and reshuffles that are yet to come.
    record.seed = format!("not {}", record.seed);
    match kind {
        Kind::Mastermind => record.setup = another_secret(game, &record)?,
        Kind::Poker => record.setup = other_cards(game, &record.setup, watcher)?,
        Kind::Goose | Kind::Puzzle => {}
    }
    Some(record)
}

/// One that would have given the same answers.
fn another_secret(game: &dyn SavedGame, record: &Record) -> Option<String> {
    let guesses = |game: &dyn SavedGame| json!(game.view(Some(0)))["guesses"].take();
    let codes = (0..1296)
        .map(|it| String::from_iter([1, 6, 36, 216].map(|unit| b"RGBYCM"[it / unit % 6] as char)));
    let (answers, is_hidden) = (guesses(game), game.stage().is_open());
    codes.filter(|code| is_hidden && *code != record.setup).find(|code| {
        let twin = Record { setup: code.clone(), ..game.record() };
        Kind::Mastermind.load(&twin).is_ok_and(|twin| guesses(twin.as_ref()) == answers)
    })
}

/// Swaps the opponent's five, and those that the watcher has not been dealt yet.
fn other_cards(game: &dyn SavedGame, setup: &str, watcher: Option<usize>) -> Option<String> {
    let (cards, name) = setup.split_once('|').unwrap();
    let (held, turns_a_deal) = (Vec::from_iter(cards.split(' ')), game.seats());
    let calls = game.events().matches("move go").count();
    if calls == 3 * turns_a_deal {
        return None;
    }
    let has_begun = game.stage().has_begun();
    let seen = watcher
        .filter(|_| has_begun)
        .map_or(0..0, |seat| 5 * seat..5 * seat + [2, 4, 5][calls / turns_a_deal]);
    let deck = "A K Q J 9 7 5 3"
        .split(' ')
        .flat_map(|rank| "HDCS".chars().map(move |suit| format!("{rank}{suit}")));
    let mut spare = deck.filter(|card| !held.contains(&card.as_str()));
    let card = |place: usize| {
        if seen.contains(&place) { held[place].to_owned() } else { spare.next().unwrap() }
    };
    Some(format!("{}|{name}", Vec::from_iter((0..10).map(card)).join(" ")))
}

/// Gives how it ended, and how many twins were compared.
fn play_at_random(kind: Kind, seats: usize, number: usize) -> (Stage, usize) {
    let seed = Seed::new(&format!("random play {number}")).unwrap();
    let mut draws = seed.draws("moves", 0);
    let members =
        || Vec::from_iter((0..seats).filter(|_| seats > 1).map(|it| format!("Member {it}")));
    let deal = || kind.deal(&Options::new(), seed.clone(), false, members(), &NoClub).unwrap();
    let (mut unsaved, mut record, mut twins) = (deal(), deal().record(), 0);
    while unsaved.stage().is_open() {
        let (act, seat) =
            (Act::draw(&mut draws, unsaved.stage(), number % 3 == 2), draws.below(seats));
        let (mut loaded, mover, turn) =
            (kind.load(&record).unwrap(), unsaved.to_move(), unsaved.turn());
        let twin = with_other_secrets(kind, unsaved.as_ref(), Some(seat));
        let outcome = act.on(loaded.as_mut(), seat);
        if let Some(twin) = twin {
            let refusal = act.on(kind.load(&twin).unwrap().as_mut(), seat).err();
            assert_eq!(
                refusal,
                outcome.clone().err(),
                "{kind:?} {act:?}: the refusal tells a secret"
            );
        }
        let Ok(steps) = outcome else { continue };
        assert_eq!(act.on(unsaved.as_mut(), seat), Ok(steps.clone()));
        if let Act::Move(..) = act {
            assert_eq!(mover, Some(seat), "a move out of turn was played");
            assert_eq!(steps, json!(loaded.steps_after(Some(seat), turn).unwrap()));
        }
        record = loaded.record();
        assert_eq!(record.events, unsaved.events());
        assert_eq!(unsaved.to_move().is_some(), unsaved.stage() == Stage::Playing);
        for watcher in watchers(unsaved.as_ref()) {
            let sent = sent_to(unsaved.as_ref(), watcher);
            assert_eq!(sent_to(kind.load(&record).unwrap().as_ref(), watcher), sent);
            if let Some(twin) = with_other_secrets(kind, unsaved.as_ref(), watcher) {
                let twin = kind.load(&twin).unwrap();
                assert_eq!(sent_to(twin.as_ref(), watcher), sent, "{kind:?}, seen by {watcher:?}");
                twins += 1;
            }
        }
    }
    assert_eq!(kind.load(&record).unwrap().entry(), unsaved.entry());
    (unsaved.stage(), twins)
}

#[test]
fn random_play_survives_saving_and_tells_no_seat_what_it_may_not_see() {
    for kind in Kind::all() {
        for seats in 1..=kind.about().most_seats {
            let games = if kind == Kind::Poker {
                40
            } else if seats > 1 {
                12
            } else {
                3
            };
            let played =
                Vec::from_iter((0..games).map(|number| play_at_random(kind, seats, number)));
            let ends = BTreeSet::from_iter(played.iter().map(|(stage, _)| stage.name()));
            assert!(ends.contains("over"), "{kind:?} with {seats}");
            assert!(ends.contains("called_off") || seats != 2, "{kind:?}");
            let twins: usize = played.iter().map(|(_, twins)| twins).sum();
            assert!(twins >= 10, "{kind:?} with {seats} had only {twins} twins");
        }
    }
}
