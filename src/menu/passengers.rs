//! Asking who rides.

use super::questions::{pick, until_a_member};
use crate::catalogue::Message;
use crate::club::names::{Field, free_text};
use crate::error::{Code, Result};
use crate::flows::asking::has_someone_to_ask;
use crate::flows::namesakes::which_member;
use crate::service::members::ShowMember;
use crate::service::rides::{Manifest, Reserve, TripView};
use crate::terminal::{Client, Terminal, report};

#[derive(Clone, Copy)]
enum Riders<'a> {
    Known(&'a str),
    Family,
    Member,
    Guest,
    Party,
}

/// Gives a request that names only the passengers. Those who have a place already are not offered.
pub fn ask_who_rides(
    terminal: &Terminal,
    client: &Client,
    manifest: &Manifest,
) -> Result<Option<Reserve>> {
    let (me, mut request) = (client.me()?, Reserve::default());
    let riding =
        manifest.seats().map(|it| &it.member).chain(manifest.waiting.iter().map(|it| &it.member));
    let riding = Vec::from_iter(riding.flatten());
    let dependants = manifest.dependants.iter().map(|it| (it.name.clone(), &it.id));
    let known = [(say!(riders_me, name = &me.name), &me.id)].into_iter().chain(dependants);
    let known = Vec::from_iter(
        known.filter(|(_, id)| !riding.contains(id)).map(|(name, id)| (name, Riders::Known(id))),
    );
    let others = [
        (known.len() > 1).then(|| (msg!(riders_family), Riders::Family)),
        Some((msg!(riders_member), Riders::Member)),
        manifest.trip.can_book_guests.then(|| (msg!(riders_guest), Riders::Guest)),
        Some((msg!(riders_party), Riders::Party)),
    ];
    let known = known.into_iter().map(|(label, who)| (Message::verbatim(label), who));
    let options = known.chain(others.into_iter().flatten());
    let is_named = match pick(terminal, &say!(ask_who_rides), options)? {
        None => false,
        Some(Riders::Known(id)) => {
            request.members.push(id.to_owned());
            true
        }
        Some(Riders::Family) => {
            request.family = true;
            true
        }
        Some(Riders::Member) => {
            let add = |typed: &str| add_member(terminal, &mut request, typed);
            until_a_member(terminal, &say!(ask_member), None, add)?.is_some()
        }
        Some(Riders::Guest) => {
            let add = |name: &str| add_passenger(terminal, &mut request, name);
            terminal.ask.until(&say!(ask_name), None, add)?.is_some()
        }
        Some(Riders::Party) => ask_party(terminal, client, &mut request)?,
    };
    Ok(is_named.then_some(request))
}

/// Gives whether anyone was named.
pub fn ask_party(terminal: &Terminal, client: &Client, request: &mut Reserve) -> Result<bool> {
    report::line(&say!(name_each_passenger, id = client.me()?.id));
    let mut size = 0;
    let mut add = |name: &str| add_passenger(terminal, request, name);
    while terminal.ask.until(&say!(ask_nth_passenger, number = size + 1), None, &mut add)?.is_some()
    {
        size += 1;
    }
    Ok(size > 0)
}

/// A guest, or a member as `@ID`. A person is asked about a guest who has a member's name.
pub fn add_passenger(terminal: &Terminal, request: &mut Reserve, name: &str) -> Result<()> {
    if let Some(id) = name.strip_prefix('@') {
        return add_member(terminal, request, id);
    }
    let name = free_text(Field::PassengerName, name)?;
    if has_someone_to_ask(terminal) && means_a_member(terminal, &name)? {
        return add_member(terminal, request, &name);
    }
    request.passengers.push(name);
    Ok(())
}

fn means_a_member(terminal: &Terminal, name: &str) -> Result<bool> {
    let member = match terminal.quiet_client()?.call(ShowMember { id: name.to_owned() }) {
        Ok(member) => say!(riders_the_member, name = member.name, id = member.id),
        Err(error) if error.code == Code::Ambiguous => say!(riders_one_of_the_members, name),
        Err(error) if error.is_about_input() => return Ok(false),
        Err(error) => return Err(error),
    };
    let options = [(Message::verbatim(member), true), (msg!(riders_a_guest_called, name), false)];
    Ok(pick(terminal, &say!(ask_member_or_guest, name), options)?.unwrap_or(true))
}

fn add_member(terminal: &Terminal, request: &mut Reserve, typed: &str) -> Result<()> {
    let id = which_member(terminal, typed)?;
    request.members.push(terminal.quiet_client()?.call(ShowMember { id })?.id);
    Ok(())
}

/// Only of guests, and only where a child pays less.
pub fn ask_about_children(
    terminal: &Terminal,
    trip: &TripView,
    request: &mut Reserve,
) -> Result<()> {
    if let Some(fares) = trip.particulars.fares.as_ref().filter(|it| it.of_children_differ()) {
        for name in std::mem::take(&mut request.passengers) {
            match terminal.ask.yes_or_no(&say!(
                ask_is_a_child,
                name = &name,
                age = fares.child_age
            ))? {
                true => request.children.push(name),
                false => request.passengers.push(name),
            }
        }
    }
    Ok(())
}
