//! Playing a game with the arrow keys. Every move is saved before it is shown.

use crossterm::event::KeyCode;

use crate::club::GameId;
use crate::error::{Code, Error, Result};
use crate::service::play::{
    AskForHint, GameView, MakeMoves, NewGame, Resign, Seen, ShowGame, Undo,
};
use crate::terminal::{Client, Input, Keyboard, Terminal};
use crate::text::play;

pub fn suit(game: &GameView) -> bool {
    game.state.drawing().takes_arrow_keys() && Keyboard::is_available()
}

/// Plays until the player quits, and gives the game that was then on show.
pub fn play(terminal: &Terminal, game: GameView, first: &NewGame) -> Result<GameView> {
    let client = terminal.client()?;
    let keyboard = Keyboard::take()?;
    let mut playing =
        KeyPlay { terminal, client, keyboard, game, news: String::new(), first, deals: 1 };
    loop {
        let is_open = playing.is_open();
        let offer = if is_open { say!(keys_in_play) } else { say!(keys_when_over) };
        let outcome = match playing.next_key(&offer)? {
            KeyCode::Char('q') | KeyCode::Esc => return Ok(playing.game),
            KeyCode::Char('n') => playing.deal_again(),
            _ if !is_open => continue,
            KeyCode::Up => playing.slide("up"),
            KeyCode::Down => playing.slide("down"),
            KeyCode::Left => playing.slide("left"),
            KeyCode::Right => playing.slide("right"),
            KeyCode::Char('h') => playing.hint(),
            KeyCode::Char('u') => playing.undo(),
            KeyCode::Char('r') => playing.resign(&say!(keys_ask_resign)),
            _ => continue,
        };
        outcome.or_else(|error| playing.explain(error))?;
    }
}

struct KeyPlay<'a> {
    terminal: &'a Terminal,
    client: Client<'a>,
    keyboard: Keyboard,
    game: GameView,
    /// What the last key did.
    news: String,
    first: &'a NewGame,
    deals: u32,
}

impl KeyPlay<'_> {
    fn is_open(&self) -> bool {
        self.game.can_move
    }

    /// Draws the game with `offer` under it, again whenever the window changes, until a key comes.
    fn next_key(&self, offer: &str) -> Result<KeyCode> {
        let (screen, summary) = (self.terminal.out.screen, &self.game.summary);
        let result = play::result(summary).into_iter();
        let news: Vec<String> = Some(self.news.clone())
            .into_iter()
            .filter(|news| !news.is_empty())
            .chain(result)
            .collect();
        let parts = [
            play::heading(summary, screen),
            self.game.state.drawing().draw(screen),
            String::new(),
            // Always two lines, so that what follows stays still.
            screen.bold(news.first().map_or("", String::as_str)),
            screen.bold(news.get(1).map_or("", String::as_str)),
            offer.to_owned(),
        ];
        let rules = format!("\n{}", screen.dim(&summary.game.about().rules.for_terminal()));
        loop {
            self.keyboard.show(&parts.join("\n"), &rules)?;
            if let Input::Key(key) = self.keyboard.next_input()? {
                return Ok(key);
            }
        }
    }

    fn show(&mut self, game: GameView, news: &str) {
        (self.game, self.news) = (game, news.to_owned());
    }

    fn on_show(&self) -> (GameId, Seen) {
        (self.game.summary.id, self.game.seen())
    }

    fn look_again(&mut self) -> Result<()> {
        self.game = self.client.call(ShowGame::as_it_stands(self.game.summary.id))?;
        Ok(())
    }

    fn slide(&mut self, direction: &str) -> Result<()> {
        let (id, seen) = self.on_show();
        let game = self.client.call(MakeMoves::new(id, seen, vec![direction.to_owned()]))?;
        let told =
            game.steps.last().map(|step| step.told.message().for_terminal()).unwrap_or_default();
        self.show(game, &told);
        Ok(())
    }

    fn hint(&mut self) -> Result<()> {
        let (id, seen) = self.on_show();
        let hint = self.with_consent(|it, yes| it.client.call(AskForHint::new(id, seen, yes)))?;
        self.news = hint.text.for_terminal();
        // The hint may have made the game practice.
        self.look_again()
    }

    fn undo(&mut self) -> Result<()> {
        let (id, seen) = self.on_show();
        let game = self.with_consent(|it, yes| it.client.call(Undo::new(id, seen, yes)))?;
        self.show(game, &say!(keys_move_undone));
        Ok(())
    }

    fn resign(&mut self, question: &str) -> Result<()> {
        self.confirm(question)?;
        let (id, seen) = self.on_show();
        self.show(self.client.call(Resign::new(id, seen))?, "");
        Ok(())
    }

    fn deal_again(&mut self) -> Result<()> {
        if self.is_open() {
            self.resign(&say!(keys_ask_resign_and_deal))?;
        }
        self.deals += 1;
        let new = self.first.next_in_series(self.game.summary.id, self.deals);
        self.show(self.client.call(new)?, &say!(keys_game_dealt));
        Ok(())
    }

    fn with_consent<T>(&mut self, attempt: impl Fn(&Self, bool) -> Result<T>) -> Result<T> {
        match attempt(self, false) {
            Err(error) if error.code == Code::NeedsConfirmation => {
                self.confirm(&error.message.for_terminal())?;
                attempt(self, true)
            }
            outcome => outcome,
        }
    }

    fn confirm(&mut self, question: &str) -> Result<()> {
        self.news = question.to_owned();
        let is_confirmed = self.terminal.ask.is_answered_yes()
            || self.next_key(&say!(keys_to_confirm))? == KeyCode::Char('y');
        is_confirmed
            .then_some(())
            .ok_or_else(|| Error::new(Code::Declined, msg!(nothing_was_changed)))
    }

    /// Shows a refusal and lets play go on. Any other error ends it.
    fn explain(&mut self, error: Error) -> Result<()> {
        if matches!(error.code, Code::StaleTurn | Code::GameOver) {
            self.look_again()?;
        } else if !error.is_about_input() {
            return Err(error);
        }
        self.news = error.message.for_terminal();
        Ok(())
    }
}
