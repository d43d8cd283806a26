//! A card tournament on a screen of its own: the arrows choose the game, and Enter plays it.

use crossterm::event::KeyCode;

use crate::error::Result;
use crate::flows::game_screen::show_rules;
use crate::games::cards::{Contest, ContestName, Suit};
use crate::games::draws::Seed;
use crate::games::tournament::{Dealing, Threads};
use crate::menu::tournament_terms::{ask_dealing, ask_trump};
use crate::service::tournaments::{RunTournament, Terms};
use crate::terminal::full_screen::{Page, Pane, Room, Scroll};
use crate::terminal::{FullScreen, Terminal};
use crate::text::{Screen, tournaments};
use crate::words::in_words;

const USUAL_ROUNDS: &str = "10";
const MOST_ROUNDS_SHOWN: usize = 100;

pub struct Table {
    terms: Terms,
    /// Kept while another game than briscola is chosen.
    trump: Suit,
    outcome: String,
}

impl Table {
    pub fn new() -> Result<Self> {
        let contest = Contest::new(ContestName::ALL[0], None, false)?;
        let terms =
            Terms { contest, dealing: Dealing::Block, rounds: USUAL_ROUNDS.parse()?, seed: None };
        Ok(Self { terms, trump: Suit::ALL[0], outcome: say!(tournament_not_yet_played) })
    }

    /// With nobody to play `against`, the opponent is the house.
    pub fn run(
        &mut self,
        terminal: &Terminal,
        screen: &FullScreen,
        against: Option<&str>,
    ) -> Result<()> {
        screen.under(&say!(play_choice, game = "tournament"), || {
            self.obey_keys(terminal, screen, against)
        })
    }

    fn obey_keys(
        &mut self,
        terminal: &Terminal,
        screen: &FullScreen,
        against: Option<&str>,
    ) -> Result<()> {
        let mut scrolls = [Scroll::default()];
        loop {
            let key =
                screen.show(&mut scrolls, None, |room| self.page(screen, against, room))?.code();
            screen.take_news();
            scrolls[0].obey(key);
            match key {
                Some(KeyCode::Esc | KeyCode::Char('q')) => return Ok(()),
                Some(KeyCode::Left) => self.turn_by(ContestName::ALL.len() - 1)?,
                Some(KeyCode::Right | KeyCode::Tab) => self.turn_by(1)?,
                Some(KeyCode::Char('?')) => show_rules(screen, &msg!(tournaments_rules))?,
                Some(KeyCode::Char('o')) => self.ask_options(terminal, screen)?,
                Some(KeyCode::Enter) => {
                    screen.converse("", "", || self.play(terminal, screen.paint, against))?;
                }
                _ => {}
            }
        }
    }

    fn turn_by(&mut self, steps: usize) -> Result<()> {
        let names = ContestName::ALL;
        let place = names.iter().position(|name| *name == self.terms.contest.name()).unwrap_or(0);
        let name = names[(place + steps) % names.len()];
        let trump = (name == ContestName::Briscola).then_some(self.trump);
        Contest::new(name, trump, false).map(|contest| self.terms.contest = contest)
    }

    pub fn ask_options(&mut self, terminal: &Terminal, screen: &FullScreen) -> Result<()> {
        let asked = screen.converse(&say!(options_title), "", || {
            let (ask, rounds) = (&terminal.ask, self.terms.rounds.get().to_string());
            let rounds = ask.until(&say!(tournaments_ask_rounds), Some(&rounds), str::parse)?;
            self.terms.rounds = rounds.unwrap_or(self.terms.rounds);
            if self.terms.contest.trump().is_some() {
                self.trump = ask_trump(terminal)?.unwrap_or(self.trump);
                self.turn_by(0)?;
            }
            self.terms.dealing = ask_dealing(terminal)?.unwrap_or(self.terms.dealing);
            let read = |typed: &str| Seed::new(typed).map(|_| typed.to_owned());
            ask.until(&say!(options_seed), None, read).map(|seed| self.terms.seed = seed)
        });
        asked.map(drop)
    }

    fn play(&mut self, terminal: &Terminal, paint: Screen, against: Option<&str>) -> Result<()> {
        let request =
            RunTournament::new(&self.terms, against.map(str::to_owned), Threads::one_a_core());
        let played = terminal.client()?.call(request)?;
        self.outcome = tournaments::with_first_rounds(&played, MOST_ROUNDS_SHOWN, paint)?;
        Ok(())
    }

    fn page(&self, screen: &FullScreen, against: Option<&str>, room: Room) -> Page {
        let Terms { contest, dealing, rounds, seed } = &self.terms;
        let tabs = ContestName::ALL.map(|name| match say!(tournament_tab, game = name.as_str()) {
            words if name == contest.name() => Screen::reversed(&format!("› {words} ")),
            words => format!("  {words} "),
        });
        let terms = say!(
            tournament_terms,
            rounds = rounds.get(),
            against = against.map_or(say!(tournament_against_the_house), str::to_owned),
            deal = in_words(dealing.as_str()),
            trump = tournaments::trump(contest.trump()),
            has_seed = seed.is_some()
        );
        let keys = vec![
            say!(key_which_game),
            say!(key_play),
            say!(key_options),
            say!(key_rules),
            say!(key_back),
        ];
        let head = format!("{}\n{terms}\n ", tabs.join(" "));
        Page { head, panes: vec![Pane::of(&self.outcome, room.width)], foot: screen.news(), keys }
    }
}
