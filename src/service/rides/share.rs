//! A trip in a few lines, for a chat group. They name no passenger.

use serde::{Deserialize, Serialize};
use utoipa::IntoParams;

use super::find::find_trip;
use super::rules::BookingWindow;
use super::titles::journey;
use super::trip_view::TripView;
use crate::catalogue::Message;
use crate::club::TripId;
use crate::club::member::Member;
use crate::club::trip::route;
use crate::error::Result;
use crate::service::sharing::Sharing;
use crate::service::{UseCase, Who, Work};
use crate::store::Tx;

#[derive(Clone, Default, Serialize, Deserialize, IntoParams)]
#[serde(default)]
pub struct ShareTrip {
    #[serde(skip)]
    pub trip: TripId,
    /// Where you reached the club. It stands in for the setting `public-url`.
    pub reached_at: Option<String>,
}

impl UseCase for ShareTrip {
    type Reply = Sharing;
    const WHO: Who = Who::Member;

    fn work(&self) -> Work<Self> {
        Work::Read(share)
    }
}

fn share(request: &ShareTrip, tx: &Tx, caller: &Member) -> Result<Sharing> {
    let trip = find_trip(tx, request.trip)?;
    let (view, name) = (TripView::of(tx, caller, &trip)?, journey(tx, &trip)?.short_name(trip.id));
    let mut lines = vec![view.at.map_or(name.clone(), |at| msg!(share_heading, name, at))];
    // Its name may be its destination already.
    let to = view.to.as_deref().filter(|_| view.particulars.title.is_some() || view.from.is_some());
    lines.extend(route(view.from.as_deref(), to).map(|route| msg!(share_route, route)));
    if view.cancelled {
        lines.push(msg!(share_cancelled));
        lines.extend(view.reason.as_ref().map(|reason| msg!(reason_given, reason)));
    } else {
        let stop =
            |it: &super::particulars::StopView| msg!(share_stop, name = &it.name, at = it.at);
        lines.extend(view.particulars.stops.iter().map(stop));
        lines.extend(view.particulars.back.map(|at| msg!(share_back, at)));
        lines.push(room(&view));
    }
    Sharing::of(tx, request.reached_at.as_deref(), lines, |site| site.trip(trip.id))
}

fn room(trip: &TripView) -> Message {
    match (trip.booking, trip.particulars.opens) {
        _ if trip.left => msg!(share_has_left),
        (BookingWindow::NotYetOpen, Some(at)) => msg!(share_opens, at),
        (BookingWindow::Closed, _) => msg!(share_closed),
        _ => msg!(share_free, count = trip.free),
    }
}
