//! The choices of the first menu.

use super::choices::{Choice, Reader, choice, leave};
use super::running::submenu;
use super::{
    account, cash, games, mail, members, news, rides, screens, standings, tournaments, upkeep,
};
use crate::error::Result;
use crate::flows::resume::games_awaiting;
use crate::service::cash::ShowAccount;
use crate::service::mail::ShowMailChoice;
use crate::service::notices::ShowUnread;
use crate::service::play::GameSummary;
use crate::terminal::Terminal;

pub const LOG_OUT: &str = "4";
pub const QUIT: &str = "5";

const MAIN: &[&[Choice]] = &[
    &[
        choice("1", msg!(menu_sign_up), account::sign_up).when(|reader| !reader.is_a_member()),
        choice("2", msg!(menu_log_in), account::log_in).when(|reader| !reader.is_a_member()),
        choice("3", msg!(menu_rides), open_rides).for_members(),
        choice(LOG_OUT, msg!(menu_log_out), account::log_out).for_members(),
        leave(QUIT, msg!(menu_quit)),
    ],
    &[
        choice("p", msg!(menu_play), games::choose_and_play).for_members(),
        choice("r", msg!(menu_resume), games::choose_and_resume)
            .when(|reader| reader.has_an_open_game()),
        choice("l", msg!(menu_leaderboards), standings::leaderboards)
            .when(|reader| reader.is_a_member() || reader.has_the_file()),
        choice("s", msg!(menu_results), standings::results).for_members(),
        choice("h", msg!(menu_history), games::history).for_members(),
        choice("t", msg!(menu_tournaments), tournaments::run).for_members(),
        choice("m", msg!(menu_members), members::run).for_members(),
        choice("u", msg!(menu_upkeep), upkeep::run)
            .when(|reader| reader.is_an_admin() || (reader.is_a_member() && reader.has_the_file())),
    ],
];

const YOUR_TURN: &[Choice] = &[choice("y", msg!(menu_your_turn), games::take_turn)];

fn open_rides(terminal: &Terminal) -> Result<()> {
    terminal.client()?.me()?;
    match terminal.screen() {
        Some(screen) => screens::rides::run(terminal, screen),
        None => submenu(terminal, &say!(menu_rides), rides::RIDES),
    }
}

/// What depends on who is logged in, and on what the club uses.
#[derive(Default)]
pub struct Particulars {
    choices: Vec<Choice>,
    pub awaiting: Vec<GameSummary>,
    pub unread: usize,
}

impl Particulars {
    pub fn of(terminal: &Terminal, reader: &Reader) -> Result<Self> {
        let Some(member) = &reader.me else {
            // A server tells a visitor nothing of its settings.
            let may_mail = terminal.file()?.is_some_and(|club| club.must_send_mail().is_ok());
            let forgot = may_mail.then_some(choice("f", msg!(menu_forgot_password), mail::forgot));
            return Ok(Self { choices: Vec::from_iter(forgot), ..Self::default() });
        };
        let (client, id) = (terminal.quiet_client()?, || member.id.clone());
        let unread = client.call(ShowUnread {})?.count;
        let news =
            if unread == 0 { msg!(menu_news) } else { msg!(menu_news_unread, count = unread) };
        let has_cash = client.call(ShowAccount { id: id() })?.currency.is_some();
        let has_mail = client.call(ShowMailChoice { id: id() })?.on;
        let choices = [
            Some(choice("n", news, news::run)),
            has_cash.then_some(choice("c", msg!(menu_cash), cash::run)),
            has_mail.then_some(choice("e", msg!(menu_mail), mail::run)),
            Some(choice("o", msg!(menu_logins), account::logins)),
            Some(choice("g", msg!(menu_language), account::choose_language)),
        ];
        let choices = choices.into_iter().flatten().collect();
        Ok(Self { choices, awaiting: games_awaiting(&client)?, unread })
    }

    pub fn rows(&self) -> Vec<&[Choice]> {
        let mut rows = Vec::from_iter((!self.awaiting.is_empty()).then_some(YOUR_TURN));
        rows.extend(MAIN);
        rows.extend((!self.choices.is_empty()).then_some(&self.choices[..]));
        rows
    }
}
