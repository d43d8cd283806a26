//! The flags that `trip add` and `trip edit` share.

use clap::Args;

use crate::service::rides::{SeatLimit, TypedParticulars, TypedStop};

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
}

impl From<Particulars> for TypedParticulars {
    fn from(flags: Particulars) -> Self {
        let stops = Vec::from_iter(flags.stops.into_iter().map(TypedStop::Text));
        Self {
            title: flags.title,
            about: flags.about,
            stops: Some(stops).filter(|stops| !stops.is_empty()),
            back: flags.back,
            opens: flags.opens,
            closes: flags.closes,
            most_seats: flags.most_seats.map(SeatLimit::Text),
            guests_from: flags.guests_from,
            hold_for_queue: flags.hold_for_queue.then_some(true),
        }
    }
}
