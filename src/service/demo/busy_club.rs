//! What only a larger demo has: mail, calendar feeds, and members who have left.

use super::members::FIRST_NAMES;
use super::{ADMIN, Stage};
use crate::club::mail::{Mail, MailChoice, MailStatus};
use crate::error::Result;
use crate::service::leaving::RemoveMember;
use crate::service::mail::ChooseMail;
use crate::service::rides::LinkFeed;

pub(super) const SMALLEST_SCALE: u64 = 1000;
const SETTINGS: [(&str, &str); 2] =
    [("public-url", "https://club.example.org"), ("mail-from", "club@example.org")];
const ADULTS_A_FEED: usize = 5;
const ADULTS_A_QUIET_READER: usize = 7;
const ADULTS_A_LEAVER: usize = 50;

impl Stage<'_> {
    pub(super) fn turn_on_mail_and_feeds(&self) -> Result<()> {
        self.change_settings(&SETTINGS)?;
        for member in (1..self.members.len()).step_by(ADULTS_A_FEED) {
            self.member(member).call(LinkFeed { replace: false, reached_at: None })?;
        }
        (1..self.members.len()).step_by(ADULTS_A_QUIET_READER).try_for_each(|member| {
            let (id, choice) = (self.members[member].0.clone(), MailChoice::Changes);
            self.member(member).call(ChooseMail { id, choice }).map(drop)
        })
    }

    /// Nothing is really sent, and nothing is left for a real mail server to send.
    pub(super) fn mark_the_mail_as_sent(&self) -> Result<()> {
        self.club.tend_outbox()?;
        self.club.write(|tx| {
            tx.due_mail()?.into_iter().try_for_each(|mail| {
                let (address, sent_at) = (tx.addressee(mail.member)?.address, Some(tx.now));
                let status = MailStatus::Sent;
                tx.save_mail(&Mail { status, address, attempts: 1, sent_at, ..mail })
            })
        })
    }

    /// Gives how many.
    pub(super) fn let_some_leave(&self) -> Result<usize> {
        let leavers = self.members.iter().skip(FIRST_NAMES.len() - 1).step_by(ADULTS_A_LEAVER);
        leavers
            .map(|(id, _)| RemoveMember { id: id.clone() })
            .try_fold(0, |count, removal| self.member(ADMIN).call(removal).map(|_| count + 1))
    }
}
