//! The News menu: notices, announcements, and links to share or subscribe to.

use super::{Choice, choice, leave, on_trip, outings, submenu};
use crate::club::names::{Field, long_text};
use crate::club::{AnnouncementId, TripId};
use crate::error::Result;
use crate::flows::news::{
    announce, dismiss_shown, link_feed, list_unreached, share_trip, show_announcement, show_unread,
};
use crate::service::Who;
use crate::service::announcements::ListAnnouncements;
use crate::service::notices::ListNotices;
use crate::terminal::{Offer, Terminal};
use crate::text::{SCREEN_ROWS, news};

pub const NEWS: &[&[Choice]] = &[
    &[
        choice("1", msg!(menu_unread_notices), unread),
        choice("2", msg!(menu_all_notices), notices),
        choice("3", msg!(menu_announcements), announcements),
        choice("4", msg!(menu_show_announcement), |terminal| {
            ask_which(terminal, show_announcement)
        }),
        leave("5", msg!(menu_back)),
    ],
    &[
        choice("6", msg!(menu_tell_the_club), tell_the_club).for_admins(),
        on_trip(
            "7",
            msg!(menu_tell_passengers),
            |terminal, trip| tell(terminal, Some(trip.id)),
            |trip| trip.can_manage,
        )
        .when(|it| it.has_a_trip(|trip| trip.can_manage)),
        choice("8", msg!(menu_unreached), |terminal| ask_which(terminal, list_unreached))
            .when(|it| it.is_an_admin() || it.has_a_trip(|trip| trip.can_manage)),
        choice("9", msg!(menu_add_and_announce), add_and_announce).for_admins(),
    ],
    &[
        on_trip(
            "10",
            msg!(menu_share_a_trip),
            |terminal, trip| share_trip(terminal, trip.id),
            |trip| !trip.cancelled,
        ),
        choice("11", msg!(menu_calendar_feed), |terminal| link_feed(terminal, false)),
        choice("12", msg!(menu_replace_feed), |terminal| link_feed(terminal, true)),
    ],
];

const WHO_TELLS_THE_CLUB: Who = Who::Admin(msg!(only_admin_tells_the_club));

pub(super) fn run(terminal: &Terminal) -> Result<()> {
    terminal.client()?.me()?;
    submenu(terminal, &say!(menu_news), NEWS)
}

fn unread(terminal: &Terminal) -> Result<()> {
    let shown = show_unread(terminal)?;
    if !shown.is_empty() && terminal.ask.yes_or_no(&say!(ask_dismiss_notices))? {
        dismiss_shown(terminal, &shown)?;
    }
    Ok(())
}

fn notices(terminal: &Terminal) -> Result<()> {
    let client = terminal.quiet_client()?;
    terminal.out.list(&news::notice_columns(), |sink| client.list(&ListNotices::default(), sink))
}

fn announcements(terminal: &Terminal) -> Result<()> {
    let (client, all) = (terminal.client()?, ListAnnouncements::default());
    terminal.out.list(&news::announcement_columns(), |sink| client.list(&all, sink))
}

fn ask_which(terminal: &Terminal, act: fn(&Terminal, AnnouncementId) -> Result<()>) -> Result<()> {
    let most = if terminal.screen().is_some() { SCREEN_ROWS } else { 1 };
    let latest = terminal.client()?.first(most, &ListAnnouncements::default())?;
    let Some(newest) = latest.first().map(|it| it.id.to_string()) else {
        return terminal.out.say(&say!(announcements_none));
    };
    let offers = latest.iter().map(|it| Offer::answer(it.id, news::announcement_in_brief(it)));
    let id = terminal.ask.until_picked(
        &say!(ask_which_announcement),
        Some(&newest),
        offers,
        str::parse,
    )?;
    id.map_or(Ok(()), |id| act(terminal, id))
}

fn tell_the_club(terminal: &Terminal) -> Result<()> {
    terminal.client()?.must_be_among(&WHO_TELLS_THE_CLUB)?;
    tell(terminal, None)
}

fn tell(terminal: &Terminal, trip: Option<TripId>) -> Result<()> {
    let read = |typed: &str| long_text(Field::Announcement, typed);
    let text = terminal.ask.until(&say!(ask_announcement), None, read)?.flatten();
    text.map_or(Ok(()), |text| announce(terminal, text, trip))
}

fn add_and_announce(terminal: &Terminal) -> Result<()> {
    terminal.client()?.must_be_among(&WHO_TELLS_THE_CLUB)?;
    outings::add_trip(terminal, true)
}
