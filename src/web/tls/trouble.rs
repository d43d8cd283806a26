//! Why no certificate came, and what the organiser can do about it.

use std::fmt::Display;
use std::path::Path;

use rustls_acme::OrderError;
use rustls_acme::acme::{AcmeError, Problem};

use crate::catalogue::Message;
use crate::error::{Code, Error, is_unprintable};

const MOST_CAUSE_CHARACTERS: usize = 400;

pub struct Order<'a> {
    pub domain: &'a str,
    pub url: &'a str,
    pub account: &'a Path,
}

/// An authority may turn down any request's nonce, and expects another try.
pub fn is_passing(fault: &OrderError) -> bool {
    problem_in(fault).is_some_and(|problem| kind(&problem) == "badNonce")
}

impl Order<'_> {
    pub fn failure(&self, fault: &OrderError) -> Error {
        let Self { url, account, .. } = *self;
        if let Some(problem) = problem_in(fault) {
            let is_of_a_visit = matches!(fault, OrderError::BadAuth(_))
                || matches!(kind(&problem), "dns" | "connection" | "tls");
            return self.refusal(&problem, is_of_a_visit);
        }
        let text = fault.to_string();
        match fault {
            OrderError::TooManyAttemptsAuth(_) | OrderError::ProcessingTimeout(_) => {
                self.unanswered()
            }
            OrderError::Acme(AcmeError::KeyRejected(_)) => {
                Error::invalid(msg!(account_key_damaged, file = account))
                    .hint(msg!(delete_the_account_key))
            }
            OrderError::Acme(AcmeError::HttpRequest(_)) if text.contains("InvalidCertificate") => {
                Error::new(Code::Unreachable, msg!(authority_not_trusted, url))
                    .hint(msg!(name_the_authoritys_root))
            }
            OrderError::Acme(AcmeError::HttpRequest(_)) => match refused_with(&text) {
                Some((status @ 500.., _)) => self.unreachable(&format!("HTTP {status}")),
                Some((status, _)) => self.misread(&format!("HTTP {status}")),
                // The system's own words stand last, in quotes.
                None => self.unreachable(text.rsplit('"').nth(1).unwrap_or(&text)),
            },
            _ => self.misread(fault),
        }
    }

    fn refusal(&self, problem: &Problem, is_of_a_visit: bool) -> Error {
        let Self { domain, url, .. } = *self;
        let cause = tidy(problem.detail.as_deref().unwrap_or(kind(problem)));
        let refused = |hint: Message| {
            Error::forbidden(msg!(authority_refuses, domain, url, cause = &cause)).hint(hint)
        };
        match kind(problem) {
            "rateLimited" => refused(msg!(wait_for_the_authority)),
            "serverInternal" => self.unreachable(&cause),
            "caa" => refused(msg!(allow_the_authority_in_caa, domain)),
            "rejectedIdentifier" => refused(msg!(give_a_public_domain)),
            _ if is_of_a_visit => {
                Error::new(Code::Unreachable, msg!(domain_leads_elsewhere, domain, cause))
                    .hint(msg!(check_dns_and_port, domain))
            }
            _ => refused(msg!(mend_it_or_change_authority)),
        }
    }

    fn unreachable(&self, cause: &str) -> Error {
        Error::new(
            Code::Unreachable,
            msg!(authority_unreachable, url = self.url, cause = tidy(cause)),
        )
        .hint(msg!(check_the_way_to_the_authority))
    }

    pub fn unanswered(&self) -> Error {
        let Self { domain, url, .. } = *self;
        Error::new(Code::Unreachable, msg!(authority_is_silent, domain, url))
            .hint(msg!(check_dns_and_port, domain))
    }

    pub fn misread(&self, cause: &dyn Display) -> Error {
        let (url, cause) = (self.url, tidy(&cause.to_string()));
        Error::new(Code::ServerForeign, msg!(authority_misread, url, cause))
            .hint(msg!(check_the_acme_directory))
    }
}

/// The authority's own account of a failure, if it gave one.
fn problem_in(fault: &OrderError) -> Option<Problem> {
    match fault {
        OrderError::BadAuth(auth) => auth.challenges.iter().find_map(|it| it.error.clone()),
        OrderError::BadOrder(order) => order.error.clone(),
        _ => serde_json::from_str(&refused_with(&fault.to_string())?.1).ok(),
    }
    .filter(|problem: &Problem| problem.typ.is_some())
}

/// The status and the body. The library keeps their type to itself, so they are read from its text.
fn refused_with(text: &str) -> Option<(u16, String)> {
    let (status, body) = text.split_once("non 2xx http status: ")?.1.split_once(' ')?;
    Some((status.parse().ok()?, serde_json::from_str(body).unwrap_or_default()))
}

fn kind(problem: &Problem) -> &str {
    problem.typ.as_deref().and_then(|urn| urn.rsplit(':').next()).unwrap_or_default()
}

/// Another machine's words, fit for one line of a sentence.
fn tidy(cause: &str) -> String {
    let letters = cause.trim().trim_end_matches('.').chars().take(MOST_CAUSE_CHARACTERS);
    letters.map(|letter| if is_unprintable(letter) { ' ' } else { letter }).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// pebble never refuses in these ways.
    #[test]
    fn each_refusal_of_a_public_authority_has_its_remedy() {
        let order = Order { domain: "club.test", url: "https://ca.test", account: Path::new("") };
        for (kind, is_of_a_visit, remedy) in [
            ("rateLimited", false, "asked too often"),
            ("caa", true, "CAA entries in the DNS of club.test"),
            ("serverInternal", true, "connection"),
        ] {
            let urn = format!("urn:ietf:params:acme:error:{kind}");
            let problem = json!({ "type": urn, "detail": "Not\u{1b}now." });
            let error = order.refusal(&serde_json::from_value(problem).unwrap(), is_of_a_visit);
            assert!(error.message.for_terminal().contains("Not now."), "{kind}");
            assert!(error.hint.unwrap().for_terminal().contains(remedy), "{kind}");
        }
    }
}
