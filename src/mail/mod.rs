//! Sending the outbox through an SMTP server: for `serve`, `mail send` and `mail test`.

mod compose;
mod postman;
mod server_url;
mod smtp;
mod trouble;

pub use postman::{Round, deliver, send_a_test};
pub use server_url::MailServer;
