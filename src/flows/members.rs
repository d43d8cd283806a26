//! Adding a member, giving one a code, and their leaving.

use super::asking::asking_first;
use super::namesakes::{which_member, which_past_or_present_member};
use crate::error::Result;
use crate::service::cash::ShowAccount;
use crate::service::leaving::{
    CheckErasure, CheckRemoval, EraseMember, RemoveMember, RestoreMember, ShowMemberData,
};
use crate::service::members::{AddMember, IssueResetCode, IssuedCode, MemberView};
use crate::terminal::{Terminal, report};
use crate::text::workbook::Workbook;
use crate::text::{Format, cash, leaving, members};

pub fn add_member(terminal: &Terminal, request: &AddMember) -> Result<()> {
    let client = terminal.client()?;
    let added =
        asking_first(terminal, |agreed| client.call(AddMember { agreed, ..request.clone() }))?;
    report::warnings(&added.warnings);
    terminal.out.one(&added, |_| members::added(&added, terminal.screen().is_some()))
}

pub fn issue_code(terminal: &Terminal, typed: &str) -> Result<IssuedCode> {
    let (client, id) = (terminal.client()?, which_member(terminal, typed)?);
    let code =
        asking_first(terminal, |agreed| client.call(IssueResetCode { id: id.clone(), agreed }))?;
    terminal.out.one(&code, |_| members::issued_code(&code))?;
    Ok(code)
}

pub fn remove(terminal: &Terminal, typed: &str) -> Result<()> {
    let client = terminal.client()?;
    let MemberView { id, name, .. } =
        client.call(CheckRemoval { id: which_member(terminal, typed)? })?;
    terminal.ask.confirm(&say!(ask_to_remove_member, name))?;
    let removal = client.call(RemoveMember { id })?;
    terminal.out.one(&removal, |_| leaving::removal(&removal))
}

pub fn restore(terminal: &Terminal, typed: &str) -> Result<()> {
    let id = which_past_or_present_member(terminal, typed)?;
    let member = terminal.client()?.call(RestoreMember { id })?;
    terminal.out.one(&member, |_| say!(restored_member, name = &member.name, id = &member.id))
}

pub fn erase(terminal: &Terminal, typed: &str) -> Result<()> {
    let client = terminal.client()?;
    let MemberView { id, name, joined_at, .. } =
        client.call(CheckErasure { id: which_past_or_present_member(terminal, typed)? })?;
    let account = client.call(ShowAccount { id: id.clone() })?;
    if let Some(owing) = cash::open_balance(&account) {
        report::warning(&say!(erasing_keeps_the_sums, owing));
    }
    terminal.ask.confirm(&say!(ask_to_erase_member, name, id = &id))?;
    let erasure = client.call(EraseMember { id, joined_at: Some(joined_at) })?;
    terminal.out.one(&erasure, |_| leaving::erasure(&erasure))?;
    report::warnings(&erasure.warnings);
    Ok(())
}

pub fn show_data(terminal: &Terminal, typed: &str) -> Result<()> {
    let (out, id) = (&terminal.out, which_past_or_present_member(terminal, typed)?);
    let data = terminal.client()?.call(ShowMemberData { id })?;
    match out.format {
        Format::Xlsx => out.workbook(Workbook::of_record("member", &data)?),
        _ => out.one(&data, |screen| leaving::data(&data, screen)),
    }
}
