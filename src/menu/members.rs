//! The members, and their details.

use std::path::Path;

use chrono::DateTime;

use super::{Choice, ask_member, choice, leave, leaving, submenu};
use crate::club::born::birth_date;
use crate::club::details::{email_address, phone_number};
use crate::club::names::{Field, free_text};
use crate::club::time::DAY;
use crate::error::Result;
use crate::flows::account::check_new_id;
use crate::flows::mail::edit_member;
use crate::flows::members::{add_member, issue_code};
use crate::flows::namesakes::{which_member, which_members, which_past_or_present_member};
use crate::flows::roster::{Updates, import_roster};
use crate::flows::slips::offer_slips;
use crate::service::UseCase;
use crate::service::leaderboards::ShowRecord;
use crate::service::members::{
    AddMember, EditMember, IssueResetCode, ListMembers, MemberView, ShowMember,
};
use crate::service::roster::ImportRoster;
use crate::terminal::{Terminal, clock, report};
use crate::text::{Cell, members, standings};

/// Typed for a detail, it clears it.
const NOTHING: &str = "-";

const MEMBERS: &[Choice] = &[
    choice("1", msg!(menu_list_members), list),
    choice("2", msg!(menu_show_member), show),
    choice("3", msg!(menu_add_member), add).for_admins(),
    choice("4", msg!(menu_edit_member), edit),
    leave("5", msg!(menu_back)),
    choice("6", msg!(menu_give_a_code), give_a_code).for_admins(),
];
const IMPORT: &[Choice] = &[choice("11", msg!(menu_import_members), ask_for_a_roster).for_admins()];

pub(super) fn run(terminal: &Terminal) -> Result<()> {
    submenu(terminal, &say!(menu_members), &[MEMBERS, leaving::CHOICES, IMPORT])
}

fn list(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    terminal.out.list(&members::member_columns(), |sink| client.list(&ListMembers::default(), sink))
}

fn show(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    ask_member(terminal, &say!(ask_member), Some(&client.me()?.id), |typed| {
        let id = which_past_or_present_member(terminal, typed)?;
        terminal.out.say(&standings::record(&client.call(ShowRecord { id })?, terminal.out.screen))
    })
}

fn add(terminal: &Terminal) -> Result<()> {
    let ask = &terminal.ask;
    terminal.client()?.must_be_among(&AddMember::WHO)?;
    let read_name = |name: &str| free_text(Field::Name, name);
    let Some(name) = ask.until(&say!(ask_name), None, read_name)? else { return Ok(()) };
    let id =
        ask.until(&say!(ask_new_id), None, |id| check_new_id(terminal, id).map(|()| id.into()))?;
    let EditMember { email, phone, born, guardians, .. } = ask_details(terminal, None, true)?;
    add_member(
        terminal,
        &AddMember { id, name, email, phone, born, guardians, ..Default::default() },
    )
}

fn edit(terminal: &Terminal) -> Result<()> {
    let client = terminal.client()?;
    let me = client.me()?;
    let edit = |typed: &str| {
        let member = client.call(ShowMember { id: which_member(terminal, typed)? })?;
        report::line(&say!(how_to_edit));
        let read_name = |name: &str| free_text(Field::Name, name);
        let name = terminal.ask.until(&say!(ask_name), Some(&member.name), read_name)?;
        let (name, id) = (name.filter(|name| *name != member.name), member.id.clone());
        let details = ask_details(terminal, Some(&member), me.admin)?;
        edit_member(terminal, EditMember { id, name, ..details }, false)
    };
    if me.admin {
        ask_member(terminal, &say!(ask_member), Some(&me.id), edit)
    } else {
        edit(&me.id)
    }
}

/// Only what is typed anew is sent, so that nobody else's change is undone meanwhile.
fn ask_details(
    terminal: &Terminal,
    old: Option<&MemberView>,
    is_admin: bool,
) -> Result<EditMember> {
    let was = |detail: fn(&MemberView) -> String| old.map(detail).unwrap_or_default();
    // Late enough for any time zone. The club checks the date again.
    let today = DateTime::from_timestamp(clock()?.now() + DAY, 0).unwrap_or_default().date_naive();
    let read_born = |typed: &str| birth_date(typed, today).map(|date| date.to_string());
    let read_guardians = |typed: &str| {
        let named = Vec::from_iter(typed.split(',').map(|name| name.trim().to_owned()));
        let find = |id| Ok(terminal.quiet_client()?.call(ShowMember { id })?.id);
        which_members(terminal, &named)?.into_iter().map(find).collect()
    };
    let mut details = EditMember {
        email: ask_one(terminal, &say!(ask_email), &was(|it| it.email.text()), email_address)?,
        phone: ask_one(terminal, &say!(ask_phone), &was(|it| it.phone.text()), phone_number)?,
        born: ask_one(
            terminal,
            &say!(ask_born),
            &was(|it| it.born.map(|born| born.to_string()).text()),
            read_born,
        )?,
        ..EditMember::default()
    };
    if is_admin {
        let (question, old) = (say!(ask_guardians), was(|it| it.guardians.text()));
        details.guardians = ask_one(terminal, &question, &old, read_guardians)?;
    }
    Ok(details)
}

/// `None` if it stays as it is.
fn ask_one<T: Default>(
    terminal: &Terminal,
    question: &str,
    old: &str,
    read: impl Fn(&str) -> Result<T>,
) -> Result<Option<T>> {
    let answer = terminal.ask.until(question, Some(old), |typed| match typed {
        _ if typed == old => Ok(None),
        NOTHING => Ok(Some(T::default())),
        _ => read(typed).map(Some),
    });
    Ok(answer?.flatten())
}

fn give_a_code(terminal: &Terminal) -> Result<()> {
    terminal.client()?.must_be_among(&IssueResetCode::WHO)?;
    let give = |typed: &str| offer_slips(terminal, &[issue_code(terminal, typed)?]);
    ask_member(terminal, &say!(ask_member), None, give)
}

pub(super) fn ask_for_a_roster(terminal: &Terminal) -> Result<()> {
    terminal.client()?.must_be_among(&ImportRoster::WHO)?;
    let import = |file: &str| {
        import_roster(terminal, Path::new(file), ImportRoster::default(), Updates::Offered)
    };
    let codes = terminal.ask.until(&say!(ask_for_roster), None, import)?;
    offer_slips(terminal, &codes.unwrap_or_default())
}
