//! The options of a new game. Each answer is tried on a deal that is thrown away, so that a bad one
//! is asked again.

use super::dealing::try_out;
use crate::catalogue::Message;
use crate::error::Result;
use crate::games::{Kind, OptionSpec};
use crate::service::play::NewGame;
use crate::terminal::{FullScreen, Offer, Terminal, read_yes_or_no};

/// One question after another.
pub fn ask_each(terminal: &Terminal, kind: Kind) -> Result<NewGame> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    let mut new = NewGame::of(kind);
    for option in kind.about().options {
        let Some(question) = &option.question else { continue };
        let with = |value: &str| {
            let mut wanted = new.clone();
            wanted.set(option, value);
            try_out(&client, wanted.clone()).map(|()| wanted)
        };
        let chosen = match option.value {
            Some(_) => ask.until(&question.for_terminal(), None, with)?,
            None => {
                let switch = |answer: &str| read_yes_or_no(answer)?.then(|| with("")).transpose();
                ask.until(&say!(prompt_yes_or_no, question), Some("n"), switch)?.flatten()
            }
        };
        new = chosen.unwrap_or(new);
    }
    Ok(new)
}

/// With no `option`, it is the seed.
#[derive(Clone)]
struct Setting {
    option: Option<&'static OptionSpec>,
    value: Option<String>,
}

impl Setting {
    fn is_a_switch(&self) -> bool {
        self.option.is_some_and(|option| option.value.is_none())
    }

    fn help(&self) -> Message {
        self.option.map_or(msg!(options_seed), |option| option.help.clone())
    }

    fn offer(&self, number: usize) -> Offer {
        let state = match &self.value {
            _ if self.is_a_switch() => say!(screen_yes_or_no, is_yes = self.value.is_some()),
            value => value.clone().unwrap_or_default(),
        };
        Offer::answer(number, self.help().for_terminal()).with_detail(state)
    }
}

fn game_with(kind: Kind, settings: &[Setting]) -> NewGame {
    let mut new = NewGame::of(kind);
    for Setting { option, value } in settings {
        match (option, value) {
            (Some(option), Some(value)) => new.set(option, value),
            (Some(_), None) => {}
            (None, seed) => new.seed.clone_from(seed),
        }
    }
    new
}

/// All of them in one list, until the game is started.
pub fn fill_in(terminal: &Terminal, screen: &FullScreen, kind: Kind) -> Result<NewGame> {
    let (ask, client) = (&terminal.ask, terminal.client()?);
    let options = kind.about().options.iter().map(Some).chain([None]);
    let mut settings = Vec::from_iter(options.map(|option| Setting { option, value: None }));
    loop {
        screen.turn_the_page();
        let start = Offer::new("", say!(options_start), "start".to_owned());
        let offers = settings.iter().zip(1..).map(|(setting, number)| setting.offer(number));
        let offers = Vec::from_iter([start].into_iter().chain(offers));
        let Some(place) = screen.pick(&say!(options_question), offers)?.checked_sub(1) else {
            return Ok(game_with(kind, &settings));
        };
        let with = |value: Option<&str>| {
            let mut changed = settings.clone();
            changed[place].value = value.map(str::to_owned);
            try_out(&client, game_with(kind, &changed)).map(|()| changed)
        };
        screen.turn_the_page();
        let setting = &settings[place];
        let changed = screen.converse("", "", || match setting.is_a_switch() {
            true => with(setting.value.is_none().then_some("")),
            false => ask
                .until(&setting.help().for_terminal(), None, |it| with(Some(it)))?
                .map_or_else(|| with(None), Ok),
        })?;
        settings = changed.unwrap_or(settings);
    }
}
