//! A letter as a message with a text part and an HTML part.

use std::time::{Duration, UNIX_EPOCH};

use askama::Template;
use lettre::Address;
use lettre::message::header::{ContentTransferEncoding, ContentType, HeaderName, HeaderValue};
use lettre::message::{Mailbox, MultiPart, SinglePart};

use super::trouble::{Stage, Trouble, UNFIT_ADDRESS};
use crate::catalogue::{Audience, Message};
use crate::error::{is_unprintable, quoted};
use crate::service::mail::{Letter, Link};

pub struct Composed {
    pub from: Address,
    pub to: Address,
    pub bytes: Vec<u8>,
}

#[derive(Template)]
#[template(path = "mail/letter.html")]
struct Worded<'a> {
    language: &'static str,
    subject: String,
    paragraphs: Vec<String>,
    /// A label and an address.
    link: Option<(String, &'a str)>,
    club: Option<&'a str>,
    footer: Option<String>,
    unsubscribe: Option<(String, &'a str)>,
}

fn words(message: &Message) -> String {
    message.worded(Audience::Web)
}

impl<'a> Worded<'a> {
    fn of(letter: &'a Letter) -> Self {
        let link = |link: &'a Link| (words(&link.label), link.url.as_str());
        Self {
            language: letter.language.code(),
            subject: words(&letter.subject),
            paragraphs: letter.paragraphs.iter().map(words).collect(),
            link: letter.link.as_ref().map(link),
            club: letter.club.as_deref(),
            footer: letter.footer.as_ref().map(words),
            unsubscribe: letter.unsubscribe.as_ref().map(link),
        }
    }

    fn text(&self) -> String {
        let link = |(label, url): &(String, &str)| words(&msg!(mail_link, label, url = *url));
        let ending = [
            self.club.map(str::to_owned),
            self.footer.clone(),
            self.unsubscribe.as_ref().map(link),
        ];
        let ending = Vec::from_iter(ending.into_iter().flatten()).join("\n");
        let mut parts = self.paragraphs.clone();
        parts.extend(self.link.as_ref().map(link));
        parts.extend((!ending.is_empty()).then(|| format!("-- \n{ending}")));
        parts.join("\n\n") + "\n"
    }
}

/// On one line. A mail program would decode what starts with `=?`, so an unseen sign parts those.
fn for_a_header(text: &str) -> String {
    text.replace(is_unprintable, " ").replace("=?", "=\u{2060}?")
}

pub fn compose(letter: &Letter) -> Result<Composed, Trouble> {
    letter.language.speak(|| worded_and_encoded(letter))
}

fn worded_and_encoded(letter: &Letter) -> Result<Composed, Trouble> {
    let fault = |stage, cause| Trouble { stage, status: Some(UNFIT_ADDRESS), cause };
    let address = |text: &str, stage| {
        let unfit = |_| fault(stage, msg!(mail_address_unfit, address = quoted(text)));
        text.parse::<Address>().map_err(unfit)
    };
    let (from, to) =
        (address(&letter.from, Stage::Sender)?, address(&letter.to, Stage::Recipient)?);
    let worded = Worded::of(letter);
    let header = |name, value: &str| {
        HeaderValue::new(HeaderName::new_from_ascii_str(name), value.to_owned())
    };
    let domain =
        Some(from.domain()).filter(|domain| domain.is_ascii()).unwrap_or("circolo.invalid");
    let mut message = lettre::Message::builder()
        .from(Mailbox::new(worded.club.map(for_a_header), from.clone()))
        .to(Mailbox::new(None, to.clone()))
        .subject(for_a_header(&worded.subject))
        .date(UNIX_EPOCH + Duration::from_secs(letter.at.unsigned_abs()))
        .message_id(Some(format!("<{}@{domain}>", letter.key)))
        .raw_header(header("Content-Language", worded.language))
        // So that no holiday reply answers it.
        .raw_header(header("Auto-Submitted", "auto-generated"));
    if let Some((_, url)) = worded.unsubscribe.as_ref().filter(|(_, url)| url.is_ascii()) {
        message = message
            .raw_header(header("List-Unsubscribe", &format!("<{url}>")))
            .raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click"));
    }
    let unmade = |cause: String| fault(Stage::Message, Message::verbatim(cause));
    let html = worded.render().map_err(|error| unmade(error.to_string()))?;
    // Seven bits pass any server.
    let part = |kind, body: String| {
        SinglePart::builder()
            .header(kind)
            .header(ContentTransferEncoding::QuotedPrintable)
            .body(body)
    };
    let parts = MultiPart::alternative()
        .singlepart(part(ContentType::TEXT_PLAIN, worded.text()))
        .singlepart(part(ContentType::TEXT_HTML, html));
    let bytes = message.multipart(parts).map_err(|error| unmade(error.to_string()))?.formatted();
    Ok(Composed { from, to, bytes })
}
