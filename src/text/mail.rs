//! The outbox, and a member's choice of mail.

use super::{Columns, field};
use crate::catalogue::Arg;
use crate::mail::Round;
use crate::service::mail::{MailSettings, MailView};

pub fn columns(only_unreached: bool) -> Columns<'static, MailView> {
    Columns::<MailView>::new()
        .csv_only(field!(id))
        .both(field!(at), msg!(column_when))
        .if_there_is_room()
        .csv_only(field!(member))
        .both(field!(name), msg!(mail_column_to))
        .csv_only(field!(address))
        .csv_only(field!(kind))
        .csv_only(field!(trip))
        .both(field!(subject), msg!(mail_column_subject))
        .csv_only(field!(status))
        .table_only(msg!(mail_column_outcome), |mail| mail.outcome.clone())
        .csv_only(field!(unreached))
        .both(field!(phone), msg!(members_phone))
        .csv_only(field!(attempts))
        .csv_only(field!(sent_at))
        .csv_only(field!(next_try))
        .csv_only(field!(error))
        .if_empty(if only_unreached { msg!(everyone_is_reached) } else { msg!(mail_none) })
}

pub fn round(&Round { sent, failed, waiting, paused, busy, .. }: &Round) -> String {
    let lines = [
        Some(say!(mail_round, sent, failed, waiting)),
        paused.then(|| say!(mail_paused)),
        busy.then(|| say!(mail_busy)),
    ];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}

pub fn settings(
    MailSettings { name, on, choice, address, new_address, .. }: &MailSettings,
) -> String {
    let lines = [
        Some(say!(mail_choice_is, name, choice = Arg::variant(choice))),
        Some(
            address
                .as_ref()
                .map_or_else(|| say!(mail_goes_nowhere), |address| say!(mail_goes_to, address)),
        ),
        new_address.as_ref().map(|address| say!(mail_awaits_confirmation, address)),
        (!on).then(|| say!(mail_is_off)),
    ];
    Vec::from_iter(lines.into_iter().flatten()).join("\n")
}
