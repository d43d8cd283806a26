//! Notices and announcements in words and tables.

use super::{Cell, Columns, Figure, Screen, field, shortened};
use crate::catalogue::Arg;
use crate::service::announcements::{AnnouncementDetails, AnnouncementView, Reach, Unreached};
use crate::service::notices::Notice;

pub fn notice_columns() -> Columns<'static, Notice> {
    Columns::<Notice>::new()
        .table_only(msg!(column_number), |notice| Figure(notice.id))
        .both(field!(at), msg!(column_when))
        .table_only(msg!(notices_unread), |notice| notice.unread)
        .both(field!(text), msg!(notices_text))
        .csv_only(field!(id))
        .csv_only(field!(unread))
        .if_empty(msg!(notices_none))
}

pub fn announcement_columns() -> Columns<'static, AnnouncementView> {
    Columns::<AnnouncementView>::new()
        .both(field!(id), msg!(column_number))
        .both(field!(at), msg!(column_when))
        .both(field!(by), msg!(column_by))
        .csv_only(field!(kind))
        .both(field!(trip), msg!(column_trip))
        .both(field!(text), msg!(announcements_text))
        .if_empty(msg!(announcements_none))
}

pub fn unreached_columns() -> Columns<'static, Unreached> {
    Columns::<Unreached>::new()
        .csv_only(field!(member))
        .both(field!(name), msg!(members_name))
        .told_apart_by(|it| &it.member)
        .both(field!(phone), msg!(members_phone))
        .both(field!(why), msg!(unreached_why))
        .if_empty(msg!(everyone_is_reached))
}

pub fn announcement_in_brief(announcement: &AnnouncementView) -> String {
    let text = announcement.text.text().replace('\n', " ");
    say!(label_and_value, label = announcement.at, value = shortened(&text, 50))
}

/// Its heading, the text to share, and how far it has come.
pub fn announcement(details: &AnnouncementDetails, screen: Screen) -> String {
    let AnnouncementView { id, at, kind, .. } = details.announcement;
    let heading = say!(announcement_heading, id, at, kind = Arg::variant(kind));
    let mut parts = vec![screen.bold(&heading), details.share.text.for_terminal()];
    parts.extend(details.reach.as_ref().map(|reach| {
        let Reach { told, read, sent, waiting, failed, unreached } = reach;
        let mail =
            (sent + waiting + failed > 0).then(|| say!(announcement_mail, sent, waiting, failed));
        let rest = (*unreached > 0).then(|| say!(announcement_unreached, unreached, id));
        let lines = [Some(say!(announcement_told, told, read)), mail, rest];
        Vec::from_iter(lines.into_iter().flatten()).join("\n")
    }));
    parts.join("\n\n")
}
