use crate::club::AnnouncementId;
use crate::service::Done;
use crate::service::announcements::{
    Announce, Announced, AnnouncementDetails, AnnouncementView, ListAnnouncements, ListUnreached,
    ShowAnnouncement, Unreached,
};
use crate::service::mail::{
    ChooseMail, ListMail, MailSettings, MailView, Retried, RetryMail, ShowMailChoice, TestMail,
};
use crate::service::notices::{
    DismissNotices, ListNotices, Notice, SeeNotices, ShowUnread, Unread,
};

route_table! {
    /// What others did to your seats, and announced, newest first
    notices: LIST "/api/notices", ListNotices -> [Notice];
    /// The notices that you have not seen, which count as seen from now on, and stay unread
    see_notices: POST "/api/notices/seen", SeeNotices -> [Notice];
    /// How many notices you have not dismissed, and the first of them
    unread_notices: GET "/api/notices/unread", ShowUnread -> Unread;
    /// Dismiss notices
    dismiss_notices: POST "/api/notices/dismiss", DismissNotices -> Unread;

    /// The announcements that you may read, newest first
    announcements: LIST "/api/announcements", ListAnnouncements -> [AnnouncementView];
    /// Tell the club, as an admin, or a trip's passengers, as its organiser
    announce: POST "/api/announcements", Announce -> Announced;
    /// One announcement, with text to share
    announcement: GET "/api/announcements/{id}", ShowAnnouncement { id: AnnouncementId } -> AnnouncementDetails;
    /// Whom an announcement has not reached, with their phones; for admins and its trip's organisers
    unreached: LIST "/api/announcements/{id}/unreached", ListUnreached { id: AnnouncementId } -> [Unreached];

    /// What was mailed, waits or failed, newest first; for admins, and a trip's for its organisers
    mail: LIST "/api/mail", ListMail -> [MailView];
    /// Try again now all that waits or has failed; for admins
    retry_mail: POST "/api/mail/retry", RetryMail -> Retried;
    /// Mail yourself a test; for admins
    test_mail: POST "/api/mail/test", TestMail -> Done;
    /// Which mail a member gets, and where; for them and admins
    mail_choice: GET "/api/members/{id}/mail", ShowMailChoice { id: String } -> MailSettings;
    /// Choose all mail, only changes, or none; for that member and admins
    choose_mail: PUT "/api/members/{id}/mail", ChooseMail { id: String } -> MailSettings;
}
