//! A game on the full screen. Its keys stand for the words of line-by-line play, and take the same way.

use std::time::Duration;

use crossterm::event::KeyCode;

use super::game_story::Story;
use super::turns::{Then, explained, obey};
use super::{dealing, game_options, matches};
use crate::catalogue::Message;
use crate::error::Result;
use crate::games::{Stage, Status};
use crate::service::play::{Accept, Decline, GameView, NewGame, ShowGame};
use crate::terminal::full_screen::{Input, Page, Room, Scroll};
use crate::terminal::{Client, FullScreen, Terminal, report};
use crate::text::games::{Controls, mastermind};
use crate::text::{Screen, play};

/// Plays until the player goes back, and gives the game that was then on show.
pub fn play(
    terminal: &Terminal,
    screen: &FullScreen,
    game: GameView,
    first: &NewGame,
) -> Result<GameView> {
    let title = game.summary.game.about().title.for_terminal();
    let (client, first) = (terminal.client()?, first.clone());
    let mut table = Table {
        terminal,
        screen,
        client,
        game,
        first,
        deals: 1,
        story: Story::default(),
        pegs: String::new(),
    };
    table.take_in()?;
    screen.under(&title, || table.run())?;
    Ok(table.game)
}

pub fn show_rules(screen: &FullScreen, rules: &Message) -> Result<()> {
    screen.under(&say!(screen_rules), || screen.read(&rules.for_terminal().replace('\n', " ")))
}

struct Table<'a> {
    terminal: &'a Terminal,
    screen: &'a FullScreen,
    client: Client<'a>,
    game: GameView,
    first: NewGame,
    deals: u32,
    story: Story,
    /// A guess that is not yet made.
    pegs: String,
}

impl Table<'_> {
    fn run(&mut self) -> Result<()> {
        let mut scrolls = [Scroll::default(); 2];
        loop {
            let waits = self.game.summary.matched.as_ref().is_some_and(|it| it.stage.is_open());
            let looks_every = waits.then_some(Duration::from_secs(1));
            let input = self.screen.show(&mut scrolls, looks_every, |room| self.page(room))?;
            if matches!(input, Input::Idle) {
                let news = matches::news(self.terminal, &self.client, &self.game)?;
                news.map_or(Ok(()), |game| self.show(game))?;
                continue;
            }
            let Some(key) = input.code() else { continue };
            let is_paging = matches!(key, KeyCode::PageUp | KeyCode::PageDown);
            scrolls.iter_mut().for_each(|scroll| _ = scroll.obey(is_paging.then_some(key)));
            self.screen.take_news();
            match key {
                KeyCode::Esc | KeyCode::Char('q') => return Ok(()),
                key if self.game.can_move && self.moves_by(key)? => {}
                KeyCode::Char(letter) => self.command(letter)?,
                _ => {}
            }
        }
    }

    fn is_a_match(&self) -> bool {
        self.game.summary.matched.is_some()
    }

    fn may_deal_again(&self) -> bool {
        self.game.summary.matched.as_ref().is_none_or(|it| it.stage == Stage::Over)
    }

    fn controls(&self) -> Controls {
        self.game.state.drawing().controls(self.is_a_match())
    }

    /// Gives whether the key is one of the game's own.
    fn moves_by(&mut self, key: KeyCode) -> Result<bool> {
        let word = match self.controls() {
            Controls::Keys { moves, .. } => {
                moves.iter().find(|(it, _)| *it == key).map(|(_, word)| word.to_string())
            }
            Controls::Pegs if key == KeyCode::Enter => {
                Some(self.pegs.clone()).filter(|it| !it.is_empty())
            }
            Controls::Pegs => return Ok(mastermind::edit_guess(&mut self.pegs, key)),
        };
        word.map_or(Ok(false), |word| self.act(|it| it.say(&word)).map(|()| true))
    }

    fn command(&mut self, letter: char) -> Result<()> {
        let (game, id) = (&self.game, self.game.summary.id);
        match letter {
            '?' => show_rules(self.screen, &game.summary.game.about().rules),
            'h' if game.can_hint => self.act(|it| match it.say("hint")? {
                // The hint may have made the game practice.
                Then::AskAgain => Ok(it.client.call(ShowGame::as_it_stands(id))?.into()),
                then => Ok(then),
            }),
            'u' if game.can_undo => self.act(|it| it.say("undo")),
            'x' | 'r' if game.can_resign => self.act(|it| it.resign(&say!(keys_ask_resign))),
            'y' if game.can_accept => {
                self.act(|it| explained(&it.client, &it.game, it.client.call(Accept { id })))
            }
            'x' if game.can_decline => self.act(|it| {
                it.terminal.ask.confirm(&if it.game.can_accept {
                    say!(keys_ask_decline)
                } else {
                    say!(keys_ask_withdraw)
                })?;
                explained(&it.client, &it.game, it.client.call(Decline { id }))
            }),
            'n' if self.may_deal_again() => self.act(Self::deal_again),
            'o' if !self.is_a_match() => self.deal_with_options(),
            _ => Ok(()),
        }
    }

    /// Any question stands below the position.
    fn act(&mut self, act: impl FnOnce(&Self) -> Result<Then>) -> Result<()> {
        let position = self.position(self.screen.room());
        match self.screen.converse("", &position, || act(self))? {
            Some(Then::Show(game)) => self.show(*game),
            _ => Ok(()),
        }
    }

    fn say(&self, word: &str) -> Result<Then> {
        obey(self.terminal, &self.client, &self.game, word.to_owned())
    }

    fn resign(&self, question: &str) -> Result<Then> {
        self.terminal.ask.confirm(question)?;
        self.say("resign")
    }

    fn deal_again(&self) -> Result<Then> {
        if self.game.can_resign {
            match self.resign(&say!(keys_ask_resign_and_deal))? {
                Then::Show(game) if game.summary.status != Status::Open => {}
                played_elsewhere => return Ok(played_elsewhere),
            }
        }
        Ok(self
            .client
            .call(self.first.next_in_series(self.game.summary.id, self.deals + 1))?
            .into())
    }

    /// An open game is not given up for it, but saved.
    fn deal_with_options(&mut self) -> Result<()> {
        let dealt = self.screen.converse(&say!(options_title), "", || {
            let new = game_options::fill_in(self.terminal, self.screen, self.game.summary.game)?;
            Ok((dealing::deal(self.terminal, &self.client, new.clone())?, new))
        })?;
        let Some((game, new)) = dealt else { return Ok(()) };
        if self.game.can_move {
            report::line(&say!(play_game_saved, id = self.game.summary.id));
        }
        (self.first, self.deals) = (new, 0);
        self.show(game)
    }

    fn show(&mut self, game: GameView) -> Result<()> {
        let (old, new) = (&self.game.summary, &game.summary);
        if new.id != old.id {
            (self.story, self.deals) = (Story::default(), self.deals + 1);
        } else if new.turn < old.turn {
            self.story.add(vec![say!(keys_move_undone)]);
        }
        if new.status != old.status {
            self.story.let_age();
        }
        if (new.id, new.turn) != (old.id, old.turn) {
            self.pegs.clear();
        }
        self.game = game;
        self.take_in()
    }

    fn take_in(&mut self) -> Result<()> {
        play::warnings(&self.game).for_each(|warning| report::warning(&warning));
        self.story.add(play::told_on_screen(&self.game));
        match self.is_a_match() && self.game.summary.status != Status::Open {
            true => matches::dismiss_notices(&self.client, self.game.summary.id),
            false => Ok(()),
        }
    }

    fn keys(&self) -> Vec<String> {
        let game = &self.game;
        let moves = match self.controls() {
            _ if !game.can_move => Vec::new(),
            Controls::Keys { words, .. } => words,
            Controls::Pegs => vec![say!(key_pegs), say!(key_change_peg), say!(key_guess)],
        };
        let commands = [
            game.can_accept.then(|| say!(key_accept)),
            game.can_decline
                .then(|| if game.can_accept { say!(key_decline) } else { say!(key_withdraw) }),
            game.can_hint.then(|| say!(key_hint)),
            game.can_undo.then(|| say!(key_undo)),
            game.can_resign.then(|| say!(key_resign)),
            self.may_deal_again().then(|| say!(key_new_game, is_a_match = self.is_a_match())),
            (!self.is_a_match()).then(|| say!(key_options)),
            Some(say!(key_rules)),
            Some(say!(key_leave_game, is_open = game.summary.status == Status::Open)),
        ];
        Vec::from_iter(moves.into_iter().chain(commands.into_iter().flatten()))
    }

    fn page(&self, room: Room) -> Page {
        let (paint, game) = (self.screen.paint, &self.game);
        let (drawing, news) = (game.state.drawing(), self.screen.news());
        let call = game.can_move.then(|| drawing.call()).flatten();
        let call = call.map(|call| match self.controls() {
            Controls::Pegs => {
                format!("{}  {}", paint.bold(&call), mastermind::draw_guess(&self.pegs, paint))
            }
            Controls::Keys { .. } => paint.bold(&call),
        });
        let foot = play::verdict(game, paint)
            .into_iter()
            .chain(call)
            .chain((!news.is_empty()).then_some(news));
        let (head, foot) = (play::heading(&game.summary, paint), Vec::from_iter(foot).join("\n"));
        let mut page = Page { head, foot, keys: self.keys(), panes: Vec::new() };
        let room = Room { height: page.room_for_panes(room, paint), ..room };
        page.panes = self.story.around(&self.position(room), room, paint);
        page
    }

    fn position(&self, room: Room) -> String {
        let screen = Screen { size: Some((room.width, room.height)), ..self.screen.paint };
        play::drawing(&self.game).map(|it| it.draw_on_screen(screen)).unwrap_or_default()
    }
}
