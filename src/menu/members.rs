//! The members, and their details.

use super::{Choice, choice, leaving, submenu};
use crate::error::Result;
use crate::service::members::ListMembers;
use crate::terminal::Terminal;
use crate::text::members;

const MEMBERS: &[Choice] = &[
    choice("1", msg!(menu_list_members), list),
    Choice { key: "5", label: msg!(menu_back), action: None },
];

pub(super) fn run(terminal: &Terminal) -> Result<()> {
    submenu(terminal, &say!(menu_members), &[MEMBERS, leaving::CHOICES])
}

fn list(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    terminal.out.list(&members::member_columns(), |sink| client.list(&ListMembers::default(), sink))
}
