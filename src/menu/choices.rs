//! What a menu offers, and to whom. The plain menu lists everything, so that its numbers stay put;
//! the full screen lists what applies.

use std::ops::ControlFlow;

use crate::catalogue::Message;
use crate::error::{Code, Result};
use crate::routes::Routed;
use crate::service::members::MemberView;
use crate::service::play::ListGames;
use crate::service::rides::{BookingView, ListTrips, ListVehicles, TripView};
use crate::service::{ListCase, Who};
use crate::terminal::Terminal;

pub type Act<Subject> = fn(&Terminal, &Subject) -> Result<()>;
pub type Test<Subject> = fn(&Subject) -> bool;

#[derive(Clone, Copy)]
pub enum Action {
    Leave,
    Run(fn(&Terminal) -> Result<()>),
    /// The test says which trips to offer it for. The club still decides what may be done.
    OnTrip(Act<TripView>, Test<TripView>),
    OnBooking(Act<BookingView>, Test<BookingView>),
}

#[derive(Clone)]
pub struct Choice {
    pub key: &'static str,
    pub label: Message,
    pub action: Action,
    applies: fn(&Reader) -> bool,
    /// Anyone else is refused before a trip is asked for.
    pub who: Option<fn() -> Who>,
}

const fn always(key: &'static str, label: Message, action: Action) -> Choice {
    Choice { key, label, action, applies: |_| true, who: None }
}

pub const fn choice(key: &'static str, label: Message, run: fn(&Terminal) -> Result<()>) -> Choice {
    always(key, label, Action::Run(run))
}

pub const fn leave(key: &'static str, label: Message) -> Choice {
    always(key, label, Action::Leave)
}

pub const fn on_trip(
    key: &'static str,
    label: Message,
    act: Act<TripView>,
    test: Test<TripView>,
) -> Choice {
    always(key, label, Action::OnTrip(act, test))
}

pub const fn on_booking(
    key: &'static str,
    label: Message,
    act: Act<BookingView>,
    test: Test<BookingView>,
) -> Choice {
    always(key, label, Action::OnBooking(act, test))
}

impl Choice {
    pub const fn when(mut self, applies: fn(&Reader) -> bool) -> Self {
        self.applies = applies;
        self
    }

    pub const fn only_for(mut self, who: fn() -> Who) -> Self {
        self.who = Some(who);
        self
    }

    /// The full screen has a better way to it, and shows it only when its number is typed.
    pub const fn by_number(self) -> Self {
        self.when(|_| false)
    }

    pub const fn for_admins(self) -> Self {
        self.when(|reader| reader.is_an_admin())
    }

    pub const fn for_members(self) -> Self {
        self.when(|reader| reader.is_a_member())
    }

    pub fn applies_to(&self, reader: &Reader) -> bool {
        self.who.is_none_or(|who| reader.is_among(&who())) && (self.applies)(reader)
    }

    pub fn leaves(&self) -> bool {
        matches!(self.action, Action::Leave)
    }
}

pub fn each<'a>(rows: &[&'a [Choice]]) -> impl Iterator<Item = &'a Choice> {
    rows.iter().copied().flatten()
}

/// Whoever the menu is for. What cannot be found out counts as no.
pub struct Reader<'a> {
    terminal: &'a Terminal,
    pub me: Option<MemberView>,
}

impl<'a> Reader<'a> {
    pub fn at(terminal: &'a Terminal) -> Result<Self> {
        match terminal.quiet_client().and_then(|client| client.me()) {
            Err(error) if error.code == Code::LoginRequired => Ok(Self { terminal, me: None }),
            me => Ok(Self { terminal, me: Some(me?) }),
        }
    }

    pub fn is_a_member(&self) -> bool {
        self.me.is_some()
    }

    pub fn is_an_admin(&self) -> bool {
        self.me.as_ref().is_some_and(|me| me.admin)
    }

    fn is_among(&self, who: &Who) -> bool {
        self.me.as_ref().is_some_and(|me| who.admit(me.admin).is_ok())
    }

    pub fn has_the_file(&self) -> bool {
        self.terminal.own_file().is_ok()
    }

    pub fn manages_a_vehicle(&self) -> bool {
        self.finds(&ListVehicles {}, |vehicle| vehicle.can_manage)
    }

    pub fn has_a_trip(&self, test: Test<TripView>) -> bool {
        self.finds(&ListTrips { under_way: true, history: false }, test)
    }

    pub fn has_an_open_game(&self) -> bool {
        self.finds(&ListGames { open: true, ..ListGames::default() }, |_| true)
    }

    pub fn keeps_cash(&self) -> bool {
        self.is_an_admin() || self.has_a_trip(|trip| trip.can_take_cash)
    }

    fn finds<R: ListCase + Routed>(&self, list: &R, test: Test<R::Item>) -> bool {
        let mut is_found = false;
        let mut look = |item| {
            is_found = test(&item);
            Ok(if is_found { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        };
        let _ = self.terminal.quiet_client().and_then(|client| client.list(list, &mut look));
        is_found
    }
}
