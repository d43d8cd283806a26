//! The slips that hand out codes, as a page to print and cut up.

use askama::Template;

use crate::catalogue::Language;
use crate::error::{Code, Error, Result};
use crate::service::members::{Slip, Slips};

#[derive(Template)]
#[template(path = "text/templates/slips.html")]
struct Page<'a> {
    language: &'static str,
    title: String,
    club: Option<&'a str>,
    slips: Vec<(&'a Slip, Words)>,
}

struct Words {
    language: &'static str,
    id_label: String,
    code_label: String,
    advice: String,
}

/// Each slip is in its member's language, unless one is `asked` for all.
pub fn page(
    Slips { club, entrance, slips, .. }: &Slips,
    asked: Option<Language>,
) -> Result<String> {
    let words = |slip: &Slip| {
        let language = asked.unwrap_or(slip.language);
        language.speak(|| Words {
            language: language.code(),
            id_label: say!(members_id),
            code_label: say!(members_code),
            advice: say!(slip_advice, entrance, day = slip.issued.expires_at.date_naive()),
        })
    };
    let page = Page {
        language: Language::current().code(),
        title: say!(slips_title),
        club: club.as_deref(),
        slips: slips.iter().map(|slip| (slip, words(slip))).collect(),
    };
    page.render().map_err(|error| {
        Error::new(Code::Internal, msg!(cannot_make_the_page, cause = error.to_string()))
    })
}
