//! The News menu: notices, announcements, and links to share or subscribe to.

use super::ride_questions::ask_trip;
use super::{Choice, choice, outings, submenu};
use crate::club::names::{Field, long_text};
use crate::club::{AnnouncementId, TripId};
use crate::error::Result;
use crate::flows::news::{
    announce, dismiss_shown, link_feed, list_unreached, share_trip, show_announcement, show_unread,
};
use crate::service::Who;
use crate::service::announcements::ListAnnouncements;
use crate::service::notices::ListNotices;
use crate::terminal::Terminal;
use crate::text::news;

const NEWS: &[&[Choice]] = &[
    &[
        choice("1", msg!(menu_unread_notices), unread),
        choice("2", msg!(menu_all_notices), notices),
        choice("3", msg!(menu_announcements), announcements),
        choice("4", msg!(menu_show_announcement), |terminal| {
            ask_which(terminal, show_announcement)
        }),
        Choice { key: "5", label: msg!(menu_back), action: None },
    ],
    &[
        choice("6", msg!(menu_tell_the_club), tell_the_club),
        choice("7", msg!(menu_tell_passengers), |terminal| with_a_trip(terminal, tell_passengers)),
        choice("8", msg!(menu_unreached), |terminal| ask_which(terminal, list_unreached)),
        choice("9", msg!(menu_add_and_announce), add_and_announce),
    ],
    &[
        choice("10", msg!(menu_share_a_trip), |terminal| with_a_trip(terminal, share_trip)),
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
    let newest = terminal.client()?.first(1, &ListAnnouncements::default())?.pop();
    let Some(newest) = newest.map(|it| it.id.to_string()) else {
        return terminal.out.say(&say!(announcements_none));
    };
    let id = terminal.ask.until(&say!(ask_which_announcement), Some(&newest), str::parse)?;
    id.map_or(Ok(()), |id| act(terminal, id))
}

fn with_a_trip(terminal: &Terminal, act: fn(&Terminal, TripId) -> Result<()>) -> Result<()> {
    ask_trip(terminal, &terminal.client()?)?.map_or(Ok(()), |trip| act(terminal, trip.id))
}

fn tell_the_club(terminal: &Terminal) -> Result<()> {
    terminal.client()?.must_be_among(&WHO_TELLS_THE_CLUB)?;
    tell(terminal, None)
}

fn tell_passengers(terminal: &Terminal, trip: TripId) -> Result<()> {
    tell(terminal, Some(trip))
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
