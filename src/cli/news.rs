use clap::Subcommand;

use crate::club::{AnnouncementId, EventId, TripId};
use crate::error::Result;
use crate::flows::news::{announce, dismiss_shown, list_unreached, show_announcement, show_unread};
use crate::service::announcements::ListAnnouncements;
use crate::service::notices::{DismissNotices, ListNotices};
use crate::terminal::Terminal;
use crate::text::news;

#[derive(Subcommand)]
pub enum Command {
    #[command(after_help = examples!("circolo notices --unread", "circolo notices --dismiss"))]
    Notices {
        #[arg(long)]
        unread: bool,
        #[arg(long, value_name = "NUMBER", num_args = 0.., conflicts_with = "unread")]
        dismiss: Option<Vec<EventId>>,
    },
    #[command(after_help = examples!(
        "circolo announce \"The hall is closed on Friday\"",
        "circolo announce \"We meet at the north gate\" --trip 3",
    ))]
    Announce {
        text: String,
        #[arg(long, value_name = "ID")]
        trip: Option<TripId>,
    },
    #[command(after_help = examples!("circolo announcements", "circolo announcements 4 --unreached"))]
    Announcements {
        id: Option<AnnouncementId>,
        #[arg(long, value_name = "ID", conflicts_with = "id")]
        trip: Option<TripId>,
        #[arg(long, requires = "id")]
        unreached: bool,
    },
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let out = &terminal.out;
        match self {
            Self::Notices { dismiss: Some(ids), .. } if ids.is_empty() => {
                dismiss_shown(terminal, &show_unread(terminal)?)
            }
            Self::Notices { dismiss: Some(ids), .. } => {
                let left = terminal.quiet_client()?.call(DismissNotices { ids, through: None })?;
                out.one(&left, |_| say!(notices_left_unread, count = left.count))
            }
            Self::Notices { unread, .. } => {
                let none = if unread { msg!(notices_none_unread) } else { msg!(notices_none) };
                out.list(&news::notice_columns().if_empty(none), |sink| {
                    terminal.quiet_client()?.list(&ListNotices { unread }, sink)
                })
            }
            Self::Announce { text, trip } => announce(terminal, text, trip),
            Self::Announcements { id: Some(id), unreached: true, .. } => {
                list_unreached(terminal, id)
            }
            Self::Announcements { id: Some(id), .. } => show_announcement(terminal, id),
            Self::Announcements { trip, .. } => out.list(&news::announcement_columns(), |sink| {
                terminal.client()?.list(&ListAnnouncements { trip }, sink)
            }),
        }
    }
}
