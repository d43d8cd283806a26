//! Announcing, sharing and subscribing, each of which ends in a link.

use crate::club::{AnnouncementId, TripId};
use crate::error::Result;
use crate::service::announcements::{Announce, ListUnreached, ShowAnnouncement};
use crate::service::notices::{DismissNotices, ListNotices, Notice};
use crate::service::rides::{LinkFeed, ShareTrip};
use crate::terminal::{Terminal, report};
use crate::text::{Format, news};

pub fn announce(terminal: &Terminal, text: String, trip: Option<TripId>) -> Result<()> {
    let reached_at = terminal.server_address()?;
    let made = terminal.client()?.call(Announce { text, trip, reached_at })?;
    if made.repeated {
        report::warning(&say!(announcement_repeated));
    }
    terminal.out.one(&made, |screen| news::announcement(&made.announcement, screen))?;
    report::warnings(&made.announcement.share.warning);
    Ok(())
}

pub fn show_announcement(terminal: &Terminal, id: AnnouncementId) -> Result<()> {
    let reached_at = terminal.server_address()?;
    let details = terminal.client()?.call(ShowAnnouncement { id, reached_at })?;
    terminal.out.one(&details, |screen| news::announcement(&details, screen))
}

pub fn list_unreached(terminal: &Terminal, id: AnnouncementId) -> Result<()> {
    let client = terminal.client()?;
    terminal.out.list(&news::unreached_columns(), |sink| client.list(&ListUnreached { id }, sink))
}

pub fn share_trip(terminal: &Terminal, trip: TripId) -> Result<()> {
    let reached_at = terminal.server_address()?;
    let sharing = terminal.client()?.call(ShareTrip { trip, reached_at })?;
    terminal.out.one(&sharing, |_| sharing.text.for_terminal())?;
    report::warnings(&sharing.warning);
    Ok(())
}

/// Only the address goes to stdout.
pub fn link_feed(terminal: &Terminal, replace: bool) -> Result<()> {
    if replace && terminal.ask.would_ask() {
        terminal.ask.confirm(&say!(ask_replace_feed))?;
    }
    let reached_at = terminal.server_address()?;
    let link = terminal.client()?.call(LinkFeed { replace, reached_at })?;
    if terminal.out.format == Format::Table {
        report::line(&say!(feed_advice));
    }
    terminal.out.one(&link, |_| link.url.clone())?;
    report::warnings(&link.warning);
    Ok(())
}

/// Every one of them, whatever the limit on lists, and gives them.
pub fn show_unread(terminal: &Terminal) -> Result<Vec<Notice>> {
    let unread = terminal.quiet_client()?.first(usize::MAX, &ListNotices { unread: true })?;
    let columns = news::notice_columns().if_empty(msg!(notices_none_unread));
    terminal.out.whole(&columns, &unread, |screen| columns.draw(&unread, screen))?;
    Ok(unread)
}

/// One that has come since these were shown stays unread.
pub fn dismiss_shown(terminal: &Terminal, shown: &[Notice]) -> Result<()> {
    let through = shown.iter().map(|notice| notice.id).max();
    let left = terminal.quiet_client()?.call(DismissNotices { ids: Vec::new(), through })?;
    if terminal.out.format == Format::Table && through.is_some() {
        report::line(&say!(notices_left_unread, count = left.count));
    }
    Ok(())
}
