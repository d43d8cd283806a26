//! Leaving the club.

use super::questions::{ask_member_among, everyone};
use super::{Choice, ask_member, choice};
use crate::error::Result;
use crate::flows::members as flows;
use crate::service::UseCase;
use crate::service::leaving::{EraseMember, RemoveMember, RestoreMember};
use crate::service::members::ListMembers;
use crate::terminal::Terminal;
use crate::text::{SCREEN_ROWS, members};

pub(super) const CHOICES: &[Choice] = &[
    choice("7", msg!(menu_member_data), data),
    choice("8", msg!(menu_remove_member), remove).for_admins(),
    choice("9", msg!(menu_restore_member), restore).for_admins(),
    choice("10", msg!(menu_erase_member), erase).for_admins(),
];

fn data(terminal: &Terminal) -> Result<()> {
    let me = terminal.client()?.me()?;
    // The club leaves out the guardians of those whose data it would refuse.
    let in_my_care =
        || Ok(everyone(terminal)?.into_iter().filter(|it| it.guardians.is_some()).collect());
    ask_member_among(terminal, in_my_care, &say!(ask_member), Some(&me.id), |typed| {
        flows::show_data(terminal, typed)
    })
}

fn remove(terminal: &Terminal) -> Result<()> {
    terminal.client()?.must_be_among(&RemoveMember::WHO)?;
    ask_member(terminal, &say!(ask_member), None, |typed| flows::remove(terminal, typed))
}

fn restore(terminal: &Terminal) -> Result<()> {
    let (client, removed) =
        (terminal.client()?, ListMembers { removed: true, ..Default::default() });
    client.must_be_among(&RestoreMember::WHO)?;
    terminal.out.list(&members::columns_for(&removed), |sink| client.list(&removed, sink))?;
    let removed = client.first(SCREEN_ROWS, &removed)?;
    if removed.is_empty() {
        return Ok(());
    }
    ask_member_among(
        terminal,
        || Ok(removed),
        &say!(ask_member),
        None,
        |typed| flows::restore(terminal, typed),
    )
}

fn erase(terminal: &Terminal) -> Result<()> {
    terminal.client()?.must_be_among(&EraseMember::WHO)?;
    ask_member(terminal, &say!(ask_member), None, |typed| flows::erase(terminal, typed))
}
