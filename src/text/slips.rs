//! The slips that hand out codes, as a page to print and cut up.

use askama::Template;

use crate::error::{Code, Error, Result};
use crate::service::members::{Slip, Slips};

#[derive(Template)]
#[template(path = "text/templates/slips.html")]
struct Page<'a> {
    title: String,
    club: Option<&'a str>,
    id_label: String,
    code_label: String,
    /// Each with what to do with it.
    slips: Vec<(&'a Slip, String)>,
}

pub fn page(Slips { club, entrance, slips, .. }: &Slips) -> Result<String> {
    let advice = |slip: &Slip| {
        say!(slip_advice, entrance, day = slip.issued.expires_at.date_naive().to_string())
    };
    let page = Page {
        title: say!(slips_title),
        club: club.as_deref(),
        id_label: say!(members_id),
        code_label: say!(members_code),
        slips: slips.iter().map(|slip| (slip, advice(slip))).collect(),
    };
    page.render().map_err(|error| {
        Error::new(Code::Internal, msg!(cannot_make_the_page, cause = error.to_string()))
    })
}
