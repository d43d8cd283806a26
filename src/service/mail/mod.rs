//! What is mailed to whom, and what became of it. Talking to a mail server is `crate::mail`'s job.

mod asking;
mod choices;
mod freshness;
mod letters;
mod list;
mod outbox;
mod reminders;

pub(super) use asking::{must_allow_asking, must_send_mail};
pub use choices::{ChooseMail, MailSettings, ShowMailChoice};
pub use letters::{Letter, Link};
pub use list::{ListMail, MailView, Retried, RetryMail, TestMail};
pub use outbox::{Delivery, Turn};
