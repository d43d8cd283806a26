//! The first screen: the menu, and beside it the member's next seat, notices and games.

use crate::catalogue::Audience;
use crate::club::booking::BookingStatus;
use crate::club::{EventId, GameId, TripId};
use crate::error::{Code, Result};
use crate::flows::play;
use crate::flows::resume::open_games;
use crate::menu::choices::{Choice, Reader};
use crate::menu::list_screen::{Chosen, ListScreen, entries};
use crate::menu::main_menu::{self, Particulars};
use crate::menu::running::attempt;
use crate::menu::screens::trip;
use crate::service::notices::{DismissNotices, ListNotices, Notice, SeeNotices};
use crate::service::rides::{BookingView, ListBookings};
use crate::terminal::full_screen::{Entry, Listing, Section};
use crate::terminal::{Client, FullScreen, Offer, Terminal, report};
use crate::text::{self, shortened};

const MOST_SEATS: usize = 2;
const MOST_NOTICES: usize = 2;
const MOST_GAMES: usize = 3;
const LONGEST_NOTICE: usize = 140;

#[derive(Clone, PartialEq)]
enum Target {
    Choice(&'static str),
    Trip(TripId),
    Notice(EventId),
    Game(GameId),
}

const QUIT: Target = Target::Choice(main_menu::QUIT);

pub fn run(terminal: &Terminal, screen: &FullScreen) -> Result<()> {
    screen.under(env!("CARGO_PKG_NAME"), || offer(terminal, screen))
}

fn offer(terminal: &Terminal, screen: &FullScreen) -> Result<()> {
    let mut list = ListScreen::new(terminal, screen);
    list.way_out = say!(key_quit);
    loop {
        let outcome = match list.choose(|| load(terminal, screen)) {
            Ok(Chosen::Entry(QUIT)) => return Ok(()),
            // One Escape too many must not end the program.
            Ok(Chosen::Back) if list.picker.chosen.replace(QUIT) == Some(QUIT) => return Ok(()),
            Ok(Chosen::Entry(target)) => open(terminal, screen, target),
            other => other.map(drop),
        };
        match outcome {
            Err(error) if error.code == Code::LoginRequired => {
                report::line(&error.message.for_terminal())
            }
            outcome => outcome?,
        }
    }
}

fn open(terminal: &Terminal, screen: &FullScreen, target: Target) -> Result<()> {
    let opened = screen.converse("", "", || match target {
        Target::Choice(key) => {
            let particulars = Particulars::of(terminal, &Reader::at(terminal)?)?;
            let found = particulars.rows().into_iter().flatten().find(|choice| choice.key == key);
            found.map_or(Ok(()), |choice| attempt(terminal, choice))
        }
        Target::Trip(id) => trip::run(terminal, screen, id),
        Target::Notice(id) => {
            screen.under(&say!(home_notice), || read_notice(terminal, screen, id))
        }
        Target::Game(id) => play::resume(terminal, id),
    });
    opened.map(drop)
}

fn load(terminal: &Terminal, screen: &FullScreen) -> Result<Listing<Target>> {
    let reader = Reader::at(terminal)?;
    screen.name_the_member(
        &reader.me.as_ref().map_or(say!(home_not_logged_in), text::members::member),
    );
    let particulars = Particulars::of(terminal, &reader)?;
    let mut choices = Vec::from_iter(particulars.rows().into_iter().flatten());
    choices.sort_by_key(|choice| choice.key == main_menu::LOG_OUT);
    let mut choices = entries(choices, &reader, |choice: &Choice| Target::Choice(choice.key));
    choices.retain(|entry| entry.is_listed);
    let right = match reader.me {
        Some(_) => {
            let client = terminal.quiet_client()?;
            vec![next_seats(&client)?, notices(&client, particulars.unread)?, games(terminal)?]
        }
        None => vec![Section::new(say!(home_welcome), []).if_empty(say!(home_welcome_text))],
    };
    Ok(Listing { left: vec![Section::new(say!(home_menu), choices)], right })
}

fn next_seats(client: &Client) -> Result<Section<Target>> {
    let mine = ListBookings { mine: true, under_way: true, ..ListBookings::default() };
    let bookings = client.first(text::SCREEN_ROWS, &mine)?;
    let entry = |party: &[BookingView]| {
        let places = Vec::from_iter(party.iter().map(text::rides::place_in_brief));
        let is_waiting = party.iter().all(|booking| booking.status == BookingStatus::Waiting);
        let label = shortened(&places.join(&say!(list_gap)), LONGEST_NOTICE / 2);
        let trip = say!(home_trip, trip = party[0].trip_title());
        (is_waiting, Entry::new("", label, Target::Trip(party[0].trip)).with_detail(trip))
    };
    let trips = Vec::from_iter(bookings.chunk_by(|one, next| one.trip == next.trip).map(entry));
    // The next seat must show, however many waiting lists come before it.
    let seated = trips.iter().position(|(is_waiting, _)| !is_waiting).unwrap_or(0);
    let shown = trips.into_iter().skip((seated + 1).saturating_sub(MOST_SEATS)).take(MOST_SEATS);
    Ok(Section::new(say!(home_next_seat), shown.map(|(_, entry)| entry))
        .if_empty(say!(home_no_seat)))
}

fn notices(client: &Client, unread: usize) -> Result<Section<Target>> {
    let mut first = Vec::new();
    if unread > 0 {
        // They are on show here, so no other screen need break in with them. If that cannot be
        // saved, they are only told twice.
        let _ = client.call(SeeNotices {});
        first = client.first(MOST_NOTICES, &ListNotices { unread: true })?;
    }
    let entries = first.iter().map(|notice| {
        let words = in_words(notice).replace('\n', " ");
        let words = say!(
            home_notice_text,
            is_urgent = notice.urgent,
            text = shortened(&words, LONGEST_NOTICE)
        );
        Entry::new("", words, Target::Notice(notice.id))
    });
    Ok(Section::new(say!(home_notices, unread), entries).if_empty(say!(home_no_notices)))
}

/// As the pages put it, since Enter does what the terminal's words need a command for.
fn in_words(notice: &Notice) -> String {
    report::printable(&notice.text.worded(Audience::Web))
}

fn games(terminal: &Terminal) -> Result<Section<Target>> {
    let games = open_games(terminal)?.into_iter();
    let games = games.filter(|game| game.your_turn || game.matched.is_none()).take(MOST_GAMES);
    let entries =
        games.map(|game| Entry::new("", text::play::in_brief(&game), Target::Game(game.id)));
    Ok(Section::new(say!(home_games), entries).if_empty(say!(home_no_games)))
}

/// It stays unread unless the member says so.
fn read_notice(terminal: &Terminal, screen: &FullScreen, id: EventId) -> Result<()> {
    let client = terminal.quiet_client()?;
    let unread = client.first(text::SCREEN_ROWS, &ListNotices { unread: true })?;
    let Some(notice) = unread.into_iter().find(|notice| notice.id == id) else { return Ok(()) };
    report::line(&in_words(&notice));
    let subject = notice.game.map(Target::Game).or(notice.trip.map(Target::Trip));
    let go_there = subject
        .as_ref()
        .map(|it| say!(home_open_subject, is_a_game = matches!(it, Target::Game(_))));
    let labels = [say!(home_dismiss)].into_iter().chain(go_there);
    let offers = labels.zip(1..).map(|(label, number): (_, usize)| Offer::answer(number, label));
    match (screen.pick(&say!(home_ask_about_notice), Vec::from_iter(offers))?, subject) {
        (1, Some(subject)) => open(terminal, screen, subject),
        _ => client.call(DismissNotices { ids: vec![id], through: None }).map(drop),
    }
}
