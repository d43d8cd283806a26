//! One conversation with the mail server. It is held step by step, since what a refusal means
//! depends on the step: one address is wrong, or the whole set-up.

use std::error::Error as _;
use std::io::{self, ErrorKind};

use lettre::Address;
use lettre::transport::smtp;
use lettre::transport::smtp::authentication::{Credentials, DEFAULT_MECHANISMS};
use lettre::transport::smtp::client::{SmtpConnection, TlsParameters};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt};
use lettre::transport::smtp::extension::{ClientId, Extension, MailParameter};

use super::compose::Composed;
use super::server_url::MailServer;
use super::trouble::{Stage, Trouble, UNFIT_ADDRESS};
use crate::catalogue::Message;
use crate::error::is_unprintable;

const MOST_CAUSE_CHARACTERS: usize = 300;

/// It connects when it is first needed, and again after a failure.
pub struct Line<'a> {
    server: &'a MailServer,
    connection: Option<SmtpConnection>,
}

impl<'a> Line<'a> {
    pub fn to(server: &'a MailServer) -> Self {
        Self { server, connection: None }
    }

    pub fn send(&mut self, message: &Composed) -> Result<(), Trouble> {
        let was_open = self.connection.is_some();
        match self.try_to_send(message) {
            // A server may take only so many messages on one connection.
            Err(trouble) if was_open && trouble.stage == Stage::Sender => self.try_to_send(message),
            outcome => outcome,
        }
    }

    fn try_to_send(&mut self, Composed { from, to, bytes }: &Composed) -> Result<(), Trouble> {
        let mut connection = self.connection.take().map_or_else(|| self.connect(from), Ok)?;
        let mut options = Vec::new();
        if ![from, to].iter().all(|address| address.to_string().is_ascii()) {
            if !connection.server_info().supports_feature(Extension::SmtpUtfEight) {
                let stage =
                    if from.to_string().is_ascii() { Stage::Recipient } else { Stage::Sender };
                return Err(Trouble {
                    stage,
                    status: Some(UNFIT_ADDRESS),
                    cause: msg!(smtp_takes_only_ascii),
                });
            }
            options.push(MailParameter::SmtpUtfEight);
        }
        let sender = Mail::new(Some(from.clone()), options);
        connection.command(sender).map_err(self.trouble(Stage::Sender))?;
        let recipient = Rcpt::new(to.clone(), Vec::new());
        connection.command(recipient).map_err(self.trouble(Stage::Recipient))?;
        connection.command(Data).map_err(self.trouble(Stage::Message))?;
        connection.message(bytes).map_err(self.trouble(Stage::Message))?;
        self.connection = Some(connection);
        Ok(())
    }

    fn connect(&self, from: &Address) -> Result<SmtpConnection, Trouble> {
        let MailServer { host, port, starts_secure, login, timeout } = self.server;
        let domain = Some(from.domain()).filter(|domain| domain.is_ascii());
        let name = ClientId::Domain(domain.unwrap_or("localhost").to_owned());
        let tls = || TlsParameters::new(host.clone()).map_err(self.trouble(Stage::Secure));
        let wrapped = starts_secure.then(tls).transpose()?;
        let mut connection = SmtpConnection::connect(
            (host.as_str(), *port),
            Some(*timeout),
            &name,
            wrapped.as_ref(),
            None,
        )
        .map_err(|error| match io_kind(&error) {
            Some(ErrorKind::InvalidData) if *starts_secure => self.trouble(Stage::Secure)(error),
            _ => self.trouble(Stage::Connect)(error),
        })?;
        // A relay on this machine seldom has a certificate for its loopback, but may want TLS for a login.
        let is_spared = self.server.is_on_this_machine() && login.is_none();
        if connection.can_starttls() && !is_spared {
            connection.starttls(&tls()?, &name).map_err(self.trouble(Stage::Secure))?;
        }
        if !connection.is_encrypted() && !self.server.is_on_this_machine() {
            return Err(Trouble {
                stage: Stage::Secure,
                status: None,
                cause: msg!(smtp_offers_no_tls),
            });
        }
        if let Some((user, password)) = login.clone() {
            let credentials = Credentials::new(user, password);
            connection
                .auth(DEFAULT_MECHANISMS, &credentials)
                .map_err(self.trouble(Stage::LogIn))?;
        }
        Ok(connection)
    }

    fn trouble(&self, stage: Stage) -> impl Fn(smtp::Error) -> Trouble {
        let seconds = self.server.timeout.as_secs();
        move |error| {
            let status = error.status().map(u16::from);
            let words = error.source().map_or_else(|| error.to_string(), ToString::to_string);
            let words = status.map_or(words.clone(), |status| format!("{status} {words}"));
            let shown = words.chars().map(|sign| if is_unprintable(sign) { ' ' } else { sign });
            let cause = match io_kind(&error) {
                Some(ErrorKind::TimedOut | ErrorKind::WouldBlock) => msg!(smtp_timed_out, seconds),
                _ => Message::verbatim(String::from_iter(shown.take(MOST_CAUSE_CHARACTERS))),
            };
            Trouble { stage, status, cause }
        }
    }

    pub fn hang_up(self) {
        // Whatever was sent is sent, however the server takes the goodbye.
        self.connection.into_iter().for_each(|mut connection| connection.abort());
    }
}

fn io_kind(error: &smtp::Error) -> Option<ErrorKind> {
    error.source()?.downcast_ref::<io::Error>().map(io::Error::kind)
}
