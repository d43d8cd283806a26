//! Whom an announcement has not reached, so that someone can ring them.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::views::overseen;
use crate::catalogue::Message;
use crate::club::AnnouncementId;
use crate::club::announcement::AnnouncementKind;
use crate::club::mail::told_status;
use crate::service::members::Directory;
use crate::service::{ListCase, Rows, Who};

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Unreached {
    pub member: String,
    pub name: String,
    /// Theirs, or else a guardian's, for those who may see it.
    pub phone: Option<String>,
    pub why: Message,
}

/// By name.
#[derive(Serialize, Deserialize, IntoParams)]
pub struct ListUnreached {
    #[serde(skip)]
    pub id: AnnouncementId,
}

impl ListCase for ListUnreached {
    type Item = Unreached;
    const WHO: Who = Who::Member;
    const ROWS: Rows<Self> = Rows::ForMember(|request, tx, caller, sink| {
        let it = overseen(tx, caller, request.id)?;
        let trip = it.trip.filter(|_| it.kind == AnnouncementKind::Passengers);
        let directory = Directory::for_viewer(tx, caller, trip)?;
        tx.each_hearer(&it, &mut |hearer| {
            let contact = hearer.is_unreached.then(|| directory.contact(tx, hearer.member));
            let Some(contact) = contact.transpose()?.flatten() else {
                return Ok(ControlFlow::Continue(()));
            };
            let error = hearer.error.as_deref().filter(|_| caller.admin);
            let why =
                hearer.mail.map_or(msg!(has_not_read_it), |status| told_status(status, error));
            let why = contact.with(why);
            sink(Unreached { member: contact.id, name: contact.name, phone: contact.phone, why })
        })
    });
}
