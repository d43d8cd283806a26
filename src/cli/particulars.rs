//! The flags that `trip add` and `trip edit` share.

use clap::Args;

use crate::error::{Error, Result};
use crate::service::rides::{SeatLimit, TypedFares, TypedParticulars, TypedStop};

/// Each is in the group `change`, of which `trip edit` needs one.
#[derive(Args)]
#[group(skip)]
pub struct Particulars {
    #[arg(long, value_name = "TEXT", group = "change")]
    title: Option<String>,
    #[arg(long, value_name = "TEXT", group = "change", allow_hyphen_values = true)]
    about: Option<String>,
    #[arg(long = "stop", value_name = "STOP", group = "change")]
    stops: Vec<String>,
    #[arg(long, value_name = "TIME", group = "change")]
    back: Option<String>,
    #[arg(long, value_name = "TIME", group = "change")]
    opens: Option<String>,
    #[arg(long, value_name = "TIME", group = "change")]
    closes: Option<String>,
    #[arg(long, value_name = "N", group = "change")]
    most_seats: Option<String>,
    #[arg(long, value_name = "TIME", group = "change")]
    guests_from: Option<String>,
    #[arg(long, group = "change")]
    hold_for_queue: bool,
    #[arg(long = "fare", value_name = "KIND=AMOUNT", group = "change")]
    fares: Vec<String>,
    #[arg(long, value_name = "TIME", group = "change")]
    free_until: Option<String>,
}

impl TryFrom<Particulars> for TypedParticulars {
    type Error = Error;

    fn try_from(flags: Particulars) -> Result<Self> {
        let fares = (!flags.fares.is_empty())
            .then(|| TypedFares::read(flags.fares.iter().map(String::as_str)));
        let stops = Vec::from_iter(flags.stops.into_iter().map(TypedStop::Text));
        Ok(Self {
            title: flags.title,
            about: flags.about,
            stops: Some(stops).filter(|stops| !stops.is_empty()),
            back: flags.back,
            opens: flags.opens,
            closes: flags.closes,
            most_seats: flags.most_seats.map(SeatLimit::Text),
            guests_from: flags.guests_from,
            hold_for_queue: flags.hold_for_queue.then_some(true),
            fares: fares.transpose()?,
            free_until: flags.free_until,
        })
    }
}
